/* Numbers of routes. A small one is itself; a large one refers to limbs in a pool that only grows,
 * so either can be copied freely. */
#ifndef THINICE_CURLING_SEARCH_COUNTS_H
#define THINICE_CURLING_SEARCH_COUNTS_H

#include "core/budget.h"
#include "core/natural.h"

/* From TALLY_POOLED up, the rest is an index in the pool, of a size that the limbs follow. */
typedef uint64_t tally;

#define TALLY_POOLED (UINT64_C(1) << 63)

struct tally_pool {
    struct budget *budget;
    limb *limbs;
    size_t size, capacity;
};

void tally_pool_release(struct tally_pool *pool);

/* If memory runs out, the budget stops and the sum means nothing. */
tally tally_add(struct tally_pool *pool, tally a, tally b);

/* The lesser of the number and `most`. */
uint64_t tally_min(const struct tally_pool *pool, tally number, uint64_t most);

/* Appends the number in decimal. */
void tally_write(struct buffer *out, const struct tally_pool *pool, tally number);

#endif
