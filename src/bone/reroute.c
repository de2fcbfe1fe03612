#include "bone/reroute.h"

#include <stdlib.h>
#include <string.h>

enum { AT_DOOR = WAYS, OFF_ROUTE };

enum {
    LEAST_REACH = 4,
    REACH_DOUBLINGS = 14,
    KICK_ODDS = 64 /* one change in so many may lead away from the wanted length */
};

struct twig {
    int cell, parent, depth;
    int way; /* from the parent */
};

/* Leaves the route at the cursor, follows the tree to `twig`, and steps by `way` onto `rejoin`. */
struct detour {
    int twig, way, rejoin;
    long steps; /* of the whole route afterwards */
};

bool trail_open(struct trail *trail, const struct maze *maze)
{
    *trail = (struct trail){.maze = maze, .pool = {.budget = maze->budget}};
    trail->twig_capacity = min_int(maze->size, LEAST_REACH << REACH_DOUBLINGS);
    trail->way = pool_take(&trail->pool, maze->size, 1);
    trail->twig_at = pool_take(&trail->pool, maze->size, sizeof(int));
    trail->twigs = pool_take(&trail->pool, trail->twig_capacity, sizeof(struct twig));
    return !trail->pool.failed;
}

void trail_close(struct trail *trail)
{
    pool_release(&trail->pool);
}

static int after(const struct trail *trail, int cell)
{
    return cell + trail->maze->offsets[trail->way[cell]];
}

static void clear_route(struct trail *trail, long steps)
{
    memset(trail->way, OFF_ROUTE, (size_t)trail->maze->size);
    trail->way[trail->maze->door] = AT_DOOR;
    trail->cursor = trail->maze->start;
    trail->steps = steps;
    budget_spend(trail->maze->budget, (uint64_t)steps);
}

void trail_lay_shortest(struct trail *trail, const int *to_door)
{
    const struct maze *maze = trail->maze;
    clear_route(trail, to_door[maze->start]);
    int way = random_below(&trail->random, WAYS);
    for (int cell = maze->start; cell != maze->door; cell = after(trail, cell)) {
        while (!has_way(maze->exits[cell], way) ||
               to_door[cell + maze->offsets[way]] != to_door[cell] - 1) {
            way = (way + 1) % WAYS;
        }
        trail->way[cell] = (uint8_t)way;
    }
}

void trail_lay(struct trail *trail, const char *route)
{
    static const char LETTERS[] = WAY_LETTERS;
    clear_route(trail, (long)strlen(route));
    for (int cell = trail->maze->start; *route; cell = after(trail, cell)) {
        trail->way[cell] = (uint8_t)(strchr(LETTERS, *route++) - LETTERS);
    }
}

void trail_spell(const struct trail *trail, struct buffer *route)
{
    buffer_clear(route);
    for (int cell = trail->maze->start; cell != trail->maze->door; cell = after(trail, cell)) {
        buffer_add_char(route, WAY_LETTERS[trail->way[cell]]);
    }
}

static bool leads_to_free_cell(const struct trail *trail, int cell, int way)
{
    return has_way(trail->maze->exits[cell], way) &&
           trail->way[cell + trail->maze->offsets[way]] == OFF_ROUTE;
}

/* Pushes the step that leaves `cell` one cell to the side, if both cells there are free. */
static bool bump(struct trail *trail, int cell, int side)
{
    int next = after(trail, cell);
    if (!leads_to_free_cell(trail, cell, side) || !leads_to_free_cell(trail, next, side)) {
        return false;
    }
    int offset = trail->maze->offsets[side];
    trail->way[cell + offset] = trail->way[cell];
    trail->way[next + offset] = (uint8_t)opposite_way(side);
    trail->way[cell] = (uint8_t)side;
    trail->steps += 2;
    return true;
}

void trail_add_bumps(struct trail *trail, long steps)
{
    int cell = trail->maze->start;
    while (cell != trail->maze->door && trail->steps < steps &&
           budget_spend(trail->maze->budget, 1)) {
        int side = trail->way[cell] ^ 1;
        if (!bump(trail, cell, side) && !bump(trail, cell, opposite_way(side))) {
            cell = after(trail, cell);
        }
    }
}

static int twig_on(const struct trail *trail, int cell)
{
    int twig = trail->twig_at[cell];
    return twig < trail->twig_count && trail->twigs[twig].cell == cell ? twig : NONE;
}

