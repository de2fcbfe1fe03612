/* A pairing says which of the used links of a frontier are the two ends of one path. It knows them
 * only by their ranks in the order of tour.h, so one pairing serves every set of so many links. */
#ifndef THINICE_BONE_FRONTIER_PAIRINGS_H
#define THINICE_BONE_FRONTIER_PAIRINGS_H

#include "bone/frontier/frontier.h"
#include "bone/frontier/key_set.h"

enum { MOST_PATHS = FRONTIER_SLOTS / 2 };

/* What a node does to the ends: it takes some away and gives others, two in all or none. */
struct end_change {
    int paths;      /* before it */
    uint32_t taken; /* a bit for each rank before it */
    uint32_t given; /* a bit for each rank after it */
};

/* Adds to `after` what each pairing of `before` becomes, and stores its number there in `map`. Both
 * have a set for each number of paths. The number is NO_KEY for an abandoned pairing, and for one
 * that would close a loop while another path is open. False if memory was refused. */
bool pairings_map(const struct key_set *before, struct end_change change, struct key_set *after,
                  uint32_t *map, struct budget *budget);

/* Makes a pairing lead nowhere. Its set can then only be read or cleared. */
void pairing_abandon(struct word_pair *pairing);

#endif
