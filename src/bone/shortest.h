/* Counts the shortest routes, on a board of any width. */
#ifndef THINICE_BONE_SHORTEST_H
#define THINICE_BONE_SHORTEST_H

#include "bone/bounds/quick_bounds.h"
#include "core/natural.h"

/* Returns the count, of `limbs` limbs, for the caller to give to budget_free; or NULL. */
limb *shortest_count(struct quick_bounds *bounds, size_t *limbs);

#endif
