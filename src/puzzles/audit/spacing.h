/* The words of a text and the white space between them, seen a piece at a time. */
#ifndef THINICE_PUZZLES_AUDIT_SPACING_H
#define THINICE_PUZZLES_AUDIT_SPACING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The ways in which a file can differ from the exact layout and still hold the same words. */
enum untidiness { UNTIDY_CRLF, UNTIDY_TRAILING_BLANKS, UNTIDY_BLANK_LINES, UNTIDY_COUNT };

/* All zeros is the start of a text. */
struct spacing {
    uint64_t words_hash; /* the same for texts that differ in white space alone */
    unsigned untidy;     /* a bit for each way */

    /* What follows the last word is of no account, as a program stops at the terminator. So a way
     * waits here until another word comes. */
    unsigned pending;
    bool line_has_word, after_blank, after_return;
};

void spacing_add(struct spacing *spacing, const char *bytes, size_t size);

#endif
