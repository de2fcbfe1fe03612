/* The hunt goes in rounds of growing length, counted in work so that a run repeats. Most boards
 * fall to IDA* in the first. Neither manner of sweep beats the other on every board, so they take
 * turns; and a small share goes to the engines that can end the hunt early, or leave a good route
 * if it is cut short. */
#include "curling/schedule.h"

#include "core/bits.h"
#include "curling/curling.h"
#include "curling/search/beam.h"

enum {
    FIRST_SHARE = 4096,
    FIRST_SHARE_PER_CELL = 4,
    IMPATIENT_SHARE = 4,
    SHARES_IN_PAST_WORK = 10,
    FAVOURITE_SHARES = 4,
    HELPERS_PER_SHARE = 2,
    FIRST_BEAM_WIDTH = 4,
    MOST_BEAM_WIDTH = 1 << 13
};

static const struct count_request ONE_ROUTE = {.limit = 1};

static bool is_on(const struct hunt *hunt, enum curling_switch engine)
{
    return !(hunt->search->switched_off & engine);
}

static uint64_t work_done(const struct hunt *hunt)
{
    return hunt->search->budget.work;
}

static uint64_t first_share(const struct hunt *hunt)
{
    uint64_t patient = FIRST_SHARE + (uint64_t)hunt->rink.cells * FIRST_SHARE_PER_CELL;
    return is_on(hunt, CURLING_PATIENCE) ? patient : IMPATIENT_SHARE;
}

static uint64_t next_share(const struct hunt *hunt, uint64_t share)
{
    uint64_t in_proportion = work_done(hunt) / SHARES_IN_PAST_WORK;
    return in_proportion > share ? in_proportion : share;
}

/* The most throws of a route that would be news. */
static int longest_wanted(const struct hunt *hunt)
{
    return hunt->search->upper == NO_BOUND ? hunt->ceiling : (int)hunt->search->upper - 1;
}

static bool is_over(const struct hunt *hunt)
{
    return budget_stopped(&hunt->search->budget) || hunt->search->lower > longest_wanted(hunt);
}

static void raise_lower(struct hunt *hunt, int lower)
{
    if (lower > hunt->search->lower) {
        hunt->search->lower = lower;
    }
}

static void accept_route(struct hunt *hunt)
{
    if (hunt->search->route.failed) {
        budget_halt(&hunt->search->budget, BUDGET_SYSTEM_FAILED);
    } else {
        hunt->search->upper = (long)hunt->search->route.size;
    }
}

/* Looks for one route, and says whether it got an answer. */
static bool sweep_for_route(struct hunt *hunt, struct sweep_order order)
{
    order.wanted = &ONE_ROUTE;
    enum sweep_end end = curling_sweep_run(&hunt->sweep, order);
    if (end == SWEEP_ENOUGH) {
        accept_route(hunt);
    } else if (end == SWEEP_FINISHED) {
        raise_lower(hunt, order.limit + 1);
    }
    return end != SWEEP_PAUSED;
}

/* Says whether it settled any limit. */
static bool deepen(struct hunt *hunt, enum sweep_manner manner, uint64_t allowance)
{
    uint64_t until = work_done(hunt) + allowance;
    bool settled = false;
    while (!is_over(hunt) && work_done(hunt) < until) {
        hunt->search->stage = "deepening";
        struct sweep_order order = {.manner = manner,
                                    .limit = (int)hunt->search->lower,
                                    .allowance = until - work_done(hunt)};
        settled |= sweep_for_route(hunt, order);
    }
    return settled;
}

static void swap_manners(struct hunt *hunt)
{
    enum sweep_manner favourite = hunt->manners[1];
    hunt->manners[1] = hunt->manners[0];
    hunt->manners[0] = favourite;
}

/* Builds the bounds for every route that would be news. False if the hunt is then over. */
static bool build_widest_bounds(struct hunt *hunt, const char *stage)
{
    if (is_over(hunt)) {
        return false;
    }
    hunt->search->stage = stage;
    if (!bounds_build(&hunt->bounds, longest_wanted(hunt)) && !is_over(hunt)) {
        raise_lower(hunt, longest_wanted(hunt) + 1);
    }
    return !is_over(hunt);
}

static void try_beam(struct hunt *hunt, uint64_t allowance)
{
    if (hunt->beam_width > MOST_BEAM_WIDTH || !build_widest_bounds(hunt, "beam search")) {
        return;
    }
    uint64_t until = work_done(hunt) + allowance;
    /* It starts another only with the time for it, at twice the cost of the one before. */
    for (uint64_t cost = 0;
         hunt->beam_width <= MOST_BEAM_WIDTH && !is_over(hunt) && work_done(hunt) + cost < until;) {
        uint64_t work_before = work_done(hunt);
        enum beam_end end = beam_search(&hunt->bounds, hunt->beam_width, longest_wanted(hunt),
                                        until - work_before, &hunt->search->route);
        if (end == BEAM_PAUSED) {
            return;
        }
        if (end == BEAM_FOUND) {
            accept_route(hunt);
        }
        hunt->beam_width *= 2;
        cost = (work_done(hunt) - work_before) * 2;
    }
}

