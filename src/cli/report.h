/* Messages on standard error, and what the terminal can do. */
#ifndef THINICE_CLI_REPORT_H
#define THINICE_CLI_REPORT_H

#include "cli/command.h"
#include "core/buffer.h"

#include <stdio.h>

/* Flushes standard output, then writes "thinice: TEXT" and a newline, with any control characters
 * escaped. Returns `code`. */
int report(int code, const char *format, ...) PRINTF_LIKE(2, 3);

/* As `report`, without the "thinice: ", for a message that begins with its FILE:LINE:COLUMN. */
int report_located(int code, const char *format, ...) PRINTF_LIKE(2, 3);

/* Also points to the command's --help. Returns EXIT_BAD_INPUT. */
int report_usage(const struct arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

/* For an error from the library. Returns its exit code. */
int report_status(thinice_status status);

/* Writes the buffer to standard output. Returns EXIT_SYSTEM if the buffer or the write failed,
 * which has then been reported, or else EXIT_DONE. */
int print_buffer(const struct buffer *buffer);

/* Flushes standard output. Returns `code`, or EXIT_SYSTEM if any write has failed, which is
 * reported once. */
int flush_output(int code);

/* Whether the stream is a terminal that may be coloured: NO_COLOR and TERM=dumb say no. */
bool stream_takes_colour(FILE *stream);

/* Rewrites the line of progress, if standard error is a terminal. Any thread may call these.
 * The functions above clear the line before they write. */
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

/* Whether the clock has reached `due`, which then moves a tenth of a second ahead. */
bool progress_is_due(double *due);

#endif
