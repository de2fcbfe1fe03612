#include "bone/frontier/window.h"

/* Each link gets a random bonus, so small that all of them together are worth less than a cell. */
enum { MOST_BONUS = 64, CELL_POINTS = MOST_BONUS * 2 * PATCH_MOST_CELLS };

struct score {
    int64_t points;
    uint32_t arc; /* that earned them */
    bool reached;
};

bool patch_open(struct patch *patch, const struct maze *maze)
{
    *patch = (struct patch){.pool = {.budget = maze->budget}};
    int cells = min_int(maze->size, PATCH_MOST_CELLS);
    patch->sweep.network = &patch->network;
    patch->sweep.stages = pool_take(&patch->pool, cells, sizeof(struct stage));
    patch->exits = pool_take(&patch->pool, maze->size, 1);
    patch->link_slots = pool_take(&patch->pool, 2 * cells, 1);
    patch->layers = pool_take(&patch->pool, cells + 1, sizeof(struct layer));
    patch->scores = pool_take(&patch->pool, cells + 1, sizeof(struct score *));
    return !patch->pool.failed && network_open(&patch->network, maze, cells);
}

void patch_close(struct patch *patch)
{
    network_close(&patch->network);
    pool_release(&patch->pool);
}

static void price_choices(struct patch *patch, int stage, int loop_cost, int64_t points[CHOICES])
{
    const struct stage *plan = &patch->sweep.stages[stage];
    int64_t *using_node = points + CHOICE_USES_NODE;
    points[0] = 0;
    points[CHOICE_USES_NODE | CHOICE_CLOSES_LOOP] = (int64_t)(1 - loop_cost) * CELL_POINTS;
    using_node[0] = CELL_POINTS;
    for (int i = 0; i < plan->onward_count; i++) {
        int64_t link = (int64_t)patch->network.links[plan->onward_links[i]].cells * CELL_POINTS +
                       random_below(&patch->random, MOST_BONUS);
        for (int others = 0; others < 1 << i; others++) {
            using_node[1 << i | others] = using_node[others] + link;
        }
    }
}

static bool score_layer(struct patch *patch, int index, int loop_cost)
{
    struct budget *budget = patch->pool.budget;
    struct layer *layer = &patch->layers[index];
    if (index == 0 ? !layer_first(layer, budget)
                   : !layer_next(layer, layer - 1, &patch->sweep, index - 1)) {
        return false;
    }
    struct score *scores = budget_try_alloc(budget, layer->state_count, sizeof *scores);
    patch->scores[index] = scores;
    if (!scores || index == 0) {
        return scores != NULL;
    }
    int64_t points[CHOICES];
    price_choices(patch, index - 1, loop_cost, points);
    for (uint32_t i = 0; i < layer->arc_count; i++) {
        const struct arc *arc = &layer->arcs[i];
        int64_t total = patch->scores[index - 1][arc->from].points + points[arc->choice];
        if (!scores[arc->to].reached || total > scores[arc->to].points) {
            scores[arc->to] = (struct score){total, i, true};
        }
    }
    return layer->state_count > 0;
}

bool patch_solve(struct patch *patch, int loop_cost, uint64_t allowance, uint8_t *edges)
{
    struct budget *budget = patch->pool.budget;
    uint64_t until = budget->work + allowance;
    int made = 0;
    bool solved =
        network_connect(&patch->network) && sweep_plan(&patch->sweep, NULL, patch->link_slots);
    for (; solved && made <= patch->network.node_count; made++) {
        solved = score_layer(patch, made, loop_cost) && budget->work < until;
    }
    uint32_t state = 0;
    for (int index = made - 1; index >= 0; index--) {
        if (solved && index > 0) {
            struct arc arc = patch->layers[index].arcs[patch->scores[index][state].arc];
            sweep_draw(&patch->sweep, index - 1, arc.choice, edges);
            state = arc.from;
        }
        layer_release(&patch->layers[index], budget);
        budget_free(budget, patch->scores[index]);
        patch->scores[index] = NULL;
    }
    return solved;
}
