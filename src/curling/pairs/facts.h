/* A fact says of one block that it is present, or that it is gone. These are sets of facts. */
#ifndef THINICE_CURLING_PAIRS_FACTS_H
#define THINICE_CURLING_PAIRS_FACTS_H

#include "core/bits.h"

/* Blocks count from 1. Block 0 is imaginary and always present, so ALWAYS is true of every
 * position, and a single fact can be kept as its pair with ALWAYS. */
enum { MOST_FACTS = 1024, MOST_FACT_WORDS = MOST_FACTS / 64, ALWAYS = 0, NO_FACT = -1 };

/* A word's facts that say "present". */
#define PRESENT_FACTS UINT64_C(0x5555555555555555)

static inline int fact_present(int block)
{
    return 2 * block;
}

static inline int fact_gone(int block)
{
    return 2 * block + 1;
}

static inline int fact_opposite(int fact)
{
    return fact ^ 1;
}

/* A board uses only the first few words, and tables store only those. */
struct facts {
    uint64_t words[MOST_FACT_WORDS];
};

static inline bool facts_have(const struct facts *facts, int fact)
{
    return facts->words[(unsigned)fact / 64] >> (unsigned)fact % 64 & 1;
}

static inline void facts_add(struct facts *facts, int fact)
{
    facts->words[(unsigned)fact / 64] |= UINT64_C(1) << (unsigned)fact % 64;
}

static inline void facts_remove(struct facts *facts, int fact)
{
    facts->words[(unsigned)fact / 64] &= ~(UINT64_C(1) << (unsigned)fact % 64);
}

/* The first fact that is in both, or NO_FACT. */
static inline int facts_first_shared(const struct facts *a, const struct facts *b, int words)
{
    for (int i = 0; i < words; i++) {
        if (a->words[i] & b->words[i]) {
            return 64 * i + lowest_bit_index(a->words[i] & b->words[i]);
        }
    }
    return NO_FACT;
}

/* Lists the facts in ascending order, and returns their number. */
static inline int facts_list(const uint64_t *facts, int words, uint16_t *list)
{
    int count = 0;
    for (int i = 0; i < words; i++) {
        for (uint64_t left = facts[i]; left; left = without_lowest_bit(left)) {
            list[count++] = (uint16_t)(64 * i + lowest_bit_index(left));
        }
    }
    return count;
}

#endif
