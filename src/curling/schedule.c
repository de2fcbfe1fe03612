/* The schedule goes in rounds of growing length, counted in work so that a run repeats. Most boards
 * fall to IDA* in the first. A small share goes to the engines that can end the search early, or
 * leave a good route if it is cut short; and a hard board that is not too large goes to the
 * bitboard engine and the pairs engine, which get equal work and may run at once. */
#include "curling/schedule.h"

#include "board/rules.h"
#include "core/bits.h"
#include "curling/curling.h"
#include "curling/search/beam.h"

enum {
    FIRST_SHARE = 4096,
    FIRST_SHARE_PER_CELL = 4,
    IMPATIENT_SHARE = 4,
    SHARES_IN_PAST_WORK = 10,
    DEEPENING_SHARES = 5,
    HELPERS_PER_SHARE = 2,
    WORK_BEFORE_BITBOARD = 1 << 16,
    BITBOARD_SHARES = 20,
    BOTH_ENDS_SHARES = 40,
    LONGEST_TURN = 1 << 19, /* a few milliseconds, as the pairs engine hears of no cancelling */
    FIRST_BEAM_WIDTH = 4,
    MOST_BEAM_WIDTH = 1 << 13
};

static const struct count_request ONE_ROUTE = {.limit = 1};

static bool is_on(const struct curling_schedule *schedule, enum curling_switch engine)
{
    return !(schedule->search->switched_off & engine);
}

static uint64_t work_done(const struct curling_schedule *schedule)
{
    return schedule->search->budget.work;
}

static uint64_t first_share(const struct curling_schedule *schedule)
{
    uint64_t patient = FIRST_SHARE + (uint64_t)schedule->rink.cells * FIRST_SHARE_PER_CELL;
    return is_on(schedule, CURLING_PATIENCE) ? patient : IMPATIENT_SHARE;
}

static uint64_t next_share(const struct curling_schedule *schedule, uint64_t share)
{
    uint64_t in_proportion = work_done(schedule) / SHARES_IN_PAST_WORK;
    return in_proportion > share ? in_proportion : share;
}

/* The most throws of a route that would be news. */
static int longest_wanted(const struct curling_schedule *schedule)
{
    return schedule->search->upper == NO_BOUND ? schedule->ceiling
                                               : (int)schedule->search->upper - 1;
}

static bool is_over(const struct curling_schedule *schedule)
{
    return budget_stopped(&schedule->search->budget) ||
           schedule->search->lower > longest_wanted(schedule);
}

static void raise_lower(struct curling_schedule *schedule, int lower)
{
    if (lower > schedule->search->lower) {
        schedule->search->lower = lower;
    }
}

static void accept_route(struct curling_schedule *schedule)
{
    if (schedule->search->route.failed) {
        budget_halt(&schedule->search->budget, BUDGET_SYSTEM_FAILED);
    } else {
        schedule->search->upper = (long)schedule->search->route.size;
    }
}

static void sweep_for_route(struct curling_schedule *schedule, struct sweep_order order)
{
    order.wanted = &ONE_ROUTE;
    enum sweep_end end = curling_sweep_run(&schedule->sweep, order);
    if (end == SWEEP_ENOUGH) {
        accept_route(schedule);
    } else if (end == SWEEP_FINISHED) {
        raise_lower(schedule, order.limit + 1);
    }
}

static enum sweep_manner usual_manner(const struct curling_schedule *schedule)
{
    return is_on(schedule, CURLING_REBUILDING) ? SWEEP_REBUILDING : SWEEP_PLAIN;
}

static void deepen(struct curling_schedule *schedule, uint64_t allowance)
{
    uint64_t until = work_done(schedule) + allowance;
    while (!is_over(schedule) && work_done(schedule) < until) {
        schedule->search->stage = TR_LATER("deepening");
        sweep_for_route(schedule, (struct sweep_order){.manner = usual_manner(schedule),
                                                       .limit = (int)schedule->search->lower,
                                                       .allowance = until - work_done(schedule)});
    }
}

/* Builds the bounds for every route that would be news. False if the schedule is then over. */
static bool build_widest_bounds(struct curling_schedule *schedule, const char *stage)
{
    if (is_over(schedule)) {
        return false;
    }
    schedule->search->stage = stage;
    if (!bounds_build(&schedule->bounds, longest_wanted(schedule)) && !is_over(schedule)) {
        raise_lower(schedule, longest_wanted(schedule) + 1);
    }
    return !is_over(schedule);
}

