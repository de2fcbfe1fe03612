/* Experiments on C and C++ in the checked build, which has sanitizers where there are any, and in
 * which we choose the values that the source leaves unset. */
#ifndef THINICE_TESTER_CHECKED_H
#define THINICE_TESTER_CHECKED_H

#include "tester/clues.h"

bool same_output(const struct judged_run *a, const struct judged_run *b);

/* Adds the line of an unset value or an access outside an array to the clues, if it is seen to
 * cause the failure. Returns as find_clues does. */
thinice_status find_undefined_behaviour(struct build *build, const struct test_set *tests,
                                        const struct findings *findings, struct clues *clues);

#endif
