/* curling at the judge's sizes and up to its limit of throws. See docs/judge-sizes.md. */
#ifndef THINICE_CURLING_SMALL_SMALL_H
#define THINICE_CURLING_SMALL_SMALL_H

#include "board/board.h"

enum {
    SMALL_CURLING_MAX_THROWS = 10,
    SMALL_CURLING_DEEPEST = 15, /* the most that it can search, though past 10 it is often slow */
    SMALL_CURLING_TOO_FEW = -1, /* no route is within the limit */
    SMALL_CURLING_GAVE_UP = -2
};

/* Returns the fewest throws, or one of the values above. The board has LAYOUT_LANES, and
 * `max_throws` is at most SMALL_CURLING_DEEPEST. `*nodes` is the most nodes to search, and is
 * lowered by those searched. `route`, unless NULL, has room for the throws and a NUL. */
typedef int small_curling_solver(const thinice_board *board, int max_throws, int *nodes,
                                 char *route);

small_curling_solver solve_small_curling_portable;
small_curling_solver solve_small_curling_avx2;

#endif
