/* The standard streams, and the terminal that one of them may be. */
#ifndef THINICE_OS_TERMINAL_H
#define THINICE_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
#define END_OF_INPUT_KEY "Ctrl-Z"
#else
#define END_OF_INPUT_KEY "Ctrl-D"
#endif

bool stream_is_terminal(FILE *stream);

/* Whether it is a terminal that obeys ANSI escape sequences. */
bool stream_takes_escapes(FILE *stream);

/* Returns the width in columns, or 0 unless it is a terminal that knows its size. */
int stream_width(FILE *stream);

/* As fwrite, and true if all was written. Only this shows UTF-8 in every Windows console, so text
 * other than ASCII must come this way, as it does through cli/report.h. */
bool stream_write(FILE *stream, const char *text, size_t size);

/* As fflush, and true if no write has failed. Both calls set errno on failure. */
bool stream_flush(FILE *stream);

#endif
