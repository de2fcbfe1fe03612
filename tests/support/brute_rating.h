/* A level's figures by playing out every game. It shares no code with the rules or the rating. */
#ifndef THINICE_TESTS_BRUTE_RATING_H
#define THINICE_TESTS_BRUTE_RATING_H

#include "thinice.h"

struct brute_rating {
    int moves; /* -1 if there is no solution, and then the rest are 0 */
    uint64_t solutions;
    double odds;
    int first_moves, wrong_first_moves, trap_depth;
};

/* The sides are at most BRUTE_MAX_SIDE. Bone takes no notice of `max_throws`. */
struct brute_rating brute_rate(const thinice_board *board, int max_throws);

#endif
