/* The best way to cover a small part of a maze with loops, by the frontier method. */
#ifndef THINICE_BONE_FRONTIER_WINDOW_H
#define THINICE_BONE_FRONTIER_WINDOW_H

#include "bone/frontier/frontier.h"
#include "core/random.h"

enum { WINDOW_MOST_CELLS = 2048 };

struct window {
    struct junction_graph graph; /* the caller adds its nodes, in the order to sweep them */
    struct frontier_sweep sweep;
    struct arena arena;
    struct random random;
    uint8_t *exits; /* for the caller to describe the part in: a mask for each cell, at first 0 */
    uint8_t *link_slots;
    struct layer *layers;
    struct window_score **scores; /* for each state of each layer */
};

bool window_open(struct window *window, const struct maze *maze);
void window_close(struct window *window);

/* Chooses the links that use every partner and score most: a point for each cell, less `loop_cost`
 * for each loop. Chance breaks ties. The chosen links are drawn in `edges` and the others erased.
 * If that would take more than `allowance`, it returns false and changes nothing. */
bool window_solve(struct window *window, int loop_cost, uint64_t allowance, uint8_t *edges);

#endif
