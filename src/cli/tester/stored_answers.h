/* The answers that a teacher keeps beside the test files, as NAME.out or NAME.ans. */
#ifndef THINICE_CLI_TESTER_STORED_ANSWERS_H
#define THINICE_CLI_TESTER_STORED_ANSWERS_H

#include "tester/examine.h"

/* Reports where they disagree with ours, and names the limit on throws that would explain that. */
void compare_stored_answers(const struct given_file *files, size_t count,
                            const struct problem *problem);

#endif
