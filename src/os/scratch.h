/* The temporary folder in which programs are built and run. */
#ifndef THINICE_OS_SCRATCH_H
#define THINICE_OS_SCRATCH_H

#include "core/buffer.h"

/* Makes a new folder under $TMPDIR or /tmp, and stores its full path. Returns an exit code, and has
 * reported the cause of any but EXIT_DONE. */
int scratch_make(struct buffer *path);

/* Replaces a file inside it. Returns 0 or an errno. */
int scratch_write(const char *path, const struct buffer *contents);

#endif
