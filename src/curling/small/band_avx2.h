/* The operations of small_band_portable.h, which describes them, on AVX2 registers. */
#ifndef THINICE_CURLING_SMALL_BAND_AVX2_H
#define THINICE_CURLING_SMALL_BAND_AVX2_H

#include "board/board.h"
#include "core/compiler.h"

#include <immintrin.h>

enum { BAND_ROWS = 8 };

typedef __m256i band;

static ALWAYS_INLINE band band_load(const uint32_t *rows)
{
    return _mm256_loadu_si256((const __m256i *)rows);
}

static ALWAYS_INLINE void band_store(uint32_t *rows, band a)
{
    _mm256_storeu_si256((__m256i *)rows, a);
}

static ALWAYS_INLINE band band_filled(uint32_t mask)
{
    return _mm256_set1_epi32((int)mask);
}

static ALWAYS_INLINE band row_numbers_from(int first)
{
    return _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(first));
}

static ALWAYS_INLINE band band_rows_between(int first, int last, uint32_t mask)
{
    band inside =
        _mm256_and_si256(_mm256_cmpgt_epi32(row_numbers_from(1), _mm256_set1_epi32(first)),
                         _mm256_cmpgt_epi32(_mm256_set1_epi32(last), row_numbers_from(-1)));
    return _mm256_and_si256(inside, band_filled(mask));
}

static ALWAYS_INLINE band band_and(band a, band b)
{
    return _mm256_and_si256(a, b);
}

static ALWAYS_INLINE band band_or(band a, band b)
{
    return _mm256_or_si256(a, b);
}

static ALWAYS_INLINE band band_xor(band a, band b)
{
    return _mm256_xor_si256(a, b);
}

static ALWAYS_INLINE band band_without(band a, band b)
{
    return _mm256_andnot_si256(b, a);
}

static ALWAYS_INLINE band band_add(band a, band b)
{
    return _mm256_add_epi32(a, b);
}

static ALWAYS_INLINE band band_from_right(band a, int cells)
{
    return _mm256_srli_epi32(a, cells);
}

static ALWAYS_INLINE band band_from_left(band a, int cells)
{
    return _mm256_slli_epi32(a, cells);
}

static ALWAYS_INLINE band band_rotated(band a, int rows)
{
    return _mm256_permutevar8x32_epi32(a, row_numbers_from(rows)); /* it reads only three bits */
}

static ALWAYS_INLINE band band_spread_row(band a, int chosen)
{
    return _mm256_permutevar8x32_epi32(a, _mm256_set1_epi32(chosen));
}

static ALWAYS_INLINE band band_from_below(band a, band below)
{
    return band_rotated(_mm256_blend_epi32(a, below, 0x01), 1);
}

static ALWAYS_INLINE band band_from_above(band a, band above)
{
    return band_rotated(_mm256_blend_epi32(a, above, 0x80), -1);
}

static ALWAYS_INLINE bool band_is_empty(band a)
{
    return _mm256_testz_si256(a, a);
}

static ALWAYS_INLINE __m256i byte_of_each_row(const uint32_t *rows, int byte)
{
    return band_and(band_from_right(band_load(rows), 8 * byte), band_filled(0xFF));
}

/* Gathers the same byte of every row into one register, whose top bits are then a column. */
static ALWAYS_INLINE void transpose_lanes(const uint32_t *rows, uint32_t *columns)
{
#pragma GCC unroll 3
    for (int byte = 0; byte < BOARD_LANE_CELLS / 8; byte++) {
        __m256i upper =
            _mm256_packus_epi32(byte_of_each_row(rows, byte), byte_of_each_row(rows + 8, byte));
        __m256i lower = _mm256_packus_epi32(byte_of_each_row(rows + 16, byte), band_filled(0));
        __m256i bytes = _mm256_permutevar8x32_epi32(_mm256_packus_epi16(upper, lower),
                                                    _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
#pragma GCC unroll 8
        for (int bit = 7; bit >= 0; bit--) {
            columns[8 * byte + bit] = (uint32_t)_mm256_movemask_epi8(bytes);
            bytes = _mm256_add_epi8(bytes, bytes);
        }
    }
}

#endif
