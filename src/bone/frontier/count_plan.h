/* How one layer of counts follows from the last.
 *
 * A node changes the pairings in a handful of ways, and each is worked out once, as a map from rows
 * to rows. So only the sets of links and the pairings are hashed, which are far fewer than the
 * states, and all that is left to do for a state is to add. */
#ifndef THINICE_BONE_FRONTIER_COUNT_PLAN_H
#define THINICE_BONE_FRONTIER_COUNT_PLAN_H

#include "bone/frontier/count_layer.h"
#include "bone/frontier/slots.h"

#define ANY_LENGTH (-1L)

/* Adds the rows of a block in the layer before to those of a block in this one. */
struct block_arc {
    uint32_t from, change;
    uint32_t next; /* into the same block, or NO_KEY */
    int gain;      /* in odd cells */
};

struct count_plan {
    const struct frontier_order *order;
    long steps; /* or ANY_LENGTH */
    struct frontier_slots slots;
    struct key_set changes;
    struct room arcs;
    struct room maps;
    struct room map_offsets; /* for each change */
};

/* Lays out the layer after a stage, which the caller has cleared and given its limbs, and plans its
 * sums. The stages come in order. False if memory was refused or the budget has stopped. */
bool count_plan_stage(struct count_plan *plan, int stage, const struct count_layer *before,
                      struct count_layer *layer);

void count_plan_release(struct count_plan *plan, struct budget *budget);

#endif
