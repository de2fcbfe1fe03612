/* Named bit tricks, and the least and greatest of two numbers. */
#ifndef THINICE_CORE_BITS_H
#define THINICE_CORE_BITS_H

#include "core/compiler.h"

#include <stdint.h>

/* Without the instruction, x86-64's builtin is a call into a library. */
static inline int count_bits(uint64_t word)
{
#if HAS_BIT_BUILTINS && (defined(__POPCNT__) || !defined(__x86_64__))
    return __builtin_popcountll(word);
#else
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(word * UINT64_C(0x0101010101010101) >> 56);
#endif
}

/* The word is not 0. */
static inline int lowest_bit_index(uint64_t word)
{
#if HAS_BIT_BUILTINS
    return __builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

/* The word is not 0. */
static inline int highest_bit_index(uint64_t word)
{
#if HAS_BIT_BUILTINS
    return 63 ^ __builtin_clzll(word);
#else
    for (int shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return count_bits(word) - 1;
#endif
}

static inline uint64_t lowest_bit(uint64_t word)
{
    return word & (0 - word);
}

static inline uint64_t without_lowest_bit(uint64_t word)
{
    return word & (word - 1);
}

/* The index is from 0 to 63. */
static inline uint64_t bit_at(int index)
{
    return UINT64_C(1) << index;
}

/* The index is from 0 to 63. */
static inline uint64_t bits_below(int index)
{
    return bit_at(index) - 1;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

#endif
