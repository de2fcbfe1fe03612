/* The forward pass of bounds/forward.c on bit masks, and a little stricter. It gives only the
 * arrival, but follows every line of play at once, so it is cheap enough to run at each position of
 * a search. */
#ifndef THINICE_CURLING_BITBOARD_PASS_H
#define THINICE_CURLING_BITBOARD_PASS_H

#include "board/board.h"
#include "core/compiler.h"

/* A row of over 32 cells takes two lanes of a vector, which a plain C compiler lacks. */
enum { BITBOARD_MOST_ROWS = 64, BITBOARD_MOST_COLUMNS = HAS_GENERIC_VECTORS ? 64 : 32 };

enum { MOST_PIVOTS = 3 };

struct bit_rink {
    uint64_t blocks[BITBOARD_MOST_ROWS]; /* a mask for each row; 0 past the last */
    int rows, columns;
    struct place goal;
    struct place pivots[MOST_PIVOTS]; /* see pass_kernel.h; one that has been broken is ignored */
    int pivot_count;
};

static inline bool bit_rink_contains(const struct bit_rink *rink, struct place cell)
{
    return cell.row >= 0 && cell.row < rink->rows && cell.column >= 0 &&
           cell.column < rink->columns;
}

static inline bool bit_rink_has_block(const struct bit_rink *rink, struct place cell)
{
    return rink->blocks[cell.row] >> cell.column & 1;
}

struct pass_result {
    int arrival; /* no route is shorter: limit + 1 if the limit stopped the pass, or NEVER */
    int throws;  /* that it played, for all its pivots */
};

/* An arrival that would be no later than `enough` may be given as 1. */
typedef struct pass_result bitboard_pass(const struct bit_rink *rink, struct place stone,
                                         int enough, int limit);
bitboard_pass bitboard_pass_portable;
bitboard_pass bitboard_pass_avx2;

#endif
