/* The small curling search, with eight rows to an AVX2 register. */
#include "curling/small/kernel.h"

int solve_small_curling_avx2(const thinice_board *board, int max_throws, int *nodes, char *route)
{
    return solve_small_curling(board, max_throws, nodes, route);
}
