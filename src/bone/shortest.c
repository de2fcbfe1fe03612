/* Each step of a shortest route is one farther from the start, so it cannot meet itself, and the
 * routes to a cell are the sum of those to its neighbours one step nearer. */
#include "bone/shortest.h"

/* The counts for the cells at one distance: a stretch of the breadth-first order. */
struct level {
    int first, end;
    limb *counts;
    size_t limbs;
    bool needs_limb;
};

static limb *count_at(const struct level *level, int position)
{
    return level->counts + (size_t)(position - level->first) * level->limbs;
}

static bool fill_level(struct level *level, const struct level *before, struct survey *survey,
                       const int *order, const int *position)
{
    const struct maze *maze = &survey->maze;
    level->counts = budget_try_alloc(maze->budget, (size_t)(level->end - level->first),
                                     level->limbs * sizeof(limb));
    for (int at = level->first; level->counts && at < level->end; at++) {
        int cell = order[at];
        limb *sum = count_at(level, at);
        for (unsigned ways = maze->exits[cell]; ways; ways &= ways - 1) {
            int nearer = cell + maze->offsets[lowest_bit_index(ways)];
            if (survey->from_start[nearer] == survey->from_start[cell] - 1) {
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

limb *shortest_count(struct survey *survey, size_t *limbs)
{
    const struct maze *maze = &survey->maze;
    int *order = survey->blocks.preorder;
    int *position = survey->blocks.number;
    int reached = maze_measure(maze, maze->start, survey->from_start, order);
    for (int at = 0; at < reached; at++) {
        position[order[at]] = at;
    }
    struct level level = {.end = 1, .limbs = 1};
    level.counts = reached > 0 ? budget_try_alloc(maze->budget, 1, sizeof(limb)) : NULL;
    if (!level.counts) {
        return NULL;
    }
    level.counts[0] = 1;
    for (int distance = 1; distance <= survey->shortest; distance++) {
        struct level next = {level.end, level.end, NULL, level.limbs + level.needs_limb, false};
        while (next.end < reached && survey->from_start[order[next.end]] == distance) {
            next.end++;
        }
        if (distance == survey->shortest) {
            next.first = position[maze->door];
            next.end = next.first + 1;
        }
        bool filled = fill_level(&next, &level, survey, order, position);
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
