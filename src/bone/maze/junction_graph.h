/* A maze, or part of one, with each corridor contracted to a link between two nodes.
 *
 * Two nodes may be partners: joined outside the junction graph by a path that must be used. The
 * start and the door are partners, which turns a route into a single loop. */
#ifndef THINICE_BONE_MAZE_JUNCTION_GRAPH_H
#define THINICE_BONE_MAZE_JUNCTION_GRAPH_H

#include "bone/maze/maze.h"

struct junction {
    int cell;
    int partner; /* a node, or NONE */
    int degree;
    int links[WAYS];
};

struct link {
    int ends[2];          /* two different nodes */
    int ways[2];          /* by which it leaves each of them */
    int cells, odd_cells; /* between its ends */
};

struct junction_graph {
    const struct maze *maze;
    struct arena arena;
    const uint8_t *exits;
    struct junction *nodes;
    struct link *links;
    int node_count, link_count;
    int *node_at; /* for each cell; stale unless that node names the cell */
};

/* An empty junction graph, with room for the parts of `maze` that have up to `cells` cells. */
bool junction_graph_open(struct junction_graph *graph, const struct maze *maze, int cells);
void junction_graph_close(struct junction_graph *graph);

/* Opens the junction graph of a whole maze, with its nodes in the order of their cells. */
bool junction_graph_open_whole(struct junction_graph *graph, const struct maze *maze);

/* To build a part: begin with its edges, offer each of its cells, pair the partners, connect. A
 * cell becomes a node if it is not in a corridor, or if it is to have a partner. */
void junction_graph_begin(struct junction_graph *graph, const uint8_t *exits);
void junction_graph_offer(struct junction_graph *graph, int cell, bool partnered);
void junction_graph_pair(struct junction_graph *graph, int cell, int other_cell);
bool junction_graph_connect(struct junction_graph *graph);

/* The node on a cell, or NONE. */
static inline int junction_graph_node_on(const struct junction_graph *graph, int cell)
{
    int node = graph->node_at[cell];
    return node < graph->node_count && graph->nodes[node].cell == cell ? node : NONE;
}

static inline int junction_graph_across(const struct junction_graph *graph, int link, int node)
{
    return graph->links[link].ends[0] + graph->links[link].ends[1] - node;
}

/* Adds a link's corridor to `edges`, a mask for each cell, or removes it. */
void junction_graph_draw(const struct junction_graph *graph, int link, bool used, uint8_t *edges);

#endif
