#include "bone/maze/junction_graph.h"

bool junction_graph_open(struct junction_graph *graph, const struct maze *maze, int cells)
{
    *graph = (struct junction_graph){.maze = maze, .arena = {.budget = maze->budget}};
    graph->nodes = arena_take(&graph->arena, cells, sizeof(struct junction));
    graph->links = arena_take(&graph->arena, 2 * cells, sizeof(struct link));
    graph->node_at = arena_take(&graph->arena, maze->size, sizeof(int));
    return !graph->arena.failed;
}

void junction_graph_close(struct junction_graph *graph)
{
    arena_release(&graph->arena);
}

void junction_graph_begin(struct junction_graph *graph, const uint8_t *exits)
{
    graph->exits = exits;
    graph->node_count = graph->link_count = 0;
}

static void add_node(struct junction_graph *graph, int cell)
{
    graph->node_at[cell] = graph->node_count;
    graph->nodes[graph->node_count++] = (struct junction){.cell = cell, .partner = NONE};
}

void junction_graph_offer(struct junction_graph *graph, int cell, bool partnered)
{
    int degree = count_ways(graph->exits[cell]);
    if (partnered || (degree != 0 && degree != 2)) {
        add_node(graph, cell);
    }
}

void junction_graph_pair(struct junction_graph *graph, int cell, int other_cell)
{
    graph->nodes[graph->node_at[cell]].partner = graph->node_at[other_cell];
    graph->nodes[graph->node_at[other_cell]].partner = graph->node_at[cell];
}

static struct link follow(const struct junction_graph *graph, int node, int way)
{
    const struct maze *maze = graph->maze;
    struct link link = {.ends = {node}, .ways = {way}};
    int cell = graph->nodes[node].cell + maze->offsets[way];
    while (junction_graph_node_on(graph, cell) == NONE) {
        link.cells++;
        link.odd_cells += maze_is_odd(maze, cell);
        way = way_onward(graph->exits[cell], way);
        cell += maze->offsets[way];
    }
    link.ends[1] = graph->node_at[cell];
    link.ways[1] = opposite_way(way);
    budget_spend(maze->budget, (uint64_t)link.cells + 1);
    return link;
}

static void add_link(struct junction_graph *graph, int node, int way)
{
    struct link link = follow(graph, node, way);
    if (link.ends[1] == node) { /* a second node splits a corridor that returns */
        add_node(graph, graph->nodes[node].cell + graph->maze->offsets[way]);
        link = follow(graph, node, way);
    }
    if (link.ends[1] > node) {
        for (int side = 0; side < 2; side++) {
            struct junction *end = &graph->nodes[link.ends[side]];
            end->links[end->degree++] = graph->link_count;
        }
        graph->links[graph->link_count++] = link;
    }
}

bool junction_graph_connect(struct junction_graph *graph)
{
    for (int node = 0; node < graph->node_count; node++) {
        unsigned exits = graph->exits[graph->nodes[node].cell];
        for (int way = 0; way < WAYS; way++) {
            if (has_way(exits, way)) {
                add_link(graph, node, way);
            }
        }
        if (budget_stopped(graph->maze->budget)) {
            return false;
        }
    }
    return true;
}

bool junction_graph_open_whole(struct junction_graph *graph, const struct maze *maze)
{
    int cells = 0;
    for (int cell = 0; cell < maze->size; cell++) {
        cells += maze->exits[cell] != 0;
    }
    if (!junction_graph_open(graph, maze, cells)) {
        return false;
    }
    junction_graph_begin(graph, maze->exits);
    for (int cell = 0; cell < maze->size; cell++) {
        junction_graph_offer(graph, cell, maze_is_end(maze, cell));
    }
    junction_graph_pair(graph, maze->start, maze->door);
    return junction_graph_connect(graph);
}

void junction_graph_draw(const struct junction_graph *graph, int link, bool used, uint8_t *edges)
{
    const struct link *corridor = &graph->links[link];
    int cell = graph->nodes[corridor->ends[0]].cell;
    int way = corridor->ways[0];
    for (int left = corridor->cells;; left--) {
        if (has_way(edges[cell], way) != used) {
            maze_toggle(graph->maze, edges, cell, way);
        }
        if (left == 0) {
            return;
        }
        cell += graph->maze->offsets[way];
        way = way_onward(graph->exits[cell], way);
    }
}
