/* Sends a board to the right engine, and vets what comes back. */
#include "solver/solver.h"

#include "bone/bone.h"
#include "core/bits.h"
#include "curling/curling.h"

#include <string.h>

/* The small kernels leave their answer in `search`, or return THINICE_UNKNOWN to pass the board on.
 * `route` may be NULL. */
static ALWAYS_INLINE thinice_status try_small_bone(thinice_solver *solver,
                                                   const thinice_board *board, char *route)
{
    struct search *search = &solver->search;
    int nodes = solver->small_nodes;
    thinice_status status = solver->solve_small_bone(board, &nodes, route);
    search->budget.work = (uint64_t)(solver->small_nodes - nodes);
    search->moves = status == THINICE_SOLVED ? board->steps : NO_BOUND;
    search->lower = search->upper = NO_BOUND;
    return status;
}

static ALWAYS_INLINE thinice_status try_small_curling(thinice_solver *solver,
                                                      const thinice_board *board, char *route)
{
    struct search *search = &solver->search;
    int nodes = solver->small_nodes;
    int limit = min_int(search->max_throws, SMALL_CURLING_MAX_THROWS);
    int throws = solver->solve_small_curling(board, limit, &nodes, route);
    search->budget.work = (uint64_t)(solver->small_nodes - nodes);
    search->moves = search->lower = search->upper = max_int(throws, NO_BOUND);
    if (UNLIKELY(throws == SMALL_CURLING_GAVE_UP)) {
        return THINICE_UNKNOWN;
    }
    /* Whether there is a route cannot be foreseen, so nothing here branches on it. */
    bool is_solved = throws > 0;
    search->lower = throws + (limit + 1 - throws) * !is_solved;
    if (UNLIKELY(limit != search->max_throws) && !is_solved) {
        return THINICE_UNKNOWN;
    }
    return is_solved ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}

static ALWAYS_INLINE thinice_status try_small(thinice_solver *solver, const thinice_board *board,
                                              char *route)
{
    if (board->layout == LAYOUT_PACKED) {
        return try_small_bone(solver, board, route);
    }
    return board->layout == LAYOUT_LANES ? try_small_curling(solver, board, route)
                                         : THINICE_UNKNOWN;
}

static thinice_status vet_route(const thinice_board *board, const char *route)
{
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    thinice_status status = thinice_replay(board, route, &verdict, NULL, NULL);
    return status == THINICE_OK && verdict != THINICE_ROUTE_WINS ? THINICE_ERROR_INTERNAL : status;
}

static void word_unknown(struct search *search)
{
    const char *text = TR_LATER("The search was stopped before it finished.");
    search->reason_kind = REASON_CANCELLED;
    if (search->budget.stop == BUDGET_OUT_OF_WORK) {
        text = TR_LATER("The search reached its limit on work.");
        search->reason_kind = REASON_WORK_LIMIT;
    } else if (search->budget.stop == BUDGET_OUT_OF_MEMORY) {
        text = TR_LATER("The search needs more memory than its limit allows.");
        search->reason_kind = REASON_MEMORY_LIMIT;
    }
    buffer_clear(&search->reason);
    buffer_add_text(&search->reason, tr_in(search->language, text));
}

/* Keeps of the engine's leavings just what `status` promises. */
static thinice_status conclude(struct search *search, thinice_status status)
{
    if (search->budget.rigid_memory && search->budget.stop == BUDGET_OUT_OF_MEMORY && status > 0) {
        status = THINICE_UNKNOWN; /* even a proven answer may have lost a detail of its reason */
    }
    if (status == THINICE_UNKNOWN) {
        search->length_count = 0;
        buffer_clear(&search->count);
        word_unknown(search);
        if (search->budget.stop == BUDGET_SYSTEM_FAILED) {
            status = THINICE_ERROR_MEMORY;
        }
    } else if (status == THINICE_SOLVED) {
        search->reason_kind = REASON_NONE;
        buffer_clear(&search->reason);
    }
    if (status != THINICE_SOLVED) {
        search->moves = NO_BOUND;
    }
    if (search->route.failed || search->reason.failed || search->count.failed) {
        status = THINICE_ERROR_MEMORY;
    }
    if (status < 0) {
        search_restart(search);
    }
    return status;
}

/* A general engine's route is replayed even if nobody wants it, as that is cheap beside its search.
 */
static thinice_status conclude_solve(struct search *search, const thinice_board *board,
                                     thinice_status status)
{
    if (status == THINICE_IMPOSSIBLE) {
        buffer_clear(&search->route);
    }
    if (search->route.failed) {
        status = THINICE_ERROR_MEMORY;
    } else if (search->route.size > 0) {
        thinice_status vetted = vet_route(board, search->route.bytes);
        status = vetted == THINICE_OK ? status : vetted;
    }
    if (!search->wants_route) {
        buffer_clear(&search->route);
    }
    return conclude(search, status);
}

static NEVER_INLINE thinice_status solve_generally(thinice_solver *solver,
                                                   const thinice_board *board)
{
    struct search *search = &solver->search;
    solver->is_clean = false;
    thinice_status status =
        board->puzzle == THINICE_BONE ? bone_solve(search, board) : curling_solve(search, board);
    return conclude_solve(search, board, status);
}

