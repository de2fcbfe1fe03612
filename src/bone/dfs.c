#include "bone/dfs.h"

#include <string.h>

struct footstep {
    int cell;
    uint8_t untried;
    bool flooded;
    uint64_t effort_on_arrival;
};

static void arrive(struct walk *walk, int cell)
{
    walk->taken[cell] = true;
    walk->path[++walk->depth] = (struct footstep){
        .cell = cell, .untried = walk->survey->maze.exits[cell], .effort_on_arrival = walk->effort};
}

bool walk_open(struct walk *walk, const struct survey *survey, long least, long most)
{
    const struct maze *maze = &survey->maze;
    int cells = survey->blocks.cells;
    *walk = (struct walk){.survey = survey,
                          .pool = {.budget = maze->budget},
                          .least = least,
                          .most = most,
                          .depth = NONE,
                          .flood_cost = (uint64_t)cells};
    walk->path = pool_take(&walk->pool, cells, sizeof *walk->path);
    walk->route = pool_take(&walk->pool, cells + 1, 1);
    walk->taken = pool_take(&walk->pool, maze->size, 1);
    walk->first_way = pool_take(&walk->pool, maze->size, 1);
    walk->flood_queue = pool_take(&walk->pool, cells, sizeof(int));
    walk->flood_distance = pool_take(&walk->pool, maze->size, sizeof(int));
    if (walk->pool.failed) {
        return false;
    }
    arrive(walk, maze->start);
    return true;
}

void walk_close(struct walk *walk)
{
    pool_release(&walk->pool);
}

void walk_guide(struct walk *walk, const char *route)
{
    static const char LETTERS[] = WAY_LETTERS;
    const struct maze *maze = &walk->survey->maze;
    for (int cell = maze->start; *route; cell += maze->offsets[walk->first_way[cell]]) {
        walk->first_way[cell] = (uint8_t)(strchr(LETTERS, *route++) - LETTERS);
    }
}

/* Floods from the door over the free cells, no farther than the steps left. The rest of a route
 * lies in that flood, so the flood must meet the head and hold enough cells of each colour. A cell
 * with a single free neighbour can be entered but not left, so only the door counts if it is so. */
static bool may_still_finish(struct walk *walk)
{
    const struct maze *maze = &walk->survey->maze;
    int head = walk->path[walk->depth].cell;
    int *distance = walk->flood_distance; /* plus one, and 0 between floods */
    int usable[2] = {0, 0};               /* of the head's colour, and of the other */
    bool meets_head = false;
    int count = 0;
    walk->flood_queue[count++] = maze->door;
    distance[maze->door] = 1;
    for (int i = 0; i < count; i++) {
        int cell = walk->flood_queue[i];
        int neighbours = 0;
        for (unsigned ways = maze->exits[cell]; ways; ways &= ways - 1) {
            int next = cell + maze->offsets[lowest_bit_index(ways)];
            meets_head |= next == head;
            neighbours += next == head || !walk->taken[next];
            if (!walk->taken[next] && !distance[next] &&
                walk->depth + distance[cell] < walk->most) {
                distance[next] = distance[cell] + 1;
                walk->flood_queue[count++] = next;
            }
        }
        usable[(cell ^ head) & 1] += neighbours >= 2 || cell == maze->door;
    }
    for (int i = 0; i < count; i++) {
        distance[walk->flood_queue[i]] = 0;
    }
    walk->flood_cost = (uint64_t)count;
    walk->effort += walk->flood_cost;
    budget_spend(maze->budget, walk->flood_cost);
    long needed = walk->least - walk->depth;
    return meets_head && usable[0] >= needed / 2 && usable[1] >= (needed + 1) / 2;
}

/* A cell is checked once the search below it has cost as much as the check would. */
static bool flood_is_due(const struct walk *walk, const struct footstep *here)
{
    return !here->flooded && walk->effort - here->effort_on_arrival > walk->flood_cost &&
           engine_is_on(walk->survey->search, BONE_WALK_FLOOD);
}

static int take_way(const struct walk *walk, struct footstep *here)
{
    int way = walk->first_way[here->cell];
    if (!has_way(here->untried, way)) {
        way = lowest_bit_index(here->untried);
    }
    here->untried ^= way_bit(way);
    return way;
}

thinice_status walk_next(struct walk *walk, uint64_t until)
{
    const struct maze *maze = &walk->survey->maze;
    while (walk->depth != NONE) {
        struct footstep *here = &walk->path[walk->depth];
        if (!here->untried) {
            walk->taken[here->cell] = false;
            walk->depth--;
            continue;
        }
        if (!turn_spend(maze->budget, until, 1)) {
            return THINICE_UNKNOWN;
        }
        walk->effort++;
        int way = take_way(walk, here);
        int next = here->cell + maze->offsets[way];
        int steps = walk->depth + 1;
        if (walk->taken[next] || steps + walk->survey->to_door[next] > walk->most) {
            continue;
        }
        walk->route[walk->depth] = WAY_LETTERS[way];
        if (next == maze->door) {
            if (steps >= walk->least) {
                walk->route[steps] = '\0';
                return THINICE_SOLVED;
            }
            continue;
        }
        if (flood_is_due(walk, here)) {
            here->flooded = true;
            if (!may_still_finish(walk)) {
                here->untried = 0;
                continue;
            }
        }
        arrive(walk, next);
    }
    return THINICE_IMPOSSIBLE;
}
