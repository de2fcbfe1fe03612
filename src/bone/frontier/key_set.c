#include "bone/frontier/key_set.h"

#include "core/random.h"

#include <string.h>

enum { FIRST_CAPACITY = 16, MOST_CAPACITY = 1 << 28 };

/* The place that holds the key, or else the empty one where it belongs. */
static ALWAYS_INLINE uint32_t *place_of(const struct key_set *set, uint64_t first, uint64_t second)
{
    uint32_t mask = 2 * set->capacity - 1;
    uint32_t at = (uint32_t)random_mix(first + second * RANDOM_INCREMENT) & mask;
    for (; set->table[at]; at = (at + 1) & mask) {
        const struct word_pair *known = &set->keys[set->table[at] - 1];
        if (known->words[0] == first && known->words[1] == second) {
            break;
        }
    }
    return &set->table[at];
}

static NEVER_INLINE bool grow(struct key_set *set, struct budget *budget)
{
    uint32_t capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
    struct word_pair *keys = capacity <= MOST_CAPACITY
                                 ? budget_try_resize(budget, set->keys, capacity, sizeof *keys)
                                 : NULL;
    if (!keys) {
        return false;
    }
    set->keys = keys;
    uint32_t *table = budget_try_alloc(budget, 2 * (size_t)capacity, sizeof *table);
    if (!table) {
        return false;
    }
    budget_free(budget, set->table);
    set->table = table;
    set->capacity = capacity;
    for (uint32_t i = 0; i < set->count; i++) {
        *place_of(set, keys[i].words[0], keys[i].words[1]) = i + 1;
    }
    return true;
}

uint32_t key_set_add(struct key_set *set, struct budget *budget, uint64_t first, uint64_t second)
{
    uint32_t *place = set->capacity > 0 ? place_of(set, first, second) : NULL;
    if (place && *place) {
        return *place - 1;
    }
    if (!place || set->count == set->capacity) {
        if (!grow(set, budget)) {
            return NO_KEY;
        }
        place = place_of(set, first, second);
    }
    set->keys[set->count] = (struct word_pair){{first, second}};
    *place = set->count + 1;
    return set->count++;
}

void key_set_clear(struct key_set *set)
{
    if (set->count > 0) {
        memset(set->table, 0, 2 * (size_t)set->capacity * sizeof *set->table);
        set->count = 0;
    }
}

void key_set_release(struct key_set *set, struct budget *budget)
{
    budget_free(budget, set->keys);
    budget_free(budget, set->table);
    *set = (struct key_set){0};
}
