/* A set of two-word keys, which are numbered from 0 in the order of their arrival. */
#ifndef THINICE_BONE_FRONTIER_KEY_SET_H
#define THINICE_BONE_FRONTIER_KEY_SET_H

#include "core/budget.h"

#define NO_KEY UINT32_MAX

struct word_pair {
    uint64_t words[2];
};

/* All zeros is an empty one. */
struct key_set {
    struct word_pair *keys;
    uint32_t *table; /* numbers plus one, by hash; it has two places for each key that fits */
    uint32_t count, capacity;
};

/* Returns the number of the key with these words, which is the old count if it is new, or NO_KEY if
 * memory was refused. */
uint32_t key_set_add(struct key_set *set, struct budget *budget, uint64_t first, uint64_t second);

/* Empties the set, and keeps its memory. */
void key_set_clear(struct key_set *set);
void key_set_release(struct key_set *set, struct budget *budget);

#endif
