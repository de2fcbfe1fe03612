/* Edmonds' search for a largest matching of the top sets, over the edges that have no slack. */
#ifndef THINICE_BONE_LONGEST_BLOSSOM_H
#define THINICE_BONE_LONGEST_BLOSSOM_H

#include "bone/longest/matching.h"

/* Matches all the top sets that it can, and returns how many are left, or NONE if the budget
 * stopped. The forest then holds a tree for each of those, in which no outer set has a tight edge
 * except to an inner set or within its own blossom. */
int blossom_match_all(struct matching *matching);

/* The set at the base of the blossom that holds a top set; the set itself if there is none. */
int blossom_base(struct matching *matching, int set);

#endif
