/* The right answer to a board that fits the judge, in the form that the models give theirs. */
#ifndef THINICE_JUDGE_MISTAKES_TRUTH_H
#define THINICE_JUDGE_MISTAKES_TRUTH_H

#include "judge/mistakes/model.h"

/* The solver's options are as they were at first. */
static inline thinice_status find_truth(thinice_solver *solver, const thinice_board *board,
                                        int *answer)
{
    thinice_status status = thinice_solve(solver, board);
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        return status < 0 ? status : THINICE_ERROR_INTERNAL;
    }
    if (board->puzzle == THINICE_BONE) {
        *answer = status == THINICE_SOLVED ? ANSWER_YES : ANSWER_NO;
    } else {
        *answer = (int)thinice_result_moves(solver);
    }
    return THINICE_OK;
}

#endif
