/* A file, or standard input, that is read a piece at a time. */
#ifndef THINICE_CLI_PIECEWISE_H
#define THINICE_CLI_PIECEWISE_H

#include "puzzles/output/lines.h"

struct piecewise_file {
    const char *name; /* for messages */
    int descriptor;
    int error; /* an errno, or 0. A read that fails looks like the end */
};

/* "-" is standard input. Each of these two returns an exit code, and has reported the cause of any
 * but EXIT_DONE; the second reports a read that failed. */
int piecewise_open(struct piecewise_file *file, const char *path);
int piecewise_close(struct piecewise_file *file);

/* Its context is the file. */
byte_source piecewise_read;

#endif
