/* transpose_lanes(board, columns) stores a mask of blocks for each of a small board's columns. With
 * vectors, it gathers the same byte of every row into a register, whose bits are then 8 columns. */
#ifndef THINICE_CURLING_SMALL_TRANSPOSE_H
#define THINICE_CURLING_SMALL_TRANSPOSE_H

#include "board/board.h"
#include "core/bits.h"
#include "core/byte_vector.h"

#if HAS_GENERIC_VECTORS && defined(__AVX2__)

#include <immintrin.h>

static ALWAYS_INLINE __m256i byte_of_each_row(const uint32_t *rows, int byte)
{
    __m256i loaded = _mm256_loadu_si256((const __m256i *)rows);
    return _mm256_and_si256(_mm256_srli_epi32(loaded, 8 * byte), _mm256_set1_epi32(0xFF));
}

static ALWAYS_INLINE void transpose_lanes(const thinice_board *board, uint32_t *columns)
{
    const uint32_t *rows = board->lanes;
#pragma GCC unroll 3
    for (int byte = 0; byte < BOARD_LANE_CELLS / 8; byte++) {
        __m256i upper =
            _mm256_packus_epi32(byte_of_each_row(rows, byte), byte_of_each_row(rows + 8, byte));
        __m256i lower =
            _mm256_packus_epi32(byte_of_each_row(rows + 16, byte), _mm256_setzero_si256());
        __m256i bytes = _mm256_permutevar8x32_epi32(_mm256_packus_epi16(upper, lower),
                                                    _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
#pragma GCC unroll 8
        for (int bit = 7; bit >= 0; bit--) {
            columns[8 * byte + bit] = (uint32_t)_mm256_movemask_epi8(bytes);
            bytes = _mm256_add_epi8(bytes, bytes);
        }
    }
}

#elif HAS_GENERIC_VECTORS

static ALWAYS_INLINE void transpose_lanes(const thinice_board *board, uint32_t *columns)
{
    const byte_vector none = {0};
    byte_vector even[3], odd[3]; /* of eight rows each */
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        byte_vector upper = bytes_load(board->lanes + 8 * i),
                    lower = bytes_load(board->lanes + 8 * i + 4);
        even[i] = even_bytes(upper, lower);
        odd[i] = odd_bytes(upper, lower);
    }
    const byte_vector first_rows[] = {even_bytes(even[0], even[1]), even_bytes(odd[0], odd[1]),
                                      odd_bytes(even[0], even[1])};
    const byte_vector last_rows[] = {even_bytes(even[2], none), even_bytes(odd[2], none),
                                     odd_bytes(even[2], none)};
#pragma GCC unroll 3
    for (int byte = 0; byte < BOARD_LANE_CELLS / 8; byte++) {
#pragma GCC unroll 8
        for (int bit = 0; bit < 8; bit++) {
            columns[8 * byte + bit] = bit_of_each_byte(first_rows[byte], bit) |
                                      bit_of_each_byte(last_rows[byte], bit) << VECTOR_BYTES;
        }
    }
}

#else

static ALWAYS_INLINE void transpose_lanes(const thinice_board *board, uint32_t *columns)
{
    memset(columns, 0, BOARD_LANE_CELLS * sizeof *columns);
    for (int row = 0; row < board->rows; row++) {
        for (uint64_t left = board->lanes[row]; left; left = without_lowest_bit(left)) {
            columns[lowest_bit_index(left)] |= UINT32_C(1) << row;
        }
    }
}

#endif

#endif
