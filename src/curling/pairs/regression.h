/* A search backward from the goal, which keeps to what a planning graph allows and learns a lemma
 * from each failure. The method is known as property-directed reachability. */
#ifndef THINICE_CURLING_PAIRS_REGRESSION_H
#define THINICE_CURLING_PAIRS_REGRESSION_H

#include "curling/pairs/lemmas.h"

struct regression {
    struct lemmas lemmas;
    int lower;                         /* no route is shorter; NEVER if there is none */
    char route[MOST_GRAPH_THROWS + 1]; /* empty until it has found one, of `lower` throws */
    int route_size;
    bool is_spent; /* it was refused memory, or its bound no longer fits the graph */
    uint64_t until;
    bool has_learnt; /* in this run */

    /* After each search that fails, a review goes through the lemmas in order of their throws. */
    int review_throws; /* of those in hand, or 0 between reviews */
    int review_cell;
    bool has_kept_one; /* a lemma has stayed at `review_throws` */
};

/* The graph is complete, and reaches the goal. Release the search even if it is spent at once. */
void regression_init(struct regression *search, const struct planning_graph *graph);
void regression_release(struct regression *search);

/* Works until the graph's budget has counted `until`, or there is news: a route, a higher bound, or
 * that it is spent. It goes on from where it stopped, and learns at least one lemma, so that short
 * runs too get on. The caller may raise `lower` to a bound that is proven otherwise. */
void regression_run(struct regression *search, uint64_t until);

#endif
