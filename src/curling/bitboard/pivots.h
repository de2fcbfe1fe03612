/* Choosing the pass's pivots. Each costs another pass at every position, so a block becomes one
 * only after it has refuted most of the positions that it was tried on. Any choice is sound. */
#ifndef THINICE_CURLING_BITBOARD_PIVOTS_H
#define THINICE_CURLING_BITBOARD_PIVOTS_H

#include "core/random.h"
#include "curling/bitboard/pass.h"

/* It begins as all zeros. */
struct pivot_trial {
    struct random random;
    struct place candidate;
    int score; /* its refutations less its failures; at 0 another is drawn */
    uint64_t positions, next_trial;
};

/* Call this at each position that the pass did not refute. If it returns true, it has added a
 * candidate to the pivots: run the pass again, and then call pivot_trial_end. */
bool pivot_trial_begin(struct pivot_trial *trial, struct bit_rink *rink);
void pivot_trial_end(struct pivot_trial *trial, struct bit_rink *rink, bool has_refuted);

#endif
