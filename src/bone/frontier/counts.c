#include "bone/frontier/counts.h"

/* A state has at most one arc for each way that a node's links could have been paired with the
 * frontier, which is far fewer than 2^16. So sums that begin below this cannot overflow. */
#define CROWDED_LIMB (UINT64_C(1) << 48)

static struct budget *budget_of(const struct frontier_counts *route_counts)
{
    return route_counts->order->graph.maze->budget;
}

static bool make_counts(struct frontier_counts *route_counts)
{
    route_counts->range =
        route_counts->steps == ANY_LENGTH
            ? (struct step_range){0, 1}
            : frontier_order_range(route_counts->order, route_counts->reached,
                                   range_of_steps(route_counts->steps, route_counts->steps));
    uint64_t bytes = (uint64_t)route_counts->range.width * route_counts->limbs * sizeof(limb);
    route_counts->counts =
        budget_try_alloc(budget_of(route_counts), route_counts->layer.state_count,
                         bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX);
    return route_counts->counts != NULL;
}

static limb *count_of(const struct frontier_counts *route_counts, uint32_t state, int odd_cells)
{
    size_t index = (size_t)state * (size_t)route_counts->range.width;
    return route_counts->counts +
           (index + (size_t)(odd_cells - route_counts->range.least)) * route_counts->limbs;
}

bool frontier_counts_open(struct frontier_counts *route_counts, const struct frontier_order *order,
                          long steps)
{
    *route_counts = (struct frontier_counts){.order = order, .steps = steps, .limbs = 1};
    if (!layer_first(&route_counts->layer, budget_of(route_counts)) || !make_counts(route_counts)) {
        return false;
    }
    if (route_counts->range.width > 0) {
        route_counts->counts[0] = 1;
    }
    return true;
}

void frontier_counts_close(struct frontier_counts *route_counts)
{
    if (route_counts->order) {
        layer_release(&route_counts->layer, budget_of(route_counts));
        budget_free(budget_of(route_counts), route_counts->counts);
        route_counts->counts = NULL;
    }
}

static void add_arc(struct frontier_counts *next, const struct frontier_counts *route_counts,
                    struct arc arc, int gain)
{
    int first = max_int(next->range.least, route_counts->range.least + gain);
    int end = min_int(next->range.least + next->range.width,
                      route_counts->range.least + route_counts->range.width + gain);
    for (int odd_cells = first; odd_cells < end; odd_cells++) {
        natural_add(count_of(next, arc.to, odd_cells), next->limbs,
                    count_of(route_counts, arc.from, odd_cells - gain), route_counts->limbs);
    }
}

/* Abandons the states with no route of a useful length, and notes if the counts need more room. */
static void review(struct frontier_counts *route_counts, uint64_t work_each)
{
    for (uint32_t state = 0; state < route_counts->layer.state_count &&
                             budget_spend(budget_of(route_counts), work_each / 2);
         state++) {
        const limb *counts = count_of(route_counts, state, route_counts->range.least);
        size_t size = natural_size(counts, (size_t)route_counts->range.width * route_counts->limbs);
        for (size_t top = route_counts->limbs - 1; top < size; top += route_counts->limbs) {
            route_counts->needs_limb |= counts[top] >= CROWDED_LIMB;
        }
        if (size == 0) {
            layer_abandon(&route_counts->layer, state);
        }
    }
}

static bool advance(struct frontier_counts *next, const struct frontier_counts *route_counts)
{
    const struct frontier_sweep *sweep = &route_counts->order->sweep;
    *next = (struct frontier_counts){.order = route_counts->order,
                                     .steps = route_counts->steps,
                                     .reached = route_counts->reached + 1,
                                     .limbs = route_counts->limbs + route_counts->needs_limb};
    if (!layer_next(&next->layer, &route_counts->layer, sweep, route_counts->reached) ||
        !make_counts(next)) {
        return false;
    }
    int gains[CHOICES] = {0};
    if (route_counts->steps != ANY_LENGTH) {
        sweep_odd_gains(sweep, route_counts->reached, gains);
    }
    uint64_t work_each = 1 + (uint64_t)next->range.width * next->limbs / 8;
    for (uint32_t i = 0;
         i < next->layer.arc_count && budget_spend(budget_of(route_counts), work_each); i++) {
        add_arc(next, route_counts, next->layer.arcs[i], gains[next->layer.arcs[i].choice]);
    }
    review(next, work_each);
    return !budget_stopped(budget_of(route_counts));
}

thinice_status frontier_counts_run(struct frontier_counts *route_counts, uint64_t until)
{
    while (route_counts->reached < route_counts->order->graph.node_count) {
        if (budget_of(route_counts)->work >= until) {
            return THINICE_UNKNOWN;
        }
        struct frontier_counts next;
        bool advanced = advance(&next, route_counts);
        frontier_counts_close(route_counts);
        *route_counts = next;
        if (!advanced) {
            frontier_counts_close(route_counts);
            return THINICE_UNKNOWN;
        }
    }
    bool any = route_counts->layer.state_count > 0 && route_counts->range.width > 0 &&
               natural_size(route_counts->counts, route_counts->limbs) > 0;
    return any ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}
