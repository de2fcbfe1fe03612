/* The work and memory that one search may use.
 *
 * An engine never reads the memory limit: it asks for what it would like and copes with a refusal.
 * A run in which nothing was refused is then the same under every higher limit, which is how
 * answers and routes stay independent of the number of threads. */
#ifndef THINICE_CORE_BUDGET_H
#define THINICE_CORE_BUDGET_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum budget_stop {
    BUDGET_RUNNING,
    BUDGET_OUT_OF_WORK,
    BUDGET_CANCELLED,
    BUDGET_OUT_OF_MEMORY, /* the limit's doing; the result is unknown */
    BUDGET_SYSTEM_FAILED  /* malloc's doing; the result is an error */
};

struct budget {
    uint64_t work;      /* a unit should cost some 5 to 50 ns */
    uint64_t next_poll; /* 0 once stopped, so that every later spend fails */
    enum budget_stop stop;
    uint64_t refusals;  /* of memory, so far */
    bool malloc_failed; /* the latest refusal was the system's */

    uint64_t work_limit;
    size_t memory_limit, memory_held;
    bool rigid_memory;                /* any refusal stops the search */
    bool (*cancelled)(void *context); /* may be NULL */
    void *context;
};

enum { BUDGET_POLL_INTERVAL = 1 << 15 };

/* Begins a search; the limits and the callback stay. */
static inline void budget_start(struct budget *budget)
{
    budget->work = 0;
    budget->next_poll = 1; /* the first poll only sets the next */
    budget->stop = BUDGET_RUNNING;
}

bool budget_poll(struct budget *budget);

/* Counts work done. False once the search must stop, and from then on. */
static inline bool budget_spend(struct budget *budget, uint64_t work)
{
    budget->work += work;
    return !UNLIKELY(budget->work >= budget->next_poll) || budget_poll(budget);
}

static inline bool budget_stopped(const struct budget *budget)
{
    return budget->stop != BUDGET_RUNNING;
}

/* Keeps the first cause. */
void budget_halt(struct budget *budget, enum budget_stop cause);

/* Zeroed memory that the search cannot do without. On NULL the budget has stopped. */
void *budget_alloc(struct budget *budget, size_t count, size_t size);

/* Zeroed memory that the search could do without. On NULL it may go on unless the budget has
 * stopped; if it turns out that it cannot, it calls budget_halt_for_memory. */
void *budget_try_alloc(struct budget *budget, size_t count, size_t size);

/* As budget_try_alloc, but like realloc: new bytes are not zeroed, and on NULL the block stands. */
void *budget_try_resize(struct budget *budget, void *block, size_t count, size_t size);

/* Stops the search, blaming whoever made the latest refusal. */
void budget_halt_for_memory(struct budget *budget);

/* Accepts NULL. A search frees everything before it returns. */
void budget_free(struct budget *budget, void *block);

/* Accounts for memory that someone else allocates. It refuses as budget_try_alloc does. */
bool budget_try_claim(struct budget *budget, size_t bytes);
void budget_unclaim(struct budget *budget, size_t bytes);

#endif
