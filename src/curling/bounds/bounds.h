/* The forward pass and the chain bound together, either of which may be missing: switched off, or
 * refused its memory. */
#ifndef THINICE_CURLING_BOUNDS_BOUNDS_H
#define THINICE_CURLING_BOUNDS_BOUNDS_H

#include "curling/bounds/chain.h"

struct bounds {
    struct forward *forward; /* NULL if missing */
    struct chain *chain;     /* likewise */
    uint64_t cost;           /* the work of a recent build, on average */

    struct rink *rink;
    int start_limit; /* the limit for which `forward` holds the pass from the start, or 0 */
    struct forward forward_storage;
    struct chain chain_storage;
};

/* The bounds must not move afterwards. */
void bounds_init(struct bounds *bounds, struct rink *rink, uint64_t switched_off);
void bounds_release(struct bounds *bounds);

/* In all of these, a result means nothing if the budget has stopped. */

/* A first lower bound on the throws; NEVER if there is no route of any length. */
int bounds_first(struct bounds *bounds, int limit);

/* Builds both from the start, with no block broken. False if that refutes the limit. */
bool bounds_build(struct bounds *bounds, int limit);

enum rebuild { REBUILD_REFUTED, REBUILD_PUSHED_TABLE, REBUILD_KEPT_TABLE };

/* Builds both again in the middle of a game, when they know which blocks are really gone. */
enum rebuild bounds_rebuild(struct bounds *bounds, int cell, int throws_left);

#endif
