/* From a failure to its simplest form and, on strong evidence, a named mistake. */
#ifndef THINICE_JUDGE_TEST_EXPLAIN_FAILURE_H
#define THINICE_JUDGE_TEST_EXPLAIN_FAILURE_H

#include "judge/test/test_run.h"

struct blame {
    enum mistake mistake;   /* or MISTAKE_NONE */
    struct buffer evidence; /* what was seen, as in "on 98 of 100 probes" */
};

/* Isolates and shrinks the bench's failure, and fills `blame`, which starts as zeros. */
void explain_failure(struct bench *bench, const struct plan *plan, struct blame *blame);

#endif
