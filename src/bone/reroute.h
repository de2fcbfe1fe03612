/* YES by construction: one route, which local changes steer toward the wanted length.
 *
 * Each change swaps a stretch of the route for a path over free cells with the same ends, so it is
 * a legal route at all times. A failure to reach the length proves nothing. */
#ifndef THINICE_BONE_REROUTE_H
#define THINICE_BONE_REROUTE_H

#include "bone/maze.h"
#include "core/random.h"

struct trail {
    const struct maze *maze;
    struct pool pool;
    struct random random;
    long steps;
    uint8_t *way; /* by which the route leaves each cell */
    int cursor;   /* the route's cell where the next change begins */

    /* A tree of paths over free cells, rooted at the cursor. */
    struct twig *twigs;
    int twig_count, twig_capacity;
    int *twig_at; /* for each cell; stale unless that twig names the cell */
};

bool trail_open(struct trail *trail, const struct maze *maze);
void trail_close(struct trail *trail);

/* Each of these replaces the route: by a shortest one, or by one spelt in letters. */
void trail_lay_shortest(struct trail *trail, const int *to_door);
void trail_lay(struct trail *trail, const char *route);

/* Adds two-cell bumps while there is room, up to `steps`. It takes one pass along the route. */
void trail_add_bumps(struct trail *trail, long steps);

/* Whether the route reached exactly `steps`, a number of the right parity. */
bool trail_steer(struct trail *trail, long steps, uint64_t until);

void trail_spell(const struct trail *trail, struct buffer *route);

#endif
