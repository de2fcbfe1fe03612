/* Every T that works. A narrow maze gets the exact set from one sweep. Otherwise a few lengths are
 * decided one by one, and each route that turns up is steered through the lengths around it. */
#include "bone/bone.h"

#include "bone/frontier/lengths.h"
#include "bone/reroute.h"
#include "bone/solve.h"

enum {
    STEERING_WORK_PER_CELL = 20,
    MOST_MISSES_IN_A_ROW = 4,
    FIRST_FRONTIER_TURN = 300000,
    FRONTIER_OVERESTIMATE = 16
};

enum finding { OPEN, FOUND, RULED_OUT };

struct census {
    struct search *search;
    const thinice_board *board;
    struct survey survey;
    struct pool pool;
    uint8_t *findings; /* for each length up to the survey's first bound */
    long open_count, longest_found;
    struct trail trail;
    struct plan plan;
    struct spectrum spectrum;
    bool has_frontier;
    uint64_t frontier_work; /* so far */
};

static void record(struct census *census, long steps, bool found)
{
    census->open_count -= census->findings[steps] == OPEN;
    census->findings[steps] = found ? FOUND : RULED_OUT;
    if (found && steps > census->longest_found) {
        census->longest_found = steps;
    }
}

static bool goes_on(struct census *census)
{
    return census->open_count > 0 && budget_spend(&census->search->budget, 1);
}

static void drop_frontier(struct census *census)
{
    spectrum_close(&census->spectrum);
    plan_close(&census->plan);
    census->has_frontier = false;
}

/* Lets the sweep catch up with the work that the other engines have done. */
static void run_frontier(struct census *census)
{
    const struct survey *survey = &census->survey;
    struct budget *budget = &census->search->budget;
    uint64_t share = FIRST_FRONTIER_TURN + budget->work - census->frontier_work;
    if (!census->has_frontier || census->plan.cost / FRONTIER_OVERESTIMATE > share ||
        census->frontier_work >= share) {
        return;
    }
    census->search->stage = "frontier";
    uint64_t began = budget->work;
    if (spectrum_run(&census->spectrum, began + share - census->frontier_work) == THINICE_SOLVED) {
        for (long steps = survey->shortest; steps <= survey->longest; steps += survey->modulus) {
            record(census, steps, spectrum_has(&census->spectrum, steps));
        }
    }
    census->frontier_work += budget->work - began;
    if (census->spectrum.pool.failed) {
        drop_frontier(census);
    }
}

/* Steers the route through the open lengths, `stride` apart, until it keeps missing them. */
static void slide(struct census *census, long stride)
{
    struct search *search = census->search;
    const struct survey *survey = &census->survey;
    uint64_t turn = STEERING_WORK_PER_CELL * (uint64_t)survey->blocks.cells;
    int misses = engine_is_on(search, BONE_STEERING) ? 0 : MOST_MISSES_IN_A_ROW;
    search->stage = "rerouting";
    for (long steps = census->trail.steps; steps >= survey->shortest && steps <= survey->longest &&
                                           misses < MOST_MISSES_IN_A_ROW && goes_on(census);
         steps += stride) {
        if (census->findings[steps] == OPEN) {
            bool hit = trail_steer(&census->trail, steps, search->budget.work + turn);
            misses = hit ? 0 : misses + 1;
            record(census, census->trail.steps, true);
        }
    }
}

/* Bumps add two steps at a time, so they pass through every length on their way. */
static void climb(struct census *census)
{
    const struct survey *survey = &census->survey;
    trail_lay_shortest(&census->trail, survey->to_door);
    if (engine_is_on(census->search, BONE_STEERING)) {
        trail_add_bumps(&census->trail, survey->longest);
    }
    for (long steps = survey->shortest; steps <= census->trail.steps; steps += 2) {
        record(census, steps, true);
    }
    slide(census, survey->modulus);
}

/* Takes in a proven bound on every route. */
static void rule_out_above(struct census *census, long bound)
{
    struct survey *survey = &census->survey;
    while (survey->longest > bound || census->findings[survey->longest] == RULED_OUT) {
        record(census, survey->longest, false);
        survey->longest -= survey->modulus;
    }
    census->search->upper = survey->longest;
}

