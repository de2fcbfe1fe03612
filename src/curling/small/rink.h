/* A small curling board in play: its blocks as a mask for each row and for each column, so that a
 * throw is one bit scan. */
#ifndef THINICE_CURLING_SMALL_RINK_H
#define THINICE_CURLING_SMALL_RINK_H

#include "board/board.h"
#include "core/bits.h"
#include "core/compiler.h"

struct small_rink {
    _Alignas(32) uint32_t rows[BOARD_LANES];
    uint32_t columns[BOARD_LANE_CELLS];
    struct place goal;
    int bands;
};

static ALWAYS_INLINE uint32_t lane_bit(int index)
{
    return UINT32_C(1) << index;
}

static ALWAYS_INLINE bool has_cell(const uint32_t *rows, int row, int column)
{
    return rows[row] >> column & 1;
}

static ALWAYS_INLINE void toggle_block(struct small_rink *rink, int row, int column)
{
    rink->rows[row] ^= lane_bit(column);
    rink->columns[column] ^= lane_bit(row);
}

/* Neither end holds a block, so it does not matter that the lower one is included. */
static ALWAYS_INLINE bool is_clear_between(uint32_t blocks, int from, int to)
{
    return !(blocks & ((lane_bit(from) - 1) ^ (lane_bit(to) - 1)));
}

static ALWAYS_INLINE bool sees_goal(const struct small_rink *rink, int row, int column)
{
    struct place goal = rink->goal;
    bool row_is_clear = is_clear_between(rink->rows[row], column, goal.column);
    bool column_is_clear = is_clear_between(rink->columns[column], row, goal.row);
    return ((row == goal.row) & row_is_clear) | ((column == goal.column) & column_is_clear);
}

/* For a stone that sees the goal. */
static ALWAYS_INLINE char letter_to_goal(const struct small_rink *rink, int row, int column)
{
    struct place goal = rink->goal;
    return "ULDR"[(row == goal.row) + 2 * (goal.row + goal.column > row + column)];
}

/* Where the stone stops when thrown along a line toward higher indexes, or toward lower ones. It
 * stays at `from` if the throw is at an adjacent block or would leave the board. */
static ALWAYS_INLINE int stop_going_higher(uint32_t blocks, int from)
{
    uint64_t ahead = blocks >> from >> 1;
    return from + (lowest_bit_index(ahead | bit_at(32)) & 31);
}

static ALWAYS_INLINE int stop_going_lower(uint32_t blocks, int from)
{
    uint64_t ahead = blocks & (lane_bit(from) - 1);
    int stop = highest_bit_index(ahead << 1 | 1);
    return stop + (from & -(stop == 0));
}

static ALWAYS_INLINE bool can_hit_a_block(const struct small_rink *rink, int row, int column)
{
    uint32_t across = rink->rows[row];
    uint32_t upright = rink->columns[column];
    int reach_across = stop_going_higher(across, column) - stop_going_lower(across, column);
    int reach_upright = stop_going_higher(upright, row) - stop_going_lower(upright, row);
    return reach_across + reach_upright > 0;
}

#endif
