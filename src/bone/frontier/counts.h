/* The exact number of routes in a narrow maze: the frontier method, with counts for each state. */
#ifndef THINICE_BONE_FRONTIER_COUNTS_H
#define THINICE_BONE_FRONTIER_COUNTS_H

#include "bone/frontier/order.h"
#include "core/natural.h"

#define ANY_LENGTH (-1L)

struct frontier_counts {
    const struct frontier_order *order;
    long steps;  /* or ANY_LENGTH */
    int reached; /* the number of the layer below */
    struct layer layer;
    struct step_range range;
    limb *counts; /* for each state and each length of the span, `limbs` limbs */
    size_t limbs;
    bool needs_limb;
};

bool frontier_counts_open(struct frontier_counts *route_counts, const struct frontier_order *order,
                          long steps);
void frontier_counts_close(struct frontier_counts *route_counts);

/* Goes on with the sweep, a layer at a time. After THINICE_SOLVED the answer is the first number
 * of `counts`. If memory is refused it closes the tally, and `counts` is NULL. */
thinice_status frontier_counts_run(struct frontier_counts *route_counts, uint64_t until);

#endif