static int add_twig(struct trail *trail, struct twig twig)
{
    trail->twigs[trail->twig_count] = twig;
    return trail->twig_at[twig.cell] = trail->twig_count++;
}

static int random_new_way(struct trail *trail, int cell)
{
    int first = random_below(&trail->random, WAYS);
    for (int turn = 0; turn < WAYS; turn++) {
        int way = (first + turn) % WAYS;
        if (leads_to_free_cell(trail, cell, way) &&
            twig_on(trail, cell + trail->maze->offsets[way]) == NONE) {
            return way;
        }
    }
    return NONE;
}

/* A random depth-first search over at most `reach` cells. Returns the greatest depth. */
static int grow_tree(struct trail *trail, int reach)
{
    int deepest = 0;
    trail->twig_count = 0;
    int twig = add_twig(trail, (struct twig){.cell = trail->cursor, .parent = NONE});
    while (twig != NONE && trail->twig_count < reach) {
        const struct twig *tip = &trail->twigs[twig];
        int way = random_new_way(trail, tip->cell);
        if (way == NONE) {
            twig = tip->parent;
        } else {
            int cell = tip->cell + trail->maze->offsets[way];
            twig = add_twig(trail, (struct twig){cell, twig, tip->depth + 1, way});
            deepest = max_int(deepest, tip->depth + 1);
        }
    }
    budget_spend(trail->maze->budget, 2 * (uint64_t)trail->twig_count);
    return deepest;
}

/* Of the detours that skip at most `most_skipped` steps and miss `steps` by at most `miss`, finds
 * one that misses least. */
static struct detour best_detour(const struct trail *trail, long steps, long miss,
                                 long most_skipped)
{
    const struct maze *maze = trail->maze;
    struct detour best = {.twig = NONE};
    long skipped = 0;
    for (int cell = trail->cursor; cell != maze->door && skipped < most_skipped;) {
        unsigned came_from = way_bit(opposite_way(trail->way[cell]));
        cell = after(trail, cell);
        skipped++;
        for (unsigned ways = maze->exits[cell] & ~came_from; ways; ways &= ways - 1) {
            int way = lowest_bit_index(ways);
            int twig = twig_on(trail, cell + maze->offsets[way]);
            if (twig == NONE) {
                continue;
            }
            long result = trail->steps - skipped + trail->twigs[twig].depth + 1;
            if (labs(result - steps) <= miss) {
                miss = labs(result - steps);
                best = (struct detour){twig, opposite_way(way), cell, result};
            }
        }
    }
    budget_spend(maze->budget, (uint64_t)skipped);
    return best;
}

static void take_detour(struct trail *trail, struct detour detour)
{
    for (int cell = trail->cursor; cell != detour.rejoin;) {
        int next = after(trail, cell);
        trail->way[cell] = OFF_ROUTE;
        cell = next;
    }
    int way = detour.way;
    for (int twig = detour.twig; twig != NONE; twig = trail->twigs[twig].parent) {
        trail->way[trail->twigs[twig].cell] = (uint8_t)way;
        way = trail->twigs[twig].way;
    }
    trail->steps = detour.steps;
}

/* Each doubling of the reach is half as likely, so every scale gets the same share of work. A
 * change that leaves the length alone is taken too, as it moves the free cells about. */
static void change_at_cursor(struct trail *trail, long steps)
{
    uint64_t dice = random_next(&trail->random);
    int reach = LEAST_REACH << lowest_bit_index(dice | bit_at(REACH_DOUBLINGS));
    long miss = labs(trail->steps - steps);
    if ((dice >> 32) % KICK_ODDS == 0 && miss <= reach) {
        miss += reach;
    }
    long most_loss = trail->steps - (steps - miss);
    int deepest = grow_tree(trail, min_int(reach, trail->twig_capacity));
    if (deepest == 0 && most_loss == 0) {
        return;
    }
    long most_skipped = deepest + 1 + (most_loss < reach ? most_loss : reach);
    struct detour detour = best_detour(trail, steps, miss, most_skipped);
    if (detour.twig != NONE) {
        take_detour(trail, detour);
    }
}

bool trail_steer(struct trail *trail, long steps, uint64_t until)
{
    const struct maze *maze = trail->maze;
    while (trail->steps != steps && turn_spend(maze->budget, until, 1)) {
        change_at_cursor(trail, steps);
        int next = after(trail, trail->cursor);
        trail->cursor = next == maze->door ? maze->start : next;
    }
    return trail->steps == steps;
}
