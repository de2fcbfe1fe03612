#include "bone/frontier/order.h"

#include "core/random.h"

#include <string.h>

enum {
    WIDEST = FRONTIER_SLOTS - 1, /* one slot joins the start to the door */
    MOST_GREEDY_TRIES = 200,
    WIDE_MAZE_TRIES = 12, /* while no order fits */
    PLANNING_SHARE = 64   /* of the guessed cost, goes to finding a better order */
};

#define TOO_WIDE UINT64_MAX

/* An order in the making. */
struct draft {
    const struct network *network;
    int *order;
    int count;
    int8_t *widening; /* for each node, what placing it would add to the width */
    bool *placed;
    int width;
    uint64_t cost;
    uint64_t states[WIDEST + 1]; /* a guess for each width */
    struct random random;
};

static void begin_draft(struct draft *draft)
{
    const struct network *network = draft->network;
    for (int node = 0; node < network->node_count; node++) {
        draft->widening[node] = (int8_t)network->nodes[node].degree;
        draft->placed[node] = false;
    }
    draft->count = draft->width = 0;
    draft->cost = 0;
    budget_spend(network->maze->budget, (uint64_t)network->node_count / 4);
}

/* False once the draft is too wide. */
static bool place(struct draft *draft, int index)
{
    const struct node *node = &draft->network->nodes[index];
    draft->order[draft->count++] = index;
    draft->placed[index] = true;
    draft->width += draft->widening[index];
    for (int i = 0; i < node->degree; i++) {
        draft->widening[network_across(draft->network, node->links[i], index)] -= 2;
    }
    bool fits = draft->width <= WIDEST && budget_spend(draft->network->maze->budget, 3);
    draft->cost = fits ? draft->cost + draft->states[draft->width] : TOO_WIDE;
    return fits;
}

static void draft_by_lines(struct draft *draft, bool by_rows)
{
    const struct maze *maze = draft->network->maze;
    begin_draft(draft);
    for (int i = 0; i < maze->size; i++) {
        int cell = by_rows ? i : i % maze->rows * maze->stride + i / maze->rows;
        int node = network_node_on(draft->network, cell);
        if (node != NONE && !place(draft, node)) {
            return;
        }
    }
}

/* Of the nodes beyond the frontier, takes one that widens it least, leaning to the newest. */
static int take_candidate(struct draft *draft, int *candidates, int *count)
{
    int best = 0;
    for (int i = 1; i < *count; i++) {
        int excess = draft->widening[candidates[i]] - draft->widening[candidates[best]];
        if (excess < 0 || (excess == 0 && random_below(&draft->random, 3) == 0)) {
            best = i;
        }
    }
    int node = candidates[best];
    memmove(&candidates[best], &candidates[best + 1], (size_t)(--*count - best) * sizeof(int));
    return node;
}

static void draft_greedily(struct draft *draft, int first)
{
    const struct network *network = draft->network;
    int candidates[WIDEST + 1] = {first};
    int count = 1;
    begin_draft(draft);
    while (count > 0) {
        int index = take_candidate(draft, candidates, &count);
        if (!place(draft, index)) {
            return;
        }
        for (int i = 0; i < network->nodes[index].degree; i++) {
            int next = network_across(network, network->nodes[index].links[i], index);
            int at = 0;
            while (at < count && candidates[at] != next) {
                at++;
            }
            if (at == count && !draft->placed[next]) {
                candidates[count++] = next;
            }
        }
    }
}

static void choose_order(struct plan *plan, struct draft *draft, int *best)
{
    const struct network *network = &plan->network;
    struct budget *budget = network->maze->budget;
    uint64_t began = budget->work;
    int last = network_node_on(network, network->maze->door);
    for (int attempt = 0; attempt < MOST_GREEDY_TRIES && !budget_stopped(budget); attempt++) {
        if (attempt < 2) {
            draft_by_lines(draft, attempt == 0);
        } else {
            /* Where one order ends is a far corner, and so a good place for the next to begin. */
            draft_greedily(draft, last);
            last = draft->cost != TOO_WIDE && attempt % 4 != 0
                       ? draft->order[draft->count - 1]
                       : random_below(&draft->random, network->node_count);
        }
        if (draft->cost < plan->cost) {
            plan->cost = draft->cost;
            memcpy(best, draft->order, (size_t)draft->count * sizeof *best);
        }
        if (plan->cost == TOO_WIDE
                ? attempt >= WIDE_MAZE_TRIES
                : budget->work - began > plan->cost / PLANNING_SHARE && attempt >= 2) {
            return;
        }
    }
}

static void count_odd_ahead(struct plan *plan)
{
    const struct network *network = &plan->network;
    for (int index = network->node_count - 1; index >= 0; index--) {
        const struct stage *stage = &plan->sweep.stages[index];
        int odd = maze_is_odd(network->maze, network->nodes[stage->node].cell);
        for (int i = 0; i < stage->onward_count; i++) {
            odd += network->links[stage->onward_links[i]].odd_cells;
        }
        plan->odd_ahead[index] = plan->odd_ahead[index + 1] + odd;
    }
}

bool plan_open(struct plan *plan, const struct maze *maze)
{
    *plan = (struct plan){.pool = {.budget = maze->budget}, .cost = TOO_WIDE};
    if (!network_open_whole(&plan->network, maze)) {
        return false;
    }
    int nodes = plan->network.node_count;
    struct draft draft = {.network = &plan->network, .states = {4}};
    for (int width = 1; width <= WIDEST; width++) {
        draft.states[width] = draft.states[width - 1] * 12 / 5;
    }
    draft.order = pool_take(&plan->pool, nodes, sizeof(int));
    draft.widening = pool_take(&plan->pool, nodes, 1);
    draft.placed = pool_take(&plan->pool, nodes, sizeof(bool));
    int *order = pool_take(&plan->pool, nodes, sizeof(int));
    if (!plan->pool.failed) {
        choose_order(plan, &draft, order);
    }
    if (plan->cost == TOO_WIDE) {
        return false;
    }
    plan->sweep = (struct sweep){.network = &plan->network, .single_loop = true};
    plan->sweep.stages = pool_take(&plan->pool, nodes, sizeof(struct stage));
    plan->odd_ahead = pool_take(&plan->pool, nodes + 1, sizeof(int));
    uint8_t *link_slots = pool_take(&plan->pool, plan->network.link_count, 1);
    if (plan->pool.failed || !sweep_plan(&plan->sweep, order, link_slots)) {
        return false;
    }
    count_odd_ahead(plan);
    return true;
}

void plan_close(struct plan *plan)
{
    network_close(&plan->network);
    pool_release(&plan->pool);
}

struct span plan_span(const struct plan *plan, int layer, struct span wanted)
{
    int ahead = plan->odd_ahead[layer];
    int least = max_int(0, wanted.least - ahead);
    int most = min_int(plan->odd_ahead[0] - ahead, wanted.least + wanted.width - 1);
    return (struct span){least, max_int(most - least + 1, 0)};
}
