/* curling on boards of any size, with any limit on throws. Each board has its start and goal. */
#ifndef THINICE_CURLING_CURLING_H
#define THINICE_CURLING_CURLING_H

#include "engine/search.h"

/* The bits of search->switched_off. No choice of them changes an answer. */
enum curling_switch {
    CURLING_FORWARD_PASS = 1 << 0,
    CURLING_CHAIN_BOUND = 1 << 1,
    CURLING_VISITED_SET = 1 << 2,
    CURLING_REBUILDING = 1 << 3, /* deepening that rebuilds the bound as it goes */
    CURLING_FORGETTING = 1 << 4, /* counting that forgets the early throws of a line */
    CURLING_EXHAUSTIVE_PASS = 1 << 5,
    CURLING_BEAM = 1 << 6,
    CURLING_RELAXATION = 1 << 7,
    CURLING_PAIRS = 1 << 8,
    CURLING_PATIENCE = 1 << 9 /* off: each engine starts at once, as it would on a hard board */
};

/* search->lower, unless NO_BOUND, is a lower bound that the caller has proven. */
thinice_status curling_solve(struct search *search, const thinice_board *board);

/* Gives the reason and the bounds for a board that is already proven to have no route within
 * search->max_throws. */
void curling_explain(struct search *search, const thinice_board *board);

thinice_status curling_count(struct search *search, const thinice_board *board,
                             const struct count_request *request);

#endif
