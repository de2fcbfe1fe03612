/* Makes a test run's failure simpler. Each step is kept only if the program is seen to fail on it.
 */
#ifndef THINICE_TESTER_SHRINK_H
#define THINICE_TESTER_SHRINK_H

#include "tester/test_run.h"

/* Drops the cases that play no part. More than one remain if the failure needs them. */
void isolate_failure(struct test_run *test);

/* Makes the boards of an isolated failure smaller, inside the problem's limits, with the same
 * verdict. With a `guide`, the last board stays one that this model gets wrong too. */
void shrink_failure(struct test_run *test, const struct problem *problem,
                    const struct model *guide);

/* Stores boards that are one edit from `board` and simpler, the simplest first, and returns how
 * many. All fit the problem, as `board` must. */
enum { MOST_SIMPLER_BOARDS = 2048 };
size_t simpler_boards(const struct problem *problem, const thinice_board *board,
                      thinice_board simpler[MOST_SIMPLER_BOARDS]);

/* Stores a board with fewer cells that is a few random edits away. False if there is none. */
struct random;
bool random_smaller_board(const struct problem *problem, const thinice_board *board,
                          struct random *random, thinice_board *smaller);

#endif
