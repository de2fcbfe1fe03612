/* A small curling board in play: its blocks as a mask for each row and for each column, so that a
 * throw is one bit scan. */
#ifndef THINICE_CURLING_SMALL_RINK_H
#define THINICE_CURLING_SMALL_RINK_H

#include "board/board.h"
#include "core/bits.h"
#include "core/compiler.h"

#include <stddef.h>

enum axis { ACROSS, UPRIGHT, AXES };

_Static_assert(BOARD_LANES == BOARD_LANE_CELLS, "a board must fit either way round");

struct small_rink {
    _Alignas(32) uint32_t lines[AXES][BOARD_LANES]; /* the rows, and the columns */
    struct place goal;
    int bands;
};

static ALWAYS_INLINE uint32_t lane_bit(size_t index)
{
    return UINT32_C(1) << index;
}

static ALWAYS_INLINE void toggle_block(struct small_rink *rink, size_t row, size_t column)
{
    rink->lines[ACROSS][row] ^= lane_bit(column);
    rink->lines[UPRIGHT][column] ^= lane_bit(row);
}

/* Neither end holds a block, so it does not matter that the lower one is included. */
static ALWAYS_INLINE bool is_clear_between(uint32_t blocks, size_t from, size_t to)
{
    return !(blocks & ((lane_bit(from) - 1) ^ (lane_bit(to) - 1)));
}

static ALWAYS_INLINE bool sees_goal(const struct small_rink *rink, size_t row, size_t column)
{
    size_t goal_row = (size_t)rink->goal.row, goal_column = (size_t)rink->goal.column;
    bool row_is_clear = is_clear_between(rink->lines[ACROSS][row], column, goal_column);
    bool column_is_clear = is_clear_between(rink->lines[UPRIGHT][column], row, goal_row);
    return ((row == goal_row) & row_is_clear) | ((column == goal_column) & column_is_clear);
}

/* For a stone that sees the goal. */
static ALWAYS_INLINE char letter_to_goal(const struct small_rink *rink, size_t row, size_t column)
{
    size_t goal_row = (size_t)rink->goal.row, goal_column = (size_t)rink->goal.column;
    return "ULDR"[(row == goal_row) + 2 * (goal_row + goal_column > row + column)];
}

/* How far the stone slides when thrown along a line toward higher indexes, or toward lower ones. It
 * is 0 if the throw is at an adjacent block or would leave the board. */
static ALWAYS_INLINE size_t slide_higher(uint32_t blocks, size_t from)
{
    return (size_t)lowest_bit_index(blocks >> 1 >> from | bit_at(32)) & 31;
}

static ALWAYS_INLINE size_t slide_lower(uint32_t blocks, size_t from)
{
    return (size_t)(63 - highest_bit_index((uint64_t)blocks << 1 << (63 - from) | bit_at(31))) & 31;
}

enum way { RIGHT, LEFT, DOWN, UP, WAYS };

/* Where each throw from one cell leaves the stone. */
struct stops {
    uint32_t rows[WAYS], columns[WAYS];
};

/* Gathers the lowest bit of each. */
static ALWAYS_INLINE uint32_t way_bits(uint32_t right, uint32_t left, uint32_t down, uint32_t up)
{
    return (right & 1) + 2 * ((left & 1) + 2 * ((down & 1) + 2 * (up & 1)));
}

/* Returns a bit for each way in which the throw hits a block. */
static ALWAYS_INLINE uint32_t find_stops(const struct small_rink *rink, size_t row, size_t column,
                                         struct stops *stops)
{
    uint32_t across = rink->lines[ACROSS][row], upright = rink->lines[UPRIGHT][column];
    size_t right = slide_higher(across, column), left = slide_lower(across, column);
    size_t down = slide_higher(upright, row), up = slide_lower(upright, row);
    stops->rows[RIGHT] = stops->rows[LEFT] = (uint32_t)row;
    stops->rows[DOWN] = (uint32_t)(row + down);
    stops->rows[UP] = (uint32_t)(row - up);
    stops->columns[RIGHT] = (uint32_t)(column + right);
    stops->columns[LEFT] = (uint32_t)(column - left);
    stops->columns[DOWN] = stops->columns[UP] = (uint32_t)column;
    return way_bits(right != 0, left != 0, down != 0, up != 0);
}

#endif
