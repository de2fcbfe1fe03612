/* The place reached in a shape's text, and the names that it has defined so far. */
#ifndef THINICE_PROBLEM_SHAPE_SCANNER_H
#define THINICE_PROBLEM_SHAPE_SCANNER_H

#include "problem/shape/items.h"

struct shape_scanner {
    struct shape *shape;
    const char *at, *line_start;
    int line;
    struct choice_stretch names[SHAPE_MOST_NAMES];
    int name_count;
    struct buffer *fault;
};

/* From 1, in characters. */
int scanner_column(const struct shape_scanner *scanner, const char *place);

/* Writes the fault, which lies at this place in the current line. Returns false. */
bool scanner_refuse(struct shape_scanner *scanner, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The length of the name that begins the text, or 0. */
int name_length(const char *text);

/* The index of a name, or -1 if it has not been defined. */
int scanner_find_name(const struct shape_scanner *scanner, const char *name, int length);

#endif
