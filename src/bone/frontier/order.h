/* A sweep over a whole maze, in an order of the nodes that keeps the frontier narrow. Every order
 * gives the same answers; only the cost differs. */
#ifndef THINICE_BONE_FRONTIER_ORDER_H
#define THINICE_BONE_FRONTIER_ORDER_H

#include "bone/frontier/frontier.h"

struct plan {
    struct network network;
    struct sweep sweep;
    struct pool pool;
    uint64_t cost;  /* a rough and mostly high guess at the work */
    int *odd_ahead; /* for each layer, the cells of the odd colour that later stages could add */
};

/* The lengths that a layer keeps, each as the number of odd cells so far. A route's odd cells
 * give its steps, and are half as many. */
struct span {
    int least, width;
};

/* False also if the maze is too wide for any order that was tried. */
bool plan_open(struct plan *plan, const struct maze *maze);
void plan_close(struct plan *plan);

/* Whether plan_open failed for want of memory. */
static inline bool plan_was_refused(const struct plan *plan)
{
    return plan->pool.failed || plan->network.pool.failed;
}

/* The numbers of odd cells at a layer that can still end within `wanted`. */
struct span plan_span(const struct plan *plan, int layer, struct span wanted);

static inline struct span span_of_steps(long least, long most)
{
    return (struct span){(int)(least + 1) / 2, (int)(most - least) / 2 + 1};
}

#endif
