/* What the stages of rating a level share: the solver, and the work that each may spend. A stage
 * that runs out leaves its figures unknown, or says how far they may be trusted. */
#ifndef THINICE_RATE_RATER_H
#define THINICE_RATE_RATER_H

#include "board/rules.h"
#include "rate/rating.h"
#include "solver/options.h"

struct rater {
    thinice_solver *solver;
    struct solver_options options; /* its owner's */
    const thinice_board *level;
    thinice_rating *rating;
    long moves;          /* of a solution; for a level with none, the most that one could have */
    thinice_board board; /* a copy of the level, for a stage to change and put back */
    bool wants_routes;   /* from rater_solve and rater_try_move */

    uint64_t spent, stage_end, last_poll;
    thinice_status stop; /* THINICE_OK; THINICE_UNKNOWN once cancelled; or an error */
};

/* The stage may spend this much work, at the usual effort. */
void rater_begin_stage(struct rater *rater, uint64_t work);

/* Counts work done outside the solver. False once the stage must end. */
bool rater_spend(struct rater *rater, uint64_t work);

/* Keeps the first error. True unless `status` is one. */
bool rater_check(struct rater *rater, thinice_status status);

/* thinice_solve and thinice_count within the stage's work, for a route of `moves` moves: bone's T
 * is set to that, and curling's limit. An error comes back as THINICE_UNKNOWN, and is kept. */
thinice_status rater_solve(struct rater *rater, thinice_board *board, long moves);
thinice_status rater_count(struct rater *rater, thinice_board *board, uint64_t limit,
                           thinice_route_callback *on_route, void *context);

/* Whether a legal move on the rater's board leaves a win with `moves_left`
 * more: THINICE_SOLVED, THINICE_IMPOSSIBLE or THINICE_UNKNOWN. */
thinice_status rater_try_move(struct rater *rater, const struct move_effect *move, long moves_left);

/* Stores the legal moves from a place, in the order of the directions, and returns their number. */
int legal_moves(const thinice_board *board, struct place from,
                struct move_effect moves[DIRECTIONS]);

#endif
