/* The two searches for a board that is near the drawn one and meets the request. */
#ifndef THINICE_GENERATE_LEVELS_CHANGES_H
#define THINICE_GENERATE_LEVELS_CHANGES_H

#include "generate/levels/context.h"

struct change_search {
    struct level_context context;
    thinice_board drawn; /* with the T that is asked for */
    bool any_moves;      /* curling: any number of throws up to the request's will do */
    int cell_count;
    struct place *cells; /* all of them, shuffled, so that another seed gives other changes */

    int least_changes; /* every board with fewer has been tried */
    thinice_board *best;
    int best_changes; /* more than cell_count until there is a best */
};

static inline bool change_search_has_best(const struct change_search *search)
{
    return search->best_changes <= search->cell_count;
}

/* Tries every board with one change, then two, and so on for as long as they are not too many. */
void enumerate_changes(struct change_search *search);

/* Looks for boards with more changes than that, and then for ever fewer. */
void anneal_changes(struct change_search *search);

#endif
