#include "generate/cases/layout.h"

#include "board/direction.h"

#include <stdlib.h>
#include <string.h>

struct place random_place(const thinice_board *board, struct random *random)
{
    int cell = random_below(random, board->rows * board->columns);
    return (struct place){cell / board->columns, cell % board->columns};
}

struct place random_free_place(const thinice_board *board, struct random *random)
{
    if (board->start.row == NOWHERE) {
        return random_place(board, random);
    }
    int cells = board->rows * board->columns;
    int start = board->start.row * board->columns + board->start.column;
    int cell = (start + random_between(random, 1, cells - 1)) % cells;
    return (struct place){cell / board->columns, cell % board->columns};
}

struct place random_corner(const thinice_board *board, struct random *random)
{
    int corner = random_below(random, 4);
    return (struct place){corner & 1 ? board->rows - 1 : 0, corner & 2 ? board->columns - 1 : 0};
}

struct place random_neighbour(const thinice_board *board, struct random *random, struct place of)
{
    for (;;) {
        struct place next = place_toward(of, random_below(random, DIRECTIONS));
        if (board_contains(board, next.row, next.column)) {
            return next;
        }
    }
}

void put_wall(thinice_board *board, int row, int column, bool wall)
{
    struct place place = {row, column};
    if (board_contains(board, row, column) && !same_place(place, board->start) &&
        !same_place(place, board->goal)) {
        board_set_wall(board, row, column, wall);
    }
}

void scatter_walls_by_chance(thinice_board *board, struct random *random, int percent)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            put_wall(board, row, column, random_chance(random, percent));
        }
    }
}

void scatter_walls(thinice_board *board, struct random *random, int least_percent, int most_percent)
{
    scatter_walls_by_chance(board, random, random_between(random, least_percent, most_percent));
}

void place_ends(thinice_board *board, struct random *random, place_picker *pick)
{
    put_cell(board, pick(board, random), THINICE_START);
    struct place goal = board->start;
    while (same_place(goal, board->start)) {
        goal = pick(board, random);
    }
    put_cell(board, goal, THINICE_GOAL);
}

void surround(thinice_board *board, struct place place)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place side = place_toward(place, direction);
        put_wall(board, side.row, side.column, true);
    }
}

void carve_way(thinice_board *board, struct random *random)
{
    for (struct place at = board->start; !same_place(at, board->goal);) {
        int down = board->goal.row - at.row;
        int across = board->goal.column - at.column;
        if (random_below(random, abs(down) + abs(across)) < abs(down)) {
            at.row += down > 0 ? 1 : -1;
        } else {
            at.column += across > 0 ? 1 : -1;
        }
        put_wall(board, at.row, at.column, false);
    }
}

struct grid grid_of(const thinice_board *board, unsigned char *cells)
{
    struct grid grid = {cells, board->columns + 2, grid_area(board)};
    memset(cells, GRID_FRAME, (size_t)grid.area);
    for (int row = 0; row < board->rows; row++) {
        unsigned char *line = cells + grid_index(&grid, (struct place){row, 0});
        for (int column = 0; column < board->columns; column++) {
            line[column] = board_is_wall(board, row, column) ? GRID_WALL : GRID_FLOOR;
        }
    }
    return grid;
}
