/* A maze, or part of one, with each corridor contracted to a link between two nodes.
 *
 * Two nodes may be partners: joined outside the network by a path that must be used. The start and
 * the door are partners, which turns a route into a single loop. */
#ifndef THINICE_BONE_JUNCTION_GRAPH_H
#define THINICE_BONE_JUNCTION_GRAPH_H

#include "bone/maze.h"

struct node {
    int cell;
    int partner; /* a node, or NONE */
    int degree;
    int links[WAYS];
};

struct link {
    int ends[2];          /* two different nodes */
    int way;              /* by which it leaves ends[0] */
    int cells, odd_cells; /* between its ends */
};

struct network {
    const struct maze *maze;
    struct pool pool;
    const uint8_t *exits;
    struct node *nodes;
    struct link *links;
    int node_count, link_count;
    int *node_at; /* for each cell; stale unless that node names the cell */
};

/* An empty network, with room for the parts of `maze` that have up to `cells` cells. */
bool network_open(struct network *network, const struct maze *maze, int cells);
void network_close(struct network *network);

/* Opens the network of a whole maze, with its nodes in the order of their cells. */
bool network_open_whole(struct network *network, const struct maze *maze);

/* To build a part: begin with its edges, offer each of its cells, pair the partners, connect. A
 * cell becomes a node if it is not in a corridor, or if it is to have a partner. */
void network_begin(struct network *network, const uint8_t *exits);
void network_offer(struct network *network, int cell, bool partnered);
void network_pair(struct network *network, int cell, int other_cell);
bool network_connect(struct network *network);

/* The node on a cell, or NONE. */
static inline int network_node_on(const struct network *network, int cell)
{
    int node = network->node_at[cell];
    return node < network->node_count && network->nodes[node].cell == cell ? node : NONE;
}

static inline int network_across(const struct network *network, int link, int node)
{
    return network->links[link].ends[0] + network->links[link].ends[1] - node;
}

/* Adds a link's corridor to `edges`, a mask for each cell, or removes it. */
void network_draw(const struct network *network, int link, bool used, uint8_t *edges);

#endif
