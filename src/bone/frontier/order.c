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
struct candidate_order {
    const struct junction_graph *graph;
    int *order;
    int count;
    int8_t *widening; /* for each node, what placing it would add to the width */
    bool *placed;
    int width;
    uint64_t cost;
    uint64_t states[WIDEST + 1]; /* a guess for each width */
    struct random random;
};

static void begin_candidate(struct candidate_order *candidate)
{
    const struct junction_graph *graph = candidate->graph;
    for (int node = 0; node < graph->node_count; node++) {
        candidate->widening[node] = (int8_t)graph->nodes[node].degree;
        candidate->placed[node] = false;
    }
    candidate->count = candidate->width = 0;
    candidate->cost = 0;
    budget_spend(graph->maze->budget, (uint64_t)graph->node_count / 4);
}

/* False once the candidate is too wide. */
static bool place(struct candidate_order *candidate, int index)
{
    const struct junction *node = &candidate->graph->nodes[index];
    candidate->order[candidate->count++] = index;
    candidate->placed[index] = true;
    candidate->width += candidate->widening[index];
    for (int i = 0; i < node->degree; i++) {
        candidate->widening[junction_graph_across(candidate->graph, node->links[i], index)] -= 2;
    }
    bool fits = candidate->width <= WIDEST && budget_spend(candidate->graph->maze->budget, 3);
    candidate->cost = fits ? candidate->cost + candidate->states[candidate->width] : TOO_WIDE;
    return fits;
}

static void order_by_lines(struct candidate_order *candidate, bool by_rows)
{
    const struct maze *maze = candidate->graph->maze;
    begin_candidate(candidate);
    for (int i = 0; i < maze->size; i++) {
        int cell = by_rows ? i : i % maze->rows * maze->stride + i / maze->rows;
        int node = junction_graph_node_on(candidate->graph, cell);
        if (node != NONE && !place(candidate, node)) {
            return;
        }
    }
}

/* Of the nodes beyond the frontier, takes one that widens it least, leaning to the newest. */
static int take_next_node(struct candidate_order *candidate, int *candidates, int *count)
{
    int best = 0;
    for (int i = 1; i < *count; i++) {
        int excess = candidate->widening[candidates[i]] - candidate->widening[candidates[best]];
        if (excess < 0 || (excess == 0 && random_below(&candidate->random, 3) == 0)) {
            best = i;
        }
    }
    int node = candidates[best];
    memmove(&candidates[best], &candidates[best + 1], (size_t)(--*count - best) * sizeof(int));
    return node;
}

static void order_greedily(struct candidate_order *candidate, int first)
{
    const struct junction_graph *graph = candidate->graph;
    int candidates[WIDEST + 1] = {first};
    int count = 1;
    begin_candidate(candidate);
    while (count > 0) {
        int index = take_next_node(candidate, candidates, &count);
        if (!place(candidate, index)) {
            return;
        }
        for (int i = 0; i < graph->nodes[index].degree; i++) {
            int next = junction_graph_across(graph, graph->nodes[index].links[i], index);
            int at = 0;
            while (at < count && candidates[at] != next) {
                at++;
            }
            if (at == count && !candidate->placed[next]) {
                candidates[count++] = next;
            }
        }
    }
}

static void choose_order(struct frontier_order *order, struct candidate_order *candidate, int *best)
{
    const struct junction_graph *graph = &order->graph;
    struct budget *budget = graph->maze->budget;
    uint64_t began = budget->work;
    int last = junction_graph_node_on(graph, graph->maze->door);
    for (int attempt = 0; attempt < MOST_GREEDY_TRIES && !budget_stopped(budget); attempt++) {
        if (attempt < 2) {
            order_by_lines(candidate, attempt == 0);
        } else {
            /* Where one order ends is a far corner, and so a good place for the next to begin. */
            order_greedily(candidate, last);
            last = candidate->cost != TOO_WIDE && attempt % 4 != 0
                       ? candidate->order[candidate->count - 1]
                       : random_below(&candidate->random, graph->node_count);
        }
        if (candidate->cost < order->cost) {
            order->cost = candidate->cost;
            memcpy(best, candidate->order, (size_t)candidate->count * sizeof *best);
        }
        if (order->cost == TOO_WIDE
                ? attempt >= WIDE_MAZE_TRIES
                : budget->work - began > order->cost / PLANNING_SHARE && attempt >= 2) {
            return;
        }
    }
}

static void count_odd_ahead(struct frontier_order *order)
{
    const struct junction_graph *graph = &order->graph;
    for (int index = graph->node_count - 1; index >= 0; index--) {
        const struct stage *stage = &order->sweep.stages[index];
        int odd = maze_is_odd(graph->maze, graph->nodes[stage->node].cell);
        for (int i = 0; i < stage->onward_count; i++) {
            odd += graph->links[stage->onward_links[i]].odd_cells;
        }
        order->odd_ahead[index] = order->odd_ahead[index + 1] + odd;
    }
}

bool frontier_order_open(struct frontier_order *order, const struct maze *maze)
{
    *order = (struct frontier_order){.arena = {.budget = maze->budget}, .cost = TOO_WIDE};
    if (!junction_graph_open_whole(&order->graph, maze)) {
        return false;
    }
    int nodes = order->graph.node_count;
    struct candidate_order candidate = {.graph = &order->graph, .states = {4}};
    for (int width = 1; width <= WIDEST; width++) {
        candidate.states[width] = candidate.states[width - 1] * 12 / 5;
    }
    candidate.order = arena_take(&order->arena, nodes, sizeof(int));
    candidate.widening = arena_take(&order->arena, nodes, 1);
    candidate.placed = arena_take(&order->arena, nodes, sizeof(bool));
    int *best = arena_take(&order->arena, nodes, sizeof(int));
    if (!order->arena.failed) {
        choose_order(order, &candidate, best);
    }
    if (order->cost == TOO_WIDE) {
        return false;
    }
    order->sweep = (struct frontier_sweep){.graph = &order->graph, .single_loop = true};
    order->sweep.stages = arena_take(&order->arena, nodes, sizeof(struct stage));
    order->odd_ahead = arena_take(&order->arena, nodes + 1, sizeof(int));
    uint8_t *link_slots = arena_take(&order->arena, order->graph.link_count, 1);
    if (order->arena.failed || !prepare_sweep(&order->sweep, best, link_slots)) {
        return false;
    }
    count_odd_ahead(order);
    return true;
}

void frontier_order_close(struct frontier_order *order)
{
    junction_graph_close(&order->graph);
    arena_release(&order->arena);
}

struct step_range frontier_order_range(const struct frontier_order *order, int layer,
                                       struct step_range wanted)
{
    int ahead = order->odd_ahead[layer];
    int least = max_int(0, wanted.least - ahead);
    int most = min_int(order->odd_ahead[0] - ahead, wanted.least + wanted.width - 1);
    return (struct step_range){least, max_int(most - least + 1, 0)};
}
