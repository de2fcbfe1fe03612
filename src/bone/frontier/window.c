#include "bone/frontier/window.h"

/* Each link gets a random bonus, so small that all of them together are worth less than a cell. */
enum { MOST_BONUS = 64, CELL_POINTS = MOST_BONUS * 2 * WINDOW_MOST_CELLS };

struct window_score {
    int64_t points;
    uint32_t arc; /* that earned them */
    bool reached;
};

bool window_open(struct window *window, const struct maze *maze)
{
    *window = (struct window){.arena = {.budget = maze->budget}};
    int cells = min_int(maze->size, WINDOW_MOST_CELLS);
    window->sweep.graph = &window->graph;
    window->sweep.stages = arena_take(&window->arena, cells, sizeof(struct stage));
    window->exits = arena_take(&window->arena, maze->size, 1);
    window->link_slots = arena_take(&window->arena, 2 * cells, 1);
    window->layers = arena_take(&window->arena, cells + 1, sizeof(struct layer));
    window->scores = arena_take(&window->arena, cells + 1, sizeof(struct window_score *));
    return !window->arena.failed && junction_graph_open(&window->graph, maze, cells);
}

void window_close(struct window *window)
{
    junction_graph_close(&window->graph);
    arena_release(&window->arena);
}

static void price_choices(struct window *window, int stage, int loop_cost, int64_t points[CHOICES])
{
    const struct stage *order = &window->sweep.stages[stage];
    int64_t *using_node = points + CHOICE_USES_NODE;
    points[0] = 0;
    points[CHOICE_USES_NODE | CHOICE_CLOSES_LOOP] = (int64_t)(1 - loop_cost) * CELL_POINTS;
    using_node[0] = CELL_POINTS;
    for (int i = 0; i < order->onward_count; i++) {
        int64_t link = (int64_t)window->graph.links[order->onward_links[i]].cells * CELL_POINTS +
                       random_below(&window->random, MOST_BONUS);
        for (int others = 0; others < 1 << i; others++) {
            using_node[1 << i | others] = using_node[others] + link;
        }
    }
}

static bool score_layer(struct window *window, int index, int loop_cost)
{
    struct budget *budget = window->arena.budget;
    struct layer *layer = &window->layers[index];
    if (index == 0 ? !layer_first(layer, budget)
                   : !layer_next(layer, layer - 1, &window->sweep, index - 1)) {
        return false;
    }
    struct window_score *scores = budget_try_alloc(budget, layer->state_count, sizeof *scores);
    window->scores[index] = scores;
    if (!scores || index == 0) {
        return scores != NULL;
    }
    int64_t points[CHOICES];
    price_choices(window, index - 1, loop_cost, points);
    for (uint32_t i = 0; i < layer->arc_count; i++) {
        const struct arc *arc = &layer->arcs[i];
        int64_t total = window->scores[index - 1][arc->from].points + points[arc->choice];
        if (!scores[arc->to].reached || total > scores[arc->to].points) {
            scores[arc->to] = (struct window_score){total, i, true};
        }
    }
    return layer->state_count > 0;
}

bool window_solve(struct window *window, int loop_cost, uint64_t allowance, uint8_t *edges)
{
    struct budget *budget = window->arena.budget;
    uint64_t until = budget->work + allowance;
    int made = 0;
    bool solved = junction_graph_connect(&window->graph) &&
                  prepare_sweep(&window->sweep, NULL, window->link_slots);
    for (; solved && made <= window->graph.node_count; made++) {
        solved = score_layer(window, made, loop_cost) && budget->work < until;
    }
    uint32_t state = 0;
    for (int index = made - 1; index >= 0; index--) {
        if (solved && index > 0) {
            struct arc arc = window->layers[index].arcs[window->scores[index][state].arc];
            sweep_draw(&window->sweep, index - 1, arc.choice, edges);
            state = arc.from;
        }
        layer_release(&window->layers[index], budget);
        budget_free(budget, window->scores[index]);
        window->scores[index] = NULL;
    }
    return solved;
}
