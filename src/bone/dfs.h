/* The last resort: a depth-first search of every route. It is complete, and needs little memory. */
#ifndef THINICE_BONE_DFS_H
#define THINICE_BONE_DFS_H

#include "bone/bounds/quick_bounds.h"

struct walk {
    const struct survey *survey;
    struct pool pool;
    long least, most; /* steps of the routes wanted */
    struct footstep *path;
    int depth;
    uint8_t *taken;     /* for each cell */
    uint8_t *first_way; /* for each cell, the way to try first */
    char *route;        /* after THINICE_SOLVED, the route found */

    int *flood_queue, *flood_distance;
    uint64_t effort;     /* this walk's own work */
    uint64_t flood_cost; /* of the latest flood */
};

bool walk_open(struct walk *walk, const struct survey *survey, long least, long most);
void walk_close(struct walk *walk);

/* Makes a walk that has not begun find this route first, and its near relations soon after. */
void walk_guide(struct walk *walk, const char *route);

/* Goes on to the next route, or returns THINICE_IMPOSSIBLE if every one has been found. */
thinice_status walk_next(struct walk *walk, uint64_t until);

#endif
