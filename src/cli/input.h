/* Cases from a file or standard input, with faults and notes reported as they are met. */
#ifndef THINICE_CLI_INPUT_H
#define THINICE_CLI_INPUT_H

#include "cli/command.h"

extern const struct flag puzzle_flags[]; /* --puzzle */

/* THINICE_ANY_PUZZLE if --puzzle was not given. On false the value was bad, and it has said so. */
bool flag_puzzle(const struct arguments *arguments, thinice_puzzle *puzzle);

struct input {
    const char *name; /* for messages */
    thinice_reader *reader;
    int descriptor;
    bool owns_descriptor, may_block;
    int patience; /* milliseconds to wait for the line after a case */
    char *bytes;
    thinice_status status; /* the reader's latest */
    int read_error;        /* an errno, or 0 */
};

/* A NULL path or "-" is standard input. `flags` are the reader's. Returns an exit code; on any but
 * EXIT_DONE it has reported the cause, and there is nothing to close. */
int input_open(struct input *input, const char *path, thinice_puzzle puzzle, unsigned flags);

/* False at the end, on a fault and on Ctrl-C. Flushes standard output before it waits. */
bool input_next(struct input *input, thinice_board *board);

/* Reports the notes and any fault, and returns the exit code that the input calls for. */
int input_close(struct input *input);

/* The two halves of input_next, for a caller that must not wait while it holds unsolved cases.
 * The first says whether a read would return at once. The second reads, after the reader has
 * returned THINICE_NEED_MORE, and is false on a failed read or Ctrl-C. */
bool input_is_ready(const struct input *input);
bool input_refill(struct input *input);

#endif
