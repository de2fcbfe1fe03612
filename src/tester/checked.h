/* Experiments on C and C++ in the checked build, which has sanitizers where there are any, and in
 * which we choose the values that the source leaves unset. */
#ifndef THINICE_TESTER_CHECKED_H
#define THINICE_TESTER_CHECKED_H

#include "tester/assessment.h"

/* Adds the line of an unset value or a stray access, if it is seen to cause this failure of the
 * optimised program. `only_fault` says that the program is right otherwise. Returns whether it was
 * an access just before the start of an array. */
bool find_undefined_behaviour(struct assessment *assessment, const struct trial *failure,
                              bool only_fault);

#endif
