/* The cheap engines go first; then the rest take turns that double in
 * length, so the answer costs a few times what the best engine for the board would need alone. */
#include "bone/schedule.h"

#include "bone/dfs.h"
#include "bone/frontier/lengths.h"
#include "bone/longest/branching.h"
#include "bone/longest/longest.h"
#include "bone/reroute.h"

enum {
    STEERING_WORK_PER_CELL = 60,
    TURNS_WORTH_WAITING = 2, /* for a route that would be long enough at its present pace */
    FIRST_TURN = 20000,
    FRONTIER_OVERESTIMATE = 80, /* how far an order's cost may pass a turn, and still get one */
    SAT_TURNS = 4,
    BRANCHING_TURNS = 3,
    JOINING_PASSES = 4,
    FRONTIER_TURNS = 32,   /* once it may run at all, as it is sure to finish */
    MINOR_SHARE = 16,      /* an engine that is unlikely to decide gets a turn this much shorter */
    STARVED_WORK = 1 << 22 /* for the minor engines, once memory has stopped the major ones */
};

enum readiness { UNOPENED, READY, UNAVAILABLE };

struct bone_schedule {
    struct search *search;
    struct quick_bounds *bounds;
    long steps;
    uint64_t turn;
    uint64_t round;
    struct reroute reroute;
    struct dfs dfs;
    struct longest longest;
    struct frontier_order order;
    struct frontier_lengths length_sets;
    enum readiness longest_is, frontier_is;
    bool overshot; /* a longer route is known, so no upper bound can help */
};

static uint64_t turn_from_now(const struct bone_schedule *schedule, uint64_t length)
{
    return schedule->search->budget.work + length;
}

static thinice_status steer(struct bone_schedule *schedule, uint64_t turn)
{
    schedule->search->stage = TR_LATER("rerouting");
    if (!reroute_steer(&schedule->reroute, schedule->steps, turn_from_now(schedule, turn))) {
        return THINICE_UNKNOWN;
    }
    reroute_spell(&schedule->reroute, &schedule->search->route);
    return THINICE_SOLVED;
}

static uint64_t steering_turn(const struct bone_schedule *schedule)
{
    return STEERING_WORK_PER_CELL * (uint64_t)schedule->bounds->blocks.cells;
}

static thinice_status grow_shortest_route(struct bone_schedule *schedule)
{
    if (!engine_is_on(schedule->search, BONE_STEERING)) {
        return THINICE_UNKNOWN;
    }
    reroute_lay_shortest(&schedule->reroute, schedule->bounds->to_door);
    reroute_add_bumps(&schedule->reroute, schedule->steps);
    uint64_t turn = steering_turn(schedule) + (schedule->overshot ? schedule->turn : 0);
    thinice_status status = THINICE_UNKNOWN;
    bool gaining = true;
    while (status == THINICE_UNKNOWN && gaining) {
        long before = schedule->reroute.steps;
        status = steer(schedule, turn);
        long missing = schedule->steps - schedule->reroute.steps;
        gaining = missing > 0 && TURNS_WORTH_WAITING * (schedule->reroute.steps - before) > missing;
    }
    return status;
}

static thinice_status shorten_long_route(struct bone_schedule *schedule)
{
    if (schedule->search->route.failed) {
        budget_halt(&schedule->search->budget, BUDGET_SYSTEM_FAILED);
        return THINICE_UNKNOWN;
    }
    schedule->overshot = true;
    reroute_lay(&schedule->reroute, buffer_text(&schedule->search->route));
    return steer(schedule, steering_turn(schedule) + schedule->turn);
}

static thinice_status try_factor(struct bone_schedule *schedule)
{
    struct search *search = schedule->search;
    if (schedule->longest_is != UNOPENED ||
        !engine_is_on(search, BONE_FACTOR | BONE_JOIN_LOOPS | BONE_SAT | BONE_LOOP_BRANCHING)) {
        return THINICE_UNKNOWN;
    }
    schedule->longest_is = READY;
    if (!longest_open(&schedule->longest, schedule->bounds, schedule->steps)) {
        schedule->longest_is = UNAVAILABLE;
        longest_close(&schedule->longest);
    }
    if (schedule->bounds->longest >= schedule->steps) {
        return THINICE_UNKNOWN;
    }
    return quick_bounds_refute_as_too_long(
        schedule->bounds, schedule->steps,
        TR_LATER("Each cell on a route needs two neighbours on it, and however "
                 "the cells are paired up some are left out"));
}

