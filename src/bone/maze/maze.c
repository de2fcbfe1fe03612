#include "bone/maze/maze.h"

#include "board/board.h"

#include <string.h>

static void read_row(struct maze *maze, const thinice_board *board, int row)
{
    for (int column = 0; column < board->columns; column++) {
        int cell = row * maze->stride + column;
        if (board_is_wall(board, row, column)) {
            continue;
        }
        if (column > 0 && !board_is_wall(board, row, column - 1)) {
            maze_toggle(maze, maze->exits, cell, WAY_LEFT);
        }
        if (row > 0 && !board_is_wall(board, row - 1, column)) {
            maze_toggle(maze, maze->exits, cell, WAY_UP);
        }
    }
}

bool maze_read(struct maze *maze, struct arena *arena, const thinice_board *board)
{
    int stride = board->columns | 1;
    *maze = (struct maze){.budget = arena->budget,
                          .rows = board->rows,
                          .stride = stride,
                          .size = board->rows * stride,
                          .start = board->start.row * stride + board->start.column,
                          .door = board->goal.row * stride + board->goal.column,
                          .offsets = {1, stride, -1, -stride}};
    maze->exits = arena_take(arena, maze->size, 1);
    if (!maze->exits) {
        return false;
    }
    for (int row = 0; row < board->rows && budget_spend(maze->budget, (uint64_t)stride); row++) {
        read_row(maze, board, row);
    }
    return !budget_stopped(maze->budget);
}

bool maze_copy(struct maze *maze, struct arena *arena, const struct maze *source)
{
    *maze = *source;
    maze->exits = arena_take(arena, maze->size, 1);
    if (!maze->exits) {
        return false;
    }
    memcpy(maze->exits, source->exits, (size_t)maze->size);
    return true;
}

void maze_drop(struct maze *maze, int cell)
{
    while (maze->exits[cell]) {
        maze_toggle(maze, maze->exits, cell, lowest_bit_index(maze->exits[cell]));
    }
}

int maze_measure(const struct maze *maze, int end, int *distance, int *queue)
{
    int other_end = maze->start + maze->door - end;
    for (int cell = 0; cell < maze->size; cell++) {
        distance[cell] = UNREACHED;
    }
    int count = 0;
    queue[count++] = end;
    distance[end] = 0;
    for (int i = 0; i < count; i++) {
        int cell = queue[i];
        if (!budget_spend(maze->budget, 1)) {
            return 0;
        }
        for (unsigned ways = cell == other_end ? 0 : maze->exits[cell]; ways; ways &= ways - 1) {
            int next = cell + maze->offsets[lowest_bit_index(ways)];
            if (distance[next] == UNREACHED) {
                distance[next] = distance[cell] + 1;
                queue[count++] = next;
            }
        }
    }
    return count;
}

void maze_spell(const struct maze *maze, const uint8_t *edges, struct buffer *route)
{
    buffer_clear(route);
    int way = lowest_bit_index(edges[maze->start]);
    for (int cell = maze->start;; way = way_onward(edges[cell], way)) {
        buffer_add_char(route, WAY_LETTERS[way]);
        cell += maze->offsets[way];
        if (cell == maze->door) {
            return;
        }
    }
}
