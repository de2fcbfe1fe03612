/* Hints: how to go on from the moves played, or how far to go back. */
#include "board/board.h"
#include "solver/options.h"
#include "solver/solver.h"

#include <string.h>

struct hint_search {
    thinice_solver *solver;
    const thinice_board *board;
    const char *played;
    struct solver_options options;
    thinice_board rest;
};

/* Solves what is left of the game after the first `kept` moves. */
static thinice_status solve_rest(struct hint_search *hint, size_t kept)
{
    thinice_status status = thinice_board_copy(&hint->rest, hint->board);
    for (size_t i = 0; i < kept && status == THINICE_OK; i++) {
        thinice_verdict verdict;
        status = thinice_board_play(&hint->rest, hint->played[i], &verdict, NULL, NULL);
    }
    if (status != THINICE_OK) {
        return status;
    }
    struct solver_options options = hint->options;
    options.route = true;
    options.reason &= kept == 0;
    if (options.max_throws != THINICE_UNLIMITED) {
        options.max_throws -= kept < options.max_throws ? kept : options.max_throws;
    }
    solver_set_options(hint->solver, &options);
    /* A player who stands on the goal has covered it, and cannot arrive again. */
    return board_is_complete(&hint->rest) ? thinice_solve(hint->solver, &hint->rest)
                                          : THINICE_IMPOSSIBLE;
}

/* Finds the most moves after which a win is still possible, and leaves that win in the solver. If
 * it is possible after some move it was before that move too, so the place can be bisected. Late
 * positions are the quickest to solve, so it first steps back from the end by growing strides. */
static thinice_status find_last_chance(struct hint_search *hint, size_t *kept)
{
    size_t lost = *kept;
    thinice_status status = solve_rest(hint, *kept);
    for (size_t stride = 1; status == THINICE_IMPOSSIBLE && *kept > 0; stride *= 2) {
        lost = *kept;
        *kept -= stride < *kept ? stride : *kept;
        status = solve_rest(hint, *kept);
    }
    if (status != THINICE_SOLVED) {
        return status;
    }
    while (lost - *kept > 1) {
        size_t middle = *kept + (lost - *kept) / 2;
        status = solve_rest(hint, middle);
        if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
            return status;
        }
        *(status == THINICE_SOLVED ? kept : &lost) = middle;
    }
    return status == THINICE_SOLVED ? status : solve_rest(hint, *kept);
}

thinice_status thinice_hint(thinice_solver *solver, const thinice_board *board, const char *played,
                            char *letter, size_t *undo)
{
    struct hint_search hint = {.solver = solver,
                               .board = board,
                               .played = played ? played : "",
                               .options = solver_options_of(solver)};
    size_t count = strlen(hint.played);
    *letter = '\0';
    if (undo) {
        *undo = 0;
    }
    search_restart(&solver->search);
    thinice_verdict verdict;
    thinice_status status = thinice_replay(board, hint.played, &verdict, NULL, NULL);
    if (status != THINICE_OK) {
        return status;
    }
    if (verdict != THINICE_ROUTE_WINS && verdict != THINICE_ROUTE_UNFINISHED &&
        verdict != THINICE_ROUTE_WRONG_TIME) {
        return THINICE_ERROR_ARGUMENT;
    }
    if (verdict == THINICE_ROUTE_WINS &&
        (board->puzzle == THINICE_BONE || count <= hint.options.max_throws)) {
        solver->search.moves = 0;
        return THINICE_SOLVED;
    }
    size_t kept = count;
    board_init(&hint.rest);
    status = find_last_chance(&hint, &kept);
    board_release(&hint.rest);
    solver_set_options(solver, &hint.options);
    if (status == THINICE_SOLVED) {
        *letter = thinice_result_route(solver)[0];
        if (undo) {
            *undo = count - kept;
        }
    }
    return status;
}
