/* A board as a graph: each cell has a mask of the ways that lead out of it. */
#ifndef THINICE_BONE_MAZE_MAZE_H
#define THINICE_BONE_MAZE_MAZE_H

#include "bone/maze/engines.h"
#include "core/arena.h"
#include "core/bits.h"

/* Clockwise, so that way + 1 is a right turn. */
enum { WAY_RIGHT, WAY_DOWN, WAY_LEFT, WAY_UP, WAYS };

#define WAY_LETTERS "RDLU"

enum { UNREACHED = 1 << 29 };

/* A cell is row * stride + column. The stride is odd, so a cell's lowest bit is its colour. */
struct maze {
    struct budget *budget;
    int rows, stride, size;
    int start, door;
    int offsets[WAYS];
    uint8_t *exits; /* 0 for a wall or a dropped cell */
};

static inline int opposite_way(int way)
{
    return way ^ 2;
}

static inline uint8_t way_bit(int way)
{
    return (uint8_t)(1U << way);
}

static inline bool has_way(unsigned ways, int way)
{
    return (ways >> way) & 1;
}

static inline int count_ways(unsigned ways)
{
    return (int)((UINT64_C(0x4332322132212110) >> (4 * (ways & 15))) & 15);
}

/* In a corridor entered by `way`, the way on. */
static inline int way_onward(unsigned ways, int way)
{
    return lowest_bit_index(ways & ~(unsigned)way_bit(opposite_way(way)));
}

/* 1 for the cells that a route reaches after an odd number of steps, otherwise 0. */
static inline int maze_is_odd(const struct maze *maze, int cell)
{
    return (cell ^ maze->start) & 1;
}

static inline bool maze_is_end(const struct maze *maze, int cell)
{
    return cell == maze->start || cell == maze->door;
}

/* Adds or removes the edge that leaves `cell` by `way`, at both its ends. */
static inline void maze_toggle(const struct maze *maze, uint8_t *edges, int cell, int way)
{
    edges[cell] ^= way_bit(way);
    edges[cell + maze->offsets[way]] ^= way_bit(opposite_way(way));
}

bool maze_read(struct maze *maze, struct arena *arena, const thinice_board *board);
bool maze_copy(struct maze *maze, struct arena *arena, const struct maze *source);

/* Removes every edge of a cell. */
void maze_drop(struct maze *maze, int cell);

/* Stores each cell's distance from one end, by ways that do not cross the other end, and lists the
 * cells reached in `queue`, nearest first. Returns their number, or 0 if the budget stopped. */
int maze_measure(const struct maze *maze, int end, int *distance, int *queue);

/* Writes out the route that `edges` hold from the start to the door. */
void maze_spell(const struct maze *maze, const uint8_t *edges, struct buffer *route);

#endif
