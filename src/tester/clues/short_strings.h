/* Finds arrays of char that a string is read into, and that a word of the input would overrun with
 * the NUL that ends it. Sanitizers miss this when `cin` does the writing, and when the NUL lands in
 * the next row of the same array. */
#ifndef THINICE_TESTER_CLUES_SHORT_STRINGS_H
#define THINICE_TESTER_CLUES_SHORT_STRINGS_H

#include "source/diagnostics.h"

struct short_string {
    char name[LONGEST_QUOTED_NAME];
    int declared_line, read_line;
    long room, needed; /* in bytes, for one string */
};

/* Stores the array at this place among such arrays, from 0, and the source's text with enough room
 * in that one alone. False if there are not so many. */
bool widen_short_string(const struct source *source, const char *input, int place,
                        struct short_string *found, struct buffer *text);

#endif
