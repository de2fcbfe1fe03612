#include "core/arena.h"

union pool_block {
    union pool_block *earlier;
    max_align_t alignment;
};

void *pool_take(struct pool *pool, int count, size_t size)
{
    size_t bytes = sizeof(union pool_block) + (size_t)count * size;
    union pool_block *block = pool->failed ? NULL : budget_try_alloc(pool->budget, 1, bytes);
    if (!block) {
        pool->failed = true;
        return NULL;
    }
    block->earlier = pool->latest;
    pool->latest = block;
    return block + 1;
}

void pool_release(struct pool *pool)
{
    while (pool->latest) {
        union pool_block *block = pool->latest;
        pool->latest = block->earlier;
        budget_free(pool->budget, block);
    }
}
