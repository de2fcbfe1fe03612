/* The cheap engines go first; then the rest take turns that double in
 * length, so the answer costs a few times what the best engine for the board would need alone. */
#include "bone/schedule.h"

#include "bone/dfs.h"
#include "bone/frontier/lengths.h"
#include "bone/longest/longest.h"
#include "bone/reroute.h"

enum {
    STEERING_WORK_PER_CELL = 60,
    TURNS_WORTH_WAITING = 2, /* for a route that would be long enough at its present pace */
    FIRST_TURN = 20000,
    FRONTIER_OVERESTIMATE = 16, /* how far a plan's cost may pass a turn, and still get one */
    SAT_TURNS = 4,
    MINOR_SHARE = 16, /* an engine that is unlikely to decide gets a turn this much shorter */
    ROUNDS_WHEN_STARVED = 3
};

enum readiness { UNOPENED, READY, UNAVAILABLE };

struct contest {
    struct search *search;
    struct survey *survey;
    long steps;
    uint64_t turn;
    struct trail trail;
    struct walk walk;
    struct longest longest;
    struct plan plan;
    struct spectrum spectrum;
    enum readiness longest_is, frontier_is;
    bool overshot; /* a longer route is known, so no upper bound can help */
    bool starved;  /* the matching was refused its memory */
};

static uint64_t turn_from_now(const struct contest *contest, uint64_t length)
{
    return contest->search->budget.work + length;
}

static thinice_status steer(struct contest *contest, uint64_t turn)
{
    contest->search->stage = "rerouting";
    if (!trail_steer(&contest->trail, contest->steps, turn_from_now(contest, turn))) {
        return THINICE_UNKNOWN;
    }
    trail_spell(&contest->trail, &contest->search->route);
    return THINICE_SOLVED;
}

static uint64_t steering_turn(const struct contest *contest)
{
    return STEERING_WORK_PER_CELL * (uint64_t)contest->survey->blocks.cells;
}

static thinice_status grow_shortest_route(struct contest *contest)
{
    if (!engine_is_on(contest->search, BONE_STEERING)) {
        return THINICE_UNKNOWN;
    }
    trail_lay_shortest(&contest->trail, contest->survey->to_door);
    trail_add_bumps(&contest->trail, contest->steps);
    uint64_t turn = steering_turn(contest) + (contest->overshot ? contest->turn : 0);
    thinice_status status = THINICE_UNKNOWN;
    bool gaining = true;
    while (status == THINICE_UNKNOWN && gaining) {
        long before = contest->trail.steps;
        status = steer(contest, turn);
        long missing = contest->steps - contest->trail.steps;
        gaining = missing > 0 && TURNS_WORTH_WAITING * (contest->trail.steps - before) > missing;
    }
    return status;
}

static thinice_status shorten_long_route(struct contest *contest)
{
    if (contest->search->route.failed) {
        budget_halt(&contest->search->budget, BUDGET_SYSTEM_FAILED);
        return THINICE_UNKNOWN;
    }
    contest->overshot = true;
    trail_lay(&contest->trail, buffer_text(&contest->search->route));
    return steer(contest, steering_turn(contest) + contest->turn);
}

static thinice_status try_factor(struct contest *contest)
{
    struct search *search = contest->search;
    if (contest->longest_is != UNOPENED ||
        !engine_is_on(search, BONE_FACTOR | BONE_MENDING | BONE_SAT)) {
        return THINICE_UNKNOWN;
    }
    contest->starved = !longest_open(&contest->longest, contest->survey, contest->steps);
    contest->longest_is = contest->starved ? UNAVAILABLE : READY;
    if (contest->starved) {
        longest_close(&contest->longest);
    }
    if (contest->survey->longest >= contest->steps) {
        return THINICE_UNKNOWN;
    }
    return survey_refute_as_too_long(contest->survey, contest->steps,
                                     "Each cell on a route needs two neighbours on it, and however "
                                     "the cells are paired up some are left out");
}

/* The next turns are as long as this one turned out to be. */
static thinice_status try_mending(struct contest *contest)
{
    if (contest->longest_is != READY || !engine_is_on(contest->search, BONE_MENDING)) {
        return THINICE_UNKNOWN;
    }
    uint64_t began = contest->search->budget.work;
    thinice_status status = longest_mend(&contest->longest);
    uint64_t spent = contest->search->budget.work - began;
    contest->turn = spent > contest->turn ? spent : contest->turn;
    return status == THINICE_SOLVED ? shorten_long_route(contest) : status;
}

