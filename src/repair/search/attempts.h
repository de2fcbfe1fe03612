/* The state of one search, and the two ways in which it tries mutations. */
#ifndef THINICE_REPAIR_SEARCH_ATTEMPTS_H
#define THINICE_REPAIR_SEARCH_ATTEMPTS_H

#include "repair/search/blame.h"
#include "repair/search/partial.h"
#include "repair/search/stages.h"

struct line_search {
    struct subject subject;
    struct observation seen; /* in the user's own program */
    struct stage_plans plans;
    struct partial_fixes partials;
    bool is_settled; /* the answers are mended, and no change was found for the speed */

    /* These belong to the present stage. */
    struct stage_plan plan; /* without its revision, which the subject has */
    struct candidates candidates;
    bool has_schemata; /* they are built, and fail as the revision does */
    bool is_left;      /* for a better stage */
    size_t next_alone; /* the standalone mutations before this one have been tried */
};

bool search_is_over(struct line_search *search);

/* Makes a mutation run in the schemata, and confirms the likeliest mutants that survive it. */
void try_run(struct line_search *search, struct mutation_run run);

/* Compiles and confirms one mutation by itself. */
void try_alone(struct line_search *search, size_t mutation);

#endif
