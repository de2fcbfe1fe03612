#include "generate/levels/context.h"

#include <stdlib.h>

enum {
    USUAL_EFFORT = 400000000,
    EFFORT_PER_CELL = 1000,
    TRIAL_WORK = 400000,
    TRIAL_WORK_PER_CELL = 50,
    CALL_WORK = 80, /* what a call to the solver costs beyond the work that it counts */
    POLL_INTERVAL = 1 << 16
};

static uint64_t cell_count(const struct workshop *workshop)
{
    return (uint64_t)workshop->request.rows * (uint64_t)workshop->request.columns;
}

bool workshop_close(struct workshop *workshop, enum level_outcome cause)
{
    if (workshop_is_open(workshop)) {
        workshop->stop = cause;
    }
    return false;
}

static bool poll_caller(struct workshop *workshop, uint64_t spent)
{
    const struct level_request *request = &workshop->request;
    uint64_t percent = spent / (workshop->allowance / 100);
    workshop->progress.percent = percent < 100 ? (int)percent : 100;
    if (request->cancelled && request->cancelled(request->context, &workshop->progress)) {
        workshop_close(workshop, LEVEL_CANCELLED);
    }
    return workshop_is_open(workshop);
}

static int poll_from_solver(void *context, const thinice_solver *solver)
{
    struct workshop *workshop = context;
    return !poll_caller(workshop, workshop->spent + thinice_result_work(solver));
}

bool workshop_init(struct workshop *workshop, const struct level_request *request)
{
    *workshop = (struct workshop){
        .request = *request, .random = {request->seed}, .solver = thinice_solver_new()};
    if (workshop->solver) {
        thinice_solver_set(workshop->solver, THINICE_OPTION_PORTABLE, request->portable);
        thinice_solver_set_callback(workshop->solver, poll_from_solver, workshop);
    }
    return workshop->solver != NULL;
}

void workshop_release(struct workshop *workshop)
{
    thinice_solver_free(workshop->solver);
}

void workshop_begin_level(struct workshop *workshop)
{
    uint64_t usual = USUAL_EFFORT + EFFORT_PER_CELL * cell_count(workshop);
    workshop->allowance = usual / 100 * (workshop->request.effort ? workshop->request.effort : 100);
    workshop->spent = workshop->next_poll = workshop->progress.boards = 0;
    workshop->misses = 0;
}

bool workshop_spend(struct workshop *workshop, uint64_t work)
{
    workshop->spent += work;
    if (workshop->spent >= workshop->allowance) {
        return workshop_close(workshop, LEVEL_GAVE_UP);
    }
    if (workshop->spent >= workshop->next_poll) {
        workshop->next_poll = workshop->spent + POLL_INTERVAL;
        return poll_caller(workshop, workshop->spent);
    }
    return workshop_is_open(workshop);
}

bool workshop_check(struct workshop *workshop, thinice_status status)
{
    return status != THINICE_ERROR_MEMORY || workshop_close(workshop, LEVEL_OUT_OF_MEMORY);
}

/* Solves the board, or counts up to `most_routes` of its routes if that is positive. */
static thinice_status consult(struct workshop *workshop, const thinice_board *board, long moves,
                              int most_routes, uint64_t work_limit)
{
    thinice_solver *solver = workshop->solver;
    if (!workshop_is_open(workshop)) {
        return THINICE_UNKNOWN;
    }
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, (uint64_t)moves);
    thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, work_limit);
    thinice_status status = most_routes > 0
                                ? thinice_count(solver, board, 0, (uint64_t)most_routes, NULL, NULL)
                                : thinice_solve(solver, board);
    workshop->progress.boards++;
    workshop_check(workshop, status);
    workshop_spend(workshop, thinice_result_work(solver) + CALL_WORK);
    return status;
}

static uint64_t trial_work(const struct workshop *workshop)
{
    return TRIAL_WORK + TRIAL_WORK_PER_CELL * cell_count(workshop);
}

static int routes_counted(const struct workshop *workshop)
{
    return (int)strtol(thinice_result_count(workshop->solver), NULL, 10);
}

int workshop_throws(struct workshop *workshop, const thinice_board *board, int most)
{
    thinice_status status = consult(workshop, board, most, 0, trial_work(workshop));
    return status == THINICE_SOLVED ? (int)thinice_result_moves(workshop->solver) : 0;
}

int workshop_routes(struct workshop *workshop, const thinice_board *board, int moves, int most)
{
    thinice_status status = consult(workshop, board, moves, most, trial_work(workshop));
    return status == THINICE_SOLVED ? routes_counted(workshop) : 0;
}

bool workshop_verify(struct workshop *workshop, const thinice_board *board)
{
    long moves = workshop->request.moves;
    thinice_status status = consult(workshop, board, moves, 0, workshop->allowance);
    bool fits = status == THINICE_SOLVED && thinice_result_moves(workshop->solver) == moves;
    if (fits && workshop->request.unique) {
        status = consult(workshop, board, moves, 2, workshop->allowance);
        fits = status == THINICE_SOLVED && routes_counted(workshop) == 1;
    }
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        workshop_close(workshop, LEVEL_GAVE_UP);
    }
    return fits;
}
