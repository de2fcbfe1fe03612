/* A generator that calls srand(time(0)) prints the same input for a whole second, in which it is
 * run hundreds of times. So its copy is given a clock that depends on the seed. */
#ifndef THINICE_PROBLEM_ANY_CLOCK_SEED_H
#define THINICE_PROBLEM_ANY_CLOCK_SEED_H

#include "run/build.h"

/* The environment's variable that holds the seed. */
#define SEED_VARIABLE "THINICE_SEED"

/* Builds the generator again with that clock, if its source reads one that counts seconds. */
void seed_clock_of(struct build *generator);

#endif
