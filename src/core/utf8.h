/* Reads the characters of UTF-8. */
#ifndef THINICE_CORE_UTF8_H
#define THINICE_CORE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHARACTER_INVALID = 0xFFFD }; /* stands for bytes that are not text */

/* The length of the well-formed UTF-8 character that starts these bytes, or 0 if there is none.
 * It is more than `size` if the bytes end before the character does. */
size_t utf8_length(const unsigned char *bytes, size_t size);

struct character {
    int32_t code;
    size_t size;
};

/* The character that starts these bytes; CHARACTER_INVALID, of size 1, if there is none. No byte
 * past a NUL is read. */
struct character utf8_character(const char *bytes, size_t size);

bool is_utf8(const char *bytes, size_t size);

#endif
