#include "cli/solving/workers.h"

#include "cli/cores.h"
#include "cli/report.h"
#include "cli/solving/memory_lock.h"
#include "cli/solving/ordered_output.h"
#include "core/bits.h"
#include "engine/reason.h"
#include "os/interrupt.h"
#include "os/thread.h"

#include <string.h>

enum {
    MOST_BATCH_CASES = 256,
    LARGE_BOARD_CELLS = 1024 /* such a board ends its batch, and its memory is not kept */
};

/* Batches double until they dwarf the cost of the locks, and shrink when cases are slow enough to
 * be worth sharing out one by one. */
static const double SHORT_BATCH_SECONDS = 200e-6;
static const double LONG_BATCH_SECONDS = 5e-3;
static const double SECONDS_BEFORE_SHARING = 200e-6;

struct workers {
    const struct limits *limits;
    enum answer_style style;
    int most_workers;
    struct ordered_output output;
    struct memory_lock memory_lock;
    struct cores cores;

    struct mutex reading; /* guards the next three */
    struct input *input;
    uint64_t cases_read;
    bool input_is_over;

    struct mutex bookkeeping; /* guards the rest */
    struct thread started[MOST_THREADS];
    int started_count;
    struct solve_totals *totals;
    thinice_status failure;
};

struct worker {
    struct workers *shared;
    thinice_solver *solver;
    struct case_timer timer;
    bool has_started_another;
    struct solve_totals totals;

    struct answer_batch *batch;
    bool bone;
    uint64_t first_case;
    int count, wanted, owned; /* boards in this batch, in a full one, and allocated */
    thinice_board *boards[MOST_BATCH_CASES];
};

static void *work(void *context);

/* Each worker starts at most one more. Failing to is no error: the rest do its share. */
static void start_another(struct worker *worker)
{
    struct workers *shared = worker->shared;
    if (worker->has_started_another) {
        return;
    }
    worker->has_started_another = true;
    mutex_lock(&shared->bookkeeping);
    if (shared->started_count + 1 < shared->most_workers &&
        thread_start(&shared->started[shared->started_count], work, shared)) {
        shared->started_count++;
    }
    mutex_unlock(&shared->bookkeeping);
}

static void note_failure(struct workers *shared, thinice_status failure)
{
    mutex_lock(&shared->bookkeeping);
    shared->failure = failure;
    mutex_unlock(&shared->bookkeeping);
}

static int on_long_search(void *context, const thinice_solver *solver)
{
    struct worker *worker = context;
    start_another(worker);
    return !ordered_output_hurry(&worker->shared->output, worker->batch) ||
           case_timer_poll(&worker->timer, solver);
}

static bool is_large(const thinice_board *board)
{
    return thinice_board_rows(board) * thinice_board_columns(board) > LARGE_BOARD_CELLS;
}

static bool await_input(struct workers *shared)
{
    if (input_is_ready(shared->input)) {
        return input_refill(shared->input);
    }
    return ordered_output_set_eager(&shared->output, true) && input_refill(shared->input) &&
           ordered_output_set_eager(&shared->output, false);
}

static bool own_enough_boards(struct worker *worker)
{
    for (; worker->owned < worker->wanted; worker->owned++) {
        worker->boards[worker->owned] = thinice_board_new();
        if (!worker->boards[worker->owned]) {
            return false;
        }
    }
    return true;
}

/* Never waits for input while it holds a case. Returns whether there may be more. */
static bool read_cases(struct worker *worker)
{
    struct input *input = worker->shared->input;
    if (!own_enough_boards(worker)) {
        input->status = THINICE_ERROR_MEMORY;
        return false;
    }
    while (worker->count < worker->wanted) {
        size_t stored = 0;
        thinice_status status =
            thinice_reader_next_many(input->reader, worker->boards + worker->count,
                                     (size_t)(worker->wanted - worker->count), &stored);
        if (status == THINICE_OK) {
            worker->count += (int)stored;
            if (is_large(worker->boards[worker->count - 1])) {
                break;
            }
        } else if (status != THINICE_NEED_MORE) {
            input->status = status;
            return false;
        } else if (worker->count > 0 && !input_is_ready(input)) {
            break;
        } else if (!await_input(worker->shared)) {
            return false;
        }
    }
    return true;
}

