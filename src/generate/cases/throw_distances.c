#include "generate/cases/throw_distances.h"

#include "core/bits.h"

#include <string.h>

thinice_status throw_distances_init(struct throw_distances *distances, const thinice_board *board,
                                    struct buffer *scratch)
{
    size_t area = (size_t)grid_area(board);
    buffer_clear(scratch);
    unsigned char *memory = (unsigned char *)buffer_reserve(scratch, 2 * area);
    if (!memory) {
        return THINICE_ERROR_MEMORY;
    }
    *distances = (struct throw_distances){.grid = grid_of(board, memory), .throws = memory + area};
    distances->start = grid_index(&distances->grid, board->start);
    return THINICE_OK;
}

static void note_reached(unsigned char *fewest, int throws)
{
    *fewest = (unsigned char)min_int(*fewest, throws);
}

static void explore(struct throw_distances *distances, int from, int throws)
{
    const int steps[] = {1, -1, distances->grid.stride, -distances->grid.stride};
    unsigned char *cells = distances->grid.cells;
    unsigned char *fewest = distances->throws;
    if (++distances->positions > distances->most_positions) {
        return;
    }
    for (int direction = 0; direction < 4; direction++) {
        int step = steps[direction];
        int at = from + step;
        for (; cells[at] == GRID_FLOOR; at += step) {
            note_reached(&fewest[at], throws);
        }
        note_reached(&fewest[at], throws);
        if (cells[at] == GRID_WALL && at != from + step && throws < distances->depth) {
            cells[at] = GRID_FLOOR;
            explore(distances, at - step, throws + 1);
            cells[at] = GRID_WALL;
        }
    }
}

bool throw_distances_run(struct throw_distances *distances, int depth, uint32_t most_positions)
{
    memset(distances->throws, DISTANCES_OUT_OF_REACH, (size_t)distances->grid.area);
    distances->depth = depth;
    distances->most_positions = most_positions;
    distances->positions = 0;
    explore(distances, distances->start, 1);
    return distances->positions <= most_positions;
}

/* A shallow search stands in for the whole one, at a small part of its cost. */
static uint32_t count_shallow_positions(struct throw_distances *distances)
{
    enum { SHALLOW_DEPTH = 6 };
    distances->depth = SHALLOW_DEPTH;
    distances->positions = 0;
    explore(distances, distances->start, 1);
    return distances->positions;
}

static int draw_near(struct random *random, int centre, int length)
{
    enum { REACH = 10 };
    return random_between(random, max_int(0, centre - REACH), min_int(length - 1, centre + REACH));
}

void throw_distances_thicken(struct throw_distances *distances, thinice_board *board,
                             struct random *random)
{
    enum { MOST_CHANGES = 400 };
    throw_distances_run(distances, 1, UINT32_MAX);
    uint32_t best = count_shallow_positions(distances);
    for (int left = min_int(MOST_CHANGES, 4 * board->rows * board->columns); left > 0; left--) {
        struct place place;
        place.row = draw_near(random, board->start.row, board->rows);
        place.column = draw_near(random, board->start.column, board->columns);
        int cell = grid_index(&distances->grid, place);
        if (cell == distances->start || distances->throws[cell] == DISTANCES_OUT_OF_REACH) {
            continue;
        }
        distances->grid.cells[cell] ^= GRID_WALL;
        uint32_t positions = count_shallow_positions(distances);
        if (positions > best) {
            best = positions;
            board_set_wall(board, place.row, place.column,
                           distances->grid.cells[cell] == GRID_WALL);
        } else {
            distances->grid.cells[cell] ^= GRID_WALL;
        }
    }
}
