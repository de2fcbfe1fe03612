/* C++ that lacks a `return` and has another fault too is searched without optimisation. A change
 * that mends the other fault may then still crash on a judge. */
#ifndef THINICE_TESTER_OPTIMISED_FIX_H
#define THINICE_TESTER_OPTIMISED_FIX_H

#include "repair/locate.h"
#include "tester/test_set.h"

/* Builds the mended text as a judge would. If it fails then, the change is no longer offered: its
 * lines stay as a partial fix, and the missing `return` joins them. */
void withdraw_unless_optimisable(struct build *build, const struct test_set *tests,
                                 struct location *location);

#endif
