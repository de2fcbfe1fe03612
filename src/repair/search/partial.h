/* What is shown where no change passes the whole test. It is gathered as the stages go by. */
#ifndef THINICE_REPAIR_SEARCH_PARTIAL_H
#define THINICE_REPAIR_SEARCH_PARTIAL_H

#include "repair/search/candidates.h"

/* The best first. */
enum partial_kind {
    PARTIAL_TOO_SLOW, /* every answer is right */
    PARTIAL_UNTESTED, /* it passed the thorough groups as the time ran out */
    PARTIAL_MENDS_MANY,
    PARTIAL_SKIPS_SHORTCUT /* it removes a test that gave the wrong answer before any search */
};

struct partial_fix {
    enum partial_kind kind;
    struct revision revision;
    bool mends_failure;
    int before, after; /* wrong cases, of those that were measured */
};

/* The best that has been seen, and any that are just as good. All zeros is an empty list. */
struct partial_fixes {
    struct partial_fix items[MOST_SUSPECTS];
    size_t count;
};

void partial_fixes_release(struct partial_fixes *partials);

/* Notes a candidate whose answers are all right, and hands it over if it is the likeliest such. */
void note_right_answers(struct subject *subject, struct partial_fixes *partials,
                        const struct candidate *candidate);

/* Measures the best of the stage's candidates, and notes those that are well founded. */
void note_partial_fixes(struct subject *subject, struct partial_fixes *partials,
                        struct candidates *candidates, bool never_searched);

void blame_partial_fixes(struct subject *subject, const struct partial_fixes *partials);

#endif
