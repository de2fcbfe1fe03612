/* Named bit tricks, and the least and greatest of two numbers. */
#ifndef THINICE_CORE_BITS_H
#define THINICE_CORE_BITS_H

#include <stdint.h>

static inline int count_bits(uint64_t word)
{
    return __builtin_popcountll(word);
}

/* The word is not 0. */
static inline int lowest_bit_index(uint64_t word)
{
    return __builtin_ctzll(word);
}

/* The word is not 0. */
static inline int highest_bit_index(uint64_t word)
{
    return 63 - __builtin_clzll(word);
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
