/* The forward pass: the earliest throw at which each block could be hit or slid across. */
#ifndef THINICE_CURLING_BOUNDS_FORWARD_H
#define THINICE_CURLING_BOUNDS_FORWARD_H

#include "curling/rink/rink.h"

/* A cell's marks. The first three are shifted left by a direction. */
enum {
    MARK_HIT = 1 << 0,
    MARK_REACHED = 1 << 4, /* the stone can be about to enter the block's cell */
    MARK_OPEN = 1 << 8,    /* the block can have been broken long enough ago for that */
    MARK_STOOD = 1 << 12   /* the stone can rest here, with a throw to come */
};

struct forward_times {
    int hit[DIRECTIONS], entry[DIRECTIONS]; /* each is stale unless the marks vouch for it */
};

struct forward {
    const struct rink *rink;
    uint16_t *marks;
    struct forward_times *times;
    int *hits; /* in order of time */
    int hit_count;
    int origin;
    int now;
    int arrival;   /* no route is shorter; NEVER if there is none within the limit */
    bool died_out; /* the pass ended by itself, so a higher limit would add nothing */
};

/* False, with nothing to release, if the memory was refused. The search can go on without. */
bool forward_init(struct forward *forward, const struct rink *rink);
void forward_release(struct forward *forward);

/* Runs the pass for `limit` throws from `origin`, on the rink as it now is. If the budget stops,
 * the results mean nothing. */
void forward_run(struct forward *forward, int origin, int limit);

/* The same, but only as far as the arrival. */
void forward_run_to_goal(struct forward *forward, int origin, int limit);

/* No throw before this one hits the block in this direction. */
static inline int forward_hit_time(const struct forward *forward, int block, int direction)
{
    bool hit = forward->marks[block] & (MARK_HIT << direction);
    return hit ? forward->times[block].hit[direction] : NEVER;
}

/* No throw before this one enters the block's cell in this direction. */
static inline int forward_entry_time(const struct forward *forward, int block, int direction)
{
    int both = (MARK_REACHED | MARK_OPEN) << direction;
    return (forward->marks[block] & both) == both ? forward->times[block].entry[direction] : NEVER;
}

#endif
