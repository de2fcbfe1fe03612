/* bone at the judge's sizes: the whole board in one word. See docs/judge-sizes.md. */
#ifndef THINICE_BONE_SMALL_SMALL_H
#define THINICE_BONE_SMALL_SMALL_H

#include "board/board.h"

enum { SMALL_BONE_ROUTE_SIZE = 64 };

/* The board has LAYOUT_PACKED. `*nodes` is the most nodes to search, and is lowered by those
 * searched; when they run out the result is THINICE_UNKNOWN. `route`, unless NULL, has room for
 * SMALL_BONE_ROUTE_SIZE characters. */
typedef thinice_status small_bone_solver(const thinice_board *board, int *nodes, char *route);

small_bone_solver solve_small_bone_portable;
small_bone_solver solve_small_bone_avx2;

enum { SMALL_BONE_SIEVE_SIZE = 64 };

/* Takes up to SMALL_BONE_SIEVE_SIZE boards of any kind, and returns a bit for each, from the
 * lowest. It is clear for a small bone board that is impossible at a glance. */
typedef uint64_t small_bone_sieve(thinice_board *const *boards, int count);

small_bone_sieve sift_small_bones_portable;
small_bone_sieve sift_small_bones_avx2;

#endif
