/* The board that the large-board engines play on: numbered cells inside a ring of EDGE. */
#ifndef THINICE_CURLING_RINK_RINK_H
#define THINICE_CURLING_RINK_RINK_H

#include "board/direction.h"
#include "core/budget.h"

/* More throws than any route has; a few of them can be added without overflow. */
enum { NEVER = 1 << 28 };

enum ground { ICE, BROKEN, BLOCK, GOAL, EDGE };

struct rink {
    struct budget *budget;
    int width, cells; /* with the ring */
    int start, goal;
    int blocks; /* before any throw */
    int step[DIRECTIONS];
    uint8_t *ground;
    uint16_t (*gap)[DIRECTIONS]; /* how far it is to the next cell that is not ICE */
};

/* On false the budget has stopped. Release the rink either way. */
bool rink_init(struct rink *rink, struct budget *budget, const thinice_board *board);
void rink_release(struct rink *rink);

/* Every throw but the last breaks a block, so no route is longer than this. */
static inline int rink_most_throws(const struct rink *rink)
{
    return rink->blocks + 1;
}

static inline struct place rink_place(const struct rink *rink, int cell)
{
    return (struct place){cell / rink->width - 1, cell % rink->width - 1};
}

/* The next cell that is not ICE. */
static inline int rink_next(const struct rink *rink, int cell, int direction)
{
    return cell + rink->gap[cell][direction] * rink->step[direction];
}

/* The block, goal or edge that a stone leaving `cell` meets. */
static inline int rink_stop(const struct rink *rink, int cell, int direction)
{
    cell = rink_next(rink, cell, direction);
    while (rink->ground[cell] == BROKEN) {
        rink->budget->work++;
        cell = rink_next(rink, cell, direction);
    }
    return cell;
}

/* Whether a throw from `cell` that meets `stop` is legal and breaks it. */
static inline bool rink_breaks(const struct rink *rink, int cell, int direction, int stop)
{
    return rink->ground[stop] == BLOCK && stop != cell + rink->step[direction];
}

/* Breaks a block, or mends a broken one. */
static inline void rink_toggle(struct rink *rink, int block)
{
    rink->ground[block] ^= BLOCK ^ BROKEN;
}

/* A hit is a block and the direction in which the stone met it. */
static inline int hit_of(int block, int direction)
{
    return block * DIRECTIONS + direction;
}

static inline int hit_block(int hit)
{
    return hit >> 2;
}

static inline int hit_direction(int hit)
{
    return hit & 3;
}

/* Where the hit leaves the stone. */
static inline int rink_landing(const struct rink *rink, int hit)
{
    return hit_block(hit) - rink->step[hit_direction(hit)];
}

#endif
