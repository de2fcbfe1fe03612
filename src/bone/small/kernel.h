/* bone on a bitboard, written once and compiled for each kind of processor: first the tests that
 * need no search, then a route by growth, and only then the search. */
#ifndef THINICE_BONE_SMALL_KERNEL_H
#define THINICE_BONE_SMALL_KERNEL_H

#include "bone/small/growth.h"
#include "bone/small/search.h"
#include "bone/small/small.h"

#include <stdlib.h>
#include <string.h>

/* Each step changes row + column by one, which settles whether a route's length is odd. It also
 * enters a new open cell with each step. */
static ALWAYS_INLINE bool is_plainly_impossible(const thinice_board *board)
{
    int steps = (int)board->steps;
    int parity =
        steps ^ board->start.row ^ board->start.column ^ board->goal.row ^ board->goal.column;
    int room = board->rows * board->columns - count_bits(board->packed) - 1 - steps;
    return ((unsigned)room >> 31 | (unsigned)parity) & 1;
}

/* Each cell of a route but its ends has two neighbours on it, so one with fewer is on no route. */
static ALWAYS_INLINE bitboard without_dead_ends(bitboard cells, bitboard ends, int stride)
{
    return RULE_IS_ON(RULE_DEAD_ENDS) ? cells & count_neighbours(cells | ends, stride).two : cells;
}

/* Spreads from the door through `cells`, keeping in layers[d] those d steps from it. Returns the
 * length of a shortest route, or 0 if there is none. */
static ALWAYS_INLINE int measure_distance(bitboard start, bitboard door, bitboard cells, int stride,
                                          bitboard *layers)
{
    bitboard beside_start = neighbours(start, stride);
    bitboard front = door;
    int distance = 1;
    for (layers[0] = front; !(front & beside_start); layers[distance++] = front) {
        front = neighbours(front, stride) & cells;
        if (!front) {
            return 0;
        }
        cells ^= front;
    }
    return distance;
}

/* Growth has most often failed because an end has its room on the side that the route does not
 * leave by. Returns the cells that a route must then not begin or end with, or 0. */
static ALWAYS_INLINE bitboard exits_to_close(bitboard start, bitboard door, bitboard spare,
                                             int stride)
{
    bitboard exits = neighbours(start, stride);
    exits = exits & spare ? exits : neighbours(door, stride);
    return exits & spare ? exits & ~spare : 0;
}

/* A board as words. `cells` are the open ones but the start, the door and most dead ends. */
struct bit_maze {
    bitboard start, door, cells, black;
    int stride, steps;
};

/* Returns false if the colours or the distance rule a route out: a step covers one row or column.
 * Which boards they rule out cannot be foreseen, so this has no branch on it. */
static ALWAYS_INLINE bool prepare_maze(struct bit_maze *maze, const thinice_board *board)
{
    const bitboard even_bits = UINT64_C(0x5555555555555555);
    int stride = board->columns + 1, steps = (int)board->steps;
    bitboard start = bit_at(board->start.row * stride + board->start.column);
    bitboard door = bit_at(board->goal.row * stride + board->goal.column);
    bitboard ends = start | door;
    bitboard rectangle = UINT64_MAX >> (64 - board->rows * stride);
    bitboard stripes = alternate_rows(rectangle, stride);
    bitboard cells = without_guard_column(rectangle, stripes) & ~(board->packed | ends);
    /* Two rounds find most dead ends, and cost less than asking whether there are more. */
    cells = without_dead_ends(without_dead_ends(cells, ends, stride), ends, stride);
    /* With an even stride, the even bits are columns, so every other row must be inverted. */
    bitboard black = even_bits ^ stripes * (stride % 2 == 0);
    *maze = (struct bit_maze){start, door, cells, black, stride, steps};
    int apart =
        abs(board->start.row - board->goal.row) + abs(board->start.column - board->goal.column);
    return !colours_fall_short(colour_slack(black, start, cells, steps)) & (apart <= steps);
}

/* The second try at growth changes which route is found, and seeds depend on that, so it is only
 * for an answer with no route. */
