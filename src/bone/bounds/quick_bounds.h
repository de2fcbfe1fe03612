/* What can be learnt about a board in linear time, and the NO answers that follow from it. */
#ifndef THINICE_BONE_BOUNDS_QUICK_BOUNDS_H
#define THINICE_BONE_BOUNDS_QUICK_BOUNDS_H

#include "bone/bounds/blocks.h"

struct survey {
    struct search *search;
    struct pool pool;
    struct maze maze; /* only the chain of blocks */
    struct blocks blocks;
    int *from_start, *to_door;
    int reachable; /* cells, dead ends included */
    long shortest, longest;
    long modulus;  /* every length is `shortest` plus a multiple of this */
    bool narrowed; /* some routes were left out, so the bounds are not the whole board's */
};

/* Returns THINICE_SOLVED if there is a route of some length. The survey must be closed whatever
 * this returns. It is not optional: a refusal of memory stops the budget. */
thinice_status survey_open(struct survey *survey, struct search *search,
                           const thinice_board *board);

/* The same for the routes that use only these exits of the two ends. It records no reason. */
thinice_status survey_open_branch(struct survey *branch, const struct survey *whole,
                                  unsigned start_exits, unsigned door_exits);

void survey_close(struct survey *survey);

/* Whether the survey rules out `steps`; if so it records the reason. */
bool survey_refutes(const struct survey *survey, long steps);

/* Drops the cells that no route of `steps` can use. Returns THINICE_IMPOSSIBLE if what is left
 * rules it out, and otherwise THINICE_UNKNOWN. */
thinice_status survey_narrow(struct survey *survey, long steps);

/* Lowers `longest` to a proven bound on the routes of the surveyed maze. */
void survey_tighten(struct survey *survey, long bound);

/* Records that `longest` is too few for `steps`. The argument is the first half of a sentence. */
thinice_status survey_refute_as_too_long(const struct survey *survey, long steps,
                                         const char *argument);

/* Records that an exact method found no route of `steps`. */
thinice_status refute_by_search(struct search *search, long steps);

#endif
