#ifndef THINICE_CLI_GRADING_MAKE_TESTS_H
#define THINICE_CLI_GRADING_MAKE_TESTS_H

#include "puzzles/export/suite/suite.h"

/* As suite_make, with progress. Returns an exit code, and has reported the cause of any but
 * EXIT_DONE. */
int make_tests(const struct suite_request *request, struct suite *suite);

#endif