static void try_beam(struct curling_schedule *schedule, uint64_t allowance)
{
    if (schedule->beam_width > MOST_BEAM_WIDTH ||
        !build_widest_bounds(schedule, TR_LATER("beam search"))) {
        return;
    }
    uint64_t until = work_done(schedule) + allowance;
    /* It starts another only with the time for it, at twice the cost of the one before. */
    for (uint64_t cost = 0; schedule->beam_width <= MOST_BEAM_WIDTH && !is_over(schedule) &&
                            work_done(schedule) + cost < until;) {
        uint64_t work_before = work_done(schedule);
        enum beam_end end =
            beam_search(&schedule->bounds, schedule->beam_width, longest_wanted(schedule),
                        until - work_before, &schedule->search->route);
        if (end == BEAM_PAUSED) {
            return;
        }
        if (end == BEAM_FOUND) {
            accept_route(schedule);
        }
        schedule->beam_width *= 2;
        cost = (work_done(schedule) - work_before) * 2;
    }
}

static void try_relaxation(struct curling_schedule *schedule, uint64_t allowance)
{
    if (!schedule->relaxation.spent && build_widest_bounds(schedule, TR_LATER("relaxation"))) {
        raise_lower(schedule, relaxation_bound(&schedule->relaxation, &schedule->rink,
                                               schedule->bounds.forward, longest_wanted(schedule),
                                               allowance));
    }
}

static bool has_proven_hard(const struct curling_schedule *schedule, uint64_t work)
{
    return !is_on(schedule, CURLING_PATIENCE) || work_done(schedule) > work;
}

/* A position costs it a microsecond, which an easy board does not repay. */
static bool has_bitboard_engine(const struct curling_schedule *schedule)
{
    return is_on(schedule, CURLING_BITBOARD) && bitboard_fits(schedule->board) &&
           schedule->search->lower <= BITBOARD_MOST_THROWS &&
           has_proven_hard(schedule, WORK_BEFORE_BITBOARD);
}

static void try_bitboard(struct curling_schedule *schedule, uint64_t allowance)
{
    if (!schedule->bitboard.search) {
        bitboard_init(&schedule->bitboard, schedule->search, &schedule->rink, schedule->board);
    }
    schedule->search->stage = TR_LATER("deepening");
    if (bitboard_deepen(&schedule->bitboard, longest_wanted(schedule), allowance)) {
        accept_route(schedule);
    }
}

/* It joins in once the others have cost as much as its first answer would. */
static bool has_pairs_engine(const struct curling_schedule *schedule)
{
    return is_on(schedule, CURLING_PAIRS) && !schedule->pairs.is_spent &&
           pairs_fit(&schedule->rink) &&
           has_proven_hard(schedule, WORK_BEFORE_BITBOARD + pairs_first_cost(&schedule->rink));
}

/* The engines that play forward from the start. They share the rink and the search. */
static void play_forward(struct curling_schedule *schedule, uint64_t share)
{
    if (!has_bitboard_engine(schedule)) {
        deepen(schedule, share * DEEPENING_SHARES);
    }
    if (is_on(schedule, CURLING_BEAM)) {
        try_beam(schedule, share / HELPERS_PER_SHARE);
    }
    /* It is good at showing that there is no route, and little else. */
    if (is_on(schedule, CURLING_RELAXATION) && schedule->search->upper == NO_BOUND) {
        try_relaxation(schedule, share);
    }
    if (has_bitboard_engine(schedule) && !has_pairs_engine(schedule) && !is_over(schedule)) {
        try_bitboard(schedule, share * BITBOARD_SHARES);
    }
}

static void play_side(void *context, int side)
{
    struct curling_schedule *schedule = context;
    if (side == 0) {
        try_bitboard(schedule, schedule->turn);
    } else {
        pairs_play_turn(&schedule->pairs);
    }
}

static uint64_t at_most(uint64_t work, uint64_t most)
{
    return work < most ? work : most;
}

/* The two engines work at once if there is a second thread. They hear of each other's bounds only
 * between turns, so the result is the same with one. */
