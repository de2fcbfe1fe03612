/* A planning graph: for each cell and each two facts, the fewest throws after which a winning line
 * of play could have the stone on that cell with both facts true. It is built a step at a time. */
#ifndef THINICE_CURLING_PAIRS_GRAPH_H
#define THINICE_CURLING_PAIRS_GRAPH_H

#include "core/arena.h"
#include "curling/pairs/facts.h"
#include "curling/rink/rink.h"

/* A number of throws is kept in a byte. */
enum { MOST_GRAPH_THROWS = 254, UNREACHED = 255 };

/* What lies on a cell that has no block. */
enum { SITE_ICE = 0, SITE_GOAL = -1, SITE_EDGE = -2 };

/* A table has a row for each fact, of the facts that may be true beside it. So its first row, that
 * of ALWAYS, has the facts that may be true at all. */
struct graph_cell {
    uint64_t *reached; /* by the layers that this pass has finished */
    uint64_t *growing; /* and by the one in hand */
    uint64_t *earlier; /* by the whole pass before */
    uint8_t *margins;  /* for each pair, UNREACHED less its throws; NULL if no stone rests here */
    bool has_grown;    /* since `reached` was brought up to date */
    bool is_fresh;     /* `reached` gained something in the latest layer */
};

struct planning_graph {
    struct arena arena;
    struct budget *budget; /* for the work */
    int cells, start, goal, step[DIRECTIONS];
    int *sites; /* for each cell of the rink, its block or one of the values above */
    int facts, words;
    struct facts given; /* every block present */
    struct graph_cell *at;

    int pass;   /* the even ones go forward from the start, and the odd ones back from the goal */
    int layer;  /* the throws that this pass has played */
    int cursor; /* the next step of the layer */
    bool has_news;                 /* the layer has added a pair */
    uint64_t pairs, earlier_pairs; /* allowed by this pass, and by the forward one before */
    int arrival;                   /* the first layer of this pass that reaches the goal, or 0 */

    int lower;        /* no route is shorter; NEVER if there is none */
    bool is_complete; /* nothing more will change */
};

/* The memory that a graph takes, or SIZE_MAX if the board has too many blocks. */
size_t graph_bytes(const struct rink *rink);

/* The memory comes from the rink's budget, and the work goes to `budget`. Afterwards the graph does
 * not touch the rink. False if memory was refused. Release the graph either way. */
bool graph_init(struct planning_graph *graph, const struct rink *rink, struct budget *budget);
void graph_release(struct planning_graph *graph);

/* Does one cell's part of a layer. The graph is not complete. */
void graph_step(struct planning_graph *graph);

static inline bool graph_is_backward(const struct planning_graph *graph)
{
    return graph->pass % 2 == 1;
}

/* Accepts NULL. */
static inline bool table_allows_any(const uint64_t *table)
{
    return table && table[ALWAYS] != 0;
}

/* Add a fact that is no less than `fact` to this, for the place of their pair's margin. */
static inline int graph_margins_of(const struct planning_graph *graph, int fact)
{
    return fact * graph->facts - fact * (fact + 1) / 2;
}

#endif
