/* The exact number of routes in a narrow maze: the frontier method, with counts for each state. */
#ifndef THINICE_BONE_FRONTIER_COUNTS_H
#define THINICE_BONE_FRONTIER_COUNTS_H

#include "bone/frontier/count_plan.h"

struct frontier_counts {
    struct search *search; /* NULL while it is closed */
    struct arena arena;
    struct count_plan plan;
    struct count_layer layers[2]; /* in turn */
    int reached;                  /* the number of the latest layer */
    limb *total;                  /* the answer, once the sweep is over */
    size_t total_limbs;
};

/* `steps` may be ANY_LENGTH. If memory is refused, here or in the sweep, the counts are closed. */
void frontier_counts_open(struct frontier_counts *counts, const struct quick_bounds *bounds,
                          const struct frontier_order *order, long steps);
void frontier_counts_close(struct frontier_counts *counts);

/* Goes on with the sweep, a layer at a time. */
thinice_status frontier_counts_run(struct frontier_counts *counts, uint64_t until);

#endif
