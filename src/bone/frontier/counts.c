#include "bone/frontier/counts.h"

/* A state has at most one arc for each way that a node's links could have been paired with the
 * frontier, which is far fewer than 2^16. So sums that begin below this cannot overflow. */
#define CROWDED_LIMB (UINT64_C(1) << 48)

static struct budget *budget_of(const struct tally *tally)
{
    return tally->plan->network.maze->budget;
}

static bool make_counts(struct tally *tally)
{
    tally->span = tally->steps == ANY_LENGTH ? (struct span){0, 1}
                                             : plan_span(tally->plan, tally->reached,
                                                         span_of_steps(tally->steps, tally->steps));
    uint64_t bytes = (uint64_t)tally->span.width * tally->limbs * sizeof(limb);
    tally->counts = budget_try_alloc(budget_of(tally), tally->layer.state_count,
                                     bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX);
    return tally->counts != NULL;
}

static limb *count_of(const struct tally *tally, uint32_t state, int odd_cells)
{
    size_t index = (size_t)state * (size_t)tally->span.width;
    return tally->counts + (index + (size_t)(odd_cells - tally->span.least)) * tally->limbs;
}

bool tally_open(struct tally *tally, const struct plan *plan, long steps)
{
    *tally = (struct tally){.plan = plan, .steps = steps, .limbs = 1};
    if (!layer_first(&tally->layer, budget_of(tally)) || !make_counts(tally)) {
        return false;
    }
    if (tally->span.width > 0) {
        tally->counts[0] = 1;
    }
    return true;
}

void tally_close(struct tally *tally)
{
    if (tally->plan) {
        layer_release(&tally->layer, budget_of(tally));
        budget_free(budget_of(tally), tally->counts);
        tally->counts = NULL;
    }
}

static void add_arc(struct tally *next, const struct tally *tally, struct arc arc, int gain)
{
    int first = max_int(next->span.least, tally->span.least + gain);
    int end =
        min_int(next->span.least + next->span.width, tally->span.least + tally->span.width + gain);
    for (int odd_cells = first; odd_cells < end; odd_cells++) {
        natural_add(count_of(next, arc.to, odd_cells), next->limbs,
                    count_of(tally, arc.from, odd_cells - gain), tally->limbs);
    }
}

/* Abandons the states with no route of a useful length, and notes if the counts need more room. */
static void review(struct tally *tally, uint64_t work_each)
{
    for (uint32_t state = 0;
         state < tally->layer.state_count && budget_spend(budget_of(tally), work_each / 2);
         state++) {
        const limb *counts = count_of(tally, state, tally->span.least);
        size_t size = natural_size(counts, (size_t)tally->span.width * tally->limbs);
        for (size_t top = tally->limbs - 1; top < size; top += tally->limbs) {
            tally->needs_limb |= counts[top] >= CROWDED_LIMB;
        }
        if (size == 0) {
            layer_abandon(&tally->layer, state);
        }
    }
}

static bool advance(struct tally *next, const struct tally *tally)
{
    const struct sweep *sweep = &tally->plan->sweep;
    *next = (struct tally){.plan = tally->plan,
                           .steps = tally->steps,
                           .reached = tally->reached + 1,
                           .limbs = tally->limbs + tally->needs_limb};
    if (!layer_next(&next->layer, &tally->layer, sweep, tally->reached) || !make_counts(next)) {
        return false;
    }
    int gains[CHOICES] = {0};
    if (tally->steps != ANY_LENGTH) {
        sweep_odd_gains(sweep, tally->reached, gains);
    }
    uint64_t work_each = 1 + (uint64_t)next->span.width * next->limbs / 8;
    for (uint32_t i = 0; i < next->layer.arc_count && budget_spend(budget_of(tally), work_each);
         i++) {
        add_arc(next, tally, next->layer.arcs[i], gains[next->layer.arcs[i].choice]);
    }
    review(next, work_each);
    return !budget_stopped(budget_of(tally));
}

thinice_status tally_run(struct tally *tally, uint64_t until)
{
    while (tally->reached < tally->plan->network.node_count) {
        if (budget_of(tally)->work >= until) {
            return THINICE_UNKNOWN;
        }
        struct tally next;
        bool advanced = advance(&next, tally);
        tally_close(tally);
        *tally = next;
        if (!advanced) {
            tally_close(tally);
            return THINICE_UNKNOWN;
        }
    }
    bool any = tally->layer.state_count > 0 && tally->span.width > 0 &&
               natural_size(tally->counts, tally->limbs) > 0;
    return any ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}
