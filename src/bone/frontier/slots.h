/* What counting needs to know about the links on the frontier, as a sweep moves on. A set of them
 * has a bit for each one's slot. */
#ifndef THINICE_BONE_FRONTIER_SLOTS_H
#define THINICE_BONE_FRONTIER_SLOTS_H

#include "bone/bounds/quick_bounds.h"
#include "bone/frontier/tour.h"

enum { SLOT_NUMBERS = 32, START_AND_DOOR = 2 };

/* Some cells that are to be paired up by paths. `rows` has a bit for each gap between two rows that
 * has an odd number of them on either side, so that a path must cross it; `columns` likewise. */
struct path_ends {
    uint64_t rows, columns;
    int odd_cells;
};

struct frontier_slots {
    const struct frontier_sweep *sweep;
    const struct quick_bounds *bounds;
    const struct stage_places *stage_places;
    int places[SLOT_NUMBERS];
    uint32_t earlier[SLOT_NUMBERS];        /* the slots that lie before each, as in tour.h */
    uint32_t siblings[FRONTIER_SLOTS / 2]; /* sets of two or more that leave the same node */
    int sibling_count;
    bool passed[START_AND_DOOR];
    int distances[START_AND_DOOR][SLOT_NUMBERS]; /* from the node that each link leads to */
    struct path_ends far_nodes[SLOT_NUMBERS];    /* that node; none for the link to a partner */
    struct path_ends ahead;                      /* the start and the door, until they are passed */
};

static inline uint32_t slot_bit(int slot)
{
    return UINT32_C(1) << slot;
}

/* Begins before the first stage. False if the arena has failed. */
bool frontier_slots_open(struct frontier_slots *slots, const struct frontier_sweep *sweep,
                         const struct quick_bounds *bounds, struct arena *arena);

void frontier_slots_advance(struct frontier_slots *slots, int index);

/* Leaves out each two used links that leave the same node. */
static inline uint32_t frontier_slots_without_twins(const struct frontier_slots *slots,
                                                    uint32_t used)
{
    for (int i = 0; i < slots->sibling_count; i++) {
        uint32_t together = used & slots->siblings[i];
        used ^= without_lowest_bit(together) ? together : 0;
    }
    return used;
}

/* A lower bound on the odd cells that later stages add to a route which uses these links. */
int frontier_slots_odd_needed(const struct frontier_slots *slots, uint32_t used);

#endif
