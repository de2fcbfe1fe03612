/* The bitboard search, for any processor. */
#include "bone/small/kernel.h"

thinice_status solve_small_bone_portable(const thinice_board *board, int *nodes, char *route)
{
    return solve_small_bone(board, nodes, route);
}

uint64_t sift_small_bones_portable(thinice_board *const *boards, int count)
{
    return sift_small_bones(boards, count);
}
