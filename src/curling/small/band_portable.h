/* A band is eight rows of a small curling board, a 32-bit mask for each. These are its operations
 * as plain loops, which a compiler may turn into whatever vectors it has. */
#ifndef THINICE_CURLING_SMALL_BAND_PORTABLE_H
#define THINICE_CURLING_SMALL_BAND_PORTABLE_H

#include "board/board.h"
#include "core/bits.h"
#include "core/compiler.h"

enum { BAND_ROWS = 8 };

typedef struct {
    uint32_t rows[BAND_ROWS];
} band;

/* The body of an operation, given the value of each `row` of its result. */
#define RETURN_EACH_ROW(value)                                                                     \
    band result;                                                                                   \
    for (int row = 0; row < BAND_ROWS; row++) {                                                    \
        result.rows[row] = (value);                                                                \
    }                                                                                              \
    return result

static ALWAYS_INLINE band band_load(const uint32_t *rows)
{
    RETURN_EACH_ROW(rows[row]);
}

static ALWAYS_INLINE void band_store(uint32_t *rows, band a)
{
    for (int row = 0; row < BAND_ROWS; row++) {
        rows[row] = a.rows[row];
    }
}

static ALWAYS_INLINE band band_filled(uint32_t mask)
{
    RETURN_EACH_ROW(mask);
}

/* `mask` in the rows from `first` to `last`, which may lie outside the band. */
static ALWAYS_INLINE band band_rows_between(int first, int last, uint32_t mask)
{
    RETURN_EACH_ROW(row >= first && row <= last ? mask : 0);
}

static ALWAYS_INLINE band band_and(band a, band b)
{
    RETURN_EACH_ROW(a.rows[row] & b.rows[row]);
}

static ALWAYS_INLINE band band_or(band a, band b)
{
    RETURN_EACH_ROW(a.rows[row] | b.rows[row]);
}

static ALWAYS_INLINE band band_xor(band a, band b)
{
    RETURN_EACH_ROW(a.rows[row] ^ b.rows[row]);
}

static ALWAYS_INLINE band band_without(band a, band b)
{
    RETURN_EACH_ROW(a.rows[row] & ~b.rows[row]);
}

static ALWAYS_INLINE band band_add(band a, band b)
{
    RETURN_EACH_ROW(a.rows[row] + b.rows[row]);
}

/* Each cell takes the value of the one `cells` to its right. */
static ALWAYS_INLINE band band_from_right(band a, int cells)
{
    RETURN_EACH_ROW(a.rows[row] >> cells);
}

static ALWAYS_INLINE band band_from_left(band a, int cells)
{
    RETURN_EACH_ROW(a.rows[row] << cells);
}

/* Each row takes the one `rows` below it, or above if that is negative, wrapping round the band. */
static ALWAYS_INLINE band band_rotated(band a, int rows)
{
    RETURN_EACH_ROW(a.rows[(row + rows) & (BAND_ROWS - 1)]);
}

static ALWAYS_INLINE band band_spread_row(band a, int chosen)
{
    RETURN_EACH_ROW(a.rows[chosen]);
}

/* Each row takes the next one down; the last takes the first of `below`. */
static ALWAYS_INLINE band band_from_below(band a, band below)
{
    RETURN_EACH_ROW(row + 1 < BAND_ROWS ? a.rows[row + 1] : below.rows[0]);
}

static ALWAYS_INLINE band band_from_above(band a, band above)
{
    RETURN_EACH_ROW(row > 0 ? a.rows[row - 1] : above.rows[BAND_ROWS - 1]);
}

static ALWAYS_INLINE bool band_is_empty(band a)
{
    uint32_t any = 0;
    for (int row = 0; row < BAND_ROWS; row++) {
        any |= a.rows[row];
    }
    return any == 0;
}

/* Both arrays hold BOARD_LANES masks. */
static ALWAYS_INLINE void transpose_lanes(const uint32_t *rows, uint32_t *columns)
{
    for (int column = 0; column < BOARD_LANE_CELLS; column++) {
        columns[column] = 0;
    }
    for (int row = 0; row < BOARD_LANES; row++) {
        for (uint64_t left = rows[row]; left; left = without_lowest_bit(left)) {
            columns[lowest_bit_index(left)] |= UINT32_C(1) << row;
        }
    }
}

#endif
