/* The small curling search, for any processor. */
#include "curling/small/kernel.h"

int solve_small_curling_portable(const thinice_board *board, int max_throws, int *nodes,
                                 char *route)
{
    return solve_small_curling(board, max_throws, nodes, route);
}
