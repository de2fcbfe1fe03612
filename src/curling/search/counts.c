#include "curling/search/counts.h"

void tally_pool_release(struct tally_pool *pool)
{
    budget_free(pool->budget, pool->limbs);
}

static size_t size_of(const struct tally_pool *pool, tally number)
{
    return number < TALLY_POOLED ? 1 : (size_t)pool->limbs[number - TALLY_POOLED];
}

/* They last until the pool grows. */
static const limb *limbs_of(const struct tally_pool *pool, const tally *number)
{
    return *number < TALLY_POOLED ? number : &pool->limbs[*number - TALLY_POOLED + 1];
}

static bool reserve(struct tally_pool *pool, size_t more)
{
    if (pool->size + more > pool->capacity) {
        size_t capacity = (pool->size + more) * 2;
        limb *limbs = budget_try_resize(pool->budget, pool->limbs, capacity, sizeof *limbs);
        if (!limbs) {
            budget_halt_for_memory(pool->budget);
            return false;
        }
        pool->limbs = limbs;
        pool->capacity = capacity;
    }
    return true;
}

tally tally_add(struct tally_pool *pool, tally a, tally b)
{
    if (a == 0 || b == 0 || (a | b | (a + b)) < TALLY_POOLED) {
        return a + b;
    }
    size_t a_size = size_of(pool, a);
    size_t b_size = size_of(pool, b);
    size_t size = (a_size > b_size ? a_size : b_size) + 1;
    if (!budget_spend(pool->budget, size) || !reserve(pool, size + 1)) {
        return 0;
    }
    size_t index = pool->size;
    limb *sum = &pool->limbs[index + 1];
    natural_set(sum, size, 0);
    natural_add(sum, size, limbs_of(pool, &a), a_size);
    natural_add(sum, size, limbs_of(pool, &b), b_size);
    size = natural_size(sum, size);
    pool->limbs[index] = size;
    pool->size += size + 1;
    return TALLY_POOLED + index;
}

uint64_t tally_min(const struct tally_pool *pool, tally number, uint64_t most)
{
    return natural_min(limbs_of(pool, &number), size_of(pool, number), most);
}

void tally_write(struct buffer *out, const struct tally_pool *pool, tally number)
{
    natural_write(out, limbs_of(pool, &number), size_of(pool, number));
}
