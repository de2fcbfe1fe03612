/* The last resort: a depth-first search of every route. It is complete, and needs little memory. */
#ifndef THINICE_BONE_DFS_H
#define THINICE_BONE_DFS_H

#include "bone/bounds/quick_bounds.h"

struct dfs {
    const struct quick_bounds *bounds;
    struct arena arena;
    long least, most; /* steps of the routes wanted */
    struct footstep *path;
    int depth;
    uint8_t *taken;     /* for each cell */
    uint8_t *first_way; /* for each cell, the way to try first */
    char *route;        /* after THINICE_SOLVED, the route found */

    int *flood_queue, *flood_distance;
    uint64_t effort;     /* this search's own work */
    uint64_t flood_cost; /* of the latest flood */
};

bool dfs_open(struct dfs *dfs, const struct quick_bounds *bounds, long least, long most);
void dfs_close(struct dfs *dfs);

/* Makes a search that has not begun find this route first, and its near relations soon after. */
void dfs_guide(struct dfs *dfs, const char *route);

/* Goes on to the next route, or returns THINICE_IMPOSSIBLE if every one has been found. */
thinice_status dfs_next(struct dfs *dfs, uint64_t until);

#endif
