/* A solver's life, its options and its results. */
#include "solver/solver.h"

#include "core/cpu.h"
#include "solver/options.h"

#include <stdlib.h>

/* A few milliseconds, which is as long as a search may go without hearing from the callback. */
enum { MOST_SMALL_NODES = 1 << 17 };

enum { USUAL_TEXT_WIDTH = 80, MOST_TEXT_WIDTH = 1 << 20 };

const char *thinice_version(void)
{
    return THINICE_VERSION;
}

const char *thinice_status_text(thinice_status status)
{
    switch (status) {
    case THINICE_OK:
        return "ok";
    case THINICE_NEED_MORE:
        return "more input needed";
    case THINICE_END:
        return "end of input";
    case THINICE_SOLVED:
        return "solved";
    case THINICE_IMPOSSIBLE:
        return "impossible";
    case THINICE_UNKNOWN:
        return "unknown";
    case THINICE_ERROR_INPUT:
        return TR_LATER("bad input");
    case THINICE_ERROR_ARGUMENT:
        return TR_LATER("bad argument");
    case THINICE_ERROR_MEMORY:
        return TR_LATER("out of memory");
    case THINICE_ERROR_INTERNAL:
        return TR_LATER("internal error: a route failed its replay");
    }
    return "no such status";
}

static void choose_kernels(thinice_solver *solver, bool portable)
{
    solver->portable = portable;
    solver->search.avx2 = solver->avx2 && !portable;
    solver->solve_small_bones = CPU_CHOOSE(solve_small_bones, solver->search.avx2);
    solver->solve_small_bone = CPU_CHOOSE(solve_small_bone, solver->search.avx2);
    solver->solve_small_curling = CPU_CHOOSE(solve_small_curling, solver->search.avx2);
}

thinice_solver *thinice_solver_new(void)
{
    thinice_solver *solver = calloc(1, sizeof *solver);
    if (solver) {
        search_init(&solver->search);
        solver->avx2 = cpu_runs_avx2();
        solver->small_nodes = MOST_SMALL_NODES;
        solver->text_width = USUAL_TEXT_WIDTH;
        choose_kernels(solver, false);
    }
    return solver;
}

void thinice_solver_free(thinice_solver *solver)
{
    if (solver) {
        search_release(&solver->search);
        buffer_release(&solver->picture);
        free(solver);
    }
}

static uint64_t at_most(uint64_t value, uint64_t most)
{
    return value < most ? value : most;
}

static thinice_status set_switch(bool *option, uint64_t value)
{
    if (value > 1) {
        return THINICE_ERROR_ARGUMENT;
    }
    *option = value;
    return THINICE_OK;
}

thinice_status thinice_solver_set(thinice_solver *solver, thinice_option option, uint64_t value)
{
    struct search *search = &solver->search;
    solver->is_clean = false;
    switch (option) {
    case THINICE_OPTION_MAX_THROWS:
        /* Each throw but the last breaks a block, so any limit this high is no limit. */
        search->max_throws =
            value > (uint64_t)BOARD_MAX_SIDE * BOARD_MAX_SIDE ? NO_THROW_LIMIT : (int)value;
        return THINICE_OK;
    case THINICE_OPTION_WORK_LIMIT:
        search->budget.work_limit = value;
        solver->small_nodes = (int)at_most(value, MOST_SMALL_NODES);
        return THINICE_OK;
    case THINICE_OPTION_MEMORY_LIMIT:
        search->budget.memory_limit = (size_t)at_most(value, SIZE_MAX);
        return THINICE_OK;
    case THINICE_OPTION_ROUTE:
        return set_switch(&search->wants_route, value);
    case THINICE_OPTION_REASON:
        return set_switch(&search->wants_reason, value);
    case THINICE_OPTION_RIGID_MEMORY:
        return set_switch(&search->budget.rigid_memory, value);
    case THINICE_OPTION_LANGUAGE:
        if (value > THINICE_CHINESE) {
            return THINICE_ERROR_ARGUMENT;
        }
        search->language = (thinice_language)value;
        return THINICE_OK;
    case THINICE_OPTION_TEXT_WIDTH:
        if (value == 0) {
            return THINICE_ERROR_ARGUMENT;
        }
        solver->text_width = (int)at_most(value, MOST_TEXT_WIDTH);
        return THINICE_OK;
    case THINICE_OPTION_PORTABLE:
        if (value > 1) {
            return THINICE_ERROR_ARGUMENT;
        }
        choose_kernels(solver, value);
        return THINICE_OK;
    }
    return THINICE_ERROR_ARGUMENT;
}

