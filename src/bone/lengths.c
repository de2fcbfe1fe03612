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

struct length_search {
    struct search *search;
    const thinice_board *board;
    struct quick_bounds bounds;
    struct arena arena;
    uint8_t *findings; /* for each length up to the quick bounds's first bound */
    long open_count, longest_found;
    struct reroute reroute;
    struct frontier_order order;
    struct frontier_lengths length_sets;
    bool has_frontier;
    uint64_t frontier_work; /* so far */
};

static void record(struct length_search *length_search, long steps, bool found)
{
    length_search->open_count -= length_search->findings[steps] == OPEN;
    length_search->findings[steps] = found ? FOUND : RULED_OUT;
    if (found && steps > length_search->longest_found) {
        length_search->longest_found = steps;
    }
}

static bool goes_on(struct length_search *length_search)
{
    return length_search->open_count > 0 && budget_spend(&length_search->search->budget, 1);
}

static void drop_frontier(struct length_search *length_search)
{
    frontier_lengths_close(&length_search->length_sets);
    frontier_order_close(&length_search->order);
    length_search->has_frontier = false;
}

/* Lets the sweep catch up with the work that the other engines have done. */
static void run_frontier(struct length_search *length_search)
{
    const struct quick_bounds *bounds = &length_search->bounds;
    struct budget *budget = &length_search->search->budget;
    uint64_t share = FIRST_FRONTIER_TURN + budget->work - length_search->frontier_work;
    if (!length_search->has_frontier || length_search->order.cost / FRONTIER_OVERESTIMATE > share ||
        length_search->frontier_work >= share) {
        return;
    }
    length_search->search->stage = "frontier";
    uint64_t began = budget->work;
    if (frontier_lengths_run(&length_search->length_sets,
                             began + share - length_search->frontier_work) == THINICE_SOLVED) {
        for (long steps = bounds->shortest; steps <= bounds->longest; steps += bounds->modulus) {
            record(length_search, steps, frontier_lengths_has(&length_search->length_sets, steps));
        }
    }
    length_search->frontier_work += budget->work - began;
    if (length_search->length_sets.arena.failed) {
        drop_frontier(length_search);
    }
}

/* Steers the route through the open lengths, `stride` apart, until it keeps missing them. */
static void slide(struct length_search *length_search, long stride)
{
    struct search *search = length_search->search;
    const struct quick_bounds *bounds = &length_search->bounds;
    uint64_t turn = STEERING_WORK_PER_CELL * (uint64_t)bounds->blocks.cells;
    int misses = engine_is_on(search, BONE_STEERING) ? 0 : MOST_MISSES_IN_A_ROW;
    search->stage = "rerouting";
    for (long steps = length_search->reroute.steps;
         steps >= bounds->shortest && steps <= bounds->longest && misses < MOST_MISSES_IN_A_ROW &&
         goes_on(length_search);
         steps += stride) {
        if (length_search->findings[steps] == OPEN) {
            bool hit = reroute_steer(&length_search->reroute, steps, search->budget.work + turn);
            misses = hit ? 0 : misses + 1;
            record(length_search, length_search->reroute.steps, true);
        }
    }
}

/* Bumps add two steps at a time, so they pass through every length on their way. */
static void climb(struct length_search *length_search)
{
    const struct quick_bounds *bounds = &length_search->bounds;
    reroute_lay_shortest(&length_search->reroute, bounds->to_door);
    if (engine_is_on(length_search->search, BONE_STEERING)) {
        reroute_add_bumps(&length_search->reroute, bounds->longest);
    }
    for (long steps = bounds->shortest; steps <= length_search->reroute.steps; steps += 2) {
        record(length_search, steps, true);
    }
    slide(length_search, bounds->modulus);
}

/* Takes in a proven bound on every route. */
static void rule_out_above(struct length_search *length_search, long bound)
{
    struct quick_bounds *bounds = &length_search->bounds;
    while (bounds->longest > bound || length_search->findings[bounds->longest] == RULED_OUT) {
        record(length_search, bounds->longest, false);
        bounds->longest -= bounds->modulus;
    }
    length_search->search->upper = bounds->longest;
}

