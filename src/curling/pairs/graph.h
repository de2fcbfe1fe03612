/* A planning graph: for each cell and each number of throws, a pair table of the positions that so
 * many throws or fewer can reach. It is built a layer, which is a throw, at a time. */
#ifndef THINICE_CURLING_PAIRS_GRAPH_H
#define THINICE_CURLING_PAIRS_GRAPH_H

#include "board/direction.h"
#include "core/budget.h"
#include "curling/pairs/table.h"

/* A cell's table from some layer on. */
struct table_version {
    struct table_version *earlier;
    int layer;
    uint32_t *table;
};

struct planning_graph {
    struct budget *budget;
    struct pair_shape shape;
    table_merger *merge;
    bool transposed; /* its lines are the board's columns */
    struct place start, goal;
    uint32_t blocks[PAIRS_MOST_LINES];

    int layers;                         /* built so far */
    int arrival;                        /* the first layer that reaches the goal, or 0 */
    uint32_t changed[PAIRS_MOST_LINES]; /* the cells whose tables the latest layer changed */
    bool is_complete;                   /* there are none, so no later layer would differ */

    struct table_version **latest; /* for each cell; NULL until the stone can rest there */
    struct table_version *spare, *empty;
    struct table_chunk *chunks;
    size_t bytes;
};

bool graph_fits(const thinice_board *board);

/* The board fits. False if memory was refused. Release the graph either way. */
bool graph_init(struct planning_graph *graph, struct budget *budget, const thinice_board *board,
                int radius, bool avx2);
void graph_release(struct planning_graph *graph);

/* False if memory was refused or the budget stopped; the graph can then only be released. */
bool graph_add_layer(struct planning_graph *graph);

/* NULL if the stone cannot rest there within so many throws. That is no more than the layers built,
 * unless the graph is complete. */
const uint32_t *graph_table(const struct planning_graph *graph, struct place cell, int throws);

static inline bool graph_contains(const struct planning_graph *graph, struct place cell)
{
    return cell.row >= 0 && cell.row < graph->shape.lines && cell.column >= 0 &&
           cell.column < graph->shape.columns;
}

static inline uint32_t column_bit(struct place cell)
{
    return UINT32_C(1) << cell.column;
}

static inline bool lines_have(const uint32_t *lines, struct place cell)
{
    return lines[cell.row] & column_bit(cell);
}

static inline bool graph_narrow(const struct planning_graph *graph, const uint32_t *table,
                                struct allowed *allowed)
{
    return table_narrow(&graph->shape, table, graph->blocks, allowed, &graph->budget->work);
}

#endif
