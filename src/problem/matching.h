/* The ways in which a judge compares an output with the answer, where it has no checker. */
#ifndef THINICE_PROBLEM_MATCHING_H
#define THINICE_PROBLEM_MATCHING_H

#include "core/buffer.h"

enum matching_unit {
    MATCH_LINES, /* but for blanks at the end of a line, and blank lines at the end */
    MATCH_BYTES, /* but an answer that was saved with CRLF also stands for one with LF */
    MATCH_WORDS  /* as the ICPC format does */
};

/* All zeros is what most judges do. */
struct output_matching {
    enum matching_unit unit;
    bool prints_crlf; /* the system turns each newline that a program prints into CRLF */

    /* The rest is for MATCH_WORDS. */
    bool ignores_case, blanks_matter;
    bool has_tolerance; /* a number may be off by either of these */
    double absolute, relative;
};

/* The offsets at which two texts first differ. */
struct first_difference {
    size_t in_output, in_answer;
};

/* `where` may be NULL. */
bool outputs_match(const struct output_matching *matching, const struct buffer *output,
                   const struct buffer *answer, struct first_difference *where);

static inline bool is_white(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/* Whether the text has only white space from this offset on. */
bool is_white_from(const struct buffer *text, size_t offset);

/* Turns each CRLF into LF. */
void drop_carriage_returns(struct buffer *text);

#endif
