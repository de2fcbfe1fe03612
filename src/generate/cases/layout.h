/* Laying out walls, a start and a goal, for either puzzle. */
#ifndef THINICE_GENERATE_CASES_LAYOUT_H
#define THINICE_GENERATE_CASES_LAYOUT_H

#include "board/board.h"
#include "core/random.h"

static inline bool random_chance(struct random *random, int percent)
{
    return random_below(random, 100) < percent;
}

struct place random_place(const thinice_board *board, struct random *random);

/* Any place but the start, if there is one yet, in a single draw. */
struct place random_free_place(const thinice_board *board, struct random *random);

struct place random_corner(const thinice_board *board, struct random *random);
struct place random_neighbour(const thinice_board *board, struct random *random, struct place of);

static inline void put_cell(thinice_board *board, struct place place, thinice_cell cell)
{
    thinice_board_set_cell(board, place.row, place.column, cell);
}

/* Does nothing to the start, the goal or a place off the board. */
void put_wall(thinice_board *board, int row, int column, bool wall);

/* Makes each cell but the start and the goal a wall with this chance, or one drawn from a range. */
void scatter_walls_by_chance(thinice_board *board, struct random *random, int percent);
void scatter_walls(thinice_board *board, struct random *random, int least_percent,
                   int most_percent);

typedef struct place place_picker(const thinice_board *board, struct random *random);

/* Puts the start and the goal at two different places. */
void place_ends(thinice_board *board, struct random *random, place_picker *pick);

/* Walls in the four sides of a place. */
void surround(thinice_board *board, struct place place);

/* Clears a staircase from the start to the goal. */
void carve_way(thinice_board *board, struct random *random);

/* A board as bytes, row by row, inside a frame one cell thick. */
enum { GRID_FLOOR, GRID_WALL, GRID_FRAME };

struct grid {
    unsigned char *cells;
    int stride, area;
};

static inline int grid_area(const thinice_board *board)
{
    return (board->rows + 2) * (board->columns + 2);
}

static inline int grid_index(const struct grid *grid, struct place place)
{
    return (place.row + 1) * grid->stride + place.column + 1;
}

static inline struct place grid_place(const struct grid *grid, int index)
{
    return (struct place){index / grid->stride - 1, index % grid->stride - 1};
}

/* `cells` has room for grid_area bytes. */
struct grid grid_of(const thinice_board *board, unsigned char *cells);

#endif
