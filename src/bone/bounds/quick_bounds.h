/* What can be learnt about a board in linear time, and the NO answers that follow from it. */
#ifndef THINICE_BONE_BOUNDS_QUICK_BOUNDS_H
#define THINICE_BONE_BOUNDS_QUICK_BOUNDS_H

#include "bone/bounds/blocks.h"

struct quick_bounds {
    struct search *search;
    struct arena arena;
    struct maze maze; /* only the chain of blocks */
    struct blocks blocks;
    int *from_start, *to_door;
    int reachable; /* cells, dead ends included */
    long shortest, longest;
    long modulus;  /* every length is `shortest` plus a multiple of this */
    bool narrowed; /* some routes were left out, so the bounds are not the whole board's */
};

/* Returns THINICE_SOLVED if there is a route of some length. The quick bounds must be closed
 * whatever this returns. It is not optional: a refusal of memory stops the budget. */
thinice_status quick_bounds_open(struct quick_bounds *bounds, struct search *search,
                                 const thinice_board *board);

/* The same for the routes that use only these exits of the two ends. It records no reason. */
thinice_status quick_bounds_open_branch(struct quick_bounds *branch,
                                        const struct quick_bounds *whole, unsigned start_exits,
                                        unsigned door_exits);

/* The same for a maze without one of its edges, or whole if `cell` is NONE. */
thinice_status quick_bounds_open_without(struct quick_bounds *branch, struct search *search,
                                         const struct maze *maze, int cell, int way);

void quick_bounds_close(struct quick_bounds *bounds);

/* Whether the bounds rule out `steps`; if so it records the reason. */
bool quick_bounds_refutes(const struct quick_bounds *bounds, long steps);

/* Drops the cells that no route of `steps` can use. Returns THINICE_IMPOSSIBLE if what is left
 * rules it out, and otherwise THINICE_UNKNOWN. */
thinice_status quick_bounds_narrow(struct quick_bounds *bounds, long steps);

/* Lowers `longest` to a proven bound on the routes of its maze. */
void quick_bounds_tighten(struct quick_bounds *bounds, long bound);

/* Records that `longest` is too few for `steps`. The argument is the first half of a sentence. */
thinice_status quick_bounds_refute_as_too_long(const struct quick_bounds *bounds, long steps,
                                               const char *argument);

/* Records that an exact method found no route of `steps`. */
thinice_status refute_by_search(struct search *search, long steps);

#endif