static void play_both_ends(struct curling_schedule *schedule, uint64_t allowance)
{
    uint64_t until = work_done(schedule) + allowance;
    while (work_done(schedule) < until && has_pairs_engine(schedule) && !is_over(schedule)) {
        uint64_t left = schedule->search->budget.work_limit - work_done(schedule);
        schedule->turn = at_most(at_most(allowance, left) / 2 + 1, LONGEST_TURN);
        pairs_begin_turn(&schedule->pairs, schedule->search, &schedule->rink,
                         longest_wanted(schedule), schedule->turn);
        if (has_bitboard_engine(schedule) && !is_over(schedule)) {
            search_together(schedule->search, 2, play_side, schedule);
        } else {
            pairs_play_turn(&schedule->pairs);
        }
        if (pairs_end_turn(&schedule->pairs, schedule->search)) {
            accept_route(schedule);
        }
    }
}

static void play_round(struct curling_schedule *schedule, uint64_t share)
{
    play_forward(schedule, share);
    play_both_ends(schedule, share * BOTH_ENDS_SHARES);
}

bool has_first_throw(const thinice_board *board)
{
    bool has_one = false;
    for (int direction = 0; direction < DIRECTIONS && !has_one; direction++) {
        struct move_effect effect;
        has_one = judge_move(board, board->start, direction, &effect) == THINICE_ROUTE_UNFINISHED;
    }
    return has_one;
}

static enum schedule_end close_bounds(struct curling_schedule *schedule)
{
    struct search *search = schedule->search;
    bool limit_binds = search->max_throws < rink_most_throws(&schedule->rink);
    schedule->ceiling = min_int(search->max_throws, rink_most_throws(&schedule->rink));
    int first = bounds_first(&schedule->bounds, limit_binds ? schedule->ceiling : NEVER);
    if (budget_stopped(&search->budget)) {
        return SCHEDULE_STOPPED;
    }
    if (first == NEVER) {
        return SCHEDULE_UNREACHABLE;
    }
    raise_lower(schedule, first);
    for (uint64_t share = first_share(schedule); !is_over(schedule);
         share = next_share(schedule, share)) {
        play_round(schedule, share);
    }
    if (budget_stopped(&search->budget)) {
        return SCHEDULE_STOPPED;
    }
    if (search->upper != NO_BOUND) {
        return SCHEDULE_SOLVED;
    }
    if (schedule->pairs.refuted_all) {
        return SCHEDULE_CONTRADICTED;
    }
    return limit_binds ? SCHEDULE_OVER_LIMIT : SCHEDULE_EXHAUSTED;
}

enum schedule_end curling_schedule_run(struct curling_schedule *schedule, struct search *search,
                                       const thinice_board *board)
{
    *schedule =
        (struct curling_schedule){.search = search, .board = board, .beam_width = FIRST_BEAM_WIDTH};
    search->stage = TR_LATER("forward pass");
    raise_lower(schedule, 1);
    bool ready = rink_init(&schedule->rink, &search->budget, board);
    curling_sweep_init(&schedule->sweep, &schedule->rink, &schedule->bounds, &search->route,
                       is_on(schedule, CURLING_VISITED_SET));
    if (!ready) {
        return SCHEDULE_STOPPED;
    }
    if (!has_first_throw(board)) {
        return SCHEDULE_STUCK;
    }
    bounds_init(&schedule->bounds, &schedule->rink, search->switched_off);
    return close_bounds(schedule);
}

void curling_schedule_release(struct curling_schedule *schedule)
{
    pairs_release(&schedule->pairs);
    bitboard_release(&schedule->bitboard);
    curling_sweep_release(&schedule->sweep);
    bounds_release(&schedule->bounds);
    rink_release(&schedule->rink);
}

/* Only forgetting gets through countless routes, and rebuilding is quicker on a few; so they take
 * turns. */
enum sweep_end schedule_sweep_shortest(struct curling_schedule *schedule,
                                       const struct count_request *wanted)
{
    struct sweep_order order = {.limit = (int)schedule->search->upper, .wanted = wanted};
    for (uint64_t share = first_share(schedule);; share = next_share(schedule, share)) {
        order.manner = schedule->forgets ? SWEEP_FORGETTING : usual_manner(schedule);
        /* A sweep that began again would repeat its routes. */
        order.allowance = wanted->on_route ? UINT64_MAX : share * DEEPENING_SHARES;
        enum sweep_end end = curling_sweep_run(&schedule->sweep, order);
        if (end != SWEEP_PAUSED || budget_stopped(&schedule->search->budget)) {
            return end;
        }
        schedule->forgets = !schedule->forgets && is_on(schedule, CURLING_FORGETTING);
    }
}
