/* The exact set of lengths of a narrow maze: the frontier method, with a set for each state. */
#ifndef THINICE_BONE_FRONTIER_LENGTHS_H
#define THINICE_BONE_FRONTIER_LENGTHS_H

#include "bone/frontier/order.h"

struct spectrum {
    const struct plan *plan;
    struct pool pool;
    struct span wanted;
    struct shelf *shelves; /* for each layer; most are empty */
    int reached;           /* the latest layer */
    int spacing;           /* of the layers that are kept, to find routes from; 0 for none */

    /* Where the latest route lies, from the last layer back. */
    struct footing *footings;
    int unwound;
    uint8_t *edges;
};

/* Looks for the lengths from `least` to `most`, which have the parity of a route. */
bool spectrum_open(struct spectrum *spectrum, const struct plan *plan, long least, long most,
                   bool wants_routes);
void spectrum_close(struct spectrum *spectrum);

/* Goes on with the sweep, a layer at a time. THINICE_SOLVED means that some wanted length occurs.
 * If memory is refused, it sets pool.failed and is of no more use. */
thinice_status spectrum_run(struct spectrum *spectrum, uint64_t until);

/* After THINICE_SOLVED, for a wanted length. */
bool spectrum_has(const struct spectrum *spectrum, long steps);

/* After THINICE_SOLVED: finds another route of a wanted length, or returns THINICE_IMPOSSIBLE once
 * it has found them all. THINICE_UNKNOWN is final. */
thinice_status spectrum_next_route(struct spectrum *spectrum, struct buffer *route);

#endif
