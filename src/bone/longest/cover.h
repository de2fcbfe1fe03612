/* A route together with separate loops, and the cheapest way to join them. */
#ifndef THINICE_BONE_LONGEST_COVER_H
#define THINICE_BONE_LONGEST_COVER_H

#include "bone/maze/maze.h"

struct loop {
    int first, size; /* its stretch of `cells` */
    int joined_to;   /* while joining: a loop that is now one with it, or itself */
};

struct cover {
    const struct maze *maze;
    struct arena arena;
    uint8_t *edges; /* for each cell: two, or none; one at the start and the door */

    /* As of the latest cover_trace. The route counts as loop 0. */
    int *loop_of; /* for each cell, or NONE */
    int *cells;
    struct loop *loops;
    int loop_count, cell_count;
};

bool cover_open(struct cover *cover, const struct maze *maze);
void cover_close(struct cover *cover);

/* Lists the loops, after `edges` have changed. */
void cover_trace(struct cover *cover);

/* Joins loops, to the route or to each other, wherever two run side by side. No cell is lost. The
 * cover is traced, before and after. */
void cover_join_neighbours(struct cover *cover);

static inline long cover_route_steps(const struct cover *cover)
{
    return cover->loops[0].size - 1;
}

#endif
