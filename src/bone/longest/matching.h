/* A cheapest perfect matching in a general graph, by Edmonds' primal-dual method.
 *
 * Each vertex, and each of a nested family of odd sets of vertices, has a dual. The slack of an
 * edge is its cost less the duals of the sets that it leaves, and is never negative; nor is the
 * dual of a set of several vertices. A perfect matching leaves every odd set, so it costs
 *
 *     the sum of the duals + the slacks of its edges + dual * (its edges that leave - 1) per set,
 *
 * and the sum of the duals is a lower bound at every moment. */
#ifndef THINICE_BONE_LONGEST_MATCHING_H
#define THINICE_BONE_LONGEST_MATCHING_H

#include "bone/maze/engines.h"
#include "core/arena.h"

enum set_label { LABEL_NONE, LABEL_OUTER, LABEL_INNER };

/* The first sets are the vertices themselves. Only sets with no parent take part in a search. */
struct odd_set {
    int parent, top;
    int dual;
    int match;        /* a half-edge that leaves the set, or NONE */
    int first_member; /* of a top set */
    int came_by;      /* a half-edge that leaves the set, toward the root of its tree */
    int blossom;      /* toward the base of the blossom that holds it */
    uint8_t label;
    bool visited;
};

struct vertex {
    int first_half; /* of those that leave it */
    int next_member;
    int potential; /* the duals of all the sets that hold it */
};

/* Edge e has the halves 2e and 2e + 1, which run opposite ways. */
struct half_edge {
    int head, next;
};

struct matching {
    struct arena arena;
    struct vertex *vertices;
    struct odd_set *sets;
    struct half_edge *halves;
    int *costs;
    int vertex_count, set_count, edge_count;
    int64_t dual_sum;

    int *forest, forest_size; /* the labelled sets */
    int *queue, queue_size;   /* the outer sets of the growing tree */
};

bool matching_open(struct matching *matching, struct budget *budget, int vertices, int edges);
void matching_close(struct matching *matching);

/* The cost is even and not negative. Edges are numbered from 0, as they are added. */
void matching_add_edge(struct matching *matching, int vertex, int other_vertex, int cost);

/* Raises the duals until their sum is the least cost. The graph has a perfect matching. */
bool matching_solve(struct matching *matching);

/* After matching_solve: finds a cheapest matching, at the price of the sets and their duals. */
bool matching_unfold(struct matching *matching);

/* After matching_unfold. */
bool matching_has_edge(const struct matching *matching, int edge);

/* Lists the sets of several vertices that an edge leaves, and returns their number. */
int matching_sets_left_by(struct matching *matching, int edge, int *sets, int *slack);

/* The slack of an edge between two top sets. */
static inline int matching_top_slack(const struct matching *matching, int half)
{
    return matching->costs[half / 2] - matching->vertices[matching->halves[half].head].potential -
           matching->vertices[matching->halves[half ^ 1].head].potential;
}

/* The top set that a half-edge enters. */
static inline int matching_entered(const struct matching *matching, int half)
{
    return matching->sets[matching->halves[half].head].top;
}

#endif
