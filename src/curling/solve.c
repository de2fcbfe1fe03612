/* The entry points: each runs a schedule, and puts its end into words. */
#include "curling/curling.h"

#include "core/cpu.h"
#include "curling/schedule.h"
#include "curling/small/small.h"

#include <inttypes.h>

/* What an explanation may spend on looking past the limit. It has a budget of its own, so that it
 * can neither undo a proven answer nor depend on the limits of the search. Small boards come by
 * the million, and a rare hard one would otherwise cost more than all the rest. */
enum {
    EXPLANATION_WORK = 1 << 20,
    EXPLANATION_MEMORY = 4 << 20,
    SMALL_EXPLANATION_WORK = 1 << 13,
    SMALL_EXPLANATION_NODES = 2000
};

static thinice_status refute_every_length(struct search *search, enum schedule_end end)
{
    search->lower = NO_BOUND;
    if (end == SCHEDULE_STUCK) {
        return search_refute(
            search, REASON_STUCK,
            search_tr(search, "There is no first throw: every direction either has a block right "
                              "next to the stone or leads off the board."));
    }
    if (end == SCHEDULE_UNREACHABLE) {
        return search_refute(
            search, REASON_UNREACHABLE,
            search_tr(search, "No number of throws will do: whichever blocks the stone breaks, it "
                              "never gets a clear run at the goal."));
    }
    if (end == SCHEDULE_CONTRADICTED) {
        return search_refute(
            search, REASON_EXHAUSTED,
            search_tr(search,
                      "No number of throws will do: every way to the goal needs some block to stop "
                      "the stone after it has had to be broken, or to be gone before it can be."));
    }
    return search_refute(
        search, REASON_EXHAUSTED,
        search_tr(search, "No number of throws will do: every line of play gets stuck or leaves "
                          "the board before it reaches the goal."));
}

static void refute_limit(struct search *search)
{
    int limit = search->max_throws;
    if (search->upper == search->lower) {
        search_refute(search, REASON_THROW_LIMIT,
                      search_tr(search, "This needs %ld throw%s, and the limit is %d."),
                      search->upper, PLURAL(search->upper), limit);
    } else if (search->upper != NO_BOUND) {
        search_refute(search, REASON_THROW_LIMIT,
                      search_tr(search, "This needs %ld to %ld throws, and the limit is %d."),
                      search->lower, search->upper, limit);
    } else {
        search_refute(
            search, REASON_THROW_LIMIT,
            search_tr(search,
                      "If there is a route at all, it needs at least %ld throws, and the limit "
                      "is %d."),
            search->lower, limit);
    }
}

/* These two raise search->lower and may set search->upper. If they have not shown that there is no
 * route at all, they return SCHEDULE_SOLVED or SCHEDULE_STOPPED. */
static enum schedule_end look_past_limit(struct search *search, const thinice_board *board,
                                         uint64_t work, uint64_t switched_off)
{
    struct search beyond;
    search_init(&beyond);
    beyond.budget.work_limit = work;
    beyond.budget.memory_limit = EXPLANATION_MEMORY;
    beyond.max_throws = NO_THROW_LIMIT;
    beyond.avx2 = search->avx2;
    beyond.switched_off = search->switched_off | switched_off;
    beyond.lower = search->lower;

    struct curling_schedule schedule;
    enum schedule_end end = curling_schedule_run(&schedule, &beyond, board);
    curling_schedule_release(&schedule);
    search->lower = beyond.lower;
    search->upper = beyond.upper;
    search_release(&beyond);
    return end;
}

/* The cheapest test comes first, and the first three allocate nothing. Most boards that have a
 * route miss the limit by little, which the small kernel is the quickest to show. */
