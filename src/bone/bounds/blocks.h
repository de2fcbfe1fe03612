/* The chain of biconnected blocks from the start to the door.
 *
 * A gate is a cell that every route crosses: the start, the door and the cut cells between them.
 * A route meets the gates in order, and between two of them stays inside one block. Any other part
 * of the maze hangs on a single cell, so a route that went in could not come out. */
#ifndef THINICE_BONE_BOUNDS_BLOCKS_H
#define THINICE_BONE_BOUNDS_BLOCKS_H

#include "bone/maze/maze.h"

struct blocks {
    int count;
    int cells;           /* in the chain */
    long colour_bound;   /* on the steps of a route, from the colours of the whole chain */
    long by_block_bound; /* the same, summed block by block */

    /* For each cell of the chain: 2i for gate i, and 2i + 1 between gates i and i + 1. */
    int *rank;

    int *number, *low, *preorder; /* scratch, a cell each; others may use it between calls */
    uint8_t *came_by, *untried;
};

bool blocks_open(struct blocks *blocks, struct arena *arena, const struct maze *maze);

/* Drops every cell outside the chain. The door can be reached. False if the budget stopped. */
bool blocks_find(struct blocks *blocks, struct maze *maze);

static inline bool blocks_is_gate(const struct blocks *blocks, int cell)
{
    return blocks->rank[cell] % 2 == 0;
}

#endif
