/* Seeded random numbers (SplitMix64) that are the same on every platform. */
#ifndef THINICE_CORE_RANDOM_H
#define THINICE_CORE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

#define RANDOM_INCREMENT UINT64_C(0x9e3779b97f4a7c15)

/* Any state is a good seed. C leaves the order of arguments and operands open, so draw at most
 * one number in an expression, or compilers will disagree. */
struct random {
    uint64_t state;
};

/* A bijection that spreads every bit of `word` over all 64. */
static inline uint64_t random_mix(uint64_t word)
{
    word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
    return word ^ (word >> 31);
}

/* Mixes any bytes into a hash. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (const unsigned char *byte = (const unsigned char *)bytes; size > 0; byte++, size--) {
        hash = (hash ^ *byte) * UINT64_C(0x100000001B3);
    }
    return random_mix(hash + 1);
}

static inline uint64_t random_next(struct random *random)
{
    random->state += RANDOM_INCREMENT;
    return random_mix(random->state);
}

/* From 0 to bound - 1; the bound is positive. */
static inline int random_below(struct random *random, int bound)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* Both ends are included. */
static inline int random_between(struct random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

#endif
