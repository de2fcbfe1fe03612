/* Exact counts of any size. A number is an array of `size` limbs, the least significant first,
 * that its caller owns: nothing here allocates. A size of 0 is the number 0. */
#ifndef THINICE_CORE_NATURAL_H
#define THINICE_CORE_NATURAL_H

#include "core/buffer.h"

#include <stdint.h>

typedef uint64_t limb;

/* The size is at least 1. */
static inline void natural_set(limb *number, size_t size, uint64_t value)
{
    number[0] = value;
    for (size_t i = 1; i < size; i++) {
        number[i] = 0;
    }
}

/* The size without leading zero limbs; 0 for the number 0. */
static inline size_t natural_size(const limb *number, size_t size)
{
    while (size > 0 && number[size - 1] == 0) {
        size--;
    }
    return size;
}

/* Adds a term of at most `size` limbs, which may be the sum itself. Returns the carry, 0 or 1: the
 * limb that a sum one limb longer would have at its top. */
static inline limb natural_add(limb *sum, size_t size, const limb *term, size_t term_size)
{
    limb carry = 0;
    size_t i = 0;
#pragma GCC unroll 4
    for (; i < term_size; i++) {
        limb addend = term[i] + carry;
        sum[i] += addend;
        carry = (addend < carry) | (sum[i] < addend);
    }
    for (; carry != 0 && i < size; i++) {
        carry = ++sum[i] == 0;
    }
    return carry;
}

/* The lesser of the number and `most`. */
static inline uint64_t natural_min(const limb *number, size_t size, uint64_t most)
{
    size = natural_size(number, size);
    uint64_t low = size > 0 ? number[0] : 0;
    return size > 1 || low > most ? most : low;
}

/* Whether the number is at least `limit`. No number reaches UINT64_MAX, which means no limit. */
static inline bool natural_reaches(const limb *number, size_t size, uint64_t limit)
{
    return limit != UINT64_MAX && natural_min(number, size, limit) == limit;
}

/* Lowers the number to `limit` if it reaches that. */
static inline void natural_clamp(limb *number, size_t size, uint64_t limit)
{
    if (size > 0 && natural_reaches(number, size, limit)) {
        natural_set(number, size, limit);
    }
}

/* Appends the number in decimal, in time that grows with the square of its size. */
void natural_write(struct buffer *out, const limb *number, size_t size);

#endif
