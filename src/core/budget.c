#include "core/budget.h"

#include <stdlib.h>

/* Stands before each block, so that freeing needs no size. */
union block_header {
    size_t bytes;
    max_align_t alignment;
};

void budget_halt(struct budget *budget, enum budget_stop cause)
{
    if (!budget_stopped(budget)) {
        budget->stop = cause;
    }
    budget->next_poll = 0;
}

bool budget_poll(struct budget *budget)
{
    if (budget->work > budget->work_limit) {
        budget_halt(budget, BUDGET_OUT_OF_WORK);
    }
    if (!budget_stopped(budget) && budget->work >= BUDGET_POLL_INTERVAL && budget->cancelled &&
        budget->cancelled(budget->context)) {
        budget_halt(budget, BUDGET_CANCELLED);
    }
    if (budget_stopped(budget)) {
        return false;
    }
    uint64_t left = budget->work_limit - budget->work;
    budget->next_poll =
        budget->work + (left < BUDGET_POLL_INTERVAL ? left + 1 : BUDGET_POLL_INTERVAL);
    return true;
}

void budget_halt_for_memory(struct budget *budget)
{
    budget_halt(budget, budget->malloc_failed ? BUDGET_SYSTEM_FAILED : BUDGET_OUT_OF_MEMORY);
}

static void refuse(struct budget *budget, bool malloc_failed)
{
    budget->refusals++;
    budget->malloc_failed = malloc_failed;
    if (budget->rigid_memory) {
        budget_halt_for_memory(budget);
    }
}

bool budget_try_claim(struct budget *budget, size_t bytes)
{
    if (bytes > budget->memory_limit - budget->memory_held) {
        refuse(budget, false);
        return false;
    }
    budget->memory_held += bytes;
    return true;
}

void budget_unclaim(struct budget *budget, size_t bytes)
{
    budget->memory_held -= bytes;
}

static void *obtain(struct budget *budget, void *block, size_t count, size_t size, bool zeroed)
{
    size_t bytes = sizeof(union block_header) + count * size;
    if ((size != 0 && count > SIZE_MAX / 2 / size) || bytes == 0) { /* it overflowed */
        refuse(budget, false);
        return NULL;
    }
    union block_header *old = block ? (union block_header *)block - 1 : NULL;
    size_t old_bytes = old ? old->bytes : 0;
    size_t growth = bytes > old_bytes ? bytes - old_bytes : 0;
    if (!budget_try_claim(budget, growth)) {
        return NULL;
    }
    union block_header *header = zeroed ? calloc(1, bytes) : realloc(old, bytes);
    if (!header) {
        budget_unclaim(budget, growth);
        refuse(budget, true);
        return NULL;
    }
    budget_unclaim(budget, old_bytes + growth - bytes);
    header->bytes = bytes;
    return header + 1;
}

void *budget_try_alloc(struct budget *budget, size_t count, size_t size)
{
    return obtain(budget, NULL, count, size, true);
}

void *budget_try_resize(struct budget *budget, void *block, size_t count, size_t size)
{
    return obtain(budget, block, count, size, false);
}

void *budget_alloc(struct budget *budget, size_t count, size_t size)
{
    void *block = budget_try_alloc(budget, count, size);
    if (!block) {
        budget_halt_for_memory(budget);
    }
    return block;
}

void budget_free(struct budget *budget, void *block)
{
    if (block) {
        union block_header *header = (union block_header *)block - 1;
        budget_unclaim(budget, header->bytes);
        free(header);
    }
}
