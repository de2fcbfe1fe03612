/* The fast path for any processor: sixteen bytes at a time with generic vectors, and otherwise
 * eight, in ordinary words. */
#include "core/byte_vector.h"
#include "text/fast/clean.h"

#if HAS_GENERIC_VECTORS

typedef struct {
    byte_vector parts[4];
} byte_window;

static ALWAYS_INLINE byte_window load_window(const unsigned char *bytes)
{
    return (byte_window){{bytes_load(bytes), bytes_load(bytes + 16), bytes_load(bytes + 32),
                          bytes_load(bytes + 48)}};
}

static ALWAYS_INLINE uint64_t find_byte(byte_window window, char byte)
{
    uint64_t found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        byte_vector matches = (byte_vector)(window.parts[i] == (uint8_t)byte);
        found |= (uint64_t)bit_of_each_byte(matches, 7) << VECTOR_BYTES * i;
    }
    return found;
}

/* What follows each of a row's digits, for its first sixteen columns and for the rest. */
typedef struct {
    byte_vector separators[2];
    bool is_wide;
} row_shape;

static ALWAYS_INLINE row_shape shape_rows(int columns, char ending)
{
    const byte_vector column = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    const uint8_t change = (uint8_t)(' ' ^ ending);
    return (row_shape){
        {((byte_vector)(column == (uint8_t)columns) & change) ^ ' ',
         ((byte_vector)(column == (uint8_t)(columns - VECTOR_BYTES)) & change) ^ ' '},
        columns > VECTOR_BYTES};
}

static ALWAYS_INLINE struct digit_row read_half_row(const unsigned char *bytes,
                                                    byte_vector separators)
{
    byte_vector first = bytes_load(bytes), second = bytes_load(bytes + VECTOR_BYTES);
    byte_vector digits = even_bytes(first, second);
    byte_vector stray_bits = ((digits & 0xFC) ^ '0') | (odd_bytes(first, second) ^ separators);
    return (struct digit_row){bit_of_each_byte(digits, 0), bit_of_each_byte(digits, 1),
                              bit_of_each_byte((byte_vector)(stray_bits == 0), 7) ^ UINT16_MAX};
}

static ALWAYS_INLINE struct digit_row read_digit_row(const unsigned char *bytes,
                                                     const row_shape *shape)
{
    struct digit_row row = read_half_row(bytes, shape->separators[0]);
    if (shape->is_wide) {
        struct digit_row rest = read_half_row(bytes + 2 * VECTOR_BYTES, shape->separators[1]);
        row.ones |= rest.ones << VECTOR_BYTES;
        row.twos |= rest.twos << VECTOR_BYTES;
        row.faults |= rest.faults << VECTOR_BYTES;
    }
    return row;
}

#else

#define EACH_BYTE UINT64_C(0x0101010101010101)

typedef struct {
    uint64_t words[8];
} byte_window;

/* Compilers make this one load where the byte order allows. */
static inline uint64_t load_little_endian(const unsigned char *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline byte_window load_window(const unsigned char *bytes)
{
    byte_window window;
    for (int i = 0; i < 8; i++) {
        window.words[i] = load_little_endian(bytes + 8 * i);
    }
    return window;
}

static inline uint64_t find_byte(byte_window window, char byte)
{
    const uint64_t low_bits = EACH_BYTE * 0x7F;
    const uint64_t gather_top_bits = UINT64_C(0x0002040810204081);
    uint64_t found = 0;
    for (int i = 0; i < 8; i++) {
        uint64_t difference = window.words[i] ^ EACH_BYTE * (unsigned char)byte;
        uint64_t zero_bytes = ~(((difference & low_bits) + low_bits) | difference | low_bits);
        found |= (zero_bytes * gather_top_bits >> 56) << (8 * i);
    }
    return found;
}

typedef struct {
    int columns;
    unsigned char ending;
} row_shape;

static inline row_shape shape_rows(int columns, char ending)
{
    return (row_shape){columns, (unsigned char)ending};
}

static inline struct digit_row read_digit_row(const unsigned char *bytes, const row_shape *shape)
{
    struct digit_row row = {0};
    for (int column = 0; column < shape->columns; column++) {
        uint32_t digit = bytes[2 * column] - (uint32_t)'0';
        unsigned char separator = column + 1 < shape->columns ? ' ' : shape->ending;
        row.ones |= (digit & 1) << column;
        row.twos |= (digit >> 1 & 1) << column;
        row.faults |= (uint32_t)(digit > 3) | (uint32_t)(bytes[2 * column + 1] != separator);
    }
    return row;
}

#endif

#include "text/fast/clean_kernel.h"

struct clean_run read_clean_bone_portable(const unsigned char *bytes, size_t size,
                                          thinice_board *const *boards, size_t count)
{
    return read_clean_run(THINICE_BONE, bytes, size, boards, count);
}

struct clean_run read_clean_curling_portable(const unsigned char *bytes, size_t size,
                                             thinice_board *const *boards, size_t count)
{
    return read_clean_run(THINICE_CURLING, bytes, size, boards, count);
}