/* A batch is read in less time than it takes to put a thread to sleep and wake it. */
static void take_turn_to_read(struct workers *shared)
{
    enum { SPINS = 20000 };
    for (int spin = 0; spin < SPINS; spin++) {
        if (mutex_try_lock(&shared->reading)) {
            return;
        }
    }
    mutex_lock(&shared->reading);
}

static bool read_batch(struct worker *worker)
{
    struct workers *shared = worker->shared;
    worker->count = 0;
    take_turn_to_read(shared);
    worker->batch = shared->input_is_over ? NULL : ordered_output_claim(&shared->output);
    if (worker->batch) {
        shared->input_is_over = interrupted() || !read_cases(worker);
        worker->has_started_another |= shared->input_is_over;
        worker->bone = thinice_reader_puzzle(shared->input->reader) == THINICE_BONE;
        worker->first_case = shared->cases_read + 1;
        shared->cases_read += (uint64_t)worker->count;
    }
    mutex_unlock(&shared->reading);
    return worker->batch != NULL;
}

/* With a share of the memory the solver is rigid, so whatever it decides is what it would have
 * decided with all of it. */
static void set_memory(struct worker *worker, int sharers)
{
    thinice_solver_set(worker->solver, THINICE_OPTION_MEMORY_LIMIT,
                       worker->shared->limits->memory_bytes / (uint64_t)sharers);
    thinice_solver_set(worker->solver, THINICE_OPTION_RIGID_MEMORY, sharers > 1);
}

static bool stopped_for(const struct worker *worker, enum reason kind)
{
    return result_reason(worker->solver) == kind;
}

static void begin_solving(struct workers *shared, bool with_all_memory)
{
    memory_lock_enter(&shared->memory_lock, with_all_memory);
    cores_take(&shared->cores);
}

static void end_solving(struct workers *shared, bool with_all_memory)
{
    cores_give_back(&shared->cores);
    memory_lock_leave(&shared->memory_lock, with_all_memory);
}

static thinice_status solve_alone(struct worker *worker, const thinice_board *board)
{
    struct workers *shared = worker->shared;
    double arrived = clock_seconds();
    end_solving(shared, false);
    begin_solving(shared, true);
    if (worker->timer.started > 0) { /* the wait is not the case's time */
        worker->timer.started += clock_seconds() - arrived;
    }
    set_memory(worker, 1);
    thinice_status status = thinice_solve(worker->solver, board);
    set_memory(worker, shared->most_workers);
    end_solving(shared, true);
    begin_solving(shared, false);
    return status;
}

/* False if the case gets no answer. */
static bool answer_one(struct worker *worker, int index)
{
    struct workers *shared = worker->shared;
    const thinice_board *board = worker->boards[index];
    case_timer_begin_case(&worker->timer, worker->first_case + (uint64_t)index);
    thinice_status status = thinice_solve(worker->solver, board);
    if (status == THINICE_UNKNOWN && shared->most_workers > 1 &&
        stopped_for(worker, REASON_MEMORY_LIMIT)) {
        status = solve_alone(worker, board);
    }
    if (status < 0) {
        note_failure(shared, status);
        return false;
    }
    if (status == THINICE_UNKNOWN && stopped_for(worker, REASON_CANCELLED) &&
        !worker->timer.timed_out) {
        return false;
    }
    if (status == THINICE_UNKNOWN) {
        report_unknown(thinice_board_puzzle(board), worker->solver, &worker->timer);
    }
    worker->totals.cases++;
    worker->totals.solved += status == THINICE_SOLVED;
    worker->totals.unknown += status == THINICE_UNKNOWN;
    worker->totals.work += thinice_result_work(worker->solver);
    write_answer_line(&worker->batch->text, shared->style, thinice_board_puzzle(board), status,
                      worker->solver, &worker->timer);
    return true;
}

/* Gives bare answers from this case on, for as long as they are quick. Returns how many. */
static int answer_many(struct worker *worker, int first)
{
    long moves[MOST_BATCH_CASES];
    size_t decided = thinice_solve_many(worker->solver, worker->boards + first,
                                        (size_t)(worker->count - first), moves);
    worker->totals.cases += decided;
    worker->totals.solved += write_bare_lines(&worker->batch->text, worker->bone, moves, decided);
    worker->totals.work += thinice_result_work(worker->solver);
    return (int)decided;
}

