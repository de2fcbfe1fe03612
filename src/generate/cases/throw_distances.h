/* One search of a curling board gives the answer for every place that the goal
 * could take.
 *
 * Until a throw first reaches a cell, or is barred by a block on it, play is the same whether or
 * not that cell is the goal; and if it is, that throw wins. */
#ifndef THINICE_GENERATE_CASES_THROW_DISTANCES_H
#define THINICE_GENERATE_CASES_THROW_DISTANCES_H

#include "core/buffer.h"
#include "generate/cases/layout.h"

enum { DISTANCES_OUT_OF_REACH = 255 };

struct throw_distances {
    struct grid grid;
    int start;
    unsigned char *throws; /* for each cell of the grid, the fewest that reach it */
    int depth;
    uint32_t most_positions;
    uint32_t positions; /* how many the search stood in */
};

/* The board's goal, if it has one, counts as ice. The distance search lives in `scratch`. */
thinice_status throw_distances_init(struct throw_distances *distances, const thinice_board *board,
                                    struct buffer *scratch);

/* Tries every line of at most `depth` throws. False if it gave up, having stood in more than
 * `most_positions`; each distance is then only an upper bound. */
bool throw_distances_run(struct throw_distances *distances, int depth, uint32_t most_positions);

/* Adds and removes blocks near the start, on the board too, so that the lines of play multiply. */
void throw_distances_thicken(struct throw_distances *distances, thinice_board *board,
                             struct random *random);

#endif
