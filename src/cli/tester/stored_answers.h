/* The answers that a teacher keeps beside the test files, as NAME.out or NAME.ans. */
#ifndef THINICE_CLI_TESTER_STORED_ANSWERS_H
#define THINICE_CLI_TESTER_STORED_ANSWERS_H

#include "board/problem.h"
#include "problem/task.h"

/* Reports where they disagree with ours, and names the limit on throws that would explain that.
 * Returns an exit code: EXIT_BAD_INPUT if they disagree and `must_agree` is set. */
int compare_stored_answers(const struct test_file *files, size_t count,
                           const struct problem *problem, bool must_agree);

#endif
