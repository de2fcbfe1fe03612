/* IDA* that runs the forward pass at each position where the stone has a choice, and remembers for
 * each a lower bound on the throws still needed. */
#ifndef THINICE_CURLING_BITBOARD_DEEPENING_H
#define THINICE_CURLING_BITBOARD_DEEPENING_H

#include "curling/bitboard/pivots.h"
#include "curling/rink/rink.h"
#include "curling/search/memo.h"
#include "engine/search.h"

enum { BITBOARD_MOST_THROWS = 300 }; /* as it is recursive */

struct bitboard_deepening {
    struct search *search;
    struct rink *rink;
    struct bit_rink bits;
    bitboard_pass *pass;
    struct pivot_trial trial;
    struct memo bounds;
    uint64_t until;
};

bool bitboard_fits(const thinice_board *board);

/* The board fits, and the rink is made from it. */
void bitboard_init(struct bitboard_deepening *engine, struct search *search, struct rink *rink,
                   const thinice_board *board);
void bitboard_release(struct bitboard_deepening *engine);

/* Works for about `allowance` on routes of at most `longest` throws, or of BITBOARD_MOST_THROWS. It
 * raises search->lower, to longest + 1 at most, and returns whether it has put a route of that many
 * throws in search->route. */
bool bitboard_deepen(struct bitboard_deepening *engine, int longest, uint64_t allowance);

#endif