/* Narrowing spoils a quick bounds for other lengths, so each length gets its own. */
static void decide(struct length_search *length_search, long steps)
{
    struct search *search = length_search->search;
    run_frontier(length_search);
    if (length_search->findings[steps] != OPEN) {
        return;
    }
    struct quick_bounds own;
    thinice_status status = bone_screen(&own, search, length_search->board, steps);
    if (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        status = bone_decide(&own, steps);
    }
    quick_bounds_close(&own);
    if (search->route.failed) {
        budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
    }
    if (!budget_stopped(&search->budget)) {
        record(length_search, steps, status == THINICE_SOLVED);
    }
    rule_out_above(length_search, search->upper);
    if (length_search->findings[steps] == FOUND) {
        reroute_lay(&length_search->reroute, buffer_text(&search->route));
        slide(length_search, -length_search->bounds.modulus);
    }
}

/* Most proofs near the top rule out every longer length too, so halving finds the longest with few
 * of them. It only orders the work: whatever it skips is still open afterwards. */
static void seek_longest(struct length_search *length_search)
{
    const struct quick_bounds *bounds = &length_search->bounds;
    long too_long = bounds->longest + bounds->modulus;
    for (long steps = bounds->longest;
         steps > length_search->longest_found && goes_on(length_search);) {
        decide(length_search, steps);
        too_long = length_search->findings[steps] == FOUND ? too_long : steps;
        if (too_long > bounds->longest) {
            too_long = bounds->longest + bounds->modulus;
        }
        long strides = (too_long - length_search->longest_found) / bounds->modulus;
        steps = length_search->longest_found + strides / 2 * bounds->modulus;
    }
}

static void decide_the_rest(struct length_search *length_search)
{
    const struct quick_bounds *bounds = &length_search->bounds;
    for (long steps = bounds->longest; steps > bounds->shortest && goes_on(length_search);
         steps -= bounds->modulus) {
        decide(length_search, steps);
    }
}

static void list_findings(struct length_search *length_search)
{
    struct search *search = length_search->search;
    const struct quick_bounds *bounds = &length_search->bounds;
    size_t most = (size_t)((bounds->longest - bounds->shortest) / bounds->modulus + 1);
    search->lengths = budget_alloc(&search->budget, most, sizeof *search->lengths);
    for (long steps = bounds->shortest; search->lengths && steps <= bounds->longest; steps++) {
        if (length_search->findings[steps] == FOUND) {
            search->upper = search->lengths[search->length_count++] = steps;
        }
    }
}

static void take_length_search(struct length_search *length_search)
{
    struct search *search = length_search->search;
    struct quick_bounds *bounds = &length_search->bounds;
    length_search->open_count = (bounds->longest - bounds->shortest) / bounds->modulus + 1;
    length_search->findings = arena_take(&length_search->arena, (int)bounds->longest + 1, 1);
    if (!length_search->findings || !reroute_open(&length_search->reroute, &bounds->maze)) {
        budget_halt_for_memory(&search->budget);
        return;
    }
    climb(length_search);
    if (goes_on(length_search) && engine_is_on(search, BONE_FRONTIER)) {
        length_search->has_frontier = true;
        if (!frontier_order_open(&length_search->order, &bounds->maze) ||
            !frontier_lengths_open(&length_search->length_sets, &length_search->order,
                                   bounds->shortest, bounds->longest, false)) {
            drop_frontier(length_search);
        }
    }
    seek_longest(length_search);
    decide_the_rest(length_search);
    drop_frontier(length_search);
    if (!budget_stopped(&search->budget)) {
        list_findings(length_search);
    }
}

thinice_status bone_find_lengths(struct search *search, const thinice_board *board)
{
    struct length_search length_search = {
        .search = search, .board = board, .arena = {.budget = &search->budget}};
    thinice_status status = quick_bounds_open(&length_search.bounds, search, board);
    if (status == THINICE_SOLVED) {
        bool wants_reason = search->wants_reason;
        search->wants_reason = false; /* one length that fails is no reason for the whole */
        take_length_search(&length_search);
        search->wants_reason = wants_reason;
        buffer_clear(&search->route);
        status = budget_stopped(&search->budget) ? THINICE_UNKNOWN : THINICE_SOLVED;
    }
    reroute_close(&length_search.reroute);
    arena_release(&length_search.arena);
    quick_bounds_close(&length_search.bounds);
    return status;
}
