/* Whole files. A call that returns an exit code has reported the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_FILES_H
#define THINICE_CLI_FILES_H

#include "core/buffer.h"

/* Appends the file, or standard input for "-", and refuses one of more than `most` bytes. */
int file_read(const char *path, size_t most, struct buffer *contents);

/* The same, as UTF-8 however the file was saved. */
int file_read_text(const char *path, size_t most, struct buffer *text);

/* "-" or "/dev/stdout". */
bool names_standard_output(const char *path);

/* Refuses a path that file_create would, so that a command can fail before its work. */
int file_check_free(const char *path);

/* Writes a new file whole or not at all, and never over another. "-" is standard output. A device
 * or a pipe is simply written to. */
int file_create(const char *path, const struct buffer *contents);

/* Reports "cannot VERB PATH: cause", for "open", "read", "write" or "write into". A path that is
 * missing, taken or of the wrong kind is the user's to mend, so EXIT_BAD_INPUT; any other error is
 * EXIT_SYSTEM. */
int file_report(const char *verb, const char *path, int error);

#endif
