#include "support/brute.h"

#include "support/unit.h"

#include <string.h>

enum { OUTSIDE = 4, WIDTH = BRUTE_MAX_SIDE + 2 };

static const int OFFSETS[] = {-WIDTH, WIDTH, -1, 1};

/* Copies the board inside a ring of OUTSIDE, and returns the start, which becomes floor. */
static unsigned char *copy_cells(const thinice_board *board, unsigned char *cells)
{
    int rows = thinice_board_rows(board);
    int columns = thinice_board_columns(board);
    assert_true(rows <= BRUTE_MAX_SIDE && columns <= BRUTE_MAX_SIDE);
    memset(cells, OUTSIDE, (size_t)(rows + 2) * WIDTH);
    unsigned char *start = cells;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            unsigned char *cell = &cells[(row + 1) * WIDTH + column + 1];
            *cell = (unsigned char)thinice_board_cell(board, row, column);
            start = *cell == THINICE_START ? cell : start;
        }
    }
    *start = THINICE_FLOOR;
    return start;
}

static void walk(unsigned char *at, int steps, uint64_t *routes)
{
    if (*at == THINICE_GOAL) {
        assert_true(steps <= BRUTE_MAX_LENGTH);
        routes[steps]++;
    } else if (*at == THINICE_FLOOR) {
        *at = THINICE_WALL;
        for (int way = 0; way < 4; way++) {
            walk(at + OFFSETS[way], steps + 1, routes);
        }
        *at = THINICE_FLOOR;
    }
}

void brute_bone_routes(const thinice_board *board, uint64_t routes[BRUTE_MAX_LENGTH + 1])
{
    unsigned char cells[WIDTH * WIDTH];
    memset(routes, 0, (BRUTE_MAX_LENGTH + 1) * sizeof *routes);
    walk(copy_cells(board, cells), 0, routes);
}

struct best {
    int throws;
    uint64_t routes;
};

static void throw_from(unsigned char *at, int number, struct best *best)
{
    for (int way = 0; way < 4 && number <= best->throws; way++) {
        unsigned char *end = at + OFFSETS[way];
        while (*end == THINICE_FLOOR) {
            end += OFFSETS[way];
        }
        if (*end == THINICE_GOAL) {
            best->routes = number < best->throws ? 1 : best->routes + 1;
            best->throws = number;
        } else if (*end == THINICE_WALL && end != at + OFFSETS[way]) {
            *end = THINICE_FLOOR;
            throw_from(end - OFFSETS[way], number + 1, best);
            *end = THINICE_WALL;
        }
    }
}

int brute_curling(const thinice_board *board, int max_throws, uint64_t *routes)
{
    unsigned char cells[WIDTH * WIDTH];
    struct best best = {max_throws, 0};
    throw_from(copy_cells(board, cells), 1, &best);
    if (routes) {
        *routes = best.routes;
    }
    return best.routes > 0 ? best.throws : -1;
}