/* Narrowing spoils a survey for other lengths, so each length gets its own. */
static void decide(struct census *census, long steps)
{
    struct search *search = census->search;
    run_frontier(census);
    if (census->findings[steps] != OPEN) {
        return;
    }
    struct survey own;
    thinice_status status = bone_screen(&own, search, census->board, steps);
    if (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        status = bone_decide(&own, steps);
    }
    survey_close(&own);
    if (search->route.failed) {
        budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
    }
    if (!budget_stopped(&search->budget)) {
        record(census, steps, status == THINICE_SOLVED);
    }
    rule_out_above(census, search->upper);
    if (census->findings[steps] == FOUND) {
        trail_lay(&census->trail, buffer_text(&search->route));
        slide(census, -census->survey.modulus);
    }
}

/* Most proofs near the top rule out every longer length too, so halving finds the longest with few
 * of them. It only orders the work: whatever it skips is still open afterwards. */
static void seek_longest(struct census *census)
{
    const struct survey *survey = &census->survey;
    long too_long = survey->longest + survey->modulus;
    for (long steps = survey->longest; steps > census->longest_found && goes_on(census);) {
        decide(census, steps);
        too_long = census->findings[steps] == FOUND ? too_long : steps;
        if (too_long > survey->longest) {
            too_long = survey->longest + survey->modulus;
        }
        long strides = (too_long - census->longest_found) / survey->modulus;
        steps = census->longest_found + strides / 2 * survey->modulus;
    }
}

static void decide_the_rest(struct census *census)
{
    const struct survey *survey = &census->survey;
    for (long steps = survey->longest; steps > survey->shortest && goes_on(census);
         steps -= survey->modulus) {
        decide(census, steps);
    }
}

static void list_findings(struct census *census)
{
    struct search *search = census->search;
    const struct survey *survey = &census->survey;
    size_t most = (size_t)((survey->longest - survey->shortest) / survey->modulus + 1);
    search->lengths = budget_alloc(&search->budget, most, sizeof *search->lengths);
    for (long steps = survey->shortest; search->lengths && steps <= survey->longest; steps++) {
        if (census->findings[steps] == FOUND) {
            search->upper = search->lengths[search->length_count++] = steps;
        }
    }
}

static void take_census(struct census *census)
{
    struct search *search = census->search;
    struct survey *survey = &census->survey;
    census->open_count = (survey->longest - survey->shortest) / survey->modulus + 1;
    census->findings = pool_take(&census->pool, (int)survey->longest + 1, 1);
    if (!census->findings || !trail_open(&census->trail, &survey->maze)) {
        budget_halt_for_memory(&search->budget);
        return;
    }
    climb(census);
    if (goes_on(census) && engine_is_on(search, BONE_FRONTIER)) {
        census->has_frontier = true;
        if (!plan_open(&census->plan, &survey->maze) ||
            !spectrum_open(&census->spectrum, &census->plan, survey->shortest, survey->longest,
                           false)) {
            drop_frontier(census);
        }
    }
    seek_longest(census);
    decide_the_rest(census);
    drop_frontier(census);
    if (!budget_stopped(&search->budget)) {
        list_findings(census);
    }
}

thinice_status bone_find_lengths(struct search *search, const thinice_board *board)
{
    struct census census = {.search = search, .board = board, .pool = {.budget = &search->budget}};
    thinice_status status = survey_open(&census.survey, search, board);
    if (status == THINICE_SOLVED) {
        bool wants_reason = search->wants_reason;
        search->wants_reason = false; /* one length that fails is no reason for the whole */
        take_census(&census);
        search->wants_reason = wants_reason;
        buffer_clear(&search->route);
        status = budget_stopped(&search->budget) ? THINICE_UNKNOWN : THINICE_SOLVED;
    }
    trail_close(&census.trail);
    pool_release(&census.pool);
    survey_close(&census.survey);
    return status;
}