static NEVER_INLINE thinice_status solve_with_details(thinice_solver *solver,
                                                      const thinice_board *board)
{
    struct search *search = &solver->search;
    char route[SMALL_BONE_ROUTE_SIZE];
    search_restart(search);
    if (!board_is_complete(board)) {
        return THINICE_ERROR_ARGUMENT;
    }
    solver->is_clean = !search->wants_route && !search->wants_reason;
    thinice_status status = try_small(solver, board, search->wants_route ? route : NULL);
    if (status == THINICE_UNKNOWN) {
        return solve_generally(solver, board);
    }
    if (status == THINICE_SOLVED && search->wants_route) {
        buffer_add_text(&search->route, route);
    } else if (status == THINICE_IMPOSSIBLE && search->wants_reason) {
        (board->puzzle == THINICE_BONE ? bone_explain : curling_explain)(search, board);
    }
    return conclude_solve(search, board, status);
}

thinice_status thinice_solve(thinice_solver *solver, const thinice_board *board)
{
    if (UNLIKELY(!solver->is_clean || !board_is_complete(board) || board->layout == LAYOUT_WIDE)) {
        return solve_with_details(solver, board);
    }
    thinice_status status = try_small(solver, board, NULL);
    return UNLIKELY(status == THINICE_UNKNOWN) ? solve_generally(solver, board) : status;
}

/* As small_bones_solver, but for curling. */
static size_t solve_small_curlings(thinice_solver *solver, thinice_board *const *boards,
                                   size_t count, long *moves, uint64_t *work)
{
    const int max_throws = solver->search.max_throws;
    const int limit = min_int(max_throws, SMALL_CURLING_MAX_THROWS);
    const int least_decided = limit == max_throws ? SMALL_CURLING_TOO_FEW : 1;
    size_t i = 0;
    for (; i < count && boards[i]->layout == LAYOUT_LANES && board_is_complete(boards[i]); i++) {
        int nodes = solver->small_nodes;
        moves[i] = solver->solve_small_curling(boards[i], limit, &nodes, NULL);
        if (UNLIKELY(moves[i] < least_decided)) {
            break;
        }
        *work += (uint64_t)(solver->small_nodes - nodes);
    }
    return i;
}

size_t thinice_solve_many(thinice_solver *solver, thinice_board *const *boards, size_t count,
                          long *moves)
{
    uint64_t work = 0;
    size_t done = 0;
    for (bool going = true; going && done < count;) {
        size_t size = count - done < SMALL_BONE_BATCH ? count - done : SMALL_BONE_BATCH;
        thinice_puzzle puzzle = boards[done]->puzzle;
        size_t decided =
            puzzle == THINICE_BONE
                ? solver->solve_small_bones(boards + done, size, solver->small_nodes, moves + done,
                                            &work)
                : solve_small_curlings(solver, boards + done, size, moves + done, &work);
        done += decided;
        going = decided == size || boards[done]->puzzle != puzzle;
    }
    search_restart(&solver->search);
    solver->search.budget.work = work;
    return done;
}

static struct search *begin_general_search(thinice_solver *solver)
{
    solver->is_clean = false;
    search_restart(&solver->search);
    return &solver->search;
}

/* Counting and listing lengths give no route, whatever their engines used along the way. */
static thinice_status conclude_without_route(struct search *search, thinice_status status)
{
    buffer_clear(&search->route);
    return conclude(search, status);
}

thinice_status thinice_find_lengths(thinice_solver *solver, const thinice_board *board)
{
    struct search *search = begin_general_search(solver);
    if (board->puzzle != THINICE_BONE || !board_is_complete(board)) {
        return THINICE_ERROR_ARGUMENT;
    }
    return conclude_without_route(search, bone_find_lengths(search, board));
}

/* Replays each counted route on its way to the caller. */
struct route_relay {
    struct budget *budget;
    bool any_length;
    thinice_route_callback *on_route;
    void *context;
    thinice_status failure;
    thinice_board timed; /* borrows the board's cells; only its T is changed */
};

static bool relay_route(void *context, const char *route)
{
    struct route_relay *relay = context;
    if (relay->any_length) {
        relay->timed.steps = (long)strlen(route);
    }
    relay->failure = vet_route(&relay->timed, route);
    if (relay->failure != THINICE_OK || relay->on_route(relay->context, route) != 0) {
        budget_halt(relay->budget, BUDGET_CANCELLED);
    }
    return !budget_stopped(relay->budget);
}

thinice_status thinice_count(thinice_solver *solver, const thinice_board *board, unsigned flags,
                             uint64_t limit, thinice_route_callback *on_route, void *context)
{
    struct search *search = begin_general_search(solver);
    bool bone = board->puzzle == THINICE_BONE;
    unsigned known_flags = bone ? THINICE_COUNT_ALL_LENGTHS : 0;
    if (!board_is_complete(board) || (flags & ~known_flags) != 0 || limit == 0) {
        return THINICE_ERROR_ARGUMENT;
    }
    bool all_lengths = flags & THINICE_COUNT_ALL_LENGTHS;
    struct route_relay relay = {.budget = &search->budget,
                                .any_length = all_lengths,
                                .on_route = on_route,
                                .context = context,
                                .timed = *board};
    struct count_request request = {all_lengths, limit, on_route ? relay_route : NULL, &relay};
    thinice_status status = (bone ? bone_count : curling_count)(search, board, &request);
    if (status == THINICE_IMPOSSIBLE && search->count.size == 0) {
        buffer_add_char(&search->count, '0');
    }
    return conclude_without_route(search, relay.failure == THINICE_OK ? status : relay.failure);
}