/* The next turns are as long as this one turned out to be. */
static thinice_status try_joining(struct bone_schedule *schedule)
{
    if (schedule->longest_is != READY || !engine_is_on(schedule->search, BONE_JOIN_LOOPS)) {
        return THINICE_UNKNOWN;
    }
    uint64_t began = schedule->search->budget.work;
    thinice_status status = longest_join(&schedule->longest);
    uint64_t spent = schedule->search->budget.work - began;
    schedule->turn = spent > schedule->turn ? spent : schedule->turn;
    return status == THINICE_SOLVED ? shorten_long_route(schedule) : status;
}

static thinice_status try_sat(struct bone_schedule *schedule)
{
    if (schedule->longest_is != READY || schedule->overshot ||
        !engine_is_on(schedule->search, BONE_SAT)) {
        return THINICE_UNKNOWN;
    }
    thinice_status status =
        longest_run_sat(&schedule->longest, turn_from_now(schedule, SAT_TURNS * schedule->turn));
    if (status == THINICE_IMPOSSIBLE) {
        return quick_bounds_refute_as_too_long(
            schedule->bounds, schedule->steps,
            TR_LATER("A SAT solver has ruled out every way to cover enough "
                     "cells"));
    }
    return status == THINICE_SOLVED ? shorten_long_route(schedule) : status;
}

static thinice_status try_loop_branching(struct bone_schedule *schedule)
{
    struct search *search = schedule->search;
    if (schedule->longest_is != READY || schedule->overshot ||
        !engine_is_on(search, BONE_LOOP_BRANCHING)) {
        return THINICE_UNKNOWN;
    }
    search->stage = TR_LATER("cutting loops");
    thinice_status status = branch_on_loops(
        search, &schedule->longest.maze, schedule->steps, JOINING_PASSES + (int)schedule->round,
        turn_from_now(schedule, BRANCHING_TURNS * schedule->turn));
    if (status == THINICE_IMPOSSIBLE) {
        quick_bounds_tighten(schedule->bounds, schedule->steps - 1);
        return quick_bounds_refute_as_too_long(
            schedule->bounds, schedule->steps,
            TR_LATER("Covering enough cells takes a closed loop, and wherever that loop is cut "
                     "some cells are left out"));
    }
    return status == THINICE_SOLVED ? shorten_long_route(schedule) : status;
}

static void drop_frontier(struct bone_schedule *schedule)
{
    frontier_lengths_close(&schedule->length_sets);
    frontier_order_close(&schedule->order);
    schedule->frontier_is = UNAVAILABLE;
}

static thinice_status try_frontier(struct bone_schedule *schedule)
{
    struct search *search = schedule->search;
    if (schedule->frontier_is == UNOPENED && engine_is_on(search, BONE_FRONTIER)) {
        schedule->frontier_is = READY;
        if (!frontier_order_open(&schedule->order, &schedule->bounds->maze) ||
            !frontier_lengths_open(&schedule->length_sets, &schedule->order, schedule->steps,
                                   schedule->steps, true)) {
            drop_frontier(schedule);
        }
    }
    if (schedule->frontier_is != READY ||
        schedule->order.cost / FRONTIER_OVERESTIMATE > schedule->turn) {
        return THINICE_UNKNOWN;
    }
    search->stage = TR_LATER("frontier");
    thinice_status status = frontier_lengths_run(
        &schedule->length_sets, turn_from_now(schedule, FRONTIER_TURNS * schedule->turn));
    if (status == THINICE_SOLVED) {
        status = frontier_lengths_next_route(&schedule->length_sets, &search->route);
    }
    if (schedule->length_sets.arena.failed) {
        drop_frontier(schedule);
    }
    return status == THINICE_IMPOSSIBLE ? refute_by_search(search, schedule->steps) : status;
}

