/* A small curling board in play: its blocks as a mask for each row and for each column, so that a
 * throw is one bit scan. */
#ifndef THINICE_CURLING_SMALL_RINK_H
#define THINICE_CURLING_SMALL_RINK_H

#include "board/board.h"
#include "core/bits.h"
#include "core/vector.h"

#include <stddef.h>

enum axis { ACROSS, UPRIGHT, AXES };
enum way { RIGHT, LEFT, DOWN, UP, WAYS };
enum { LAST_LINE = BOARD_LANES - 1 };

_Static_assert(BOARD_LANES == BOARD_LANE_CELLS, "a board must fit either way round");

struct small_rink {
    _Alignas(32) uint32_t lines[AXES][BOARD_LANES]; /* the rows, and the columns */
};

struct cell {
    size_t row, column;
};

/* Where each throw from one cell leaves the stone. One that would leave the board stops at 0 or
 * LAST_LINE, and one at an adjacent block stops where it began. */
struct stops {
    uint8_t rows[WAYS], columns[WAYS];
};

static ALWAYS_INLINE uint32_t lane_bit(size_t index)
{
    return UINT32_C(1) << index;
}

static ALWAYS_INLINE void copy_lines(uint32_t *to, const uint32_t *from)
{
#pragma GCC unroll 6
    for (int i = 0; i < BOARD_LANES; i += VECTOR_LANES) {
        vector_store(to + i, vector_load(from + i));
    }
}

static ALWAYS_INLINE void copy_without_block(struct small_rink *to, const struct small_rink *from,
                                             struct cell block)
{
    copy_lines(to->lines[ACROSS], from->lines[ACROSS]);
    copy_lines(to->lines[UPRIGHT], from->lines[UPRIGHT]);
    to->lines[ACROSS][block.row] = from->lines[ACROSS][block.row] ^ lane_bit(block.column);
    to->lines[UPRIGHT][block.column] = from->lines[UPRIGHT][block.column] ^ lane_bit(block.row);
}

/* The part of a line that the stone can slide over. */
struct free_run {
    size_t low, high;
};

static ALWAYS_INLINE struct free_run free_run_around(uint32_t blocks, size_t stone)
{
    uint32_t ahead = UINT32_MAX << stone;
    return (struct free_run){
        (unsigned)highest_bit_index(2 * (blocks & ~ahead) + 1),
        (unsigned)lowest_bit_index((blocks >> 1 & ahead) | lane_bit(LAST_LINE))};
}

static ALWAYS_INLINE bool free_run_holds(struct free_run run, size_t index)
{
    return index - run.low <= run.high - run.low;
}

/* The places along its line at which a stop means that the stone moved and then hit a block. */
static ALWAYS_INLINE uint32_t real_stops(size_t stone)
{
    return ((UINT32_MAX << stone) - 1) & (lane_bit(LAST_LINE) - 2);
}

static ALWAYS_INLINE void set_stops_across(struct stops *stops, struct cell stone,
                                           struct free_run row)
{
    stops->rows[RIGHT] = stops->rows[LEFT] = (uint8_t)stone.row;
    stops->columns[RIGHT] = (uint8_t)row.high;
    stops->columns[LEFT] = (uint8_t)row.low;
}

static ALWAYS_INLINE void set_stops_upright(struct stops *stops, struct cell stone,
                                            struct free_run column)
{
    stops->rows[DOWN] = (uint8_t)column.high;
    stops->rows[UP] = (uint8_t)column.low;
    stops->columns[DOWN] = stops->columns[UP] = (uint8_t)stone.column;
}

static ALWAYS_INLINE struct cell stone_of(const struct stops *stops)
{
    return (struct cell){stops->rows[RIGHT], stops->columns[DOWN]};
}

/* Gathers the lowest bit of each. */
static ALWAYS_INLINE uint32_t way_bits(uint32_t right, uint32_t left, uint32_t down, uint32_t up)
{
    return (right & 1) + 2 * (left & 1) + 4 * ((down & 1) + 2 * (up & 1));
}

/* The two cells are in line. */
static ALWAYS_INLINE char letter_between(struct cell from, struct cell to)
{
    return "ULDR"[(from.row == to.row) + 2 * (to.row + to.column > from.row + from.column)];
}

#endif
