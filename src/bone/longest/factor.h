/* The most cells that a route and any number of separate loops can cover together.
 *
 * A route is such a cover with no loops, so this bounds its length. Covers are the perfect
 * matchings of a graph in which each node has two seats, and each link a port at either end:
 *
 *     port - seat    the link is used at that node
 *     port - port    the link is unused, which costs its cells
 *     seat - seat    the node is unused, which costs its cell
 *
 * The start and the door have a single seat. */
#ifndef THINICE_BONE_LONGEST_FACTOR_H
#define THINICE_BONE_LONGEST_FACTOR_H

#include "bone/longest/matching.h"
#include "bone/maze/junction_graph.h"

enum { FACTOR_CELL_COST = 2 };

struct factor {
    const struct junction_graph *graph;
    struct matching matching;
    int *first_seat; /* of each node */
    int *meanings;   /* of each edge: the literal that is true when it is matched; see below */
    long cells;      /* in the junction graph */
};

/* A literal is one of these variables, or its negative. Of the two edges from a port to a node's
 * seats, the first stands for both and the second has the meaning 0. */
static inline int link_variable(int link)
{
    return 1 + link;
}

static inline int node_variable(const struct junction_graph *graph, int node)
{
    return 1 + graph->link_count + node;
}

/* Finds the bound for the junction graph of a whole maze. */
bool factor_open(struct factor *factor, const struct junction_graph *graph);
void factor_close(struct factor *factor);

/* No route has more steps than this. */
long factor_bound(const struct factor *factor);

/* Whether the two seats of each node have the same duals, so that their edges have too. */
bool factor_seats_agree(const struct factor *factor);

/* Draws a largest cover in `edges`, which are clear. The matching's duals are lost. */
bool factor_draw(struct factor *factor, uint8_t *edges);

#endif
