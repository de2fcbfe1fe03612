#include "bone/reroute.h"

#include <stdlib.h>
#include <string.h>

enum { AT_DOOR = WAYS, OFF_ROUTE };

enum {
    LEAST_REACH = 4,
    REACH_DOUBLINGS = 14,
    KICK_ODDS = 64 /* one change in so many may lead away from the wanted length */
};

struct tree_node {
    int cell, parent, depth;
    int way; /* from the parent */
};

/* Leaves the route at the cursor, follows the tree to `node`, and steps by `way` onto `rejoin`. */
struct detour {
    int node, way, rejoin;
    long steps; /* of the whole route afterwards */
};

bool reroute_open(struct reroute *reroute, const struct maze *maze)
{
    *reroute = (struct reroute){.maze = maze, .arena = {.budget = maze->budget}};
    reroute->tree_capacity = min_int(maze->size, LEAST_REACH << REACH_DOUBLINGS);
    reroute->way = arena_take(&reroute->arena, maze->size, 1);
    reroute->node_at = arena_take(&reroute->arena, maze->size, sizeof(int));
    reroute->tree = arena_take(&reroute->arena, reroute->tree_capacity, sizeof(struct tree_node));
    return !reroute->arena.failed;
}

void reroute_close(struct reroute *reroute)
{
    arena_release(&reroute->arena);
}

static int after(const struct reroute *reroute, int cell)
{
    return cell + reroute->maze->offsets[reroute->way[cell]];
}

static void clear_route(struct reroute *reroute, long steps)
{
    memset(reroute->way, OFF_ROUTE, (size_t)reroute->maze->size);
    reroute->way[reroute->maze->door] = AT_DOOR;
    reroute->cursor = reroute->maze->start;
    reroute->steps = steps;
    budget_spend(reroute->maze->budget, (uint64_t)steps);
}

void reroute_lay_shortest(struct reroute *reroute, const int *to_door)
{
    const struct maze *maze = reroute->maze;
    clear_route(reroute, to_door[maze->start]);
    int way = random_below(&reroute->random, WAYS);
    for (int cell = maze->start; cell != maze->door; cell = after(reroute, cell)) {
        while (!has_way(maze->exits[cell], way) ||
               to_door[cell + maze->offsets[way]] != to_door[cell] - 1) {
            way = (way + 1) % WAYS;
        }
        reroute->way[cell] = (uint8_t)way;
    }
}

void reroute_lay(struct reroute *reroute, const char *route)
{
    static const char LETTERS[] = WAY_LETTERS;
    clear_route(reroute, (long)strlen(route));
    for (int cell = reroute->maze->start; *route; cell = after(reroute, cell)) {
        reroute->way[cell] = (uint8_t)(strchr(LETTERS, *route++) - LETTERS);
    }
}

void reroute_spell(const struct reroute *reroute, struct buffer *route)
{
    buffer_clear(route);
    for (int cell = reroute->maze->start; cell != reroute->maze->door;
         cell = after(reroute, cell)) {
        buffer_add_char(route, WAY_LETTERS[reroute->way[cell]]);
    }
}

static bool leads_to_free_cell(const struct reroute *reroute, int cell, int way)
{
    return has_way(reroute->maze->exits[cell], way) &&
           reroute->way[cell + reroute->maze->offsets[way]] == OFF_ROUTE;
}

/* Pushes the step that leaves `cell` one cell to the side, if both cells there are free. */
static bool bump(struct reroute *reroute, int cell, int side)
{
    int next = after(reroute, cell);
    if (!leads_to_free_cell(reroute, cell, side) || !leads_to_free_cell(reroute, next, side)) {
        return false;
    }
    int offset = reroute->maze->offsets[side];
    reroute->way[cell + offset] = reroute->way[cell];
    reroute->way[next + offset] = (uint8_t)opposite_way(side);
    reroute->way[cell] = (uint8_t)side;
    reroute->steps += 2;
    return true;
}

void reroute_add_bumps(struct reroute *reroute, long steps)
{
    int cell = reroute->maze->start;
    while (cell != reroute->maze->door && reroute->steps < steps &&
           budget_spend(reroute->maze->budget, 1)) {
        int side = reroute->way[cell] ^ 1;
        if (!bump(reroute, cell, side) && !bump(reroute, cell, opposite_way(side))) {
            cell = after(reroute, cell);
        }
    }
}

static int node_on(const struct reroute *reroute, int cell)
{
    int node = reroute->node_at[cell];
    return node < reroute->tree_size && reroute->tree[node].cell == cell ? node : NONE;
}

