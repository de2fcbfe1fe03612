/* What bone's engines have in common.
 *
 * An engine is a structure with an `open` function, which returns false if memory was refused or
 * the budget stopped, and a `close` function, which also accepts a failed or all-zero structure.
 * Engines take turns: `until` is the total of work at which a turn ends. An engine that has not
 * decided by then returns THINICE_UNKNOWN, though the budget may still be running. */
#ifndef THINICE_BONE_MAZE_ENGINES_H
#define THINICE_BONE_MAZE_ENGINES_H

#include "engine/search.h"

/* Bits of search->switched_off. The lowest 16 are left to the judge-size kernel. */
enum bone_engine {
    BONE_COUNTING = 1 << 16,  /* bounds from counting cells and colours */
    BONE_RESIDUE = 1 << 17,   /* lengths fixed modulo 4 or more */
    BONE_NARROWING = 1 << 18, /* dropping the cells that are too far out of the way */
    BONE_STEERING = 1 << 19,  /* growing a shortest route */
    BONE_POCKETS = 1 << 20,
    BONE_FACTOR = 1 << 21, /* the bound of a route plus loops */
    BONE_JOIN_LOOPS = 1 << 22,
    BONE_SAT = 1 << 23,
    BONE_FRONTIER = 1 << 24,
    BONE_DFS = 1 << 25,
    BONE_DFS_FLOOD = 1 << 26,
    BONE_SHORTEST_COUNT = 1 << 27,
    BONE_BRANCHING = 1 << 28, /* on the exits of the two ends */
    BONE_LOOP_BRANCHING = 1 << 29,
    BONE_EVERY_ENGINE = (1 << 30) - (1 << 16)
};

enum { NONE = -1 };

/* Given several engines, whether any is on. */
static inline bool engine_is_on(const struct search *search, uint64_t engines)
{
    return (engines & ~search->switched_off) != 0;
}

/* Counts work done. False once the turn is over or the budget has stopped. */
static inline bool turn_spend(struct budget *budget, uint64_t until, uint64_t work)
{
    return budget_spend(budget, work) && budget->work < until;
}

/* The length of the next round's turns. It stops growing long before a sum could overflow. */
static inline uint64_t turn_doubled(uint64_t turn)
{
    return turn < UINT64_C(1) << 48 ? 2 * turn : turn;
}

#endif
