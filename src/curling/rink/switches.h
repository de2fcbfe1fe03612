/* The bits of search->switched_off. No choice of them changes an answer. */
#ifndef THINICE_CURLING_RINK_SWITCHES_H
#define THINICE_CURLING_RINK_SWITCHES_H

enum curling_switch {
    CURLING_FORWARD_PASS = 1 << 0,
    CURLING_CHAIN_BOUND = 1 << 1,
    CURLING_VISITED_SET = 1 << 2,
    CURLING_REBUILDING = 1 << 3, /* deepening that rebuilds the bound as it goes */
    CURLING_FORGETTING = 1 << 4, /* counting that forgets the early throws of a line */
    CURLING_BEAM = 1 << 5,
    CURLING_RELAXATION = 1 << 6,
    CURLING_PAIRS = 1 << 7,
    CURLING_BITBOARD = 1 << 8, /* deepening that runs the forward pass at each position */
    CURLING_PATIENCE = 1 << 9  /* off: each engine starts at once, as it would on a hard board */
};

#endif
