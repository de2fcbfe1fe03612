/* The engine that reasons about pairs of blocks. It builds a planning graph, and then searches
 * backward through it.
 *
 * It works in turns. During one it touches nothing but itself, so that another thread can run it
 * beside the other engines. Before and after, it settles with the search. */
#ifndef THINICE_CURLING_PAIRS_PAIRS_H
#define THINICE_CURLING_PAIRS_PAIRS_H

#include "curling/pairs/regression.h"
#include "engine/search.h"

/* It begins as all zeros, and must not move afterwards. */
struct pairs {
    struct budget *lender; /* the search's; NULL before the first turn */
    struct budget budget;  /* its own work, and the memory that it has claimed for lemmas */
    uint64_t work_settled; /* that the search has counted */
    uint64_t until;
    int lower, longest;
    struct planning_graph graph;
    struct regression regression;
    bool is_spent;    /* it can do no more */
    bool refuted_all; /* it proved that there is no route of any length */
};

bool pairs_fit(const struct rink *rink);

/* About what the first pass of its graph would cost. The rink fits. */
uint64_t pairs_first_cost(const struct rink *rink);

/* Prepares a turn of about `allowance` on routes of at most `longest` throws. The rink fits, and
 * has all its blocks. The engine is not spent, but may be afterwards; the turn then does nothing.
 */
void pairs_begin_turn(struct pairs *pairs, const struct search *search, const struct rink *rink,
                      int longest, uint64_t allowance);
void pairs_play_turn(struct pairs *pairs);

/* Counts the work and raises search->lower, to `longest` + 1 at most. Returns whether it has put a
 * shortest route in search->route. */
bool pairs_end_turn(struct pairs *pairs, struct search *search);

void pairs_release(struct pairs *pairs);

#endif
