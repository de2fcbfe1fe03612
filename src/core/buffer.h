/* Growing text. A failed allocation is remembered, so a writer checks once, at the end. */
#ifndef THINICE_CORE_BUFFER_H
#define THINICE_CORE_BUFFER_H

#include "core/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty buffer. `bytes`, unless NULL, ends in a NUL that `size` leaves out. */
struct buffer {
    char *bytes;
    size_t size, capacity;
    bool failed; /* memory ran out; additions since then were dropped */
};

void buffer_release(struct buffer *buffer);

/* Empties the buffer and forgets a failure, but keeps its memory. */
void buffer_clear(struct buffer *buffer);

/* Drops all but the first `size` bytes, if it has more. */
void buffer_truncate(struct buffer *buffer, size_t size);

/* Makes room for `more` bytes and a NUL, and returns where they go; NULL on failure. */
char *buffer_reserve(struct buffer *buffer, size_t more);

/* Keeps `size` bytes that were written into reserved room. */
void buffer_commit(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char letter);
void buffer_add_number(struct buffer *buffer, uint64_t number); /* far quicker than printf */
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The ending of an English noun that follows a count of any type, for "%d step%s". */
#define PLURAL(count) ((count) == 1 ? "" : "s")

/* Never NULL. */
static inline const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

/* Adds another buffer's bytes, and its failure if it has one. */
static inline void buffer_add_buffer(struct buffer *buffer, const struct buffer *other)
{
    buffer_add(buffer, buffer_text(other), other->size);
    buffer->failed |= other->failed;
}

#endif
