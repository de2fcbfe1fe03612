#include "bone/junction_graph.h"

bool network_open(struct network *network, const struct maze *maze, int cells)
{
    *network = (struct network){.maze = maze, .pool = {.budget = maze->budget}};
    network->nodes = pool_take(&network->pool, cells, sizeof(struct node));
    network->links = pool_take(&network->pool, 2 * cells, sizeof(struct link));
    network->node_at = pool_take(&network->pool, maze->size, sizeof(int));
    return !network->pool.failed;
}

void network_close(struct network *network)
{
    pool_release(&network->pool);
}

void network_begin(struct network *network, const uint8_t *exits)
{
    network->exits = exits;
    network->node_count = network->link_count = 0;
}

static void add_node(struct network *network, int cell)
{
    network->node_at[cell] = network->node_count;
    network->nodes[network->node_count++] = (struct node){.cell = cell, .partner = NONE};
}

void network_offer(struct network *network, int cell, bool partnered)
{
    int degree = count_ways(network->exits[cell]);
    if (partnered || (degree != 0 && degree != 2)) {
        add_node(network, cell);
    }
}

void network_pair(struct network *network, int cell, int other_cell)
{
    network->nodes[network->node_at[cell]].partner = network->node_at[other_cell];
    network->nodes[network->node_at[other_cell]].partner = network->node_at[cell];
}

static struct link follow(const struct network *network, int node, int way)
{
    const struct maze *maze = network->maze;
    struct link link = {.ends = {node}, .way = way};
    int cell = network->nodes[node].cell + maze->offsets[way];
    while (network_node_on(network, cell) == NONE) {
        link.cells++;
        link.odd_cells += maze_is_odd(maze, cell);
        way = way_onward(network->exits[cell], way);
        cell += maze->offsets[way];
    }
    link.ends[1] = network->node_at[cell];
    budget_spend(maze->budget, (uint64_t)link.cells + 1);
    return link;
}

static void add_link(struct network *network, int node, int way)
{
    struct link link = follow(network, node, way);
    if (link.ends[1] == node) { /* a second node splits a corridor that returns */
        add_node(network, network->nodes[node].cell + network->maze->offsets[way]);
        link = follow(network, node, way);
    }
    if (link.ends[1] > node) {
        for (int side = 0; side < 2; side++) {
            struct node *end = &network->nodes[link.ends[side]];
            end->links[end->degree++] = network->link_count;
        }
        network->links[network->link_count++] = link;
    }
}

bool network_connect(struct network *network)
{
    for (int node = 0; node < network->node_count; node++) {
        unsigned exits = network->exits[network->nodes[node].cell];
        for (int way = 0; way < WAYS; way++) {
            if (has_way(exits, way)) {
                add_link(network, node, way);
            }
        }
        if (budget_stopped(network->maze->budget)) {
            return false;
        }
    }
    return true;
}

bool network_open_whole(struct network *network, const struct maze *maze)
{
    int cells = 0;
    for (int cell = 0; cell < maze->size; cell++) {
        cells += maze->exits[cell] != 0;
    }
    if (!network_open(network, maze, cells)) {
        return false;
    }
    network_begin(network, maze->exits);
    for (int cell = 0; cell < maze->size; cell++) {
        network_offer(network, cell, maze_is_end(maze, cell));
    }
    network_pair(network, maze->start, maze->door);
    return network_connect(network);
}

void network_draw(const struct network *network, int link, bool used, uint8_t *edges)
{
    const struct link *corridor = &network->links[link];
    int cell = network->nodes[corridor->ends[0]].cell;
    int way = corridor->way;
    for (int left = corridor->cells;; left--) {
        if (has_way(edges[cell], way) != used) {
            maze_toggle(network->maze, edges, cell, way);
        }
        if (left == 0) {
            return;
        }
        cell += network->maze->offsets[way];
        way = way_onward(network->exits[cell], way);
    }
}
