/* The entry points: each runs a hunt, and puts its end into words. */
#include "curling/curling.h"

#include "curling/schedule.h"

#include <inttypes.h>

/* What an explanation may spend on looking past the limit. It has a budget of its own, so that it
 * can neither undo a proven answer nor depend on the limits of the search. */
enum { EXPLANATION_WORK = 1 << 20, EXPLANATION_MEMORY = 4 << 20 };

static thinice_status refute_every_length(struct search *search, enum hunt_end end)
{
    search->lower = NO_BOUND;
    if (end == HUNT_STUCK) {
        return search_refute(search, "stuck",
                             "There is no first throw: every direction either has a block right "
                             "next to the stone or leads off the board.");
    }
    if (end == HUNT_UNREACHABLE) {
        return search_refute(search, "unreachable",
                             "No number of throws will do: whichever blocks the stone breaks, it "
                             "never gets a clear run at the goal.");
    }
    return search_refute(search, "exhausted",
                         "No number of throws will do: every line of play gets stuck or leaves "
                         "the board before it reaches the goal.");
}

static void refute_limit(struct search *search)
{
    int limit = search->max_throws;
    if (search->upper == search->lower) {
        search_refute(search, "throw-limit", "This needs %ld throw%s, and the limit is %d.",
                      search->upper, PLURAL(search->upper), limit);
    } else if (search->upper != NO_BOUND) {
        search_refute(search, "throw-limit", "This needs %ld to %ld throws, and the limit is %d.",
                      search->lower, search->upper, limit);
    } else {
        search_refute(search, "throw-limit",
                      "If there is a route at all, it needs at least %ld throws, and the limit "
                      "is %d.",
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
    beyond.switched_off = search->switched_off;
    beyond.lower = search->max_throws == NO_THROW_LIMIT ? NO_BOUND : search->max_throws + 1;
    if (search->lower > beyond.lower) {
        beyond.lower = search->lower;
    }

    struct hunt hunt;
    enum hunt_end end = hunt_run(&hunt, &beyond, board);
    hunt_release(&hunt);
    if (end == HUNT_SOLVED || end == HUNT_STOPPED) {
        search->lower = beyond.lower;
        search->upper = beyond.upper;
        refute_limit(search);
    } else {
        refute_every_length(search, end);
    }
    search_release(&beyond);
}

/* The hunt has been released. */
static thinice_status conclude(struct search *search, const thinice_board *board, enum hunt_end end)
{
    if (end == HUNT_SOLVED) {
        search->moves = search->upper;
        return THINICE_SOLVED;
    }
    if (end == HUNT_STOPPED) {
        return THINICE_UNKNOWN;
    }
    if (end != HUNT_OVER_LIMIT) {
        return refute_every_length(search, end);
    }
    if (search->wants_reason) {
        curling_explain(search, board);
    }
    return THINICE_IMPOSSIBLE;
}

thinice_status curling_solve(struct search *search, const thinice_board *board)
{
    struct hunt hunt;
    enum hunt_end end = hunt_run(&hunt, search, board);
    hunt_release(&hunt);
    return conclude(search, board, end);
}

/* Counting first leaves the dead ends in the visited set, and the listing then passes them by. */
static bool count_shortest(struct hunt *hunt, const struct count_request *request)
{
    struct search *search = hunt->search;
    search->stage = "counting";
    enum sweep_end end =
        hunt_sweep_shortest(hunt, &(struct count_request){.limit = request->limit});
    tally routes = hunt->sweep.routes;
    if (request->on_route && !budget_stopped(&search->budget)) {
        search->stage = "listing";
        hunt_sweep_shortest(hunt, request);
    }
    if (budget_stopped(&search->budget)) {
        return false;
    }
    if (end == SWEEP_ENOUGH) {
        buffer_printf(&search->count, "%" PRIu64, request->limit);
    } else {
        tally_write(&search->count, &hunt->sweep.pool, routes);
    }
    return true;
}

thinice_status curling_count(struct search *search, const thinice_board *board,
                             const struct count_request *request)
{
    struct hunt hunt;
    enum hunt_end end = hunt_run(&hunt, search, board);
    if (end == HUNT_SOLVED && !count_shortest(&hunt, request)) {
        end = HUNT_STOPPED;
    }
    hunt_release(&hunt);
    return conclude(search, board, end);
}
