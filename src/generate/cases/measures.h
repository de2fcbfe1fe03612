/* Plain facts about a board. */
#ifndef THINICE_GENERATE_CASES_MEASURES_H
#define THINICE_GENERATE_CASES_MEASURES_H

#include "board/board.h"

#include <stdlib.h>

/* False for a wall, and for a place off the board. */
static inline bool place_is_open(const thinice_board *board, struct place place)
{
    return board_contains(board, place.row, place.column) &&
           !board_is_wall(board, place.row, place.column);
}

static inline int cells_of(const thinice_board *board)
{
    return board->rows * board->columns;
}

/* The start and the goal are among them. */
static inline int open_cells_of(const thinice_board *board)
{
    int open = 0;
    for (int cell = 0; cell < cells_of(board); cell++) {
        open += !board_is_wall(board, cell / board->columns, cell % board->columns);
    }
    return open;
}

/* The steps from the start to the goal, were there no walls. */
static inline int gap_between_ends(const thinice_board *board)
{
    return abs(board->start.row - board->goal.row) + abs(board->start.column - board->goal.column);
}

/* bone: each step changes the chessboard's colour, so such a board has no route. */
static inline bool has_wrong_parity(const thinice_board *board)
{
    return (gap_between_ends(board) + board->steps) % 2 != 0;
}

/* bone: a route of T steps stands on T + 1 cells, so such a board has none. */
static inline bool exceeds_open_cells(const thinice_board *board)
{
    return board->steps >= open_cells_of(board);
}

#endif
