/* bone on boards of any size. Each board has its start and its door. */
#ifndef THINICE_BONE_BONE_H
#define THINICE_BONE_BONE_H

#include "engine/search.h"

thinice_status bone_solve(struct search *search, const thinice_board *board);

/* Gives the reason and the bounds for a board that is already proven impossible. */
void bone_explain(struct search *search, const thinice_board *board);

thinice_status bone_find_lengths(struct search *search, const thinice_board *board);

thinice_status bone_count(struct search *search, const thinice_board *board,
                          const struct count_request *request);

#endif
