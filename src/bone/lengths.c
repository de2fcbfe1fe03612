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

struct length_finder {
    struct search *search;
    const thinice_board *board;
    struct quick_bounds bounds;
    struct arena arena;
    uint8_t *findings; /* for each length up to the first upper bound */
    long open_count, longest_found;
    struct reroute reroute;
    struct frontier_order order;
    struct frontier_lengths length_sets;
    bool has_frontier;
    uint64_t frontier_work; /* so far */
};

static void record(struct length_finder *finder, long steps, bool found)
{
    finder->open_count -= finder->findings[steps] == OPEN;
    finder->findings[steps] = found ? FOUND : RULED_OUT;
    if (found && steps > finder->longest_found) {
        finder->longest_found = steps;
    }
}

static bool goes_on(struct length_finder *finder)
{
    return finder->open_count > 0 && budget_spend(&finder->search->budget, 1);
}

static void drop_frontier(struct length_finder *finder)
{
    frontier_lengths_close(&finder->length_sets);
    frontier_order_close(&finder->order);
    finder->has_frontier = false;
}

/* Lets the sweep catch up with the work that the other engines have done. */
static void run_frontier(struct length_finder *finder)
{
    const struct quick_bounds *bounds = &finder->bounds;
    struct budget *budget = &finder->search->budget;
    uint64_t share = FIRST_FRONTIER_TURN + budget->work - finder->frontier_work;
    if (!finder->has_frontier || finder->order.cost / FRONTIER_OVERESTIMATE > share ||
        finder->frontier_work >= share) {
        return;
    }
    finder->search->stage = TR_LATER("frontier");
    uint64_t began = budget->work;
    if (frontier_lengths_run(&finder->length_sets, began + share - finder->frontier_work) ==
        THINICE_SOLVED) {
        for (long steps = bounds->shortest; steps <= bounds->longest; steps += bounds->modulus) {
            record(finder, steps, frontier_lengths_has(&finder->length_sets, steps));
        }
    }
    finder->frontier_work += budget->work - began;
    if (finder->length_sets.arena.failed) {
        drop_frontier(finder);
    }
}

/* Steers the route through the open lengths, `stride` apart, until it keeps missing them. */
static void slide(struct length_finder *finder, long stride)
{
    struct search *search = finder->search;
    const struct quick_bounds *bounds = &finder->bounds;
    uint64_t turn = STEERING_WORK_PER_CELL * (uint64_t)bounds->blocks.cells;
    int misses = engine_is_on(search, BONE_STEERING) ? 0 : MOST_MISSES_IN_A_ROW;
    search->stage = TR_LATER("rerouting");
    for (long steps = finder->reroute.steps;
         steps >= bounds->shortest && steps <= bounds->longest && misses < MOST_MISSES_IN_A_ROW &&
         goes_on(finder);
         steps += stride) {
        if (finder->findings[steps] == OPEN) {
            bool hit = reroute_steer(&finder->reroute, steps, search->budget.work + turn);
            misses = hit ? 0 : misses + 1;
            record(finder, finder->reroute.steps, true);
        }
    }
}

/* Bumps add two steps at a time, so they pass through every length on their way. */
static void climb(struct length_finder *finder)
{
    const struct quick_bounds *bounds = &finder->bounds;
    reroute_lay_shortest(&finder->reroute, bounds->to_door);
    if (engine_is_on(finder->search, BONE_STEERING)) {
        reroute_add_bumps(&finder->reroute, bounds->longest);
    }
    for (long steps = bounds->shortest; steps <= finder->reroute.steps; steps += 2) {
        record(finder, steps, true);
    }
    slide(finder, bounds->modulus);
}

/* Takes in a proven bound on every route. */
static void rule_out_above(struct length_finder *finder, long bound)
{
    struct quick_bounds *bounds = &finder->bounds;
    while (bounds->longest > bound || finder->findings[bounds->longest] == RULED_OUT) {
        record(finder, bounds->longest, false);
        bounds->longest -= bounds->modulus;
    }
    finder->search->upper = bounds->longest;
}

