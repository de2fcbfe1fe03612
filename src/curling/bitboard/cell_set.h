/* Sets of a board's cells, and how they move and slide.
 *
 * A set is a few vectors. Each lane, or pair of lanes on a wide board, holds a run of neighbouring
 * rows, one in each vector. So a move up or down is mostly to the next vector, and crosses lanes
 * only from the last to the first. */
#ifndef THINICE_CURLING_BITBOARD_CELL_SET_H
#define THINICE_CURLING_BITBOARD_CELL_SET_H

#include "board/direction.h"
#include "curling/bitboard/pass.h"
#include "curling/rink/band.h"

#if HAS_GENERIC_VECTORS
typedef uint64_t wide_band __attribute__((vector_size(sizeof(band))));
#else
typedef band wide_band;
#endif

enum { MOST_VECTORS = BITBOARD_MOST_ROWS * (BITBOARD_MOST_COLUMNS / 32) / VECTOR_LANES };

/* Padded, so that the starts of many sets do not compete for a few lines of the cache. */
typedef band cell_set[MOST_VECTORS + 2];

/* `lanes` is a constant wherever this is used, and so is `vectors` on the usual boards. */
struct set_shape {
    int vectors;
    int lanes; /* for a row: 1 or 2 */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their arguments. */
#define FOR_EACH_VECTOR(index)                                                                     \
    _Pragma("GCC unroll 4") for (int index = 0; index < shape.vectors; index++)
#define FOR_EACH_DIRECTION(direction)                                                              \
    _Pragma("GCC unroll 4") for (int direction = 0; direction < DIRECTIONS; direction++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every so many rows, from the first on. */
static ALWAYS_INLINE band gather_rows(const uint64_t *rows, struct set_shape shape)
{
#define LANE_OF(lane, unused)                                                                      \
    (uint32_t)(rows[(lane) / shape.lanes * shape.vectors] >> (lane) % shape.lanes * 32)
    return (band){EACH_ROW(LANE_OF, 0)};
}

static ALWAYS_INLINE int lane_of_cell(struct place cell, struct set_shape shape)
{
    return cell.row / shape.vectors * shape.lanes + cell.column / 32;
}

static ALWAYS_INLINE uint32_t bit_of_cell(struct place cell)
{
    return UINT32_C(1) << cell.column % 32;
}

static ALWAYS_INLINE uint32_t *word_of_cell(band *set, struct place cell, struct set_shape shape)
{
    return (uint32_t *)&set[cell.row % shape.vectors] + lane_of_cell(cell, shape);
}

/* One vector of the set that holds just this cell. */
static ALWAYS_INLINE band lone_cell(struct place cell, int index, struct set_shape shape)
{
    uint32_t bit = cell.row % shape.vectors == index ? bit_of_cell(cell) : 0;
    return band_where_row(band_filled((uint32_t)lane_of_cell(cell, shape)), 0) & bit;
}

static ALWAYS_INLINE band moved_left(band cells, unsigned count, struct set_shape shape)
{
    return shape.lanes == 2 ? (band)((wide_band)cells >> count) : cells >> count;
}

static ALWAYS_INLINE band moved_right(band cells, struct set_shape shape)
{
    return shape.lanes == 2 ? (band)((wide_band)cells << 1U) : cells << 1U;
}

/* One vector of the set once it has moved a cell. */
static ALWAYS_INLINE band moved(const band *set, int index, int direction, struct set_shape shape)
{
    int last = shape.vectors - 1;
    if (direction == LEFT || direction == RIGHT) {
        return direction == LEFT ? moved_left(set[index], 1, shape)
                                 : moved_right(set[index], shape);
    }
    if (direction == DOWN) {
        return index > 0 ? set[index - 1] : band_shifted(set[last], -shape.lanes);
    }
    return index < last ? set[index + 1] : band_shifted(set[0], shape.lanes);
}

/* These three give the cells that a stone enters from any of `origins`. Adding a bit to a run of
 * ones carries to the end of the run. */
static ALWAYS_INLINE band slide_right(band origins, band passable, struct set_shape shape)
{
    band first = moved_right(origins, shape) & passable;
    band sum = shape.lanes == 2 ? (band)((wide_band)passable + (wide_band)first) : passable + first;
    return first | (passable & ~sum);
}

static ALWAYS_INLINE band slide_left(band origins, band passable, struct set_shape shape)
{
    band entered = moved_left(origins, 1, shape) & passable;
#pragma GCC unroll 6
    for (int doubling = 0; doubling < 4 + shape.lanes; doubling++) {
        entered |= passable & moved_left(entered, 1U << doubling, shape);
        passable &= moved_left(passable, 1U << doubling, shape);
    }
    return entered;
}

/* First finds what leaves each lane's run of rows and passes that on from lane to lane, and then
 * goes through the runs again with what comes in. */
static ALWAYS_INLINE void slide_upright(band *entered, const band *origins, const band *passable,
                                        int direction, struct set_shape shape)
{
    int behind = direction == DOWN ? -1 : 1;
    band leaving = band_filled(0), clear = ~leaving;
    FOR_EACH_VECTOR (step) {
        int i = direction == DOWN ? step : shape.vectors - 1 - step;
        leaving = (leaving & passable[i]) | origins[i];
        clear &= passable[i];
    }
#pragma GCC unroll 3
    for (int doubling = shape.lanes - 1; doubling < DOUBLINGS_IN_BAND; doubling++) {
        leaving |= clear & band_shifted(leaving, behind * (1 << doubling));
        clear &= band_shifted(clear, behind * (1 << doubling));
    }
    leaving = band_shifted(leaving, behind * shape.lanes);
    FOR_EACH_VECTOR (step) {
        int i = direction == DOWN ? step : shape.vectors - 1 - step;
        entered[i] = leaving & passable[i];
        leaving = entered[i] | origins[i];
    }
}

#endif
