#include "bone/variations.h"

#include "bone/reroute.h"

enum { MOST_VARIATIONS = 1 << 20, MOST_MISSES_IN_A_ROW = 24, STEERING_WORK_PER_CELL = 20 };

struct variations {
    const struct quick_bounds *bounds;
    struct reroute reroute;
    struct buffer route;
    uint64_t *seen; /* hashes; 0 is a free slot */
    size_t mask;
};

/* Routes with different hashes are different, so a collision can only lose one. */
static bool is_new(struct variations *variations)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < variations->route.size; i++) {
        hash = random_mix(hash + (uint64_t)variations->route.bytes[i]);
    }
    hash |= 1;
    size_t at = (size_t)(hash >> 1) & variations->mask;
    while (variations->seen[at] != 0 && variations->seen[at] != hash) {
        at = (at + 1) & variations->mask;
    }
    bool fresh = variations->seen[at] == 0;
    variations->seen[at] = hash;
    return fresh;
}

static bool vary(struct variations *variations, long steps, int attempt)
{
    const struct quick_bounds *bounds = variations->bounds;
    const struct budget *budget = &bounds->search->budget;
    uint64_t turn = STEERING_WORK_PER_CELL * (uint64_t)bounds->blocks.cells;
    long away = bounds->modulus * (1 + attempt / 4);
    bool lengthens =
        steps - away < bounds->shortest || (attempt % 2 && steps + away <= bounds->longest);
    reroute_steer(&variations->reroute, lengthens ? steps + away : steps - away,
                  budget->work + turn);
    return reroute_steer(&variations->reroute, steps, budget->work + turn);
}

static bool collect(struct variations *variations, const struct count_request *wanted)
{
    struct budget *budget = &variations->bounds->search->budget;
    long steps = variations->reroute.steps;
    uint64_t found = 0;
    for (int misses = 0; found < wanted->limit && misses < MOST_MISSES_IN_A_ROW; misses++) {
        if (!budget_spend(budget, (uint64_t)steps) ||
            (found > 0 && !vary(variations, steps, misses))) {
            continue;
        }
        reroute_spell(&variations->reroute, &variations->route);
        if (variations->route.failed) {
            budget_halt(budget, BUDGET_SYSTEM_FAILED);
        } else if (is_new(variations)) {
            found++;
            misses = NONE;
            if (wanted->on_route) {
                wanted->on_route(wanted->context, variations->route.bytes);
            }
        }
    }
    return found == wanted->limit && !budget_stopped(budget);
}

bool find_variations(const struct quick_bounds *bounds, const char *route,
                     const struct count_request *wanted)
{
    struct budget *budget = &bounds->search->budget;
    if (wanted->limit > MOST_VARIATIONS || !engine_is_on(bounds->search, BONE_STEERING)) {
        return false;
    }
    struct variations variations = {.bounds = bounds,
                                    .mask = ((size_t)4 << highest_bit_index(wanted->limit)) - 1};
    variations.seen = budget_try_alloc(budget, variations.mask + 1, sizeof *variations.seen);
    bool enough = variations.seen && reroute_open(&variations.reroute, &bounds->maze);
    if (enough) {
        bounds->search->stage = TR_LATER("rerouting");
        reroute_lay(&variations.reroute, route);
        enough = collect(&variations, wanted);
    }
    reroute_close(&variations.reroute);
    budget_free(budget, variations.seen);
    buffer_release(&variations.route);
    return enough;
}
