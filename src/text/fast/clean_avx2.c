/* The fast path with AVX2: compare 32 bytes at once, and gather a bit from each. */
#include "text/fast/clean.h"

#include <immintrin.h>

typedef struct {
    __m256i low, high;
} byte_window;

static inline byte_window load_window(const unsigned char *bytes)
{
    return (byte_window){_mm256_loadu_si256((const __m256i *)bytes),
                         _mm256_loadu_si256((const __m256i *)(bytes + 32))};
}

static inline uint32_t top_bits(__m256i bytes)
{
    return (uint32_t)_mm256_movemask_epi8(bytes);
}

static inline uint64_t find_byte(byte_window window, char byte)
{
    __m256i wanted = _mm256_set1_epi8(byte);
    return top_bits(_mm256_cmpeq_epi8(window.low, wanted)) |
           (uint64_t)top_bits(_mm256_cmpeq_epi8(window.high, wanted)) << 32;
}

/* A row of nothing but ice: each 16-bit lane is a '0' and its separator. */
typedef struct {
    byte_window ice;
} row_shape;

static inline __m256i ice_from(int first_column, int columns, char ending)
{
    __m256i column = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m256i last =
        _mm256_cmpeq_epi16(column, _mm256_set1_epi16((short)(columns - 1 - first_column)));
    return _mm256_blendv_epi8(_mm256_set1_epi16('0' | ' ' << 8),
                              _mm256_set1_epi16((short)('0' | ending << 8)), last);
}

static inline row_shape shape_rows(int columns, char ending)
{
    return (row_shape){{ice_from(0, columns, ending), ice_from(16, columns, ending)}};
}

/* Exclusive-or with the ice leaves 0 to 3 in a sound lane. Packing lanes into bytes saturates, so
 * any other lane becomes a byte of 4 or more. */
static inline struct digit_row read_digit_row(const unsigned char *bytes, const row_shape *shape)
{
    byte_window text = load_window(bytes);
    __m256i packed = _mm256_packs_epi16(_mm256_xor_si256(text.low, shape->ice.low),
                                        _mm256_xor_si256(text.high, shape->ice.high));
    __m256i digits = _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
    return (struct digit_row){.ones = top_bits(_mm256_slli_epi16(digits, 7)),
                              .twos = top_bits(_mm256_slli_epi16(digits, 6)),
                              .faults =
                                  top_bits(_mm256_adds_epu8(digits, _mm256_set1_epi8(0x80 - 4)))};
}

#include "text/fast/clean_kernel.h"

struct clean_run read_clean_bone_avx2(const unsigned char *bytes, size_t size,
                                      thinice_board *const *boards, size_t count)
{
    return read_clean_run(THINICE_BONE, bytes, size, boards, count);
}

struct clean_run read_clean_curling_avx2(const unsigned char *bytes, size_t size,
                                         thinice_board *const *boards, size_t count)
{
    return read_clean_run(THINICE_CURLING, bytes, size, boards, count);
}
