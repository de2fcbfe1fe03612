#include "bone/dfs.h"

#include <string.h>

struct footstep {
    int cell;
    uint8_t untried;
    bool flooded;
    uint64_t effort_on_arrival;
};

static void arrive(struct dfs *dfs, int cell)
{
    dfs->taken[cell] = true;
    dfs->path[++dfs->depth] = (struct footstep){
        .cell = cell, .untried = dfs->bounds->maze.exits[cell], .effort_on_arrival = dfs->effort};
}

bool dfs_open(struct dfs *dfs, const struct quick_bounds *bounds, long least, long most)
{
    const struct maze *maze = &bounds->maze;
    int cells = bounds->blocks.cells;
    *dfs = (struct dfs){.bounds = bounds,
                        .arena = {.budget = maze->budget},
                        .least = least,
                        .most = most,
                        .depth = NONE,
                        .flood_cost = (uint64_t)cells};
    dfs->path = arena_take(&dfs->arena, cells, sizeof *dfs->path);
    dfs->route = arena_take(&dfs->arena, cells + 1, 1);
    dfs->taken = arena_take(&dfs->arena, maze->size, 1);
    dfs->first_way = arena_take(&dfs->arena, maze->size, 1);
    dfs->flood_queue = arena_take(&dfs->arena, cells, sizeof(int));
    dfs->flood_distance = arena_take(&dfs->arena, maze->size, sizeof(int));
    if (dfs->arena.failed) {
        return false;
    }
    arrive(dfs, maze->start);
    return true;
}

void dfs_close(struct dfs *dfs)
{
    arena_release(&dfs->arena);
}

void dfs_guide(struct dfs *dfs, const char *route)
{
    static const char LETTERS[] = WAY_LETTERS;
    const struct maze *maze = &dfs->bounds->maze;
    for (int cell = maze->start; *route; cell += maze->offsets[dfs->first_way[cell]]) {
        dfs->first_way[cell] = (uint8_t)(strchr(LETTERS, *route++) - LETTERS);
    }
}

/* Floods from the door over the free cells, no farther than the steps left. The rest of a route
 * lies in that flood, so the flood must meet the head and hold enough cells of each colour. A cell
 * with a single free neighbour can be entered but not left, so only the door counts if it is so. */
static bool may_still_finish(struct dfs *dfs)
{
    const struct maze *maze = &dfs->bounds->maze;
    int head = dfs->path[dfs->depth].cell;
    int *distance = dfs->flood_distance; /* plus one, and 0 between floods */
    int usable[2] = {0, 0};              /* of the head's colour, and of the other */
    bool meets_head = false;
    int count = 0;
    dfs->flood_queue[count++] = maze->door;
    distance[maze->door] = 1;
    for (int i = 0; i < count; i++) {
        int cell = dfs->flood_queue[i];
        int neighbours = 0;
        for (unsigned ways = maze->exits[cell]; ways; ways &= ways - 1) {
            int next = cell + maze->offsets[lowest_bit_index(ways)];
            meets_head |= next == head;
            neighbours += next == head || !dfs->taken[next];
            if (!dfs->taken[next] && !distance[next] && dfs->depth + distance[cell] < dfs->most) {
                distance[next] = distance[cell] + 1;
                dfs->flood_queue[count++] = next;
            }
        }
        usable[(cell ^ head) & 1] += neighbours >= 2 || cell == maze->door;
    }
    for (int i = 0; i < count; i++) {
        distance[dfs->flood_queue[i]] = 0;
    }
    dfs->flood_cost = (uint64_t)count;
    dfs->effort += dfs->flood_cost;
    budget_spend(maze->budget, dfs->flood_cost);
    long needed = dfs->least - dfs->depth;
    return meets_head && usable[0] >= needed / 2 && usable[1] >= (needed + 1) / 2;
}

/* A cell is checked once the search below it has cost as much as the check would. */
static bool flood_is_due(const struct dfs *dfs, const struct footstep *here)
{
    return !here->flooded && dfs->effort - here->effort_on_arrival > dfs->flood_cost &&
           engine_is_on(dfs->bounds->search, BONE_DFS_FLOOD);
}

static int take_way(const struct dfs *dfs, struct footstep *here)
{
    int way = dfs->first_way[here->cell];
    if (!has_way(here->untried, way)) {
        way = lowest_bit_index(here->untried);
    }
    here->untried ^= way_bit(way);
    return way;
}

thinice_status dfs_next(struct dfs *dfs, uint64_t until)
{
    const struct maze *maze = &dfs->bounds->maze;
    while (dfs->depth != NONE) {
        struct footstep *here = &dfs->path[dfs->depth];
        if (!here->untried) {
            dfs->taken[here->cell] = false;
            dfs->depth--;
            continue;
        }
        if (!turn_spend(maze->budget, until, 1)) {
            return THINICE_UNKNOWN;
        }
        dfs->effort++;
        int way = take_way(dfs, here);
        int next = here->cell + maze->offsets[way];
        int steps = dfs->depth + 1;
        if (dfs->taken[next] || steps + dfs->bounds->to_door[next] > dfs->most) {
            continue;
        }
        dfs->route[dfs->depth] = WAY_LETTERS[way];
        if (next == maze->door) {
            if (steps >= dfs->least) {
                dfs->route[steps] = '\0';
                return THINICE_SOLVED;
            }
            continue;
        }
        if (flood_is_due(dfs, here)) {
            here->flooded = true;
            if (!may_still_finish(dfs)) {
                here->untried = 0;
                continue;
            }
        }
        arrive(dfs, next);
    }
    return THINICE_IMPOSSIBLE;
}
