/* The schedule for the fewest throws: it shares the work among the engines until the bounds meet.
 */
#ifndef THINICE_CURLING_SCHEDULE_H
#define THINICE_CURLING_SCHEDULE_H

#include "curling/bitboard/deepening.h"
#include "curling/bounds/relaxation.h"
#include "curling/pairs/pairs.h"
#include "curling/search/sweep.h"

/* How a schedule ended, with the search's lower and upper bounds and its route. */
enum schedule_end {
    SCHEDULE_SOLVED,
    SCHEDULE_STUCK,        /* there is no first throw */
    SCHEDULE_UNREACHABLE,  /* the forward pass never reaches the goal */
    SCHEDULE_EXHAUSTED,    /* a search showed that there is no route of any length */
    SCHEDULE_CONTRADICTED, /* so did the pairs engine */
    SCHEDULE_OVER_LIMIT,   /* there is none within max_throws */
    SCHEDULE_STOPPED       /* by the budget */
};

struct curling_schedule {
    struct search *search;
    const thinice_board *board;
    struct rink rink;
    struct bounds bounds;
    struct curling_sweep sweep;
    struct relaxation relaxation;
    struct bitboard_deepening bitboard;
    struct pairs pairs;
    uint64_t turn; /* the work of each of those two in a turn */
    int beam_width;
    int ceiling;  /* no longer route matters */
    bool forgets; /* in the next sweep that counts */
};

bool has_first_throw(const thinice_board *board);

/* The schedule must not move afterwards. Release it however it ends. */
enum schedule_end curling_schedule_run(struct curling_schedule *schedule, struct search *search,
                                       const thinice_board *board);
void curling_schedule_release(struct curling_schedule *schedule);

/* After SCHEDULE_SOLVED: sweeps the shortest routes, until it has finished or has enough. It pauses
 * only if the budget stops. */
enum sweep_end schedule_sweep_shortest(struct curling_schedule *schedule,
                                       const struct count_request *wanted);

#endif