static bool solve_batch(struct worker *worker)
{
    for (int i = 0; i < worker->count; i++) {
        if (worker->shared->style == ANSWER_BARE) {
            i += answer_many(worker, i);
        }
        if (i < worker->count && !answer_one(worker, i)) {
            return false;
        }
    }
    return true;
}

static void work_through_batches(struct worker *worker)
{
    struct workers *shared = worker->shared;
    double busy = 0;
    while (read_batch(worker)) {
        double began = clock_seconds();
        worker->batch->is_cut_short = false;
        if (worker->count > 0) {
            begin_solving(shared, false);
            worker->batch->is_cut_short = !solve_batch(worker);
            end_solving(shared, false);
        }
        double now = clock_seconds();
        ordered_output_post(&shared->output, worker->batch, now);
        if (worker->count > 0 && is_large(worker->boards[worker->count - 1])) {
            thinice_board_free(worker->boards[worker->count - 1]);
            worker->boards[worker->count - 1] = worker->boards[--worker->owned];
        }
        if (now - began < SHORT_BATCH_SECONDS) {
            worker->wanted = min_int(2 * worker->wanted, MOST_BATCH_CASES);
        } else if (now - began > LONG_BATCH_SECONDS) {
            worker->wanted = 1;
        }
        busy += now - began;
        if (busy > SECONDS_BEFORE_SHARING) {
            start_another(worker);
        }
    }
}

static void *work(void *context)
{
    struct workers *shared = context;
    struct worker worker = {.shared = shared, .wanted = 1};
    worker.solver = limits_new_solver(shared->limits, &worker.timer);
    if (!worker.solver) {
        note_failure(shared, THINICE_ERROR_MEMORY);
        return NULL;
    }
    thinice_solver_set(worker.solver, THINICE_OPTION_ROUTE, shared->style != ANSWER_BARE);
    thinice_solver_set(worker.solver, THINICE_OPTION_REASON, shared->style == ANSWER_AS_JSON);
    thinice_solver_set_callback(worker.solver, on_long_search, &worker);
    cores_lend(&shared->cores, worker.solver, shared->most_workers);
    set_memory(&worker, shared->most_workers);

    work_through_batches(&worker);

    for (int i = 0; i < worker.owned; i++) {
        thinice_board_free(worker.boards[i]);
    }
    thinice_solver_free(worker.solver);
    mutex_lock(&shared->bookkeeping);
    shared->totals->cases += worker.totals.cases;
    shared->totals->solved += worker.totals.solved;
    shared->totals->unknown += worker.totals.unknown;
    shared->totals->work += worker.totals.work;
    mutex_unlock(&shared->bookkeeping);
    return NULL;
}

/* A worker starts the next before it ends, so joining them in order misses none. */
static void join_started(struct workers *shared)
{
    for (int joined = 0;; joined++) {
        mutex_lock(&shared->bookkeeping);
        bool is_last = joined == shared->started_count;
        mutex_unlock(&shared->bookkeeping);
        if (is_last) {
            return;
        }
        thread_join(&shared->started[joined]);
    }
}

int workers_solve(struct input *input, const struct limits *limits, enum answer_style style,
                  struct solve_totals *totals)
{
    int threads = min_int(limits->jobs, MOST_THREADS);
    struct workers shared = {.limits = limits,
                             .style = style,
                             .most_workers = threads,
                             .cores = CORES_INITIALIZER(threads),
                             .memory_lock = MEMORY_LOCK_INITIALIZER,
                             .reading = MUTEX_INITIALIZER,
                             .input = input,
                             .cases_read = totals->cases,
                             .bookkeeping = MUTEX_INITIALIZER,
                             .totals = totals};
    if (!ordered_output_init(&shared.output, shared.most_workers)) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    work(&shared);
    join_started(&shared);
    totals->most_threads = max_int(totals->most_threads, shared.cores.most_busy);
    int code = shared.failure < 0 ? report_status(shared.failure) : shared.output.code;
    ordered_output_release(&shared.output);
    return code;
}
