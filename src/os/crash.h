/* What ended a child that crashed: a signal, or on Windows an exception code. */
#ifndef THINICE_OS_CRASH_H
#define THINICE_OS_CRASH_H

#include "core/buffer.h"

enum crash_kind {
    CRASH_OTHER,
    CRASH_BAD_ACCESS,     /* outside Windows, a stack overflow too */
    CRASH_STACK_OVERFLOW, /* only Windows tells */
    CRASH_ARITHMETIC,
    CRASH_ABORT, /* a failed assertion, an uncaught exception or a damaged heap */
    CRASH_TRAP   /* an illegal instruction or a breakpoint, which compilers plant as checks */
};

enum crash_kind crash_kind(int signal);

/* Appends "signal 11 (Segmentation fault)" or "exception 0xC0000005 (access violation)", in the
 * user's language. */
void crash_describe(struct buffer *out, int signal);

#endif
