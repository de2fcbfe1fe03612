/* Runs C or C++ in the checked build, with values of our choice where the source leaves one unset.
 */
#ifndef THINICE_TESTER_UNSET_TRIALS_H
#define THINICE_TESTER_UNSET_TRIALS_H

#include "tester/clues/unset.h"
#include "tester/test_set.h"

enum { ALL_ZERO = -1 };

/* Makes the checked build, and lists the values that can be chosen in it. */
bool build_checked(struct build *build, struct unset_values *values);

/* Runs the cases for a share of the time limit. `choice` is ALL_ZERO, or one from unset_choice. */
enum run_end try_with_choice(struct judge *checked, int choice, struct cases cases, double share);

/* For a program that has passed: warns if it is right with some values of an unset variable, and
 * wrong with others. */
void warn_of_unset_value(const struct test_set *tests, struct judge *passed);

#endif