static thinice_status give(uint64_t *value, uint64_t option)
{
    *value = option;
    return THINICE_OK;
}

thinice_status thinice_solver_get(const thinice_solver *solver, thinice_option option,
                                  uint64_t *value)
{
    const struct solver_options options = solver_options_of(solver);
    size_t memory = solver->search.budget.memory_limit;
    switch (option) {
    case THINICE_OPTION_MAX_THROWS:
        return give(value, options.max_throws);
    case THINICE_OPTION_WORK_LIMIT:
        return give(value, options.work_limit);
    case THINICE_OPTION_MEMORY_LIMIT:
        return give(value, memory == SIZE_MAX ? THINICE_UNLIMITED : memory);
    case THINICE_OPTION_ROUTE:
        return give(value, options.route);
    case THINICE_OPTION_REASON:
        return give(value, options.reason);
    case THINICE_OPTION_RIGID_MEMORY:
        return give(value, solver->search.budget.rigid_memory);
    case THINICE_OPTION_LANGUAGE:
        return give(value, options.language);
    case THINICE_OPTION_TEXT_WIDTH:
        return give(value, (uint64_t)solver->text_width);
    case THINICE_OPTION_PORTABLE:
        return give(value, solver->portable);
    }
    return THINICE_ERROR_ARGUMENT;
}

struct solver_options solver_options_of(const thinice_solver *solver)
{
    const struct search *search = &solver->search;
    bool unlimited = search->max_throws == NO_THROW_LIMIT;
    return (struct solver_options){unlimited ? THINICE_UNLIMITED : (uint64_t)search->max_throws,
                                   search->budget.work_limit, search->wants_route,
                                   search->wants_reason, search->language};
}

void solver_set_options(thinice_solver *solver, const struct solver_options *options)
{
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, options->max_throws);
    thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, options->work_limit);
    thinice_solver_set(solver, THINICE_OPTION_ROUTE, options->route);
    thinice_solver_set(solver, THINICE_OPTION_REASON, options->reason);
    thinice_solver_set(solver, THINICE_OPTION_LANGUAGE, options->language);
}

struct buffer *solver_picture(thinice_solver *solver)
{
    return &solver->picture;
}

bool solver_is_cancelled(const thinice_solver *solver)
{
    return solver->callback && solver->callback(solver->callback_context, solver) != 0;
}

static bool ask_callback(void *context)
{
    return solver_is_cancelled(context);
}

void thinice_solver_set_callback(thinice_solver *solver, thinice_progress_callback *callback,
                                 void *context)
{
    solver->callback = callback;
    solver->callback_context = context;
    solver->search.budget.cancelled = callback ? ask_callback : NULL;
    solver->search.budget.context = solver;
}

void thinice_solver_lend_threads(thinice_solver *solver, int threads, thinice_job_runner *runner,
                                 void *context)
{
    solver->search.threads = runner && threads > 1 ? threads : 1;
    solver->search.runner = runner;
    solver->search.runner_context = context;
}

static const char *text_or_null(const struct buffer *buffer)
{
    return buffer->size > 0 ? buffer->bytes : NULL;
}

long thinice_result_moves(const thinice_solver *solver)
{
    return solver->search.moves;
}

const char *thinice_result_route(const thinice_solver *solver)
{
    return text_or_null(&solver->search.route);
}

long thinice_result_lower(const thinice_solver *solver)
{
    return solver->search.lower;
}

long thinice_result_upper(const thinice_solver *solver)
{
    return solver->search.upper;
}

enum reason result_reason(const thinice_solver *solver)
{
    return solver->search.reason_kind;
}

const char *thinice_result_reason_kind(const thinice_solver *solver)
{
    return reason_id(result_reason(solver));
}

const char *thinice_result_reason_text(const thinice_solver *solver)
{
    return text_or_null(&solver->search.reason);
}

const long *thinice_result_lengths(const thinice_solver *solver, size_t *count)
{
    *count = solver->search.length_count;
    return solver->search.lengths;
}

const char *thinice_result_count(const thinice_solver *solver)
{
    return text_or_null(&solver->search.count);
}

uint64_t thinice_result_work(const thinice_solver *solver)
{
    return solver->search.budget.work;
}

const char *thinice_result_stage(const thinice_solver *solver)
{
    return solver->search.stage;
}
