/* Lanes of 32 bits, as many as a register holds. With the compilers' generic vectors, one source
 * serves AVX2, SSE2, NEON and WebAssembly; a plain C compiler gets a single lane. Use the ordinary
 * operators on them. */
#ifndef THINICE_CORE_VECTOR_H
#define THINICE_CORE_VECTOR_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if !HAS_GENERIC_VECTORS
typedef uint32_t vector;
#elif defined(__AVX2__)
typedef uint32_t vector __attribute__((vector_size(32)));
#else
typedef uint32_t vector __attribute__((vector_size(16)));
#endif

enum { VECTOR_LANES = sizeof(vector) / sizeof(uint32_t), MOST_VECTOR_LANES = 8 };

static ALWAYS_INLINE vector vector_load(const uint32_t *lanes)
{
    vector loaded;
    memcpy(&loaded, lanes, sizeof loaded);
    return loaded;
}

static ALWAYS_INLINE void vector_store(uint32_t *lanes, vector stored)
{
    memcpy(lanes, &stored, sizeof stored);
}

/* All ones in each lane where the two agree. */
static ALWAYS_INLINE vector vector_equal_lanes(vector a, vector b)
{
    vector is_equal = (vector)(a == b);
    return HAS_GENERIC_VECTORS ? is_equal : 0 - is_equal;
}

static ALWAYS_INLINE vector vector_nonzero_lanes(vector tested)
{
    return ~vector_equal_lanes(tested, (vector){0});
}

/* The inclusive or of the even lanes, below that of the odd ones. */
static ALWAYS_INLINE uint64_t vector_folded(vector folded)
{
    uint64_t words[(VECTOR_LANES + 1) / 2] = {0};
    memcpy(words, &folded, sizeof folded);
    uint64_t any = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        any |= words[i];
    }
    return any;
}

static ALWAYS_INLINE bool vector_is_zero(vector tested)
{
    return vector_folded(tested) == 0;
}

#endif
