/* Branch and bound on the loops of the largest cover, for a length near the longest. */
#ifndef THINICE_BONE_LONGEST_BRANCHING_H
#define THINICE_BONE_LONGEST_BRANCHING_H

#include "bone/maze/maze.h"

/* Whether the maze has a route of at least `steps`; one that it finds goes in search->route. Each
 * call begins afresh, and takes more `passes` to choose a loop that is hard to join. */
thinice_status branch_on_loops(struct search *search, const struct maze *maze, long steps,
                               int passes, uint64_t until);

#endif
