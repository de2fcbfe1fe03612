/* The flags that give a problem of the user's own, and the tests that they name. */
#ifndef THINICE_CLI_PROBLEM_FLAGS_H
#define THINICE_CLI_PROBLEM_FLAGS_H

#include "cli/command.h"
#include "cli/problem/test_folder.h"

extern const struct flag own_problem_flags[];

/* Whether any of those flags is given. */
bool names_own_problem(const struct arguments *arguments);

/* Whether there is a shape or a generator. */
bool makes_inputs(const struct arguments *arguments);

/* Checks the flags, and fills an empty folder with the tests and their way of comparing. A zip is
 * unpacked under `scratch`. Returns an exit code, and has reported the cause of any but EXIT_DONE.
 */
int read_own_tests(struct test_folder *folder, const struct arguments *arguments,
                   const char *scratch);

#endif
