/* The chain bound: the fewest throws from each block to the goal, in a looser game. */
#ifndef THINICE_CURLING_BOUNDS_CHAIN_H
#define THINICE_CURLING_BOUNDS_CHAIN_H

#include "curling/bounds/forward.h"

/* A cost is NEVER if no chain that fits the limit uses it. */
struct chain_costs {
    int after[DIRECTIONS];   /* the throws that follow a hit on the block */
    int through[DIRECTIONS]; /* a throw that enters its cell, and those that follow */
    uint64_t table;          /* the costs are stale unless this is the current table */
};

struct chain_saved;

/* A stack of tables. They share one array: a table saves the costs that it writes over. */
struct chain {
    const struct rink *rink;
    struct chain_costs *costs;
    uint64_t table, tables_built;
    int *hits; /* the queue of a build */
    struct chain_saved *saved;
    size_t saved_count, saved_capacity;
};

/* False, with nothing to release, if the memory was refused. The search can go on without. */
bool chain_init(struct chain *chain, const struct rink *rink);
void chain_release(struct chain *chain);

/* Replaces every table by one for routes of at most `limit` throws on the rink as it now is.
 * `forward`, unless NULL, has just run with that limit, and rules out what comes too late. If the
 * budget stops, the table means nothing. */
void chain_build(struct chain *chain, const struct forward *forward, int limit);

/* The same, but on top of the current table, which chain_pop brings back. False, with nothing
 * changed, if there is no room. */
bool chain_push(struct chain *chain, const struct forward *forward, int limit);
void chain_pop(struct chain *chain);

/* NULL if all the block's costs are NEVER. */
static inline const struct chain_costs *chain_costs(const struct chain *chain, int block)
{
    return chain->costs[block].table == chain->table ? &chain->costs[block] : NULL;
}

static inline int chain_after(const struct chain *chain, int hit)
{
    const struct chain_costs *costs = chain_costs(chain, hit_block(hit));
    return costs ? costs->after[hit_direction(hit)] : NEVER;
}

#endif
