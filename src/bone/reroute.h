/* YES by construction: one route, which local changes steer toward the wanted length.
 *
 * Each change swaps a stretch of the route for a path over free cells with the same ends, so it is
 * a legal route at all times. A failure to reach the length proves nothing. */
#ifndef THINICE_BONE_REROUTE_H
#define THINICE_BONE_REROUTE_H

#include "bone/maze/maze.h"
#include "core/random.h"

struct reroute {
    const struct maze *maze;
    struct arena arena;
    struct random random;
    long steps;
    uint8_t *way; /* by which the route leaves each cell */
    int cursor;   /* the route's cell where the next change begins */

    /* A tree of paths over free cells, rooted at the cursor. */
    struct tree_node *tree;
    int tree_size, tree_capacity;
    int *node_at; /* for each cell; stale unless that node names the cell */
};

bool reroute_open(struct reroute *reroute, const struct maze *maze);
void reroute_close(struct reroute *reroute);

/* Each of these replaces the route: by a shortest one, or by one spelt in letters. */
void reroute_lay_shortest(struct reroute *reroute, const int *to_door);
void reroute_lay(struct reroute *reroute, const char *route);

/* Adds two-cell bumps while there is room, up to `steps`. It takes one pass along the route. */
void reroute_add_bumps(struct reroute *reroute, long steps);

/* Whether the route reached exactly `steps`, a number of the right parity. */
bool reroute_steer(struct reroute *reroute, long steps, uint64_t until);

void reroute_spell(const struct reroute *reroute, struct buffer *route);

#endif
