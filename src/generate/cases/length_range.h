/* Which T are known to work on a bone board, in time linear in its cells. */
#ifndef THINICE_GENERATE_CASES_LENGTH_RANGE_H
#define THINICE_GENERATE_CASES_LENGTH_RANGE_H

#include "board/board.h"
#include "core/buffer.h"

/* If the door is in reach, the three lengths have the parity that every route has. */
struct length_range {
    bool connected;
    int open_cells;
    int shortest;
    int grown; /* every second length from the shortest up to this one has a route */
    int bound; /* no route is longer */
};

thinice_status measure_range(const thinice_board *board, struct buffer *scratch,
                             struct length_range *range);

/* THINICE_SOLVED or THINICE_IMPOSSIBLE where the range settles it, and else THINICE_UNKNOWN. */
thinice_status length_range_answer(const struct length_range *range, long steps);

#endif
