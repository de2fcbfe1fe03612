/* Makes a judge's failure simpler. Each step is kept only if the program is seen to fail on it. */
#ifndef THINICE_TESTER_SHRINK_H
#define THINICE_TESTER_SHRINK_H

#include "problem/judge.h"

/* Drops the cases that play no part. More than one remain if the failure needs them. */
void isolate_failure(struct judge *judge);

typedef bool case_filter(void *context, const struct test_case *candidate);

/* Makes the cases of an isolated failure smaller, with the same verdict. Unless `wanted` is NULL,
 * a lone case stays one that it accepts. */
void shrink_failure(struct judge *judge, case_filter *wanted, void *context);

#endif
