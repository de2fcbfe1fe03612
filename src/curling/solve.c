/* The entry points: each runs a schedule, and puts its end into words. */
#include "curling/curling.h"

#include "curling/schedule.h"

#include <inttypes.h>

/* What an explanation may spend on looking past the limit. It has a budget of its own, so that it
 * can neither undo a proven answer nor depend on the limits of the search. */
enum { EXPLANATION_WORK = 1 << 20, EXPLANATION_MEMORY = 4 << 20 };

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

void curling_explain(struct search *search, const thinice_board *board)
{
    struct search beyond;
    search_init(&beyond);
    beyond.budget.work_limit = EXPLANATION_WORK;
    beyond.budget.memory_limit = EXPLANATION_MEMORY;
    beyond.max_throws = NO_THROW_LIMIT;
    beyond.switched_off = search->switched_off | CURLING_PAIRS | CURLING_BITBOARD;
    beyond.lower = search->max_throws == NO_THROW_LIMIT ? NO_BOUND : search->max_throws + 1;
    if (search->lower > beyond.lower) {
        beyond.lower = search->lower;
    }

    struct curling_schedule schedule;
    enum schedule_end end = curling_schedule_run(&schedule, &beyond, board);
    curling_schedule_release(&schedule);
    if (end == SCHEDULE_SOLVED || end == SCHEDULE_STOPPED) {
        search->lower = beyond.lower;
        search->upper = beyond.upper;
        refute_limit(search);
    } else {
        refute_every_length(search, end);
    }
    search_release(&beyond);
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
