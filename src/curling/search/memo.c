/* Buckets of two entries: the first keeps whichever saves the most work, the second the latest. */
#include "curling/search/memo.h"

enum {
    FIRST_CAPACITY = 64,
    /* Past this many entries the set grows no faster than the work, because most finds are of
     * recent entries, and a small set stays in the cache. */
    FREE_CAPACITY = 1 << 15,
    WORK_PER_ENTRY = 128,
    ENTRIES_MOVED_PER_WORK = 2
};

void memo_release(struct memo *memo)
{
    budget_free(memo->budget, memo->entries);
}

const struct memo_entry *memo_entry_of(const struct memo *memo, struct key key)
{
    if (!memo->entries) {
        return NULL;
    }
    const struct memo_entry *bucket = &memo->entries[memo_bucket(key, memo->capacity)];
    for (const struct memo_entry *entry = bucket; entry < bucket + MEMO_BUCKET; entry++) {
        if (key_equal(entry->key, key) && entry->limit > 0) {
            return entry;
        }
    }
    return NULL;
}

bool memo_find(const struct memo *memo, struct key key, int limit, route_count *routes)
{
    const struct memo_entry *entry = memo_entry_of(memo, key);
    if (entry && (entry->limit == limit || (entry->limit > limit && entry->routes == 0))) {
        *routes = entry->routes;
        return true;
    }
    return false;
}

/* Each entry stays where it is or moves to the same place in the new half. If the budget stops on
 * the way, the search is over and the set is never read again. */
static void split_buckets(struct memo *memo, size_t half)
{
    for (size_t i = 0; i < half; i++) {
        if (i % FIRST_CAPACITY == 0 &&
            !budget_spend(memo->budget, FIRST_CAPACITY / ENTRIES_MOVED_PER_WORK)) {
            return;
        }
        struct memo_entry entry = memo->entries[i];
        bool moves = memo_bucket(entry.key, half * 2) >= half;
        memo->entries[moves ? i : i + half] = (struct memo_entry){0};
        memo->entries[moves ? i + half : i] = entry;
    }
    memo->capacity = half * 2;
}

static void grow(struct memo *memo)
{
    struct memo_entry *entries =
        memo->entries
            ? budget_try_resize(memo->budget, memo->entries, memo->capacity * 2, sizeof *entries)
            : budget_try_alloc(memo->budget, FIRST_CAPACITY, sizeof *entries);
    memo->refused = !entries;
    memo->additions = 0;
    if (!entries) {
        return;
    }
    memo->entries = entries;
    if (memo->capacity == 0) {
        memo->capacity = FIRST_CAPACITY;
    } else {
        split_buckets(memo, memo->capacity);
    }
}

static bool wants_to_grow(const struct memo *memo)
{
    return memo->additions >= memo->capacity / 4 && !memo->refused &&
           (memo->capacity < FREE_CAPACITY ||
            memo->capacity * 2 <= memo->budget->work / WORK_PER_ENTRY);
}

void memo_add(struct memo *memo, struct key key, int limit, route_count routes, uint64_t effort)
{
    if (wants_to_grow(memo)) {
        grow(memo);
    }
    if (!memo->entries) {
        return;
    }
    struct memo_entry entry = {key, routes, limit,
                               effort < UINT32_MAX ? (uint32_t)effort : UINT32_MAX};
    struct memo_entry *bucket = &memo->entries[memo_bucket(key, memo->capacity)];
    bool replaces_first = key_equal(bucket[0].key, key);
    memo->additions += !replaces_first && !key_equal(bucket[1].key, key);
    if (replaces_first) {
        bucket[0] = entry;
    } else if (entry.effort >= bucket[0].effort) {
        bucket[1] = bucket[0];
        bucket[0] = entry;
    } else {
        bucket[1] = entry;
    }
}
