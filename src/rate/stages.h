/* The stages of rating a level, after it has been solved and its solutions counted. */
#ifndef THINICE_RATE_STAGES_H
#define THINICE_RATE_STAGES_H

#include "rate/rater.h"

/* These two need a level that has a solution. */
void find_odds(struct rater *rater);
void find_traps(struct rater *rater);

void find_idle_pieces(struct rater *rater);

#endif
