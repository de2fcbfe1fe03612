#include "generate/cases/throw_distances.h"

#include "core/bits.h"

#include <string.h>

thinice_status scout_init(struct scout *scout, const thinice_board *board, struct buffer *scratch)
{
    size_t area = (size_t)grid_area(board);
    buffer_clear(scratch);
    unsigned char *memory = (unsigned char *)buffer_reserve(scratch, 2 * area);
    if (!memory) {
        return THINICE_ERROR_MEMORY;
    }
    *scout = (struct scout){.grid = grid_of(board, memory), .throws = memory + area};
    scout->start = grid_index(&scout->grid, board->start);
    return THINICE_OK;
}

static void note_reached(unsigned char *fewest, int throws)
{
    *fewest = (unsigned char)min_int(*fewest, throws);
}

static void explore(struct scout *scout, int from, int throws)
{
    const int steps[] = {1, -1, scout->grid.stride, -scout->grid.stride};
    unsigned char *cells = scout->grid.cells;
    unsigned char *fewest = scout->throws;
    scout->positions++;
    for (int direction = 0; direction < 4; direction++) {
        int step = steps[direction];
        int at = from + step;
        for (; cells[at] == GRID_FLOOR; at += step) {
            note_reached(&fewest[at], throws);
        }
        note_reached(&fewest[at], throws);
        if (cells[at] == GRID_WALL && at != from + step && throws < scout->depth) {
            cells[at] = GRID_FLOOR;
            explore(scout, at - step, throws + 1);
            cells[at] = GRID_WALL;
        }
    }
}

void scout_run(struct scout *scout, int depth)
{
    memset(scout->throws, SCOUT_OUT_OF_REACH, (size_t)scout->grid.area);
    scout->depth = depth;
    scout->positions = 0;
    explore(scout, scout->start, 1);
}

/* A shallow search stands in for the whole one, at a small part of its cost. */
static uint32_t count_shallow_positions(struct scout *scout)
{
    enum { SHALLOW_DEPTH = 6 };
    scout->depth = SHALLOW_DEPTH;
    scout->positions = 0;
    explore(scout, scout->start, 1);
    return scout->positions;
}

static int draw_near(struct random *random, int centre, int length)
{
    enum { REACH = 10 };
    return random_between(random, max_int(0, centre - REACH), min_int(length - 1, centre + REACH));
}

void scout_thicken(struct scout *scout, thinice_board *board, struct random *random)
{
    enum { MOST_CHANGES = 400 };
    scout_run(scout, 1);
    uint32_t best = count_shallow_positions(scout);
    for (int left = min_int(MOST_CHANGES, 4 * board->rows * board->columns); left > 0; left--) {
        struct place place;
        place.row = draw_near(random, board->start.row, board->rows);
        place.column = draw_near(random, board->start.column, board->columns);
        int cell = grid_index(&scout->grid, place);
        if (cell == scout->start || scout->throws[cell] == SCOUT_OUT_OF_REACH) {
            continue;
        }
        scout->grid.cells[cell] ^= GRID_WALL;
        uint32_t positions = count_shallow_positions(scout);
        if (positions > best) {
            best = positions;
            board_set_wall(board, place.row, place.column, scout->grid.cells[cell] == GRID_WALL);
        } else {
            scout->grid.cells[cell] ^= GRID_WALL;
        }
    }
}
