/* A sweep over a whole maze, in an order of the nodes that keeps the frontier narrow. Every order
 * gives the same answers; only the cost differs. */
#ifndef THINICE_BONE_FRONTIER_ORDER_H
#define THINICE_BONE_FRONTIER_ORDER_H

#include "bone/frontier/frontier.h"

struct frontier_order {
    struct junction_graph graph;
    struct frontier_sweep sweep;
    struct arena arena;
    uint64_t cost;  /* a rough and mostly high guess at the work */
    int *odd_ahead; /* for each layer, the cells of the odd colour that later stages could add */
};

/* The lengths that a layer keeps, each as the number of odd cells so far. A route's odd cells
 * give its steps, and are half as many. */
struct step_range {
    int least, width;
};

/* False also if the maze is too wide for any order that was tried. */
bool frontier_order_open(struct frontier_order *order, const struct maze *maze);
void frontier_order_close(struct frontier_order *order);

/* Whether frontier_order_open failed for want of memory. */
static inline bool frontier_order_was_refused(const struct frontier_order *order)
{
    return order->arena.failed || order->graph.arena.failed;
}

/* The numbers of odd cells at a layer that can still end within `wanted`. */
struct step_range frontier_order_range(const struct frontier_order *order, int layer,
                                       struct step_range wanted);

static inline struct step_range range_of_steps(long least, long most)
{
    return (struct step_range){(int)(least + 1) / 2, (int)(most - least) / 2 + 1};
}

static inline struct step_range step_range_overlap(struct step_range a, struct step_range b)
{
    int least = max_int(a.least, b.least);
    return (struct step_range){least,
                               max_int(min_int(a.least + a.width, b.least + b.width) - least, 0)};
}

/* The smallest range that holds both. Neither is empty. */
static inline struct step_range step_range_hull(struct step_range a, struct step_range b)
{
    int least = min_int(a.least, b.least);
    return (struct step_range){least, max_int(a.least + a.width, b.least + b.width) - least};
}

#endif
