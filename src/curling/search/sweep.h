/* A sweep is one depth-first search of every line of play that the bounds allow within a limit.
 * With a rising limit it is IDA*, and at the fewest throws it counts the shortest routes. */
#ifndef THINICE_CURLING_SEARCH_SWEEP_H
#define THINICE_CURLING_SEARCH_SWEEP_H

#include "curling/bounds/bounds.h"
#include "curling/search/stack.h"
#include "engine/search.h"

/* A rebuild looks at the whole board, so a search that rebuilds can forget nothing. */
enum sweep_manner { SWEEP_PLAIN, SWEEP_REBUILDING, SWEEP_FORGETTING };

struct sweep_order {
    enum sweep_manner manner;
    int limit;
    uint64_t allowance; /* the work after which it pauses */
    /* It stops at this many routes. More than one makes sense only if no route is shorter than the
     * limit. With on_route, every route counted is played out. */
    const struct count_request *wanted;
};

enum sweep_end {
    SWEEP_FINISHED, /* `routes` is all that there are */
    SWEEP_ENOUGH,   /* it found as many as were wanted */
    SWEEP_PAUSED    /* by its allowance or the budget; the visited set keeps what was proven */
};

struct curling_sweep {
    route_count routes;
    struct buffer *route; /* gets each route as it is played out */

    struct bounds *bounds;
    bool remembers;
    struct stack stack;
    struct memo memo;
    struct count_pool pool;
    int *earliest; /* for memo_suffix.h; NULL until it is needed */
    struct sweep_order order;
    uint64_t found; /* so far, up to the number wanted */
};

void curling_sweep_init(struct curling_sweep *sweep, struct rink *rink, struct bounds *bounds,
                        struct buffer *route, bool remembers);
void curling_sweep_release(struct curling_sweep *sweep);

/* It leaves the rink as it found it. */
enum sweep_end curling_sweep_run(struct curling_sweep *sweep, struct sweep_order order);

#endif
