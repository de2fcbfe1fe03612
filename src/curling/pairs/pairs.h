/* The engine that reasons about pairs of blocks. It builds a planning graph and searches backward
 * through it, and begins again with a larger radius whenever that search costs more than the graph.
 */
#ifndef THINICE_CURLING_PAIRS_PAIRS_H
#define THINICE_CURLING_PAIRS_PAIRS_H

#include "curling/pairs/regression.h"
#include "engine/search.h"

/* It begins as all zeros. */
struct pairs {
    int radius; /* of the graph; 0 before the first */
    struct planning_graph graph;
    struct memo refuted;
    uint64_t graph_work, search_work; /* at this radius */
    bool tried_any_length;            /* in its latest search */
    bool is_spent;                    /* it can do no more */
    bool refuted_all;                 /* it proved that there is no route of any length */
};

/* On a board that fits a graph, works for about `allowance` on routes of at most `longest` throws.
 * It raises search->lower, and returns whether it has put such a route in search->route. */
bool pairs_run(struct pairs *pairs, struct search *search, const thinice_board *board, int longest,
               uint64_t allowance);
void pairs_release(struct pairs *pairs);

#endif