static thinice_status try_dfs(struct bone_schedule *schedule)
{
    struct search *search = schedule->search;
    if (!engine_is_on(search, BONE_DFS)) {
        return THINICE_UNKNOWN;
    }
    if (!schedule->dfs.bounds &&
        !dfs_open(&schedule->dfs, schedule->bounds, schedule->steps, schedule->steps)) {
        budget_halt_for_memory(&search->budget);
        return THINICE_UNKNOWN;
    }
    search->stage = TR_LATER("searching");
    thinice_status status =
        dfs_next(&schedule->dfs, turn_from_now(schedule, schedule->turn / MINOR_SHARE));
    if (status == THINICE_SOLVED) {
        buffer_clear(&search->route);
        buffer_add_text(&search->route, schedule->dfs.route);
    }
    return status == THINICE_IMPOSSIBLE ? refute_by_search(search, schedule->steps) : status;
}

/* With a longer route known, T is approached afresh from both sides. */
static thinice_status steer_on(struct bone_schedule *schedule)
{
    if (schedule->overshot) {
        thinice_status status = shorten_long_route(schedule);
        return status == THINICE_UNKNOWN ? grow_shortest_route(schedule) : status;
    }
    if (!engine_is_on(schedule->search, BONE_STEERING)) {
        return THINICE_UNKNOWN;
    }
    return steer(schedule, schedule->turn / (schedule->longest_is == READY ? MINOR_SHARE : 1));
}

static thinice_status play_round(struct bone_schedule *schedule)
{
    static thinice_status (*const ENGINES[])(struct bone_schedule *) = {
        try_dfs, try_factor, try_joining, try_sat, try_loop_branching, try_frontier, steer_on};
    struct budget *budget = &schedule->search->budget;
    thinice_status status = THINICE_UNKNOWN;
    for (size_t i = 0; i < COUNT_OF(ENGINES) && status == THINICE_UNKNOWN; i++) {
        status = budget_spend(budget, 1) ? ENGINES[i](schedule) : THINICE_UNKNOWN;
    }
    return status;
}

/* Whether an engine that could prove NO is still at work. The depth-first search does not count: if
 * it has not finished early, it hardly ever will. */
static bool has_major_engine(const struct bone_schedule *schedule)
{
    bool frontier_is_near =
        schedule->frontier_is == READY && schedule->order.cost / FRONTIER_OVERESTIMATE <=
                                              schedule->turn + STARVED_WORK / FRONTIER_TURNS;
    return frontier_is_near ||
           (schedule->longest_is == READY && schedule->longest.sat_state != SAT_GIVEN_UP);
}

thinice_status bone_schedule_run(struct quick_bounds *bounds, long steps, uint64_t most_rounds)
{
    struct budget *budget = &bounds->search->budget;
    struct bone_schedule schedule = {
        .search = bounds->search, .bounds = bounds, .steps = steps, .turn = FIRST_TURN};
    thinice_status status = THINICE_UNKNOWN;
    if (reroute_open(&schedule.reroute, &bounds->maze)) {
        status = grow_shortest_route(&schedule);
    } else {
        budget_halt_for_memory(budget);
    }
    schedule.turn += steering_turn(&schedule) / 4;
    uint64_t refusals = budget->refusals, starved_until = THINICE_UNLIMITED;
    for (; status == THINICE_UNKNOWN && schedule.round < most_rounds && !budget_stopped(budget);
         schedule.round++) {
        status = play_round(&schedule);
        schedule.turn = turn_doubled(schedule.turn);
        if (budget->refusals > refusals && !has_major_engine(&schedule) &&
            starved_until == THINICE_UNLIMITED) {
            starved_until = turn_from_now(&schedule, STARVED_WORK + 2 * steering_turn(&schedule));
        }
        if (status == THINICE_UNKNOWN && budget->work >= starved_until) {
            budget_halt_for_memory(budget);
        }
    }
    drop_frontier(&schedule);
    longest_close(&schedule.longest);
    dfs_close(&schedule.dfs);
    reroute_close(&schedule.reroute);
    return status;
}
