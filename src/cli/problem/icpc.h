/* Packages in the ICPC format, in its first version and its later ones. */
#ifndef THINICE_CLI_PROBLEM_ICPC_H
#define THINICE_CLI_PROBLEM_ICPC_H

#include "cli/problem/test_folder.h"

/* As read_package. `settings` is the text of problem.yaml, and the last two are the folders of
 * tests. */
int read_icpc(struct test_folder *folder, struct buffer *settings, const char *sample,
              const char *secret);

#endif
