/* The frame of a command that puts one question to each case in turn, and answers in a line. */
#ifndef THINICE_CLI_CASE_LOOP_H
#define THINICE_CLI_CASE_LOOP_H

#include "cli/limits.h"

struct case_loop {
    struct limits limits;
    struct case_timer timer; /* it holds the number of the case */
    thinice_solver *solver;
};

/* Writes the case's line and returns an exit code. Only EXIT_DONE and EXIT_UNKNOWN go on. */
typedef int case_loop_answer(struct case_loop *loop, const thinice_board *board, void *context);

/* Reads the first operand under the flags of puzzle_flags and limit_flags, and returns the exit
 * code. Unless `bone_only` is NULL, curling is refused with that message. */
int case_loop_run(const struct arguments *arguments, const char *bone_only,
                  case_loop_answer *answer, void *context);

/* For a call that ended in THINICE_UNKNOWN or an error: writes the line and its cause, and returns
 * the exit code. A case that Ctrl-C stopped gets no line. */
int case_loop_fail(const struct case_loop *loop, thinice_status status);

/* The second half of that, for a caller that has written its own line. */
int case_loop_report_failure(const struct case_loop *loop, thinice_status status);

#endif
