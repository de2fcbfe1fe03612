/* What experiments on a failing program have shown of why it fails. */
#ifndef THINICE_TESTER_EXPLANATION_H
#define THINICE_TESTER_EXPLANATION_H

#include "core/buffer.h"
#include "problem/verdict.h"

enum { MOST_MISTAKES = 8, MOST_PATTERNS = 4 };

/* A mistake that the program behaves as if it made. */
struct seen_mistake {
    struct advice advice;
    struct buffer evidence; /* ends a sentence, with no full stop: "on 98 of 100 probes" */
    bool is_symptom;        /* another fault, such as an access outside an array, may cause it */
    bool upsets_indices;    /* it would account for an index outside an array */
};

/* Something that all the failures share. */
struct pattern {
    const char *id;     /* such as "constant-answer" */
    struct buffer text; /* a sentence */
};

/* All zeros is an empty one. The text is in the user's language, and safe to print. */
struct explanation {
    struct seen_mistake mistakes[MOST_MISTAKES]; /* the best first */
    size_t mistake_count;
    struct pattern patterns[MOST_PATTERNS];
    size_t pattern_count;

    /* Whole sentences, or empty: why the program's method cannot work on the failing input, or
     * what makes it slow there. */
    struct buffer cause;

    /* If the program is merely slow, the failing input is so many copies of one case. Else 0. */
    size_t copies;
    bool wants_picture; /* a picture of that case shows why it needs no search */
};

void explanation_release(struct explanation *explanation);

/* Whether memory ran out while it was written. */
bool explanation_failed(const struct explanation *explanation);

/* These add one that is not there yet, and return it or its text for the caller to fill in. */
struct seen_mistake *explanation_add(struct explanation *explanation, struct advice advice);
struct buffer *explanation_add_pattern(struct explanation *explanation, const char *id);

bool explanation_has(const struct explanation *explanation, const char *mistake_id);

/* Whether its best mistake accounts for the answers, so that no deeper cause need be sought. */
static inline bool explanation_suffices(const struct explanation *explanation)
{
    return explanation->mistake_count > 0 && !explanation->mistakes[0].is_symptom;
}

#endif
