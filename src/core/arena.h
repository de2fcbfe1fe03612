/* Arrays that are freed together. A refusal is remembered, so their owner checks once. */
#ifndef THINICE_CORE_ARENA_H
#define THINICE_CORE_ARENA_H

#include "core/budget.h"

/* Set `budget` and leave the rest zero. */
struct arena {
    struct budget *budget;
    union arena_block *latest;
    bool failed;
};

/* Zeroed memory, or NULL as from budget_try_alloc. */
void *arena_take(struct arena *arena, int count, size_t size);

/* Accepts a arena of all zeros. */
void arena_release(struct arena *arena);

#endif
