/* Iterative deepening under the chain bound, written once and compiled for each kind of processor.
 * A band's operations must be included first. */
#ifndef THINICE_CURLING_SMALL_KERNEL_H
#define THINICE_CURLING_SMALL_KERNEL_H

#include "core/bits.h"
#include "curling/small_bound.h"

#include <string.h>

enum small_curling_rule { RULE_CHAIN_BOUND = 1, RULE_FIXED_POINT = 2, RULE_REBUILD = 4 };

/* A test defines this first, to show that no rule changes an answer. */
#ifndef RULE_IS_ON
#define RULE_IS_ON(rule) true
#endif

enum { OUT_OF_REACH = SMALL_CURLING_MAX_THROWS + 1 };

struct rink {
    _Alignas(32) uint32_t rows[BOARD_LANES]; /* the blocks that still stand */
    uint32_t columns[BOARD_LANE_CELLS];
    struct place goal;
    int bands;
    int nodes_left;
    char letters[SMALL_CURLING_MAX_THROWS + 1]; /* of a route, by the throws left before each */
};

static ALWAYS_INLINE uint32_t lane_bit(int index)
{
    return UINT32_C(1) << index;
}

static ALWAYS_INLINE bool has_cell(const uint32_t *rows, int row, int column)
{
    return rows[row] >> column & 1;
}

static ALWAYS_INLINE void toggle_block(struct rink *rink, int row, int column)
{
    rink->rows[row] ^= lane_bit(column);
    rink->columns[column] ^= lane_bit(row);
}

/* Neither end holds a block, so it does not matter that the lower one is included. */
static ALWAYS_INLINE bool is_clear_between(uint32_t blocks, int from, int to)
{
    return !(blocks & ((lane_bit(from) - 1) ^ (lane_bit(to) - 1)));
}

static ALWAYS_INLINE bool wins_at_once(struct rink *rink, int row, int column)
{
    struct place goal = rink->goal;
    bool along_row = (row == goal.row) & is_clear_between(rink->rows[row], column, goal.column);
    bool along_column =
        (column == goal.column) & is_clear_between(rink->columns[column], row, goal.row);
    if (!(along_row | along_column)) {
        return false;
    }
    rink->letters[1] = (along_row ? "LR" : "UD")[goal.row + goal.column > row + column];
    return true;
}

/* Where the stone stops when thrown along a line of blocks toward higher indexes, or toward lower.
 * It stays at `from` if the throw is not allowed or would leave the board. */
static ALWAYS_INLINE int stop_going_up(uint32_t blocks, int from)
{
    uint64_t ahead = blocks >> from >> 1;
    return from + (lowest_bit_index(ahead | bit_at(32)) & 31);
}

static ALWAYS_INLINE int stop_going_down(uint32_t blocks, int from)
{
    uint32_t ahead = blocks & (lane_bit(from) - 1);
    int stop = highest_bit_index((uint64_t)ahead << 1 | 1);
    return ahead ? stop : from;
}

/* The cheapest ray out of a cell, if that is below `known`; else `known`. */
static ALWAYS_INLINE int cheapest_ray(const struct chain_bound *bound, int row, int column,
                                      int known)
{
    for (;; known--) {
        const struct level *below = bound_level(bound, known - 1);
        if (!((below->rays_across[row] | below->rays_upright[row]) >> column & 1)) {
            return known;
        }
    }
}

static bool descend(struct rink *rink, const struct chain_bound *bound, int row, int column,
                    int throws, int through_broken);

static bool descend_afresh(struct rink *rink, int row, int column, int throws);

#ifndef REBUILD_THROWS
#define REBUILD_THROWS 5
#endif
#ifndef REBUILD_SLACK
#define REBUILD_SLACK 2
#endif

static ALWAYS_INLINE bool try_throw(struct rink *rink, const struct chain_bound *bound, int row,
                                    int column, int way, int throws_after, int through_broken)
{
    int block_row = row + (way == DOWN) - (way == UP);
    int block_column = column + (way == RIGHT) - (way == LEFT);
    toggle_block(rink, block_row, block_column);
    bool wins = false;
    if (throws_after == 1) {
        wins = wins_at_once(rink, row, column);
    } else if (RULE_IS_ON(RULE_REBUILD) && throws_after >= REBUILD_THROWS &&
               through_broken <= throws_after - REBUILD_SLACK) {
        wins = descend_afresh(rink, row, column, throws_after);
    } else {
        through_broken =
            cheapest_ray(bound, block_row, block_column, min_int(through_broken, throws_after));
        wins = descend(rink, bound, row, column, throws_after, through_broken);
    }
    toggle_block(rink, block_row, block_column);
    if (wins) {
        rink->letters[throws_after + 1] = "RLDU"[way];
    }
    return wins;
}

/* Whether the stone wins with exactly `throws` more, at least 2. No route is shorter, since smaller
 * limits have failed: so no throw but the last passes the goal, and none here looks for it.
 *
 * After a hit, the rest of a route either follows the chain from that hit, or at some point leaves
 * the cell of a block that broke before it, which costs at least that cell's cheapest ray.
 * `through_broken` is the least of those, or any value of `throws` or more if that is no less. */
