/* Cuts someone's output into lines of UTF-8, whatever its encoding and line ends. */
#ifndef THINICE_PUZZLES_OUTPUT_LINES_H
#define THINICE_PUZZLES_OUTPUT_LINES_H

#include "core/buffer.h"
#include "text/state/decoder.h"

/* Stores up to `size` more bytes, and returns how many: 0 only at the end. */
typedef size_t byte_source(void *context, char *bytes, size_t size);

/* The context of read_from_memory: what is still unread. */
struct memory_source {
    const char *bytes;
    size_t size;
};

byte_source read_from_memory;

enum { OUTPUT_PIECE_SIZE = 1 << 12 };

/* Ready once it is all zeros but for `source` and `context`. */
struct output_lines {
    byte_source *source;
    void *context;

    /* The latest line. It has no NUL inside, no blanks at its ends and one space between words. A
     * line too long to hold any legal route is cut short. */
    struct buffer text;
    uint64_t number;
    bool loose; /* it was indented, or came after a blank line */

    struct decoder decoder;
    uint64_t line_breaks;
    bool after_return;
    char piece[OUTPUT_PIECE_SIZE];
};

/* Reads the next line that is not blank. False at the end. */
bool output_lines_next(struct output_lines *lines);

#endif
