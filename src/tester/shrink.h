/* Makes a test run's failure simpler. Each step is kept only if the program is seen to fail on it.
 */
#ifndef THINICE_TESTER_SHRINK_H
#define THINICE_TESTER_SHRINK_H

#include "puzzles/simplify.h"
#include "tester/test_run.h"

/* Drops the cases that play no part. More than one remain if the failure needs them. */
void isolate_failure(struct test_run *test);

/* Makes the boards of an isolated failure smaller, inside the problem's limits, with the same
 * verdict. With a `guide`, the last board stays one that this model gets wrong too. */
void shrink_failure(struct test_run *test, const struct problem *problem,
                    const struct model *guide);

#endif
