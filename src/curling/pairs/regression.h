/* A search backward from the goal, which keeps to what a planning graph allows. */
#ifndef THINICE_CURLING_PAIRS_REGRESSION_H
#define THINICE_CURLING_PAIRS_REGRESSION_H

#include "core/buffer.h"
#include "curling/pairs/graph.h"
#include "curling/search/memo.h"

/* It recurses once for each throw, and goes no deeper than this. */
enum { REGRESSION_MOST_THROWS = 300 };

/* Looks for a route of at most `limit` throws, for about `allowance` work. The graph has the layers
 * before that, or is complete; then the limit may also be NEVER, for none. `refuted` keeps what was
 * proven for later calls, with any graph of this board. Returns THINICE_SOLVED with the route,
 * THINICE_IMPOSSIBLE, or THINICE_UNKNOWN. */
thinice_status regress(const struct planning_graph *graph, struct memo *refuted, int limit,
                       uint64_t allowance, struct buffer *route);

#endif
