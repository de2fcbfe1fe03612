/* Candidates are the mutants that have done some good. A mutation run finds them. */
#ifndef THINICE_REPAIR_SEARCH_CANDIDATES_H
#define THINICE_REPAIR_SEARCH_CANDIDATES_H

#include "repair/search/subject.h"

struct candidate {
    struct mutant mutant;
    int cost;
    struct score score;                /* on the broad group */
    const struct case_group *fails_on; /* NULL while it has passed all that it was tried on */
    bool mends_failure;                /* it passes the input that is shown to the user */
    bool nearly_fix; /* it passed the thorough groups, but then was too slow, or the search ran out
                        of time */
    bool extended;   /* further mutations have been tried on top of it */
    bool dismissed;  /* it is of no more use, as when its text fails though its switches pass */
    size_t cases_passed; /* of the whole test, once it has passed that */
};

enum { MOST_CANDIDATES = 2000 };

struct candidates {
    struct candidate items[MOST_CANDIDATES];
    size_t count;
};

/* Tries each mutation within some costs, on top of a mutant that still fails. */
struct mutation_run {
    struct mutant base;
    const struct case_group
        *filter; /* the filter case, or a few: `base` fails, and a mutant must pass */
    int least_cost, most_cost;
    int wrong_in_filter; /* a mutant also gets through if it leaves fewer cases wrong than this */
};

/* Adds the mutants that get through the filter and leave fewer cases wrong than their base. */
void run_mutations(struct subject *subject, struct candidates *candidates, struct mutation_run run);

/* Runs every candidate that has not failed yet on one more group. */
void candidates_filter(struct subject *subject, struct candidates *candidates,
                       const struct case_group *group);

/* Makes a filter from the few cases that it takes to fail the candidate. NULL if memory ran out. */
const struct case_group *isolate_remaining_failure(struct subject *subject,
                                                   const struct candidate *candidate);

#endif
