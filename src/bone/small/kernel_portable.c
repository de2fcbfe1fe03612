/* The bitboard search, for any processor. */
#include "bone/small/kernel.h"

thinice_status solve_small_bone_portable(const thinice_board *board, int *nodes, char *route)
{
    return solve_small_bone(board, nodes, route);
}

size_t solve_small_bones_portable(thinice_board *const *boards, size_t count, int nodes,
                                  long *moves, uint64_t *work)
{
    return solve_small_bones(boards, count, nodes, moves, work);
}
