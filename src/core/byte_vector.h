/* Sixteen bytes in a register, for compilers that have generic vectors. */
#ifndef THINICE_CORE_BYTE_VECTOR_H
#define THINICE_CORE_BYTE_VECTOR_H

#include "core/compiler.h"

#include <stdint.h>
#include <string.h>

#if HAS_GENERIC_VECTORS

enum { VECTOR_BYTES = 16 };

typedef uint8_t byte_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef int8_t signed_byte_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t byte_pair_vector __attribute__((vector_size(VECTOR_BYTES)));

static ALWAYS_INLINE byte_vector bytes_load(const void *bytes)
{
    byte_vector loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* Bytes 0, 2, 4 and so on of the first vector and then the second. */
static ALWAYS_INLINE byte_vector even_bytes(byte_vector first, byte_vector second)
{
    return VECTOR_SHUFFLE(byte_vector, first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24,
                          26, 28, 30);
}

static ALWAYS_INLINE byte_vector odd_bytes(byte_vector first, byte_vector second)
{
    return VECTOR_SHUFFLE(byte_vector, first, second, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25,
                          27, 29, 31);
}

/* A bit for each byte: the one of its own that has this index. Generic vectors have no word for
 * gathering them, so this names the instruction where there is one. */
static ALWAYS_INLINE uint32_t bit_of_each_byte(byte_vector bytes, int index)
{
    byte_pair_vector on_top = (byte_pair_vector)bytes << (7 - index);
#if defined(__SSE2__)
    typedef char char_vector __attribute__((vector_size(VECTOR_BYTES)));
    return (uint32_t)__builtin_ia32_pmovmskb128((char_vector)on_top);
#elif defined(__wasm_simd128__)
    return (uint32_t)__builtin_wasm_bitmask_i8x16((signed_byte_vector)on_top);
#else
    const uint64_t top_bits = UINT64_C(0x8080808080808080), gather = UINT64_C(0x0002040810204081);
    uint64_t halves[2];
    memcpy(halves, &on_top, sizeof halves);
    return (uint32_t)((halves[0] & top_bits) * gather >> 56 |
                      (halves[1] & top_bits) * gather >> 56 << 8);
#endif
}

#endif

#endif
