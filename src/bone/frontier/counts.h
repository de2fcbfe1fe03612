/* The exact number of routes in a narrow maze: the frontier method, with counts for each state. */
#ifndef THINICE_BONE_FRONTIER_COUNTS_H
#define THINICE_BONE_FRONTIER_COUNTS_H

#include "bone/frontier/order.h"
#include "core/natural.h"

#define ANY_LENGTH (-1L)

struct tally {
    const struct plan *plan;
    long steps;  /* or ANY_LENGTH */
    int reached; /* the number of the layer below */
    struct layer layer;
    struct span span;
    limb *counts; /* for each state and each length of the span, `limbs` limbs */
    size_t limbs;
    bool needs_limb;
};

bool tally_open(struct tally *tally, const struct plan *plan, long steps);
void tally_close(struct tally *tally);

/* Goes on with the sweep, a layer at a time. After THINICE_SOLVED the answer is the first number
 * of `counts`. If memory is refused it closes the tally, and `counts` is NULL. */
thinice_status tally_run(struct tally *tally, uint64_t until);

#endif
