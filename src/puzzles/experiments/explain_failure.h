/* From a failure to its simplest form and, on strong evidence, a named mistake. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_EXPLAIN_FAILURE_H
#define THINICE_PUZZLES_EXPERIMENTS_EXPLAIN_FAILURE_H

#include "puzzles/plan/plan.h"
#include "tester/explainer.h"

/* Isolates and shrinks the judge's failure, and fills `explanation`, which starts as zeros. */
void explain_failure(struct judge *judge, const struct plan *plan, struct explanation *explanation);

#endif
