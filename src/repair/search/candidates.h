/* The changes that have done some good, and the sweep that finds them. */
#ifndef THINICE_REPAIR_SEARCH_CANDIDATES_H
#define THINICE_REPAIR_SEARCH_CANDIDATES_H

#include "repair/search/subject.h"

struct candidate {
    struct change change;
    int cost;
    struct score score;                   /* on the broad sample */
    const struct search_sample *fails_on; /* NULL while it has passed all that it was tried on */
    bool mends_failure;                   /* it passes the input that is shown to the user */
    bool nearly_fix; /* it passed the thorough samples, and then time ran out, its own or ours */
    bool extended;   /* further edits have been tried on top of it */
    bool dismissed;  /* its text fails where its switches pass */
    size_t cases_passed; /* of the whole test, once it has passed that */
};

enum { MOST_CANDIDATES = 2000 };

struct candidates {
    struct candidate items[MOST_CANDIDATES];
    size_t count;
};

/* NULL if there is no room. */
struct candidate *candidates_add(struct candidates *candidates, const struct edit_list *edits,
                                 struct change change);

struct sweep {
    struct change base;               /* each edit is tried on top of this */
    const struct search_sample *gate; /* which `base` fails, and an edit must pass */
    int least_cost, most_cost;
    int wrong_at_gate; /* an edit may also leave fewer cases wrong there than this */
};

/* Tries the switched program's edits, and adds those that leave fewer cases wrong. */
void sweep_edits(struct experiment *experiment, struct candidates *candidates, struct sweep sweep);

/* Runs every candidate that has not failed yet on one more sample. */
void candidates_filter(struct experiment *experiment, struct candidates *candidates,
                       const struct search_sample *sample);

/* A few cases of that sample on which the candidate fails; NULL if memory ran out. */
const struct search_sample *isolate_remaining_failure(struct experiment *experiment,
                                                      const struct candidate *candidate);

#endif