static ALWAYS_INLINE bool find_route(struct bitboard_dfs *dfs, const struct bit_maze *maze,
                                     bool is_bare)
{
    int stride = maze->stride, steps = maze->steps;
    bitboard start = maze->start, door = maze->door, cells = maze->cells;
    bitboard layers[64];
    int distance = measure_distance(start, door, cells, stride, layers);
    if (distance == 0 || distance > steps) {
        return false;
    }
    struct growth growth = shortest_route(layers, distance, start, cells, stride);
    if (RULE_IS_ON(RULE_GROWTH) && grow_route(&growth, steps - distance, stride)) {
        dfs->route = growth.route;
        return true;
    }
    bitboard closed = exits_to_close(start, door, growth.spare, stride);
    if (RULE_IS_ON(RULE_GROWTH) && is_bare && closed) {
        distance = measure_distance(start, door, cells & ~closed, stride, layers);
        growth = shortest_route(layers, distance, start, cells, stride);
        if (distance > 0 && distance <= steps && grow_route(&growth, steps - distance, stride)) {
            return true;
        }
    }
    return close_gap(dfs, start, door, edges_within(cells | start | door, stride), steps);
}

static void spell_route(const struct bitboard_dfs *dfs, bitboard at, bitboard door, char *route)
{
    for (bitboard before = 0; at != door;) {
        bitboard next = joined_to(at, dfs->route, dfs->stride) & ~before;
        const char *letters = next > at ? "DR" : "UL";
        *route++ = letters[next == at << 1 || next == at >> 1];
        before = at;
        at = next;
    }
    *route = '\0';
}

/* Preparing the maze counts as one node. */
static NEVER_INLINE thinice_status search_small_bone(const thinice_board *board, int *nodes,
                                                     char *route)
{
    struct bit_maze maze;
    bool is_hopeful = prepare_maze(&maze, board);
    struct bitboard_dfs dfs = {maze.stride, maze.black, *nodes - 1, {0, 0}};
    bool solved = is_hopeful && dfs.nodes_left >= 0 && find_route(&dfs, &maze, route == NULL);
    *nodes = max_int(dfs.nodes_left, 0);
    if (dfs.nodes_left < 0) {
        return THINICE_UNKNOWN;
    }
    if (solved && route) {
        spell_route(&dfs, maze.start, maze.door, route);
    }
    return solved ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}

static ALWAYS_INLINE thinice_status solve_small_bone(const thinice_board *board, int *nodes,
                                                     char *route)
{
    return is_plainly_impossible(board) ? THINICE_IMPOSSIBLE
                                        : search_small_bone(board, nodes, route);
}

/* Each stage runs over all the boards that the last has left. The first two then need no branch on
 * their results, so the processor works on several boards at once. */
static ALWAYS_INLINE size_t solve_small_bones(thinice_board *const *boards, size_t count, int nodes,
                                              long *moves, uint64_t *work)
{
    size_t possible[SMALL_BONE_BATCH], possible_count = 0; /* indexes of boards */
    size_t hopeful[SMALL_BONE_BATCH], hopeful_count = 0;   /* indexes of those */
    struct bit_maze mazes[SMALL_BONE_BATCH];
    size_t taken = 0;
    for (; taken < count; taken++) {
        const thinice_board *board = boards[taken];
        if (UNLIKELY(board->layout != LAYOUT_PACKED || !board_is_complete(board))) {
            break;
        }
        possible[possible_count] = taken;
        possible_count += !is_plainly_impossible(board);
    }
    memset(moves, -1, taken * sizeof *moves);
    if (nodes == 0 && possible_count > 0) {
        return possible[0];
    }
    for (size_t i = 0; i < possible_count; i++) {
        hopeful[hopeful_count] = i;
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.*): the count rose only by ones. */
        hopeful_count += prepare_maze(&mazes[i], boards[possible[i]]);
    }
    for (size_t next = 0; next < hopeful_count; next++) {
        size_t i = hopeful[next];
        struct bitboard_dfs dfs = {mazes[i].stride, mazes[i].black, nodes - 1, {0, 0}};
        bool solved = find_route(&dfs, &mazes[i], true);
        if (UNLIKELY(dfs.nodes_left < 0)) {
            *work += i;
            return possible[i];
        }
        moves[possible[i]] = solved ? mazes[i].steps : -1;
        *work += (uint64_t)(nodes - 1 - dfs.nodes_left);
    }
    *work += possible_count;
    return taken;
}

#endif