/* Narrowing spoils the quick bounds for other lengths, so each length gets its own. */
static void decide(struct length_finder *finder, long steps)
{
    struct search *search = finder->search;
    run_frontier(finder);
    if (finder->findings[steps] != OPEN) {
        return;
    }
    struct quick_bounds own;
    thinice_status status = bone_screen(&own, search, finder->board, steps);
    if (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        status = bone_decide(&own, steps);
    }
    quick_bounds_close(&own);
    if (search->route.failed) {
        budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
    }
    if (!budget_stopped(&search->budget)) {
        record(finder, steps, status == THINICE_SOLVED);
    }
    rule_out_above(finder, search->upper);
    if (finder->findings[steps] == FOUND) {
        reroute_lay(&finder->reroute, buffer_text(&search->route));
        slide(finder, -finder->bounds.modulus);
    }
}

/* Most proofs near the top rule out every longer length too, so halving finds the longest with few
 * of them. It only orders the work: whatever it skips is still open afterwards. */
static void seek_longest(struct length_finder *finder)
{
    const struct quick_bounds *bounds = &finder->bounds;
    long too_long = bounds->longest + bounds->modulus;
    for (long steps = bounds->longest; steps > finder->longest_found && goes_on(finder);) {
        decide(finder, steps);
        too_long = finder->findings[steps] == FOUND ? too_long : steps;
        if (too_long > bounds->longest) {
            too_long = bounds->longest + bounds->modulus;
        }
        long strides = (too_long - finder->longest_found) / bounds->modulus;
        steps = finder->longest_found + strides / 2 * bounds->modulus;
    }
}

static void decide_the_rest(struct length_finder *finder)
{
    const struct quick_bounds *bounds = &finder->bounds;
    for (long steps = bounds->longest; steps > bounds->shortest && goes_on(finder);
         steps -= bounds->modulus) {
        decide(finder, steps);
    }
}

static void list_findings(struct length_finder *finder)
{
    struct search *search = finder->search;
    const struct quick_bounds *bounds = &finder->bounds;
    size_t most = (size_t)((bounds->longest - bounds->shortest) / bounds->modulus + 1);
    search->lengths = budget_alloc(&search->budget, most, sizeof *search->lengths);
    for (long steps = bounds->shortest; search->lengths && steps <= bounds->longest; steps++) {
        if (finder->findings[steps] == FOUND) {
            search->upper = search->lengths[search->length_count++] = steps;
        }
    }
}

static void decide_lengths(struct length_finder *finder)
{
    struct search *search = finder->search;
    struct quick_bounds *bounds = &finder->bounds;
    finder->open_count = (bounds->longest - bounds->shortest) / bounds->modulus + 1;
    finder->findings = arena_take(&finder->arena, (int)bounds->longest + 1, 1);
    if (!finder->findings || !reroute_open(&finder->reroute, &bounds->maze)) {
        budget_halt_for_memory(&search->budget);
        return;
    }
    climb(finder);
    if (goes_on(finder) && engine_is_on(search, BONE_FRONTIER)) {
        finder->has_frontier = true;
        if (!frontier_order_open(&finder->order, &bounds->maze) ||
            !frontier_lengths_open(&finder->length_sets, &finder->order, bounds->shortest,
                                   bounds->longest, false)) {
            drop_frontier(finder);
        }
    }
    seek_longest(finder);
    decide_the_rest(finder);
    drop_frontier(finder);
    if (!budget_stopped(&search->budget)) {
        list_findings(finder);
    }
}

thinice_status bone_find_lengths(struct search *search, const thinice_board *board)
{
    struct length_finder finder = {
        .search = search, .board = board, .arena = {.budget = &search->budget}};
    thinice_status status = quick_bounds_open(&finder.bounds, search, board);
    if (status == THINICE_SOLVED) {
        bool wants_reason = search->wants_reason;
        search->wants_reason = false; /* one length that fails is no reason for the whole */
        decide_lengths(&finder);
        search->wants_reason = wants_reason;
        buffer_clear(&search->route);
        status = budget_stopped(&search->budget) ? THINICE_UNKNOWN : THINICE_SOLVED;
    }
    reroute_close(&finder.reroute);
    arena_release(&finder.arena);
    quick_bounds_close(&finder.bounds);
    return status;
}
