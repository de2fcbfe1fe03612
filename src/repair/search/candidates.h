/* Candidates are the mutants that have done some good. A mutation run finds them. */
#ifndef THINICE_REPAIR_SEARCH_CANDIDATES_H
#define THINICE_REPAIR_SEARCH_CANDIDATES_H

#include "repair/search/subject.h"

struct candidate {
    struct mutant mutant;
    int cost;
    struct score score;                /* on the broad group */
    const struct case_group *fails_on; /* NULL while it has passed all that it was tried on */
    bool standalone;                   /* it was compiled, as no switch can make it */
    bool mends_failure;                /* it passes the input that is shown to the user */
    bool nearly_fix;     /* it passed the thorough groups, and then the search ran out of time */
    bool answers_right;  /* it fails the whole test only by being too slow */
    bool extended;       /* further mutations have been tried on top of it */
    bool measured;       /* as a partial fix */
    bool pared;          /* it has been tried without each of its mutations */
    bool dismissed;      /* it is of no more use, as when its text fails though its switches pass */
    size_t cases_passed; /* of the whole test, once it has passed that */
};

enum { MOST_CANDIDATES = 3000, MOST_LEADS = 500 };

struct candidates {
    struct candidate items[MOST_CANDIDATES];
    size_t count;

    /* A lead did no good alone, but changed the failing run. Another fault may be hiding its worth.
     */
    struct mutant leads[MOST_LEADS];
    size_t lead_count;
};

#define FOR_EACH_CANDIDATE(name, candidates)                                                       \
    for (struct candidate * (name) = (candidates)->items;                                          \
         (name) < (candidates)->items + (candidates)->count; (name)++)

/* NULL if there is no room. */
struct candidate *candidates_add(const struct subject *subject, struct candidates *candidates,
                                 struct mutant mutant);

/* Tries each mutation within some costs, on top of a mutant that still fails. */
struct mutation_run {
    const struct case_group *filter; /* the filter case, or a few, which `base` fails */
    int least_cost, most_cost;
    struct mutant base;
    const struct score *base_score; /* on the broad group; NULL if the base is a lead, or empty */
};

/* Adds the mutants that do better than their base on the filter, and no worse on other cases. One
 * that is built on a lead must pass the filter, and is compared with the revision as it is. */
void run_mutations(struct subject *subject, struct candidates *candidates, struct mutation_run run);

/* Adds what is left of the candidate without one of its mutations, where that passes as well.
 * Puts the mutations that are missed most first. */
void candidates_pare(struct subject *subject, struct candidates *candidates,
                     struct candidate *candidate);

/* Runs every candidate that has not failed yet on one more group. */
void candidates_filter(struct subject *subject, struct candidates *candidates,
                       const struct case_group *group);

#endif
