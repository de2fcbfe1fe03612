/* curling on boards of any size, with any limit on throws. Each board has its start and goal. */
#ifndef THINICE_CURLING_CURLING_H
#define THINICE_CURLING_CURLING_H

#include "curling/rink/switches.h"
#include "engine/search.h"

/* search->lower, unless NO_BOUND, is a lower bound that the caller has proven. */
thinice_status curling_solve(struct search *search, const thinice_board *board);

/* Gives the reason and the bounds for a board that is already proven to have no route within
 * search->max_throws. */
void curling_explain(struct search *search, const thinice_board *board);

thinice_status curling_count(struct search *search, const thinice_board *board,
                             const struct count_request *request);

#endif
