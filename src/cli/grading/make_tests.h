/* The secret tests of export and grade. */
#ifndef THINICE_CLI_GRADING_MAKE_TESTS_H
#define THINICE_CLI_GRADING_MAKE_TESTS_H

#include "puzzles/export/suite/suite.h"

/* As suite_make, with progress. If the request has no seed, it is given one that nobody can guess,
 * and the user is told it. Returns an exit code, and has reported the cause of any but EXIT_DONE.
 */
int make_tests(struct suite_request *request, struct suite *suite);

/* Refuses a variant as make_tests does, for a command that is given its tests. */
int check_variant_alone(const struct problem *problem);

/* The two steps of make_tests that concern the seed. The first returns an exit code in the same
 * way. */
int pick_secret_seed(uint64_t *seed);
void tell_secret_seed(uint64_t seed);

#endif
