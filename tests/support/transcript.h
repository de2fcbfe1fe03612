/* Everything that a reader says about an input, as text that two readings can be compared by. */
#ifndef THINICE_TESTS_TRANSCRIPT_H
#define THINICE_TESTS_TRANSCRIPT_H

#include "core/buffer.h"
#include "thinice.h"

struct transcript {
    struct buffer cases;   /* in the judge's layout */
    struct buffer places;  /* of their headers */
    struct buffer notes;   /* a "LINE: text" line each */
    struct buffer message; /* "LINE:COLUMN: cause", or empty */
    thinice_status status; /* the one that ended the reading */
    thinice_puzzle puzzle;
};

/* Added to a reader's flags: take the cases several at a time. */
enum { READ_MANY = 1 << 16 };

/* Feeds the bytes `piece` at a time. Each piece is an allocation of its own, freed as soon as the
 * reader should be done with it, so that a sanitizer sees any read outside. Pieces of one byte are
 * too small for the fast path. */
struct transcript transcribe(const void *bytes, size_t size, size_t piece, thinice_puzzle puzzle,
                             unsigned flags);

bool transcripts_agree(const struct transcript *a, const struct transcript *b);

void transcript_release(struct transcript *transcript);

#endif
