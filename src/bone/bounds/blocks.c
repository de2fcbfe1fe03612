#include "bone/bounds/blocks.h"

#include <string.h>

bool blocks_open(struct blocks *blocks, struct arena *arena, const struct maze *maze)
{
    *blocks = (struct blocks){0};
    blocks->rank = arena_take(arena, maze->size, sizeof(int));
    blocks->number = arena_take(arena, maze->size, sizeof(int));
    blocks->low = arena_take(arena, maze->size, sizeof(int));
    blocks->preorder = arena_take(arena, maze->size, sizeof(int));
    blocks->came_by = arena_take(arena, maze->size, 1);
    blocks->untried = arena_take(arena, maze->size, 1);
    return !arena->failed;
}

static int parent_of(const struct blocks *blocks, const struct maze *maze, int cell)
{
    return cell - maze->offsets[blocks->came_by[cell]];
}

static void visit(struct blocks *blocks, const struct maze *maze, int cell, int *count)
{
    blocks->preorder[(*count)++] = cell;
    blocks->number[cell] = blocks->low[cell] = *count;
    blocks->untried[cell] = maze->exits[cell];
}

/* Tarjan's search: `low` becomes the least number that a cell's subtree has an edge to. Returns
 * the number of cells reached, or 0 if the budget stopped. */
static int number_cells(struct blocks *blocks, const struct maze *maze)
{
    memset(blocks->number, 0, (size_t)maze->size * sizeof(int));
    int count = 0;
    int cell = maze->start;
    visit(blocks, maze, cell, &count);
    while (blocks->untried[cell] || cell != maze->start) {
        if (!blocks->untried[cell]) {
            int parent = parent_of(blocks, maze, cell);
            blocks->low[parent] = min_int(blocks->low[parent], blocks->low[cell]);
            cell = parent;
            if (!budget_spend(maze->budget, 2)) {
                return 0;
            }
            continue;
        }
        int way = lowest_bit_index(blocks->untried[cell]);
        int next = cell + maze->offsets[way];
        blocks->untried[cell] ^= way_bit(way);
        if (blocks->number[next]) {
            blocks->low[cell] = min_int(blocks->low[cell], blocks->number[next]);
        } else {
            blocks->came_by[next] = (uint8_t)way;
            visit(blocks, maze, next, &count);
            cell = next;
        }
    }
    return count;
}

/* A cell whose subtree has no edge past its parent opens a block, which is in the chain if the
 * door is in that subtree. Any other cell lies in its parent's block. */
static void rank_cells(struct blocks *blocks, const struct maze *maze, int reached)
{
    int *rank = blocks->rank;
    uint8_t *leads_to_door = blocks->untried; /* the search left it clear */
    for (int cell = maze->door; cell != maze->start; cell = parent_of(blocks, maze, cell)) {
        leads_to_door[cell] = true;
    }
    for (int cell = 0; cell < maze->size; cell++) {
        rank[cell] = NONE;
    }
    blocks->count = 0;
    for (int i = 1; i < reached; i++) {
        int cell = blocks->preorder[i];
        int parent = parent_of(blocks, maze, cell);
        if (blocks->low[cell] < blocks->number[parent]) {
            rank[cell] = rank[parent] == NONE ? NONE : (rank[parent] - 1) | 1;
        } else if (leads_to_door[cell]) {
            rank[parent] = 2 * blocks->count++;
            rank[cell] = rank[parent] + 1;
        }
    }
    rank[maze->door] = 2 * blocks->count;
}

/* Steps alternate between the chessboard's colours. So between its two ends a route crosses as
 * many cells of their colour, `alike`, as of the other, or one fewer if the ends match. */
static long colour_bound(int alike, int unlike, bool ends_match)
{
    return ends_match ? 2L * min_int(alike + 1, unlike) : 2L * min_int(alike, unlike) + 1;
}

static void count_colours(struct blocks *blocks, const struct maze *maze, int reached)
{
    int *inside[2] = {blocks->number, blocks->low}; /* of each block, by colour */
    uint8_t *gate_colour = blocks->came_by;
    int total[2] = {0, 0};
    memset(inside[0], 0, (size_t)blocks->count * sizeof(int));
    memset(inside[1], 0, (size_t)blocks->count * sizeof(int));
    for (int i = 0; i < reached; i++) {
        int cell = blocks->preorder[i];
        int colour = maze_is_odd(maze, cell);
        if (blocks->rank[cell] == NONE) {
            continue;
        }
        total[colour] += !maze_is_end(maze, cell);
        if (blocks_is_gate(blocks, cell)) {
            gate_colour[blocks->rank[cell] / 2] = (uint8_t)colour;
        } else {
            inside[colour][blocks->rank[cell] / 2]++;
        }
    }
    blocks->cells = total[0] + total[1] + 2;
    blocks->colour_bound = colour_bound(total[0], total[1], !maze_is_odd(maze, maze->door));
    blocks->by_block_bound = 0;
    for (int i = 0; i < blocks->count; i++) {
        int colour = gate_colour[i];
        blocks->by_block_bound +=
            colour_bound(inside[colour][i], inside[!colour][i], gate_colour[i + 1] == colour);
    }
}

bool blocks_find(struct blocks *blocks, struct maze *maze)
{
    int reached = number_cells(blocks, maze);
    if (reached == 0) {
        return false;
    }
    rank_cells(blocks, maze, reached);
    count_colours(blocks, maze, reached);
    for (int cell = 0; cell < maze->size; cell++) {
        if (blocks->rank[cell] == NONE) {
            maze_drop(maze, cell);
        }
    }
    return budget_spend(maze->budget, (uint64_t)maze->size);
}
