/* Reads where Python or Java says that a program died, in any of its threads. */
#ifndef THINICE_SOURCE_TRACEBACK_H
#define THINICE_SOURCE_TRACEBACK_H

#include "source/source.h"
#include "source/suspects.h"

/* Whether standard error tells of an exception that nothing caught. */
bool has_traceback(const char *errors);

/* Adds the line, if there is one, and returns whether the cause was an index of -1. */
typedef bool traceback_reader(const struct source *source, const char *errors,
                              struct suspects *suspects);

traceback_reader read_python_traceback, read_java_trace;

/* The line that a stack trace mentions most often. When a recursion has gone too deep, that is the
 * recursive call, which tells more than the line where the stack happened to run out. */
int recursive_line(const struct source *source, const char *stack, const char *joint);

#endif
