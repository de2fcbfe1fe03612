#include "core/arena.h"

union arena_block {
    union arena_block *earlier;
    max_align_t alignment;
};

void *arena_take(struct arena *arena, int count, size_t size)
{
    size_t bytes = sizeof(union arena_block) + (size_t)count * size;
    union arena_block *block = arena->failed ? NULL : budget_try_alloc(arena->budget, 1, bytes);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->earlier = arena->latest;
    arena->latest = block;
    return block + 1;
}

void arena_release(struct arena *arena)
{
    while (arena->latest) {
        union arena_block *block = arena->latest;
        arena->latest = block->earlier;
        budget_free(arena->budget, block);
    }
}
