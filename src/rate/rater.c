#include "rate/rater.h"

#include "engine/reason.h"

enum {
    CALL_WORK = 80, /* what a call to the solver costs beyond the work that it counts */
    POLL_INTERVAL = 1 << 16
};

void rater_begin_stage(struct rater *rater, uint64_t work)
{
    rater->stage_end = rater->spent + work / 100 * rater->rating->effort;
}

bool rater_spend(struct rater *rater, uint64_t work)
{
    rater->spent += work;
    if (rater->stop == THINICE_OK && rater->spent >= rater->last_poll + POLL_INTERVAL) {
        rater->last_poll = rater->spent;
        rater->stop = solver_is_cancelled(rater->solver) ? THINICE_UNKNOWN : THINICE_OK;
    }
    return rater->stop == THINICE_OK && rater->spent < rater->stage_end;
}

bool rater_check(struct rater *rater, thinice_status status)
{
    if (status < THINICE_OK && rater->stop >= THINICE_OK) {
        rater->stop = status;
    }
    return status >= THINICE_OK;
}

static bool prepare_call(struct rater *rater, thinice_board *board, long moves)
{
    if (!rater_spend(rater, CALL_WORK)) {
        return false;
    }
    uint64_t left = rater->stage_end - rater->spent;
    struct solver_options options = {
        .max_throws = (uint64_t)moves,
        .work_limit = left < rater->options.work_limit ? left : rater->options.work_limit,
        .route = rater->wants_routes,
        .language = rater->options.language};
    solver_set_options(rater->solver, &options);
    board->steps = board->puzzle == THINICE_BONE ? moves : 0;
    return true;
}

static thinice_status conclude_call(struct rater *rater, thinice_status status)
{
    rater->spent += thinice_result_work(rater->solver);
    if (status == THINICE_UNKNOWN && result_reason(rater->solver) == REASON_CANCELLED &&
        rater->stop == THINICE_OK) {
        rater->stop = THINICE_UNKNOWN;
    }
    return rater_check(rater, status) ? status : THINICE_UNKNOWN;
}

thinice_status rater_solve(struct rater *rater, thinice_board *board, long moves)
{
    if (!prepare_call(rater, board, moves)) {
        return THINICE_UNKNOWN;
    }
    return conclude_call(rater, thinice_solve(rater->solver, board));
}

thinice_status rater_count(struct rater *rater, thinice_board *board, uint64_t limit,
                           thinice_route_callback *on_route, void *context)
{
    if (!prepare_call(rater, board, rater->moves)) {
        return THINICE_UNKNOWN;
    }
    return conclude_call(rater, thinice_count(rater->solver, board, 0, limit, on_route, context));
}

/* In curling a win within the moves left takes them all, or the level would have a shorter one. */
thinice_status rater_try_move(struct rater *rater, const struct move_effect *move, long moves_left)
{
    thinice_board *board = &rater->board;
    bool arrives = same_place(move->to, board->goal);
    if (arrives || moves_left == 0) {
        return arrives && moves_left == 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
    }
    const struct place start = board->start;
    board->start = move->to;
    toggle_broken(board, move);
    thinice_status status = rater_solve(rater, board, moves_left);
    toggle_broken(board, move);
    board->start = start;
    return status;
}

int legal_moves(const thinice_board *board, struct place from, struct move_effect moves[DIRECTIONS])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        count += judge_move(board, from, direction, &moves[count]) == THINICE_ROUTE_UNFINISHED;
    }
    return count;
}
