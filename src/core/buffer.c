#include "core/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_release(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

void buffer_clear(struct buffer *buffer)
{
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->bytes) {
        buffer->bytes[0] = '\0';
    }
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    if (size < buffer->size) {
        buffer->size = size;
        buffer->bytes[size] = '\0';
    }
}

char *buffer_reserve(struct buffer *buffer, size_t more)
{
    if (buffer->failed || more > SIZE_MAX / 4 - buffer->size) {
        buffer->failed = true;
        return NULL;
    }
    if (!buffer->bytes || buffer->size + more >= buffer->capacity) {
        size_t capacity = buffer->size * 2 + more + 64;
        char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes) {
            buffer->failed = true;
            return NULL;
        }
        bytes[buffer->size] = '\0';
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->size;
}

void buffer_commit(struct buffer *buffer, size_t size)
{
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = size > 0 ? buffer_reserve(buffer, size) : NULL;
    if (room) {
        memcpy(room, bytes, size);
        buffer_commit(buffer, size);
    }
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char letter)
{
    buffer_add(buffer, &letter, 1);
}

void buffer_add_number(struct buffer *buffer, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    char *end = digits + sizeof digits, *first = end;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add(buffer, first, (size_t)(end - first));
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    int size = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    buffer->failed |= size < 0;
    char *room = buffer_reserve(buffer, (size_t)size);
    if (room) {
        vsnprintf(room, (size_t)size + 1, format, arguments);
        buffer_commit(buffer, (size_t)size);
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}
