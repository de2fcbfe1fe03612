/* Makes a long route out of a cover, by redrawing small windows of it in the best way.
 *
 * The cover outside a window stays, so it remains a cover. A failure proves nothing. */
#ifndef THINICE_BONE_LONGEST_JOIN_LOOPS_H
#define THINICE_BONE_LONGEST_JOIN_LOOPS_H

#include "bone/frontier/window.h"
#include "bone/longest/cover.h"

struct joiner {
    struct cover *cover;
    struct window *window;
    struct arena arena;
    int sparseness; /* in tenths: a window's side grows by this, to hold as many junctions */
    int *cells;     /* of the window */
    int cell_count;
    struct tracer *tracers;
    int tracer_count;
};

bool joiner_open(struct joiner *joiner, struct cover *cover, struct window *window);
void joiner_close(struct joiner *joiner);

/* Tries `passes` windows on each loop, giving up fewer than `loop_cost` cells to be rid of one.
 * True as soon as the route has `steps` or more. The cover is traced, before and after. */
bool join_loops(struct joiner *joiner, long steps, int loop_cost, int passes);

/* The whole method, with work in proportion to `effort`: the cheapest joins first, then dearer
 * ones, and last windows on the cells left over. */
bool join_cover(struct joiner *joiner, long steps, int effort);

#endif
