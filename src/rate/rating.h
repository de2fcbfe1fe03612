/* The inside of a rating. */
#ifndef THINICE_RATE_RATING_H
#define THINICE_RATE_RATING_H

#include "rate/magnitude.h"
#include "thinice.h"

enum { FIGURE_COUNT = THINICE_FIGURE_TRAP_DEPTH + 1 };

struct figure {
    thinice_certainty certainty;
    struct magnitude value;
};

struct thinice_rating {
    uint64_t effort; /* as THINICE_RATING_EFFORT */

    thinice_puzzle puzzle;
    int rows, columns;
    thinice_status status;
    struct figure figures[FIGURE_COUNT]; /* by thinice_figure */
    struct buffer solutions;             /* in decimal, if they are exact */
    struct buffer pieces;                /* a thinice_piece for each cell, row by row; or empty */
    struct buffer text, json;
};

static inline void rating_set_figure(thinice_rating *rating, thinice_figure figure,
                                     thinice_certainty certainty, double value)
{
    rating->figures[figure] = (struct figure){certainty, magnitude_of(value)};
}

static inline bool rating_is_exact(const thinice_rating *rating, thinice_figure figure)
{
    return rating->figures[figure].certainty == THINICE_FIGURE_EXACT;
}

/* As thinice_rate, but it stops at the moves, the solutions, the odds and the difficulty, and
 * writes no text. `work` hears what the solver's calls took. */
thinice_status rate_difficulty(thinice_solver *solver, const thinice_board *board,
                               thinice_rating *rating, uint64_t *work);

#endif
