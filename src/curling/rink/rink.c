#include "curling/rink/rink.h"

#include "board/board.h"

#include <string.h>

enum { CELLS_PER_WORK = 2 };

static int cell_at(const struct rink *rink, struct place place)
{
    return (place.row + 1) * rink->width + place.column + 1;
}

static void lay_row(struct rink *rink, const thinice_board *board, int row)
{
    uint8_t *ground = &rink->ground[cell_at(rink, (struct place){row, 0})];
    int blocks = 0;
    for (int column = 0; column < board->columns; column++) {
        bool block = board_is_wall(board, row, column);
        ground[column] = block ? BLOCK : ICE;
        blocks += block;
    }
    rink->blocks += blocks;
}

/* The neighbour's gap must be known already. */
static void measure_gap(struct rink *rink, int cell, int direction)
{
    int neighbour = cell + rink->step[direction];
    int beyond = rink->gap[neighbour][direction] * (rink->ground[neighbour] == ICE);
    rink->gap[cell][direction] = (uint16_t)(beyond + 1);
}

/* Measures up and left in the row, and down and right in the row as far from the bottom. */
static void measure_rows(struct rink *rink, int row)
{
    int first = cell_at(rink, (struct place){row, 0});
    for (int cell = first; cell < first + rink->width - 2; cell++) {
        measure_gap(rink, cell, UP);
        measure_gap(rink, cell, LEFT);
        measure_gap(rink, rink->cells - 1 - cell, DOWN);
        measure_gap(rink, rink->cells - 1 - cell, RIGHT);
    }
}

bool rink_init(struct rink *rink, struct budget *budget, const thinice_board *board)
{
    int width = board->columns + 2;
    *rink = (struct rink){.budget = budget,
                          .width = width,
                          .cells = width * (board->rows + 2),
                          .step = {[UP] = -width, [DOWN] = width, [LEFT] = -1, [RIGHT] = 1}};
    rink->start = cell_at(rink, board->start);
    rink->goal = cell_at(rink, board->goal);
    rink->ground = budget_alloc(budget, (size_t)rink->cells, sizeof *rink->ground);
    rink->gap = budget_alloc(budget, (size_t)rink->cells, sizeof *rink->gap);
    if (!rink->ground || !rink->gap) {
        return false;
    }
    memset(rink->ground, EDGE, (size_t)rink->cells);
    for (int row = 0; row < board->rows; row++) {
        lay_row(rink, board, row);
    }
    rink->ground[rink->goal] = GOAL;
    for (int row = 0; row < board->rows; row++) {
        if (!budget_spend(budget, (uint64_t)width / CELLS_PER_WORK)) {
            return false;
        }
        measure_rows(rink, row);
    }
    return true;
}

void rink_release(struct rink *rink)
{
    budget_free(rink->budget, rink->ground);
    budget_free(rink->budget, rink->gap);
}
