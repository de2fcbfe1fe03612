/* From a failure to its simplest form and, on strong evidence, a named mistake. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_EXPLAIN_FAILURE_H
#define THINICE_PUZZLES_EXPERIMENTS_EXPLAIN_FAILURE_H

#include "puzzles/experiments/explanation.h"
#include "tester/test_run.h"

/* Isolates and shrinks the test run's failure, and fills `explanation`, which starts as zeros. */
void explain_failure(struct test_run *test, const struct plan *plan,
                     struct explanation *explanation);

#endif
