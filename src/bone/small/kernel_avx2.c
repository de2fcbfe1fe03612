/* The bitboard search, with the bit-counting instructions that come with AVX2. */
#include "bone/small/kernel.h"

thinice_status solve_small_bone_avx2(const thinice_board *board, int *nodes, char *route)
{
    return solve_small_bone(board, nodes, route);
}

uint64_t sift_small_bones_avx2(thinice_board *const *boards, int count)
{
    return sift_small_bones(boards, count);
}
