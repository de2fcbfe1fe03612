/* The exact set of lengths of a narrow maze: the frontier method, with a set for each state. */
#ifndef THINICE_BONE_FRONTIER_LENGTHS_H
#define THINICE_BONE_FRONTIER_LENGTHS_H

#include "bone/frontier/order.h"

struct frontier_lengths {
    const struct frontier_order *order;
    struct arena arena;
    struct step_range wanted;
    struct length_layer *layers; /* for each layer; most are empty */
    int reached;                 /* the latest layer */
    int spacing;                 /* of the layers that are kept, to find routes from; 0 for none */

    /* Where the latest route lies, from the last layer back. */
    struct backtrack *backtracks;
    int unwound;
    uint8_t *edges;
};

/* Looks for the lengths from `least` to `most`, which have the parity of a route. */
bool frontier_lengths_open(struct frontier_lengths *length_sets, const struct frontier_order *order,
                           long least, long most, bool wants_routes);
void frontier_lengths_close(struct frontier_lengths *length_sets);

/* Goes on with the sweep, a layer at a time. THINICE_SOLVED means that some wanted length occurs.
 * If memory is refused, it sets arena.failed and is of no more use. */
thinice_status frontier_lengths_run(struct frontier_lengths *length_sets, uint64_t until);

/* After THINICE_SOLVED, for a wanted length. */
bool frontier_lengths_has(const struct frontier_lengths *length_sets, long steps);

/* After THINICE_SOLVED: finds another route of a wanted length, or returns THINICE_IMPOSSIBLE once
 * it has found them all. THINICE_UNKNOWN is final. */
thinice_status frontier_lengths_next_route(struct frontier_lengths *length_sets,
                                           struct buffer *route);

#endif
