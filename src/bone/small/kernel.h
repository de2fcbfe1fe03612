/* bone on a bitboard, written once and compiled for each kind of processor: first the tests that
 * need no search, then a route by growth, and only then the search. */
#ifndef THINICE_BONE_SMALL_KERNEL_H
#define THINICE_BONE_SMALL_KERNEL_H

#include "bone/small/growth.h"
#include "bone/small/search.h"
#include "bone/small/small.h"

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

/* `cells` are the open ones but the start and the door. The second try at growth changes which
 * route is found, and seeds depend on that, so it is only for an answer with no route. */
static ALWAYS_INLINE bool find_route(struct bitboard_dfs *dfs, bitboard start, bitboard door,
                                     bitboard cells, int steps, bool is_bare)
{
    int stride = dfs->stride;
    bitboard ends = start | door;
    bitboard layers[64];
    /* Two rounds find most dead ends, and cost less than asking whether there are more. */
    cells = without_dead_ends(without_dead_ends(cells, ends, stride), ends, stride);
    if (UNLIKELY(--dfs->nodes_left < 0) ||
        colours_fall_short(colour_slack(dfs, start, cells, steps))) {
        return false;
    }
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
    return close_gap(dfs, start, door, edges_within(cells | ends, stride), steps);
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

static NEVER_INLINE thinice_status search_small_bone(const thinice_board *board, int *nodes,
                                                     char *route)
{
    const bitboard even_bits = UINT64_C(0x5555555555555555);
    int stride = board->columns + 1;
    bitboard start = bit_at(board->start.row * stride + board->start.column);
    bitboard door = bit_at(board->goal.row * stride + board->goal.column);
    bitboard rectangle = UINT64_MAX >> (64 - board->rows * stride);
    bitboard cells = rectangle & ~(guard_column(rectangle, stride) | board->packed | start | door);
    /* With an even stride, the even bits are columns, so every other row must be inverted. */
    bitboard black = even_bits ^ alternate_rows(rectangle, stride) * (stride % 2 == 0);
    struct bitboard_dfs dfs = {stride, black, *nodes, {0, 0}};
    bool solved = find_route(&dfs, start, door, cells, (int)board->steps, route == NULL);
    *nodes = max_int(dfs.nodes_left, 0);
    if (dfs.nodes_left < 0) {
        return THINICE_UNKNOWN;
    }
    if (solved && route) {
        spell_route(&dfs, start, door, route);
    }
    return solved ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}

static ALWAYS_INLINE thinice_status solve_small_bone(const thinice_board *board, int *nodes,
                                                     char *route)
{
    return is_plainly_impossible(board) ? THINICE_IMPOSSIBLE
                                        : search_small_bone(board, nodes, route);
}

/* Which boards are impossible cannot be foreseen, so this has no branch on it. */
static ALWAYS_INLINE uint64_t sift_small_bones(thinice_board *const *boards, int count)
{
    uint64_t left = 0;
    while (count-- > 0) {
        const thinice_board *board = boards[count];
        bool is_small_bone = board->layout == LAYOUT_PACKED && board_is_complete(board);
        left = 2 * left + (UNLIKELY(!is_small_bone) || !is_plainly_impossible(board));
    }
    return left;
}

#endif