static bool descend(struct rink *rink, const struct chain_bound *bound, int row, int column,
                    int throws, int through_broken)
{
    if (UNLIKELY(--rink->nodes_left < 0)) {
        return false;
    }
    int after = throws - 1;
    const struct level *level = bound_level(bound, after);
    bool anything_goes = through_broken <= after || !RULE_IS_ON(RULE_CHAIN_BOUND);

    int stop = stop_going_up(rink->rows[row], column);
    if ((stop != column) & (anything_goes | has_cell(level->hits[RIGHT], row, stop)) &&
        try_throw(rink, bound, row, stop, RIGHT, after, through_broken)) {
        return true;
    }
    stop = stop_going_down(rink->rows[row], column);
    if ((stop != column) & (anything_goes | has_cell(level->hits[LEFT], row, stop)) &&
        try_throw(rink, bound, row, stop, LEFT, after, through_broken)) {
        return true;
    }
    stop = stop_going_up(rink->columns[column], row);
    if ((stop != row) & (anything_goes | has_cell(level->hits[DOWN], stop, column)) &&
        try_throw(rink, bound, stop, column, DOWN, after, through_broken)) {
        return true;
    }
    stop = stop_going_down(rink->columns[column], row);
    return (stop != row) & (anything_goes | has_cell(level->hits[UP], stop, column)) &&
           try_throw(rink, bound, stop, column, UP, after, through_broken);
}

static NEVER_INLINE void start_bound(struct chain_bound *bound, const struct rink *rink)
{
    if (rink->bands == 1) {
        bound_start(bound, rink->rows, rink->goal, 1);
    } else if (rink->bands == 2) {
        bound_start(bound, rink->rows, rink->goal, 2);
    } else {
        bound_start(bound, rink->rows, rink->goal, MAX_BANDS);
    }
}

static NEVER_INLINE bool add_level(struct chain_bound *bound, int cost, uint32_t *resting,
                                   int bands)
{
    if (bands == 1) {
        return bound_add_level(bound, cost, resting, 1);
    }
    return bands == 2 ? bound_add_level(bound, cost, resting, 2)
                      : bound_add_level(bound, cost, resting, MAX_BANDS);
}

/* The position is a puzzle in its own right, so a bound built on it is sound, and it owes nothing
 * to the blocks that have broken. */
static NEVER_INLINE bool descend_afresh(struct rink *rink, int row, int column, int throws)
{
    struct chain_bound bound;
    uint32_t resting[BOARD_LANES];
    start_bound(&bound, rink);
    for (int cost = 1; cost <= throws; cost++) {
        add_level(&bound, cost, resting, rink->bands);
    }
    return has_cell(resting, row, column) &&
           descend(rink, &bound, row, column, throws, OUT_OF_REACH);
}

static ALWAYS_INLINE bool can_throw(const struct rink *rink, int row, int column)
{
    return (stop_going_up(rink->rows[row], column) != stop_going_down(rink->rows[row], column)) |
           (stop_going_up(rink->columns[column], row) !=
            stop_going_down(rink->columns[column], row));
}

static ALWAYS_INLINE int deepen(struct rink *rink, int row, int column, int max_throws)
{
    if (max_throws > 0 && wins_at_once(rink, row, column)) {
        return 1;
    }
    if (!can_throw(rink, row, column)) {
        return SMALL_CURLING_TOO_FEW;
    }
    struct chain_bound bound;
    uint32_t resting[BOARD_LANES];
    int idle_levels = 0;
    start_bound(&bound, rink);
    for (int throws = 1; throws <= max_throws; throws++) {
        idle_levels = add_level(&bound, throws, resting, rink->bands) ? 0 : idle_levels + 1;
        if (throws > 1 && (has_cell(resting, row, column) || !RULE_IS_ON(RULE_CHAIN_BOUND))) {
            if (descend(rink, &bound, row, column, throws, OUT_OF_REACH)) {
                return throws;
            }
            if (rink->nodes_left < 0) {
                return SMALL_CURLING_GAVE_UP;
            }
        } else if (idle_levels >= 3 && RULE_IS_ON(RULE_FIXED_POINT)) {
            /* A level's hits follow from those one and three levels down. Four equal levels
             * therefore repeat for ever, and the start is in none of them. */
            break;
        }
    }
    return SMALL_CURLING_TOO_FEW;
}

static ALWAYS_INLINE int solve_small_curling(const thinice_board *board, int max_throws, int *nodes,
                                             char *route)
{
    struct rink rink;
    memcpy(rink.rows, board->lanes, sizeof rink.rows);
    transpose_lanes(rink.rows, rink.columns);
    rink.goal = board->goal;
    rink.bands = (board->rows + BAND_ROWS - 1) / BAND_ROWS;
    rink.nodes_left = *nodes;
    int throws = deepen(&rink, board->start.row, board->start.column, max_throws);
    *nodes = max_int(rink.nodes_left, 0);
    if (route && throws > 0) {
        for (int left = throws; left > 0; left--) {
            *route++ = rink.letters[left];
        }
        *route = '\0';
    }
    return throws;
}

#endif
