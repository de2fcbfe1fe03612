/* The bitboard search, for any processor. */
#include "bone/small_kernel.h"

thinice_status solve_small_bone_portable(const thinice_board *board, int *nodes, char *route)
{
    return solve_small_bone(board, nodes, route);
}
