/* Puts out what `test` has found: on standard output, and in the files that were asked for. */
#ifndef THINICE_CLI_TESTER_RESULTS_H
#define THINICE_CLI_TESTER_RESULTS_H

#include "cli/tester/session.h"

struct results {
    const struct session *session;
    bool as_json;
    const char *save_path, *fix_path; /* may be NULL */
    int exit_code;                    /* the worst so far; it starts as EXIT_DONE */
};

/* A session's `on_step`, whose context is the results. One program's text is printed as it comes.
 */
void print_step(void *context, const struct testee *submission, enum assessment_step step);

/* After the session: prints the rest, and returns the command's exit code. */
int results_finish(struct results *results);

/* A session's `ask_puzzle`. It asks only at a terminal. */
thinice_puzzle ask_puzzle(void *context, const struct testee *submission);

#endif
