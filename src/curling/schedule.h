/* The hunt for the fewest throws: it shares the work among the engines until the bounds meet. */
#ifndef THINICE_CURLING_SCHEDULE_H
#define THINICE_CURLING_SCHEDULE_H

#include "curling/bounds/relaxation.h"
#include "curling/search/sweep.h"

/* How a hunt ended, with the search's lower and upper bounds and its route. */
enum hunt_end {
    HUNT_SOLVED,
    HUNT_STUCK,       /* there is no first throw */
    HUNT_UNREACHABLE, /* the forward pass never reaches the goal */
    HUNT_EXHAUSTED,   /* a search showed that there is no route of any length */
    HUNT_OVER_LIMIT,  /* there is none within max_throws */
    HUNT_STOPPED      /* by the budget */
};

struct hunt {
    struct search *search;
    struct rink rink;
    struct bounds bounds;
    struct sweep sweep;
    struct watch_list watch_list;
    int beam_width;
    int ceiling;                  /* no longer route matters */
    enum sweep_manner manners[2]; /* the first finished the latest sweep, and gets the most work */
};

/* The hunt must not move afterwards. Release it however it ends. */
enum hunt_end hunt_run(struct hunt *hunt, struct search *search, const thinice_board *board);
void hunt_release(struct hunt *hunt);

/* After HUNT_SOLVED: sweeps the shortest routes, until it has finished or has enough. It pauses
 * only if the budget stops. */
enum sweep_end hunt_sweep_shortest(struct hunt *hunt, const struct count_request *wanted);

#endif
