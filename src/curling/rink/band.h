/* A band is as many rows of a board as a vector has lanes, a 32-bit mask for each. */
#ifndef THINICE_CURLING_RINK_BAND_H
#define THINICE_CURLING_RINK_BAND_H

#include "core/vector.h"

typedef vector band;

enum {
    BAND_ROWS = VECTOR_LANES,
    DOUBLINGS_IN_BAND = (BAND_ROWS > 1) + (BAND_ROWS > 2) + (BAND_ROWS > 4)
};

/* The values of `each(row, argument)` for the rows of a band. */
#if !HAS_GENERIC_VECTORS
#define EACH_ROW(each, argument) each(0, argument)
#elif defined(__AVX2__)
#define EACH_ROW(each, argument)                                                                   \
    each(0, argument), each(1, argument), each(2, argument), each(3, argument), each(4, argument), \
        each(5, argument), each(6, argument), each(7, argument)
#else
#define EACH_ROW(each, argument)                                                                   \
    each(0, argument), each(1, argument), each(2, argument), each(3, argument)
#endif

#define ROW_PLUS(row, rows) ((row) + (rows))
#define ROW_CHOSEN(row, chosen) (chosen)

/* Each row takes the row of `first` and then `second` that `each` gives. */
#if HAS_GENERIC_VECTORS
#define BAND_SHUFFLE(first, second, each, argument)                                                \
    VECTOR_SHUFFLE(band, first, second, EACH_ROW(each, argument))
#else
#define BAND_SHUFFLE(first, second, each, argument) (each(0, argument) == 0 ? (first) : (second))
#endif

static ALWAYS_INLINE band band_filled(uint32_t mask)
{
    return (band){EACH_ROW(ROW_CHOSEN, mask)};
}

/* All ones in each row that holds its own number, counting from `first`. */
static ALWAYS_INLINE band band_where_row(band numbers, int first)
{
    return vector_equal_lanes((band){EACH_ROW(ROW_PLUS, 0)} + (uint32_t)first, numbers);
}

/* Each row takes the one `rows` below it, or above if that is negative, or else nothing. That is 1,
 * 2 or 4, and a constant wherever this is used. */
static ALWAYS_INLINE band band_shifted(band a, int rows)
{
    const band none = band_filled(0);
#define SHIFTED(count)                                                                             \
    (rows > 0 ? BAND_SHUFFLE(a, none, ROW_PLUS, (count) % BAND_ROWS)                               \
              : BAND_SHUFFLE(none, a, ROW_PLUS, BAND_ROWS - (count) % BAND_ROWS))
    if (rows >= BAND_ROWS || -rows >= BAND_ROWS) {
        return none;
    }
    return rows == 1 || rows == -1 ? SHIFTED(1) : rows == 2 || rows == -2 ? SHIFTED(2) : SHIFTED(4);
#undef SHIFTED
}

#define ROW_AT_LEAST(row, half) ((row) & (half) ? (row) : ((row) | (half)) & -(half))
#define ROW_AT_MOST(row, half) ((row) & (half) ? ((row) & ~(half)) | ((half)-1) : (row))

/* One step of a scan over the rows, taken in groups of 2 << `doubling`. If `way` is 1, each row in
 * a group's upper half takes the first row of the lower half; if -1, each in the lower half takes
 * the last of the upper. The rest stay. Both are constants wherever this is used. */
static ALWAYS_INLINE band band_from_other_half(band a, int doubling, int way)
{
#define HALVES(half)                                                                               \
    (way > 0 ? BAND_SHUFFLE(a, a, ROW_AT_LEAST, (half) % BAND_ROWS)                                \
             : BAND_SHUFFLE(a, a, ROW_AT_MOST, (half) % BAND_ROWS))
    return doubling == 0 ? HALVES(1) : doubling == 1 ? HALVES(2) : HALVES(4);
#undef HALVES
}

static ALWAYS_INLINE band band_spread_first_row(band a)
{
    return BAND_SHUFFLE(a, a, ROW_CHOSEN, 0);
}

static ALWAYS_INLINE band band_spread_last_row(band a)
{
    return BAND_SHUFFLE(a, a, ROW_CHOSEN, BAND_ROWS - 1);
}

/* Each row takes the next one down; the last takes the first of `below`. */
static ALWAYS_INLINE band band_from_below(band a, band below)
{
    return BAND_SHUFFLE(a, below, ROW_PLUS, 1);
}

static ALWAYS_INLINE band band_from_above(band a, band above)
{
    return BAND_SHUFFLE(above, a, ROW_PLUS, BAND_ROWS - 1);
}

#endif