static enum schedule_end look_past_limit_of_small(struct search *search, const thinice_board *board)
{
    if (!has_first_throw(board)) {
        return SCHEDULE_STUCK;
    }
    struct bit_rink bits = {.rows = board->rows, .columns = board->columns, .goal = board->goal};
    for (int row = 0; row < board->rows; row++) {
        bits.blocks[row] = board->lanes[row];
    }
    int arrival =
        CPU_CHOOSE(bitboard_pass, search->avx2)(&bits, board->start, 0, NEVER - 1).arrival;
    if (arrival == NEVER) {
        return SCHEDULE_UNREACHABLE;
    }
    int nodes = SMALL_EXPLANATION_NODES;
    int throws = arrival > SMALL_CURLING_DEEPEST ? SMALL_CURLING_TOO_FEW
                                                 : CPU_CHOOSE(solve_small_curling, search->avx2)(
                                                       board, SMALL_CURLING_DEEPEST, &nodes, NULL);
    if (throws > 0) {
        search->lower = search->upper = throws;
        return SCHEDULE_SOLVED;
    }
    if (throws == SMALL_CURLING_TOO_FEW && search->lower <= SMALL_CURLING_DEEPEST) {
        search->lower = SMALL_CURLING_DEEPEST + 1;
    }
    return look_past_limit(search, board, SMALL_EXPLANATION_WORK,
                           CURLING_PATIENCE | CURLING_BEAM | CURLING_RELAXATION | CURLING_PAIRS);
}

void curling_explain(struct search *search, const thinice_board *board)
{
    if (search->max_throws != NO_THROW_LIMIT && search->lower <= search->max_throws) {
        search->lower = search->max_throws + 1;
    }
    enum schedule_end end =
        board->layout == LAYOUT_LANES
            ? look_past_limit_of_small(search, board)
            : look_past_limit(search, board, EXPLANATION_WORK, CURLING_PAIRS | CURLING_BITBOARD);
    if (end == SCHEDULE_SOLVED || end == SCHEDULE_STOPPED) {
        refute_limit(search);
    } else {
        refute_every_length(search, end);
    }
}

/* The schedule has been released. */
static thinice_status conclude(struct search *search, const thinice_board *board,
                               enum schedule_end end)
{
    if (end == SCHEDULE_SOLVED) {
        search->moves = search->upper;
        return THINICE_SOLVED;
    }
    if (end == SCHEDULE_STOPPED) {
        return THINICE_UNKNOWN;
    }
    if (end != SCHEDULE_OVER_LIMIT) {
        return refute_every_length(search, end);
    }
    if (search->wants_reason) {
        curling_explain(search, board);
    }
    return THINICE_IMPOSSIBLE;
}

thinice_status curling_solve(struct search *search, const thinice_board *board)
{
    struct curling_schedule schedule;
    enum schedule_end end = curling_schedule_run(&schedule, search, board);
    curling_schedule_release(&schedule);
    return conclude(search, board, end);
}

/* Counting first leaves the dead ends in the visited set, and the listing then passes them by. */
static bool count_shortest(struct curling_schedule *schedule, const struct count_request *request)
{
    struct search *search = schedule->search;
    search->stage = TR_LATER("counting");
    enum sweep_end end =
        schedule_sweep_shortest(schedule, &(struct count_request){.limit = request->limit});
    route_count routes = schedule->sweep.routes;
    if (request->on_route && !budget_stopped(&search->budget)) {
        search->stage = TR_LATER("listing");
        schedule_sweep_shortest(schedule, request);
    }
    if (budget_stopped(&search->budget)) {
        return false;
    }
    if (end == SWEEP_ENOUGH) {
        buffer_printf(&search->count, "%" PRIu64, request->limit);
    } else {
        route_count_write(&search->count, &schedule->sweep.pool, routes);
    }
    return true;
}

thinice_status curling_count(struct search *search, const thinice_board *board,
                             const struct count_request *request)
{
    struct curling_schedule schedule;
    enum schedule_end end = curling_schedule_run(&schedule, search, board);
    if (end == SCHEDULE_SOLVED && !count_shortest(&schedule, request)) {
        end = SCHEDULE_STOPPED;
    }
    curling_schedule_release(&schedule);
    return conclude(search, board, end);
}
