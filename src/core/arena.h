/* Arrays that are freed together. A refusal is remembered, so their owner checks once. */
#ifndef THINICE_CORE_ARENA_H
#define THINICE_CORE_ARENA_H

#include "core/budget.h"

/* Set `budget` and leave the rest zero. */
struct pool {
    struct budget *budget;
    union pool_block *latest;
    bool failed;
};

/* Zeroed memory, or NULL as from budget_try_alloc. */
void *pool_take(struct pool *pool, int count, size_t size);

/* Accepts a pool of all zeros. */
void pool_release(struct pool *pool);

#endif
