/* A route is a series of whole corridors, from junction to junction. Call the waste of a corridor
 * from a to b its length minus (distance of b - distance of a), with distances from the start. The
 * distances cancel along a route, so it takes the shortest length plus the wastes of its corridors.
 * A common divisor of all the wastes therefore divides the excess of every route.
 *
 * Only the directions that a route can take count: it never goes back to an earlier gate, or back
 * from a later one. */
#include "bone/bounds/residue.h"

static long common_divisor(long a, long b)
{
    while (b != 0) {
        long rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool is_junction(const struct maze *maze, const struct blocks *blocks, int cell)
{
    return count_ways(maze->exits[cell]) != 2 || blocks_is_gate(blocks, cell);
}

static long waste_of(const struct maze *maze, const struct blocks *blocks, const int *from_start,
                     int junction, int way)
{
    long length = 1;
    int cell = junction + maze->offsets[way];
    for (; !is_junction(maze, blocks, cell); length++) {
        way = way_onward(maze->exits[cell], way);
        cell += maze->offsets[way];
    }
    budget_spend(maze->budget, (uint64_t)length);
    bool backward = blocks->rank[cell] < blocks->rank[junction];
    return backward ? 0 : length - (from_start[cell] - from_start[junction]);
}

long residue_modulus(const struct maze *maze, const struct blocks *blocks, const int *from_start)
{
    long modulus = 0;
    for (int cell = 0; cell < maze->size && modulus != 2; cell++) {
        if (!is_junction(maze, blocks, cell)) {
            continue;
        }
        for (unsigned ways = maze->exits[cell]; ways; ways &= ways - 1) {
            long waste = waste_of(maze, blocks, from_start, cell, lowest_bit_index(ways));
            modulus = common_divisor(waste, modulus);
        }
        if (budget_stopped(maze->budget)) {
            return 2;
        }
    }
    return modulus == 0 ? 2 : modulus;
}
