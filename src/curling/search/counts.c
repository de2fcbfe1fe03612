#include "curling/search/counts.h"

void count_pool_release(struct count_pool *pool)
{
    budget_free(pool->budget, pool->limbs);
}

static size_t size_of(const struct count_pool *pool, route_count number)
{
    return number < COUNT_POOLED ? 1 : (size_t)pool->limbs[number - COUNT_POOLED];
}

/* They last until the pool grows. */
static const limb *limbs_of(const struct count_pool *pool, const route_count *number)
{
    return *number < COUNT_POOLED ? number : &pool->limbs[*number - COUNT_POOLED + 1];
}

static bool reserve(struct count_pool *pool, size_t more)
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

route_count route_count_add(struct count_pool *pool, route_count a, route_count b)
{
    if (a == 0 || b == 0 || (a | b | (a + b)) < COUNT_POOLED) {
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
    return COUNT_POOLED + index;
}

uint64_t route_count_min(const struct count_pool *pool, route_count number, uint64_t most)
{
    return natural_min(limbs_of(pool, &number), size_of(pool, number), most);
}

void route_count_write(struct buffer *out, const struct count_pool *pool, route_count number)
{
    natural_write(out, limbs_of(pool, &number), size_of(pool, number));
}
