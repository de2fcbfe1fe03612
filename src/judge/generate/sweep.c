#include "judge/generate/sweep.h"

#include "core/bits.h"

#include <string.h>

thinice_status sweep_init(struct sweep *sweep, const thinice_board *board, struct buffer *scratch)
{
    size_t area = (size_t)grid_area(board);
    buffer_clear(scratch);
    unsigned char *memory = (unsigned char *)buffer_reserve(scratch, 2 * area);
    if (!memory) {
        return THINICE_ERROR_MEMORY;
    }
    *sweep = (struct sweep){.grid = grid_of(board, memory), .throws = memory + area};
    sweep->start = grid_index(&sweep->grid, board->start);
    return THINICE_OK;
}

static void note_reached(unsigned char *fewest, int throws)
{
    *fewest = (unsigned char)min_int(*fewest, throws);
}

static void explore(struct sweep *sweep, int from, int throws)
{
    const int steps[] = {1, -1, sweep->grid.stride, -sweep->grid.stride};
    unsigned char *cells = sweep->grid.cells;
    unsigned char *fewest = sweep->throws;
    sweep->positions++;
    for (int direction = 0; direction < 4; direction++) {
        int step = steps[direction];
        int at = from + step;
        for (; cells[at] == GRID_FLOOR; at += step) {
            note_reached(&fewest[at], throws);
        }
        note_reached(&fewest[at], throws);
        if (cells[at] == GRID_WALL && at != from + step && throws < sweep->depth) {
            cells[at] = GRID_FLOOR;
            explore(sweep, at - step, throws + 1);
            cells[at] = GRID_WALL;
        }
    }
}

void sweep_run(struct sweep *sweep, int depth)
{
    memset(sweep->throws, SWEEP_OUT_OF_REACH, (size_t)sweep->grid.area);
    sweep->depth = depth;
    sweep->positions = 0;
    explore(sweep, sweep->start, 1);
}

/* A shallow search stands in for the whole one, at a small part of its cost. */
static uint32_t count_shallow_positions(struct sweep *sweep)
{
    enum { SHALLOW_DEPTH = 6 };
    sweep->depth = SHALLOW_DEPTH;
    sweep->positions = 0;
    explore(sweep, sweep->start, 1);
    return sweep->positions;
}

static int draw_near(struct random *random, int centre, int length)
{
    enum { REACH = 10 };
    return random_between(random, max_int(0, centre - REACH), min_int(length - 1, centre + REACH));
}

void sweep_thicken(struct sweep *sweep, thinice_board *board, struct random *random)
{
    enum { MOST_CHANGES = 400 };
    sweep_run(sweep, 1);
    uint32_t best = count_shallow_positions(sweep);
    for (int left = min_int(MOST_CHANGES, 4 * board->rows * board->columns); left > 0; left--) {
        struct place place;
        place.row = draw_near(random, board->start.row, board->rows);
        place.column = draw_near(random, board->start.column, board->columns);
        int cell = grid_index(&sweep->grid, place);
        if (cell == sweep->start || sweep->throws[cell] == SWEEP_OUT_OF_REACH) {
            continue;
        }
        sweep->grid.cells[cell] ^= GRID_WALL;
        uint32_t positions = count_shallow_positions(sweep);
        if (positions > best) {
            best = positions;
            board_set_wall(board, place.row, place.column, sweep->grid.cells[cell] == GRID_WALL);
        } else {
            sweep->grid.cells[cell] ^= GRID_WALL;
        }
    }
}
