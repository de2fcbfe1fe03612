/* The engines that ask whether any route is at least so long: pockets, the factor's bound, joining
 * loops and SAT. A NO from them is a NO for T; a longer route still has to be steered down to T. */
#ifndef THINICE_BONE_LONGEST_LONGEST_H
#define THINICE_BONE_LONGEST_LONGEST_H

#include "bone/bounds/quick_bounds.h"
#include "bone/longest/join_loops.h"
#include "bone/longest/sat.h"

struct longest {
    struct quick_bounds *bounds;
    long steps;
    struct arena arena;
    struct maze maze; /* with its pockets straightened */
    struct window window;
    struct junction_graph graph;
    struct cover cover;
    struct joiner joiner;
    uint8_t *largest_cover;
    int effort;
    struct sat sat;
    enum { SAT_UNTRIED, SAT_RUNNING, SAT_GIVEN_UP } sat_state;
};

/* Finds the factor's bound, and with it tightens the quick bounds if BONE_FACTOR is on. */
bool longest_open(struct longest *longest, struct quick_bounds *bounds, long steps);
void longest_close(struct longest *longest);

/* These return THINICE_SOLVED with a route of at least `steps` in search->route. Each joining of
 * loops is a fresh attempt, with twice the effort of the one before. */
thinice_status longest_join(struct longest *longest);
thinice_status longest_run_sat(struct longest *longest, uint64_t until);

#endif
