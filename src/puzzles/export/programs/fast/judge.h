/* What the kernels need in order to run at a judge: C99, an old compiler, and quick reading. It
 * comes before any other header. */
#ifndef THINICE_PUZZLES_EXPORT_PROGRAMS_FAST_JUDGE_H
#define THINICE_PUZZLES_EXPORT_PROGRAMS_FAST_JUDGE_H

#include "core/compiler.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernels load their vectors from any address, so alignment only makes them a little faster. */
#if !defined(__STDC_VERSION__) || __STDC_VERSION__ < 201112L
#undef _Static_assert
#define _Static_assert(condition, message) extern char static_check[(condition) ? 1 : -1]
#define _Alignas(bytes)
#endif

/* An old gcc lacks the operations on vectors. A 32-bit x86 may lack their registers, or on Windows
 * a stack that is aligned for them. */
#if defined(__i386__) || (defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 5)
#undef HAS_GENERIC_VECTORS
#define HAS_GENERIC_VECTORS 0
#endif

/* In one file, clang warns of the headers' functions that this program has no use for. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
#endif

struct input {
    const unsigned char *at, *end;
};

static NEVER_INLINE struct input read_more(void)
{
    static unsigned char bytes[1 << 16];
    struct input input = {bytes, bytes + fread(bytes, 1, sizeof bytes, stdin)};
    return input;
}

/* The next byte, without taking it, or EOF. */
static ALWAYS_INLINE int peek(struct input *input)
{
    if (UNLIKELY(input->at == input->end)) {
        *input = read_more();
        if (input->at == input->end) {
            return EOF;
        }
    }
    return *input->at;
}

/* Skips blanks and line ends, and then peeks. */
static ALWAYS_INLINE int peek_past_blanks(struct input *input)
{
    int next = peek(input);
    while (next != EOF && next <= ' ') {
        input->at++;
        next = peek(input);
    }
    return next;
}

static ALWAYS_INLINE void require(int condition)
{
    if (UNLIKELY(!condition)) {
        fputs("The input does not fit this problem.\n", stderr);
        exit(1);
    }
}

/* The end of the input reads as 0, as if the line of zeros were there. */
static ALWAYS_INLINE int read_number(struct input *input)
{
    int number = 0, next = peek_past_blanks(input);
    for (; next >= '0' && next <= '9' && number < INT_MAX / 10; next = peek(input)) {
        number = 10 * number + next - '0';
        input->at++;
    }
    require(next <= ' ');
    return number;
}

#endif