static thinice_status try_sat(struct contest *contest)
{
    if (contest->longest_is != READY || contest->overshot ||
        !engine_is_on(contest->search, BONE_SAT)) {
        return THINICE_UNKNOWN;
    }
    thinice_status status =
        longest_run_sat(&contest->longest, turn_from_now(contest, SAT_TURNS * contest->turn));
    if (status == THINICE_IMPOSSIBLE) {
        return survey_refute_as_too_long(contest->survey, contest->steps,
                                         "A SAT solver has ruled out every way to cover enough "
                                         "cells");
    }
    return status == THINICE_SOLVED ? shorten_long_route(contest) : status;
}

static void drop_frontier(struct contest *contest)
{
    spectrum_close(&contest->spectrum);
    plan_close(&contest->plan);
    contest->frontier_is = UNAVAILABLE;
}

static thinice_status try_frontier(struct contest *contest)
{
    struct search *search = contest->search;
    if (contest->frontier_is == UNOPENED && engine_is_on(search, BONE_FRONTIER)) {
        contest->frontier_is = READY;
        if (!plan_open(&contest->plan, &contest->survey->maze) ||
            !spectrum_open(&contest->spectrum, &contest->plan, contest->steps, contest->steps,
                           true)) {
            drop_frontier(contest);
        }
    }
    if (contest->frontier_is != READY ||
        contest->plan.cost / FRONTIER_OVERESTIMATE > contest->turn) {
        return THINICE_UNKNOWN;
    }
    search->stage = "frontier";
    thinice_status status = spectrum_run(&contest->spectrum, turn_from_now(contest, contest->turn));
    if (status == THINICE_SOLVED) {
        status = spectrum_next_route(&contest->spectrum, &search->route);
    }
    if (contest->spectrum.pool.failed) {
        drop_frontier(contest);
    }
    return status == THINICE_IMPOSSIBLE ? refute_by_search(search, contest->steps) : status;
}

static thinice_status try_walk(struct contest *contest)
{
    struct search *search = contest->search;
    if (!engine_is_on(search, BONE_WALK)) {
        return THINICE_UNKNOWN;
    }
    if (!contest->walk.survey &&
        !walk_open(&contest->walk, contest->survey, contest->steps, contest->steps)) {
        budget_halt_for_memory(&search->budget);
        return THINICE_UNKNOWN;
    }
    search->stage = "searching";
    thinice_status status =
        walk_next(&contest->walk, turn_from_now(contest, contest->turn / MINOR_SHARE));
    if (status == THINICE_SOLVED) {
        buffer_clear(&search->route);
        buffer_add_text(&search->route, contest->walk.route);
    }
    return status == THINICE_IMPOSSIBLE ? refute_by_search(search, contest->steps) : status;
}

/* With a longer route known, T is approached afresh from both sides. */
static thinice_status steer_on(struct contest *contest)
{
    if (contest->overshot) {
        thinice_status status = shorten_long_route(contest);
        return status == THINICE_UNKNOWN ? grow_shortest_route(contest) : status;
    }
    if (!engine_is_on(contest->search, BONE_STEERING)) {
        return THINICE_UNKNOWN;
    }
    return steer(contest, contest->turn / (contest->longest_is == READY ? MINOR_SHARE : 1));
}

static thinice_status play_round(struct contest *contest)
{
    static thinice_status (*const ENGINES[])(struct contest *) = {
        try_walk, try_factor, try_mending, try_frontier, try_sat, steer_on};
    struct budget *budget = &contest->search->budget;
    thinice_status status = THINICE_UNKNOWN;
    for (size_t i = 0; i < COUNT_OF(ENGINES) && status == THINICE_UNKNOWN; i++) {
        status = budget_spend(budget, 1) ? ENGINES[i](contest) : THINICE_UNKNOWN;
    }
    return status;
}

thinice_status contest_run(struct survey *survey, long steps, uint64_t most_rounds)
{
    struct budget *budget = &survey->search->budget;
    struct contest contest = {
        .search = survey->search, .survey = survey, .steps = steps, .turn = FIRST_TURN};
    thinice_status status = THINICE_UNKNOWN;
    if (trail_open(&contest.trail, &survey->maze)) {
        status = grow_shortest_route(&contest);
    } else {
        budget_halt_for_memory(budget);
    }
    contest.turn += steering_turn(&contest) / 4;
    for (uint64_t round = 0;
         status == THINICE_UNKNOWN && round < most_rounds && !budget_stopped(budget); round++) {
        status = play_round(&contest);
        contest.turn = turn_doubled(contest.turn);
        /* What is left would hardly ever finish, and more memory probably would. */
        if (status == THINICE_UNKNOWN && contest.starved && round == ROUNDS_WHEN_STARVED) {
            budget_halt_for_memory(budget);
        }
    }
    drop_frontier(&contest);
    longest_close(&contest.longest);
    walk_close(&contest.walk);
    trail_close(&contest.trail);
    return status;
}
