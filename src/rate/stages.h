/* The last stages of rating a level, once its solutions have been counted. */
#ifndef THINICE_RATE_STAGES_H
#define THINICE_RATE_STAGES_H

#include "rate/rater.h"

/* The level has a solution. */
void find_traps(struct rater *rater);

void find_idle_pieces(struct rater *rater);

/* Tells find_idle_pieces of a solution, which spares it the counting for some walls. */
void note_walls_at_turns(struct rater *rater, const char *route);

#endif
