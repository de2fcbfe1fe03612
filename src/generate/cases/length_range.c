#include "generate/cases/length_range.h"

#include "core/bits.h"
#include "generate/cases/layout.h"

#include <string.h>

/* Index 0 is a corner of the frame, so no cell links to it. */
enum { UNREACHED = 0 };

struct range_search {
    struct grid grid;
    int start, door;
    int *next; /* for each cell, the one after it on the way to the door */
    int *queue;
};

/* Links every cell in reach to a neighbour nearer the door, and counts those of each colour. */
static void flood_from_door(struct range_search *maze, int colour_counts[2])
{
    const int sides[] = {1, -1, maze->grid.stride, -maze->grid.stride};
    memset(maze->next, 0, (size_t)maze->grid.area * sizeof *maze->next);
    maze->next[maze->door] = maze->door;
    maze->queue[0] = maze->door;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = maze->queue[head];
        struct place place = grid_place(&maze->grid, cell);
        colour_counts[(place.row + place.column) % 2]++;
        for (int side = 0; side < 4 && cell != maze->start; side++) {
            int beside = cell + sides[side];
            if (maze->grid.cells[beside] == GRID_FLOOR && maze->next[beside] == UNREACHED) {
                maze->next[beside] = cell;
                maze->queue[tail++] = beside;
            }
        }
    }
}

/* Walls in the cells of the shortest route, and returns its length. */
static int claim_route(struct range_search *maze)
{
    int steps = 0;
    for (int cell = maze->start; cell != maze->door; cell = maze->next[cell]) {
        maze->grid.cells[cell] = GRID_WALL;
        steps++;
    }
    maze->grid.cells[maze->door] = GRID_WALL;
    return steps;
}

/* Replaces the step out of `from` by three around the two free cells at its side. */
static bool bump(struct range_search *maze, int from, int side)
{
    int to = maze->next[from];
    unsigned char *cells = maze->grid.cells;
    if (cells[from + side] != GRID_FLOOR || cells[to + side] != GRID_FLOOR) {
        return false;
    }
    cells[from + side] = GRID_WALL;
    cells[to + side] = GRID_WALL;
    maze->next[from] = from + side;
    maze->next[from + side] = to + side;
    maze->next[to + side] = to;
    return true;
}

/* Each bump leaves a legal route two steps longer. Returns the steps gained. */
static int grow_route(struct range_search *maze)
{
    int gained = 0;
    for (int cell = maze->start; cell != maze->door;) {
        int step = maze->next[cell] - cell;
        int side = step == 1 || step == -1 ? maze->grid.stride : 1;
        if (bump(maze, cell, side) || bump(maze, cell, -side)) {
            gained += 2;
        } else {
            cell = maze->next[cell];
        }
    }
    return gained;
}

/* A route alternates colours. One of 2k steps uses k + 1 cells of the start's colour and k of the
 * other; one of 2k - 1 steps uses k of each. */
static int colour_bound(int shortest, int own, int other)
{
    return shortest % 2 == 0 ? 2 * min_int(own - 1, other) : 2 * min_int(own, other) - 1;
}

thinice_status measure_range(const thinice_board *board, struct buffer *scratch,
                             struct length_range *range)
{
    size_t area = (size_t)grid_area(board);
    buffer_clear(scratch);
    int *memory = (void *)buffer_reserve(scratch, area * (2 * sizeof *memory + 1));
    if (!memory) {
        return THINICE_ERROR_MEMORY;
    }
    struct range_search maze = {.grid = grid_of(board, (unsigned char *)(memory + 2 * area)),
                                .next = memory,
                                .queue = memory + area};
    maze.start = grid_index(&maze.grid, board->start);
    maze.door = grid_index(&maze.grid, board->goal);
    *range = (struct length_range){0};
    for (size_t cell = 0; cell < area; cell++) {
        range->open_cells += maze.grid.cells[cell] == GRID_FLOOR;
    }
    int colour_counts[2] = {0};
    flood_from_door(&maze, colour_counts);
    range->connected = maze.next[maze.start] != UNREACHED;
    if (range->connected) {
        int own = (board->start.row + board->start.column) % 2;
        range->shortest = claim_route(&maze);
        range->grown = range->shortest + grow_route(&maze);
        range->bound = colour_bound(range->shortest, colour_counts[own], colour_counts[1 - own]);
    }
    return THINICE_OK;
}

thinice_status length_range_answer(const struct length_range *range, long steps)
{
    if (!range->connected || steps < range->shortest || steps > range->bound ||
        (steps - range->shortest) % 2 != 0) {
        return THINICE_IMPOSSIBLE;
    }
    return steps <= range->grown ? THINICE_SOLVED : THINICE_UNKNOWN;
}
