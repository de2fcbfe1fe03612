#include "generate/levels/context.h"

#include "board/problem.h"

#include <stdlib.h>

enum {
    USUAL_EFFORT = 400000000,
    EFFORT_PER_CELL = 1000,
    TRIAL_WORK = 400000,
    TRIAL_WORK_PER_CELL = 50,
    CALL_WORK = 80, /* what a call to the solver costs beyond the work that it counts */
    POLL_INTERVAL = 1 << 16
};

static uint64_t cell_count(const struct level_context *context)
{
    return (uint64_t)context->request.rows * (uint64_t)context->request.columns;
}

bool level_context_close(struct level_context *context, enum level_outcome cause)
{
    if (level_context_is_open(context)) {
        context->stop = cause;
    }
    return false;
}

static bool poll_caller(struct level_context *context, uint64_t spent)
{
    const struct level_request *request = &context->request;
    uint64_t percent = spent / (context->allowance / 100);
    context->progress.percent = percent < 100 ? (int)percent : 100;
    if (request->cancelled(request->context, &context->progress)) {
        level_context_close(context, LEVEL_CANCELLED);
    }
    return level_context_is_open(context);
}

static int poll_from_solver(void *owner, const thinice_solver *solver)
{
    struct level_context *context = owner;
    return !poll_caller(context, context->spent + thinice_result_work(solver));
}

bool level_context_init(struct level_context *context, const struct level_request *request)
{
    *context = (struct level_context){
        .request = *request, .random = {request->seed}, .solver = thinice_solver_new()};
    if (context->solver) {
        thinice_solver_set(context->solver, THINICE_OPTION_PORTABLE, request->portable);
        thinice_solver_set_callback(context->solver, poll_from_solver, context);
    }
    return context->solver != NULL;
}

void level_context_release(struct level_context *context)
{
    thinice_solver_free(context->solver);
}

void level_context_begin_level(struct level_context *context)
{
    uint64_t usual = USUAL_EFFORT + EFFORT_PER_CELL * cell_count(context);
    context->allowance = usual / 100 * context->request.effort;
    context->spent = context->next_poll = context->progress.boards = 0;
    context->misses = 0;
}

bool level_context_spend(struct level_context *context, uint64_t work)
{
    context->spent += work;
    if (context->spent >= context->allowance) {
        return level_context_close(context, LEVEL_GAVE_UP);
    }
    if (context->spent >= context->next_poll) {
        context->next_poll = context->spent + POLL_INTERVAL;
        return poll_caller(context, context->spent);
    }
    return level_context_is_open(context);
}

bool level_context_check(struct level_context *context, thinice_status status)
{
    return status != THINICE_ERROR_MEMORY || level_context_close(context, LEVEL_OUT_OF_MEMORY);
}

bool level_is_pinned(const thinice_board *board, long moves)
{
    const struct problem judges = judge_problem(board->puzzle);
    return board->rows <= judges.max_rows && board->columns <= judges.max_columns &&
           moves <= (board->puzzle == THINICE_BONE ? judges.max_steps : VARIANT_CURLING_MAX_THROWS);
}

/* About what such a call takes when levels are hard to find. Seeds depend on these figures. */
static uint64_t nominal_work(thinice_puzzle puzzle, long moves, bool counting)
{
    if (puzzle == THINICE_CURLING) {
        return (uint64_t)(moves * moves / 4);
    }
    return counting ? UINT64_C(1) << (2 * moves - 2) / 5 : 0;
}

/* Solves the board, or counts up to `most_routes` of its routes if that is positive. */
static thinice_status ask_solver(struct level_context *context, const thinice_board *board,
                                 long moves, int most_routes, uint64_t work_limit)
{
    thinice_solver *solver = context->solver;
    if (!level_context_is_open(context)) {
        return THINICE_UNKNOWN;
    }
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, (uint64_t)moves);
    bool pinned = level_is_pinned(board, moves);
    thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, pinned ? THINICE_UNLIMITED : work_limit);
    thinice_status status = most_routes > 0
                                ? thinice_count(solver, board, 0, (uint64_t)most_routes, NULL, NULL)
                                : thinice_solve(solver, board);
    context->progress.boards++;
    level_context_check(context, status);
    uint64_t work =
        pinned ? nominal_work(board->puzzle, moves, most_routes > 0) : thinice_result_work(solver);
    level_context_spend(context, CALL_WORK + work);
    return status;
}

static uint64_t trial_work(const struct level_context *context)
{
    return TRIAL_WORK + TRIAL_WORK_PER_CELL * cell_count(context);
}

static int routes_counted(const struct level_context *context)
{
    return (int)strtol(thinice_result_count(context->solver), NULL, 10);
}

int level_context_moves(struct level_context *context, const thinice_board *board, int most)
{
    thinice_status status = ask_solver(context, board, most, 0, trial_work(context));
    return status == THINICE_SOLVED ? (int)thinice_result_moves(context->solver) : 0;
}

int level_context_routes(struct level_context *context, const thinice_board *board, int moves,
                         int most)
{
    thinice_status status = ask_solver(context, board, moves, most, trial_work(context));
    return status == THINICE_SOLVED ? routes_counted(context) : 0;
}

long level_context_fewest_throws(struct level_context *context, const thinice_board *board)
{
    thinice_status status =
        ask_solver(context, board, (long)cell_count(context), 0, context->allowance);
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        level_context_close(context, LEVEL_GAVE_UP);
    }
    return status == THINICE_SOLVED ? thinice_result_moves(context->solver) : 0;
}

bool level_context_verify(struct level_context *context, const thinice_board *board)
{
    long moves = context->request.moves;
    thinice_status status = ask_solver(context, board, moves, 0, context->allowance);
    bool fits = status == THINICE_SOLVED && thinice_result_moves(context->solver) == moves;
    if (fits && context->request.unique) {
        status = ask_solver(context, board, moves, 2, context->allowance);
        fits = status == THINICE_SOLVED && routes_counted(context) == 1;
    }
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        level_context_close(context, LEVEL_GAVE_UP);
    }
    return fits;
}
