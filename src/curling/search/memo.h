/* The visited set: positions whose search has finished, with the number of routes that it found.
 *
 * Each throw breaks one block, so a position fixes its own depth and no line of play meets it
 * twice. An entry is written only when its search is complete, so an interrupted search leaves only
 * proofs behind. The set may forget any entry, which costs only time. */
#ifndef THINICE_CURLING_SEARCH_MEMO_H
#define THINICE_CURLING_SEARCH_MEMO_H

#include "core/random.h"
#include "curling/search/counts.h"

/* A set of facts, as the exclusive or of 128 pseudo-random bits for each. Two different sets share
 * a key with a chance of 2^-128; docs/curling.md adds that up over a search. */
struct key {
    uint64_t low, high;
};

enum fact { FACT_BROKEN, FACT_STONE, FACT_FORGOTTEN, FACT_LIMIT, FACTS };

static inline struct key key_toggle(struct key a, struct key b)
{
    return (struct key){a.low ^ b.low, a.high ^ b.high};
}

static inline struct key key_with(struct key key, enum fact fact, int value)
{
    struct random random = {((uint64_t)value * FACTS + fact) * 2 * RANDOM_INCREMENT};
    key.low ^= random_next(&random);
    key.high ^= random_next(&random);
    return key;
}

static inline bool key_equal(struct key a, struct key b)
{
    return a.low == b.low && a.high == b.high;
}

/* A set that keeps bounds, as bitboard/deepening.c does, gives `routes` and `limit` its own sense.
 */
struct memo_entry {
    struct key key;
    route_count routes;
    int limit;       /* on the throws of the whole route; 0 in an empty entry */
    uint32_t effort; /* the work that the entry saves */
};

/* It begins as all zeros but for the budget. */
struct memo {
    struct budget *budget;
    struct memo_entry *entries;
    size_t capacity;
    size_t additions; /* since it last grew */
    bool refused;     /* it was refused memory, and asks no more */
};

void memo_release(struct memo *memo);

enum { MEMO_BUCKET = 2 };

static inline size_t memo_bucket(struct key key, size_t capacity)
{
    return (size_t)key.low & (capacity - MEMO_BUCKET);
}

/* For a key that will soon be looked up. */
static inline void memo_prefetch(const struct memo *memo, struct key key)
{
    if (memo->entries) {
        const struct memo_entry *bucket = &memo->entries[memo_bucket(key, memo->capacity)];
        PREFETCH(bucket);
        PREFETCH(&bucket[MEMO_BUCKET - 1].effort);
    }
}

/* NULL if there is none. It lasts until the next addition. */
const struct memo_entry *memo_entry_of(const struct memo *memo, struct key key);

/* Whether the number of routes within `limit` is known. If so, it goes to `routes`. */
bool memo_find(const struct memo *memo, struct key key, int limit, route_count *routes);

void memo_add(struct memo *memo, struct key key, int limit, route_count routes, uint64_t effort);

#endif
