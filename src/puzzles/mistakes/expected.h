/* The right answer to a board of some problem, in the form that the models give theirs. */
#ifndef THINICE_PUZZLES_MISTAKES_EXPECTED_H
#define THINICE_PUZZLES_MISTAKES_EXPECTED_H

#include "puzzles/mistakes/model.h"

/* A solver under the problem's limit on throws, or NULL if out of memory. */
static inline thinice_solver *problem_solver_new(const struct problem *problem)
{
    thinice_solver *solver = thinice_solver_new();
    if (solver && problem->puzzle == THINICE_CURLING) {
        thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, (uint64_t)problem->max_throws);
    }
    return solver;
}

static inline thinice_status find_expected(thinice_solver *solver, const thinice_board *board,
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
