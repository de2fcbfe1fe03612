/* The order in which the links of a frontier lie round the part of the maze that has been passed.
 *
 * Paths cannot cross, so in this order only a few of the ways to pair the ends can occur, and they
 * are the same few whichever links are used. A count is right in any order, but far slower. */
#ifndef THINICE_BONE_FRONTIER_TOUR_H
#define THINICE_BONE_FRONTIER_TOUR_H

#include "bone/frontier/frontier.h"

/* The places in that order of the links which one stage adds to the frontier. */
struct stage_places {
    int onward[WAYS];
    int partner;
};

/* Returns the places for each stage, or NULL if the arena has failed. */
struct stage_places *tour_places(const struct frontier_sweep *sweep, struct arena *arena);

#endif