static void try_watch_list(struct hunt *hunt, uint64_t allowance)
{
    if (!hunt->watch_list.spent && build_widest_bounds(hunt, "watch list")) {
        raise_lower(hunt, watch_list_bound(&hunt->watch_list, &hunt->rink, hunt->bounds.forward,
                                           longest_wanted(hunt), allowance));
    }
}

static void try_exhaustive_pass(struct hunt *hunt, uint64_t allowance)
{
    if (is_over(hunt)) {
        return;
    }
    hunt->search->stage = "exhaustive pass";
    enum sweep_manner manner = is_on(hunt, CURLING_REBUILDING) ? SWEEP_REBUILDING : SWEEP_PLAIN;
    sweep_for_route(hunt, (struct sweep_order){.manner = manner,
                                               .limit = hunt->ceiling,
                                               .allowance = allowance,
                                               .exhaustive = true});
}

static void play_round(struct hunt *hunt, uint64_t share)
{
    deepen(hunt, hunt->manners[0], share * FAVOURITE_SHARES);
    if (deepen(hunt, hunt->manners[1], share)) {
        swap_manners(hunt);
    }
    uint64_t allowance = share / HELPERS_PER_SHARE;
    if (is_on(hunt, CURLING_BEAM)) {
        try_beam(hunt, allowance);
    }
    /* The other two are good at showing that there is no route, and at little else. */
    if (is_on(hunt, CURLING_WATCH_LIST) && hunt->search->upper == NO_BOUND) {
        try_watch_list(hunt, share);
    }
    if (is_on(hunt, CURLING_EXHAUSTIVE_PASS) && hunt->search->upper == NO_BOUND) {
        try_exhaustive_pass(hunt, share);
    }
}

static bool has_first_throw(const struct rink *rink)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stop = rink_stop(rink, rink->start, direction);
        if (stop == rink->goal || rink_breaks(rink, rink->start, direction, stop)) {
            return true;
        }
    }
    return false;
}

static void choose_manners(struct hunt *hunt)
{
    bool rebuilding = is_on(hunt, CURLING_REBUILDING);
    bool forgetting = is_on(hunt, CURLING_FORGETTING);
    hunt->manners[0] = rebuilding ? SWEEP_REBUILDING : forgetting ? SWEEP_FORGETTING : SWEEP_PLAIN;
    hunt->manners[1] = forgetting ? SWEEP_FORGETTING : hunt->manners[0];
}

static enum hunt_end close_bounds(struct hunt *hunt)
{
    struct search *search = hunt->search;
    bool limit_binds = search->max_throws < rink_most_throws(&hunt->rink);
    hunt->ceiling = min_int(search->max_throws, rink_most_throws(&hunt->rink));
    int first = bounds_first(&hunt->bounds, limit_binds ? hunt->ceiling : NEVER);
    if (budget_stopped(&search->budget)) {
        return HUNT_STOPPED;
    }
    if (first == NEVER) {
        return HUNT_UNREACHABLE;
    }
    raise_lower(hunt, first);
    for (uint64_t share = first_share(hunt); !is_over(hunt); share = next_share(hunt, share)) {
        play_round(hunt, share);
    }
    if (budget_stopped(&search->budget)) {
        return HUNT_STOPPED;
    }
    if (search->upper != NO_BOUND) {
        return HUNT_SOLVED;
    }
    return limit_binds ? HUNT_OVER_LIMIT : HUNT_EXHAUSTED;
}

enum hunt_end hunt_run(struct hunt *hunt, struct search *search, const thinice_board *board)
{
    *hunt = (struct hunt){.search = search, .beam_width = FIRST_BEAM_WIDTH};
    search->stage = "forward pass";
    raise_lower(hunt, 1);
    bool ready = rink_init(&hunt->rink, &search->budget, board);
    curling_sweep_init(&hunt->sweep, &hunt->rink, &hunt->bounds, &search->route,
                       is_on(hunt, CURLING_VISITED_SET));
    if (!ready) {
        return HUNT_STOPPED;
    }
    if (!has_first_throw(&hunt->rink)) {
        return HUNT_STUCK;
    }
    bounds_init(&hunt->bounds, &hunt->rink, search->switched_off);
    choose_manners(hunt);
    return close_bounds(hunt);
}

void hunt_release(struct hunt *hunt)
{
    curling_sweep_release(&hunt->sweep);
    bounds_release(&hunt->bounds);
    rink_release(&hunt->rink);
}

enum sweep_end hunt_sweep_shortest(struct hunt *hunt, const struct count_request *wanted)
{
    struct sweep_order order = {.limit = (int)hunt->search->upper, .wanted = wanted};
    for (uint64_t share = first_share(hunt);; share = next_share(hunt, share)) {
        order.manner = hunt->manners[0];
        /* A sweep that began again would repeat its routes. */
        order.allowance = wanted->on_route ? UINT64_MAX : share * FAVOURITE_SHARES;
        enum sweep_end end = curling_sweep_run(&hunt->sweep, order);
        if (end != SWEEP_PAUSED || budget_stopped(&hunt->search->budget)) {
            return end;
        }
        swap_manners(hunt);
    }
}
