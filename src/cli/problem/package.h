/* What the judges' packages say: which files are tests, the limits, how to compare, and which
 * programs are the jury's. What we cannot honour is refused, as a verdict might else be wrong. */
#ifndef THINICE_CLI_PROBLEM_PACKAGE_H
#define THINICE_CLI_PROBLEM_PACKAGE_H

#include "cli/problem/test_folder.h"

/* Reads the listed files as an ICPC package, as Hydro's or Luogu's, or as plain tests. Returns an
 * exit code, and has reported the cause of any but EXIT_DONE. */
int read_package(struct test_folder *folder);

#endif
