/* The part of bone_solve that counting shares. */
#ifndef THINICE_BONE_SOLVE_H
#define THINICE_BONE_SOLVE_H

#include "bone/bounds/quick_bounds.h"

/* Opens a quick bounds, tries its bounds on `steps` and narrows it. THINICE_UNKNOWN means that the
 * question stands, unless the budget has stopped. */
thinice_status bone_screen(struct quick_bounds *bounds, struct search *search,
                           const thinice_board *board, long steps);

/* Decides what bone_screen left open. A route goes to search->route. */
thinice_status bone_decide(struct quick_bounds *bounds, long steps);

#endif
