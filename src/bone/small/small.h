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

enum { SMALL_BONE_BATCH = 256 };

/* As thinice_solve_many, for up to SMALL_BONE_BATCH boards. It stops before the first that is not
 * a small bone board, or needs more than `nodes`. It adds the others' nodes to `*work`. */
typedef size_t small_bones_solver(thinice_board *const *boards, size_t count, int nodes,
                                  long *moves, uint64_t *work);

small_bones_solver solve_small_bones_portable;
small_bones_solver solve_small_bones_avx2;

#endif
