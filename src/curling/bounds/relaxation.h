/* The relaxation: a lower bound from a game in which only a few watched blocks obey the rules. It
 * refutes boards on which the stone can wander almost for ever, but every way into the goal needs
 * some block to be both there and gone. */
#ifndef THINICE_CURLING_BOUNDS_RELAXATION_H
#define THINICE_CURLING_BOUNDS_RELAXATION_H

#include "curling/bounds/forward.h"

enum { MOST_EXACT_BLOCKS = 64 };

/* It begins as all zeros. */
struct relaxation {
    int blocks[MOST_EXACT_BLOCKS];
    int count;
    bool spent; /* more work would add nothing */
};

/* Lengthens the list for about `allowance` work, and returns a lower bound on the throws: limit + 1
 * if no route fits the limit. `forward`, unless NULL, has just run from the start with that limit.
 */
int relaxation_bound(struct relaxation *list, const struct rink *rink,
                     const struct forward *forward, int limit, uint64_t allowance);

#endif
