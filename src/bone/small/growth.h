/* Finding a route without a search: take a shortest one and lengthen it two cells at a time.
 * Every move keeps a legal route, so success is a proof. Failure proves nothing. */
#ifndef THINICE_BONE_SMALL_GROWTH_H
#define THINICE_BONE_SMALL_GROWTH_H

#include "bone/small/bitboard.h"

#include <stdbool.h>

struct growth {
    struct edges route;
    bitboard spare; /* open cells off the route */
};

/* layers[d] holds the cells d steps from the door, and the head is `distance` steps from it. */
static ALWAYS_INLINE struct growth shortest_route(const bitboard *layers, int distance,
                                                  bitboard head, bitboard unused, int stride)
{
    /* A shortest route has no shortcuts, so its edges are just those between its cells. */
    bitboard cells = head;
    while (distance-- > 0) {
        head = lowest_bit(neighbours(head, stride) & layers[distance]);
        cells |= head;
    }
    return (struct growth){edges_within(cells, stride), unused & ~cells};
}

/* Swaps the edges of the two-by-two square whose top left cell is `corner`, in or out. */
static ALWAYS_INLINE void toggle_square(struct edges *route, bitboard corner, int stride)
{
    route->across ^= corner | corner << stride;
    route->down ^= corner | corner << 1;
}

static ALWAYS_INLINE bitboard square_cells(bitboard corner, int stride)
{
    bitboard pair = corner | corner << 1;
    return pair | pair << stride;
}

/* The squares with an edge of the route on one side and two spare cells on the other. Going round
 * the other three sides adds two steps. */
static ALWAYS_INLINE bitboard find_bumps(const struct growth *growth, int stride)
{
    struct edges spare = edges_within(growth->spare, stride);
    struct edges route = growth->route;
    return (route.across & spare.across >> stride) | (route.across >> stride & spare.across) |
           (route.down & spare.down >> 1) | (route.down >> 1 & spare.down);
}

/* The squares where the route turns round three cells and the fourth is spare. Turning at the
 * fourth instead keeps the length and moves the spare cell, perhaps next to another. */
static ALWAYS_INLINE bitboard find_turns(const struct growth *growth, int stride)
{
    bitboard top = growth->route.across;
    bitboard left = growth->route.down;
    bitboard spare = growth->spare;
    return (top & ((left & spare >> stride >> 1) | (left >> 1 & spare >> stride))) |
           (top >> stride & ((left & spare >> 1) | (left >> 1 & spare)));
}

/* Tries to add `missing` steps, an even number. */
static ALWAYS_INLINE bool grow_route(struct growth *growth, int missing, int stride)
{
    bitboard turned = 0; /* each square turns once, so that this ends */
    while (missing > 0) {
        bitboard corner = lowest_bit(find_bumps(growth, stride));
        if (corner) {
            toggle_square(&growth->route, corner, stride);
            growth->spare &= ~square_cells(corner, stride);
            missing -= 2;
            continue;
        }
        corner = lowest_bit(find_turns(growth, stride) & ~turned);
        if (!corner) {
            return false;
        }
        turned |= corner;
        toggle_square(&growth->route, corner, stride);
        growth->spare = (growth->spare | square_cells(corner, stride)) &
                        ~count_edges(growth->route, stride).one;
    }
    return true;
}

#endif
