/* What is known of why a program fails, and its words. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_EXPLANATION_H
#define THINICE_PUZZLES_EXPERIMENTS_EXPLANATION_H

#include "core/buffer.h"
#include "puzzles/mistakes/mistakes.h"

/* What all the failures share. */
enum pattern {
    PATTERN_CONSTANT_ANSWER,
    PATTERN_MISSES_ROUTES,
    PATTERN_INVENTS_ROUTES,
    PATTERN_NON_SQUARE_ONLY,
    PATTERN_LARGE_ONLY,
    PATTERN_BORDER_ONLY,
    PATTERN_ONE_DIRECTION,
    PATTERN_COUNT
};

/* Such as "constant-answer". */
const char *pattern_id(enum pattern pattern);

struct named_mistake {
    enum mistake mistake;
    /* It ends "Your program behaves like one that ... (id), ", with no full stop: "on 98 of 100
     * probes", "as it opens in.txt". */
    struct buffer evidence;
};

/* All zeros is an empty one. The text is in the user's language, and safe to print. */
struct explanation {
    struct named_mistake mistakes[MISTAKE_COUNT]; /* best first */
    size_t mistake_count;
    struct buffer patterns[PATTERN_COUNT]; /* a sentence for each that holds; else empty */

    /* Whole sentences, or empty: why the program's method cannot work on the failing board, or
     * what makes it slow there. */
    struct buffer cause;

    /* For slowness: the failing input is so many copies of one board, and only one need be shown.
     * Else 0. */
    size_t copies;
};

void explanation_release(struct explanation *explanation);

/* Whether memory ran out while it was written. */
bool explanation_failed(const struct explanation *explanation);

/* The best mistake, or MISTAKE_NONE. */
enum mistake explanation_best(const struct explanation *explanation);

bool explanation_names(const struct explanation *explanation, enum mistake mistake);

enum mistake_rank { RANK_FIRST, RANK_LAST };

/* Names a mistake, unless it is named already: then it only moves up to RANK_FIRST. */
void explanation_add(struct explanation *explanation, enum mistake mistake, enum mistake_rank rank,
                     const char *evidence_format, ...) PRINTF_LIKE(4, 5);

/* Does nothing if the mistake is not named. */
void explanation_remove(struct explanation *explanation, enum mistake mistake);

/* "Your program behaves like one that ... (id), evidence." with no newline. */
void write_named_mistake(struct buffer *out, const struct named_mistake *named,
                         const struct problem *problem);

/* Whole lines: each mistake with its hint, then the cause and the patterns. It may be empty. */
void write_explanation(struct buffer *out, const struct explanation *explanation,
                       const struct problem *problem);

#endif
