/* The last stages of rating a level, once its solutions have been counted. */
#ifndef THINICE_RATE_STAGES_H
#define THINICE_RATE_STAGES_H

#include "rate/rater.h"

/* The level has a solution. */
void find_traps(struct rater *rater);

void find_idle_pieces(struct rater *rater);

#endif
