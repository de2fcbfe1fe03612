/* Numbers of routes. A small one is itself; a large one refers to limbs in a pool that only grows,
 * so either can be copied freely. */
#ifndef THINICE_CURLING_SEARCH_COUNTS_H
#define THINICE_CURLING_SEARCH_COUNTS_H

#include "core/budget.h"
#include "core/natural.h"

/* From COUNT_POOLED up, the rest is an index in the pool, of a size that the limbs follow. */
typedef uint64_t route_count;

#define COUNT_POOLED (UINT64_C(1) << 63)

struct count_pool {
    struct budget *budget;
    limb *limbs;
    size_t size, capacity;
};

void count_pool_release(struct count_pool *pool);

/* If memory runs out, the budget stops and the sum means nothing. */
route_count route_count_add(struct count_pool *pool, route_count a, route_count b);

/* The lesser of the number and `most`. */
uint64_t route_count_min(const struct count_pool *pool, route_count number, uint64_t most);

/* Appends the number in decimal. */
void route_count_write(struct buffer *out, const struct count_pool *pool, route_count number);

#endif
