/* The fast path for any processor: eight bytes at a time, in ordinary words. */
#include "text/fast/clean.h"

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
