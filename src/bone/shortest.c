/* Each step of a shortest route is one farther from the start, so it cannot meet itself, and the
 * routes to a cell are the sum of those to its neighbours one step nearer. */
#include "bone/shortest.h"

/* The counts for the cells at one distance: a stretch of the breadth-first order. */
struct distance_layer {
    int first, end;
    limb *counts;
    size_t limbs;
    bool needs_limb;
};

static limb *count_at(const struct distance_layer *level, int position)
{
    return level->counts + (size_t)(position - level->first) * level->limbs;
}

static bool fill_level(struct distance_layer *level, const struct distance_layer *before,
                       struct quick_bounds *bounds, const int *order, const int *position)
{
    const struct maze *maze = &bounds->maze;
    level->counts = budget_try_alloc(maze->budget, (size_t)(level->end - level->first),
                                     level->limbs * sizeof(limb));
    for (int at = level->first; level->counts && at < level->end; at++) {
        int cell = order[at];
        limb *sum = count_at(level, at);
        for (unsigned ways = maze->exits[cell]; ways; ways &= ways - 1) {
            int nearer = cell + maze->offsets[lowest_bit_index(ways)];
            if (bounds->from_start[nearer] == bounds->from_start[cell] - 1) {
                natural_add(sum, level->limbs, count_at(before, position[nearer]), before->limbs);
            }
        }
        level->needs_limb |= sum[level->limbs - 1] > UINT64_MAX / WAYS;
        if (!budget_spend(maze->budget, 1 + level->limbs / 4)) {
            return false;
        }
    }
    return level->counts != NULL;
}

limb *shortest_count(struct quick_bounds *bounds, size_t *limbs)
{
    const struct maze *maze = &bounds->maze;
    int *order = bounds->blocks.preorder;
    int *position = bounds->blocks.number;
    int reached = maze_measure(maze, maze->start, bounds->from_start, order);
    for (int at = 0; at < reached; at++) {
        position[order[at]] = at;
    }
    struct distance_layer level = {.end = 1, .limbs = 1};
    level.counts = reached > 0 ? budget_try_alloc(maze->budget, 1, sizeof(limb)) : NULL;
    if (!level.counts) {
        return NULL;
    }
    level.counts[0] = 1;
    for (int distance = 1; distance <= bounds->shortest; distance++) {
        struct distance_layer next = {level.end, level.end, NULL, level.limbs + level.needs_limb,
                                      false};
        while (next.end < reached && bounds->from_start[order[next.end]] == distance) {
            next.end++;
        }
        if (distance == bounds->shortest) {
            next.first = position[maze->door];
            next.end = next.first + 1;
        }
        bool filled = fill_level(&next, &level, bounds, order, position);
        budget_free(maze->budget, level.counts);
        level = next;
        if (!filled) {
            budget_free(maze->budget, level.counts);
            return NULL;
        }
    }
    *limbs = level.limbs;
    return level.counts;
}
