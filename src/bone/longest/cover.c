#include "bone/longest/cover.h"

enum { SMALLEST_LOOP = 4 };

bool cover_open(struct cover *cover, const struct maze *maze)
{
    *cover = (struct cover){.maze = maze, .arena = {.budget = maze->budget}};
    cover->edges = arena_take(&cover->arena, maze->size, 1);
    cover->loop_of = arena_take(&cover->arena, maze->size, sizeof(int));
    cover->cells = arena_take(&cover->arena, maze->size, sizeof(int));
    cover->loops = arena_take(&cover->arena, maze->size / SMALLEST_LOOP + 1, sizeof(struct loop));
    return !cover->arena.failed;
}

void cover_close(struct cover *cover)
{
    arena_release(&cover->arena);
}

static void trace_loop(struct cover *cover, int cell)
{
    int loop = cover->loop_count++;
    int first = cover->cell_count;
    unsigned onward = cover->edges[cell];
    while (cover->loop_of[cell] == NONE) {
        cover->loop_of[cell] = loop;
        cover->cells[cover->cell_count++] = cell;
        if (onward) {
            int way = lowest_bit_index(onward);
            cell += cover->maze->offsets[way];
            onward = cover->edges[cell] ^ way_bit(opposite_way(way));
        }
    }
    cover->loops[loop] = (struct loop){first, cover->cell_count - first, loop};
}

void cover_trace(struct cover *cover)
{
    const struct maze *maze = cover->maze;
    for (int cell = 0; cell < maze->size; cell++) {
        cover->loop_of[cell] = NONE;
    }
    cover->loop_count = cover->cell_count = 0;
    trace_loop(cover, maze->start);
    for (int cell = 0; cell < maze->size; cell++) {
        if (cover->loop_of[cell] == NONE && cover->edges[cell]) {
            trace_loop(cover, cell);
        }
    }
    budget_spend(maze->budget, (uint64_t)maze->size / 2);
}

static struct loop *joined_loop(struct cover *cover, int cell)
{
    struct loop *loops = cover->loops;
    int loop = cover->loop_of[cell];
    while (loops[loop].joined_to != loop) {
        loop = loops[loop].joined_to = loops[loops[loop].joined_to].joined_to;
    }
    return &loops[loop];
}

/* If two loops hold opposite sides of a square, swapping those for the other two makes one loop. */
static bool join_across(struct cover *cover, int cell, int along, int across)
{
    const struct maze *maze = cover->maze;
    if (!has_way(cover->edges[cell], along) || !has_way(maze->exits[cell], across)) {
        return false;
    }
    int ahead = cell + maze->offsets[along];
    int beside = cell + maze->offsets[across];
    if (!has_way(cover->edges[beside], along) || !has_way(maze->exits[ahead], across)) {
        return false;
    }
    struct loop *own = joined_loop(cover, cell);
    struct loop *other = joined_loop(cover, beside);
    if (own == other) {
        return false;
    }
    own->joined_to = other->joined_to;
    maze_toggle(maze, cover->edges, cell, along);
    maze_toggle(maze, cover->edges, beside, along);
    maze_toggle(maze, cover->edges, cell, across);
    maze_toggle(maze, cover->edges, ahead, across);
    return true;
}

void cover_join_neighbours(struct cover *cover)
{
    bool joined = false;
    for (int i = cover->loops[0].size;
         i < cover->cell_count && budget_spend(cover->maze->budget, 2); i++) {
        for (int along = 0; along < WAYS; along++) {
            joined |= join_across(cover, cover->cells[i], along, (along + 1) % WAYS);
            joined |= join_across(cover, cover->cells[i], along, (along + WAYS - 1) % WAYS);
        }
    }
    if (joined) {
        cover_trace(cover);
    }
}
