/* A pocket is a part of the maze, without the start or the door, that only two cells connect to
 * the rest. A route that enters by one must leave by the other, so it crosses at most once, and
 * any crossing can be swapped for the longest. Keeping only that crossing therefore keeps the
 * length of the longest route, though not the shorter lengths. */
#ifndef THINICE_BONE_LONGEST_POCKETS_H
#define THINICE_BONE_LONGEST_POCKETS_H

#include "bone/frontier/window.h"

/* Turns the pockets that it can find and solve into corridors. `maze` is the window's own. */
bool pockets_straighten(struct maze *maze, struct window *window);

#endif