static int add_node(struct reroute *reroute, struct tree_node node)
{
    reroute->tree[reroute->tree_size] = node;
    return reroute->node_at[node.cell] = reroute->tree_size++;
}

static int random_new_way(struct reroute *reroute, int cell)
{
    int first = random_below(&reroute->random, WAYS);
    for (int turn = 0; turn < WAYS; turn++) {
        int way = (first + turn) % WAYS;
        if (leads_to_free_cell(reroute, cell, way) &&
            node_on(reroute, cell + reroute->maze->offsets[way]) == NONE) {
            return way;
        }
    }
    return NONE;
}

/* A random depth-first search over at most `reach` cells. Returns the greatest depth. */
static int grow_tree(struct reroute *reroute, int reach)
{
    int deepest = 0;
    reroute->tree_size = 0;
    int node = add_node(reroute, (struct tree_node){.cell = reroute->cursor, .parent = NONE});
    while (node != NONE && reroute->tree_size < reach) {
        const struct tree_node *tip = &reroute->tree[node];
        int way = random_new_way(reroute, tip->cell);
        if (way == NONE) {
            node = tip->parent;
        } else {
            int cell = tip->cell + reroute->maze->offsets[way];
            node = add_node(reroute, (struct tree_node){cell, node, tip->depth + 1, way});
            deepest = max_int(deepest, tip->depth + 1);
        }
    }
    budget_spend(reroute->maze->budget, 2 * (uint64_t)reroute->tree_size);
    return deepest;
}

/* Of the detours that skip at most `most_skipped` steps and miss `steps` by at most `miss`, finds
 * one that misses least. */
static struct detour best_detour(const struct reroute *reroute, long steps, long miss,
                                 long most_skipped)
{
    const struct maze *maze = reroute->maze;
    struct detour best = {.node = NONE};
    long skipped = 0;
    for (int cell = reroute->cursor; cell != maze->door && skipped < most_skipped;) {
        unsigned came_from = way_bit(opposite_way(reroute->way[cell]));
        cell = after(reroute, cell);
        skipped++;
        for (unsigned ways = maze->exits[cell] & ~came_from; ways; ways &= ways - 1) {
            int way = lowest_bit_index(ways);
            int node = node_on(reroute, cell + maze->offsets[way]);
            if (node == NONE) {
                continue;
            }
            long result = reroute->steps - skipped + reroute->tree[node].depth + 1;
            if (labs(result - steps) <= miss) {
                miss = labs(result - steps);
                best = (struct detour){node, opposite_way(way), cell, result};
            }
        }
    }
    budget_spend(maze->budget, (uint64_t)skipped);
    return best;
}

static void take_detour(struct reroute *reroute, struct detour detour)
{
    for (int cell = reroute->cursor; cell != detour.rejoin;) {
        int next = after(reroute, cell);
        reroute->way[cell] = OFF_ROUTE;
        cell = next;
    }
    int way = detour.way;
    for (int node = detour.node; node != NONE; node = reroute->tree[node].parent) {
        reroute->way[reroute->tree[node].cell] = (uint8_t)way;
        way = reroute->tree[node].way;
    }
    reroute->steps = detour.steps;
}

/* Each doubling of the reach is half as likely, so every scale gets the same share of work. A
 * change that leaves the length alone is taken too, as it moves the free cells about. */
static void change_at_cursor(struct reroute *reroute, long steps)
{
    uint64_t dice = random_next(&reroute->random);
    int reach = LEAST_REACH << lowest_bit_index(dice | bit_at(REACH_DOUBLINGS));
    long miss = labs(reroute->steps - steps);
    if ((dice >> 32) % KICK_ODDS == 0 && miss <= reach) {
        miss += reach;
    }
    long most_loss = reroute->steps - (steps - miss);
    int deepest = grow_tree(reroute, min_int(reach, reroute->tree_capacity));
    if (deepest == 0 && most_loss == 0) {
        return;
    }
    long most_skipped = deepest + 1 + (most_loss < reach ? most_loss : reach);
    struct detour detour = best_detour(reroute, steps, miss, most_skipped);
    if (detour.node != NONE) {
        take_detour(reroute, detour);
    }
}

bool reroute_steer(struct reroute *reroute, long steps, uint64_t until)
{
    const struct maze *maze = reroute->maze;
    while (reroute->steps != steps && turn_spend(maze->budget, until, 1)) {
        change_at_cursor(reroute, steps);
        int next = after(reroute, reroute->cursor);
        reroute->cursor = next == maze->door ? maze->start : next;
    }
    return reroute->steps == steps;
}
