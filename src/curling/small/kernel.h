/* Depth-first search under the chain bound, written once and compiled for each kind of processor.
 */
#ifndef THINICE_CURLING_SMALL_KERNEL_H
#define THINICE_CURLING_SMALL_KERNEL_H

#include "curling/small/bound.h"
#include "curling/small/rink.h"
#include "curling/small/transpose.h"

#include <string.h>

enum small_curling_rule {
    RULE_CHAIN_BOUND = 1,
    RULE_FIXED_POINT = 2,
    RULE_REBUILD = 4,
    RULE_LEAP = 8
};

/* A test defines this first, to show that no rule changes an answer. */
#ifndef RULE_IS_ON
#define RULE_IS_ON(rule) true
#endif

/* Tuning only. The bound is rebuilt when this many throws remain and the debris leaves this much
 * slack; the search leaps after this many limits have failed, if the highest is this far off. */
enum { REBUILD_THROWS = 5, REBUILD_SLACK = 3, LEAP_FAILURES = 2, LEAP_DISTANCE = 3 };

struct play {
    struct small_rink rink;
    int nodes_left; /* negative once the search has given up */
    int leeway;     /* shorter routes are ruled out, so a win leaves fewer throws spare than this */
    int spare;      /* the throws that the route found did not need */
    char letters[SMALL_CURLING_MAX_THROWS + 1]; /* of that route, by the throws left before each */
};

/* What the blocks broken so far offer: the cost of the cheapest ray out of any of their cells, and
 * the lines along which a ray that cheap runs. */
struct debris {
    int cost;
    uint64_t lines; /* rows in the low half, and columns in the high */
};

static const struct debris NO_DEBRIS = {SMALL_CURLING_MAX_THROWS + 1, 0};

/* Costs of `throws` or more are of no use to later throws, so they are not told apart. */
static ALWAYS_INLINE struct debris add_debris(const struct chain_bound *bound, struct debris debris,
                                              int row, int column, int throws)
{
    int cost = min_int(debris.cost, throws);
    const struct bound_level *level = bound_level(bound, cost);
    while ((level[-1].rays[ACROSS][row] | level[-1].rays[UPRIGHT][row]) & lane_bit(column)) {
        level--;
        cost--;
    }
    uint64_t lines = (uint64_t)has_cell(level->rays[ACROSS], row, column) << row |
                     (uint64_t)has_cell(level->rays[UPRIGHT], row, column) << (32 + column);
    return (struct debris){cost, lines | (cost == debris.cost ? debris.lines : 0)};
}

/* After a hit, the rest of a route either follows the chain from that hit, or at some point leaves
 * the cell of a block that broke before it, which costs at least the debris's cheapest ray. If that
 * takes all `throws` that remain, the very next one must be along such a ray's line. Returns the
 * lines on which the stone may stop whatever the chain says. */
static ALWAYS_INLINE uint64_t lines_opened_by(struct debris debris, int throws)
{
    bool all = debris.cost < throws || !RULE_IS_ON(RULE_CHAIN_BOUND);
    return (debris.lines & (0 - (uint64_t)(debris.cost == throws))) | (0 - (uint64_t)all);
}

static bool descend(struct play *play, const struct chain_bound *bound, int row, int column,
                    int throws, struct debris debris);

/* The position is a puzzle in its own right, so a bound built on it is sound, and has no debris. */
static NEVER_INLINE bool descend_afresh(struct play *play, int row, int column, int throws)
{
    struct chain_bound bound;
    bound_start(&bound, &play->rink);
    for (int cost = 1; cost <= throws; cost++) {
        bound_add_level(&bound, cost);
    }
    return has_cell(bound.resting, row, column) &&
           descend(play, &bound, row, column, throws, NO_DEBRIS);
}

static ALWAYS_INLINE bool wins_at_once(struct play *play, int row, int column, int throws)
{
    if (!sees_goal(&play->rink, row, column)) {
        return false;
    }
    play->spare = throws - 1;
    play->letters[throws] = letter_to_goal(&play->rink, row, column);
    return true;
}

/* The stone has come to rest at (row, column), going `way`, and has `throws` more. */
static ALWAYS_INLINE bool follow_hit(struct play *play, const struct chain_bound *bound, int row,
                                     int column, int way, int throws, struct debris debris)
{
    static const int ROW_STEPS[WAYS] = {[DOWN] = 1, [UP] = -1};
    static const int COLUMN_STEPS[WAYS] = {[RIGHT] = 1, [LEFT] = -1};
    int block_row = row + ROW_STEPS[way];
    int block_column = column + COLUMN_STEPS[way];
    toggle_block(&play->rink, block_row, block_column);
    bool wins = throws <= play->leeway && wins_at_once(play, row, column, throws);
    if (!wins && throws > 1) {
        bool is_stale = (throws >= REBUILD_THROWS) & (debris.cost <= throws - REBUILD_SLACK);
        wins = is_stale && RULE_IS_ON(RULE_REBUILD)
                   ? descend_afresh(play, row, column, throws)
                   : descend(play, bound, row, column, throws,
                             add_debris(bound, debris, block_row, block_column, throws));
    }
    toggle_block(&play->rink, block_row, block_column);
    return wins;
}

/* Whether the stone wins within `throws`, at least 2. It does not see the goal, so every throw from
 * here that stays on the board hits a block. The four are weighed without a branch. */
static bool descend(struct play *play, const struct chain_bound *bound, int row, int column,
                    int throws, struct debris debris)
{
    if (UNLIKELY(--play->nodes_left < 0)) {
        return false;
    }
    const struct bound_level *level = bound_level(bound, throws - 1);
    uint64_t lines = lines_opened_by(debris, throws - 1);
    uint32_t open_rows = (uint32_t)lines;
    uint32_t open_columns = (uint32_t)(lines >> 32);
    uint32_t open_in_row = open_columns | (0 - (open_rows >> row & 1));
    uint32_t open_in_column = open_rows | (0 - (open_columns >> column & 1));

    int right = stop_going_higher(play->rink.rows[row], column);
    int left = stop_going_lower(play->rink.rows[row], column);
    int down = stop_going_higher(play->rink.columns[column], row);
    int up = stop_going_lower(play->rink.columns[column], row);
    uint64_t ways =
        ((level->hits[RIGHT][row] | open_in_row) >> right & (right != column)) << RIGHT |
        ((level->hits[LEFT][row] | open_in_row) >> left & (left != column)) << LEFT |
        ((level->hits[DOWN][down] >> column | open_in_column >> down) & (down != row)) << DOWN |
        ((level->hits[UP][up] >> column | open_in_column >> up) & (up != row)) << UP;

    const int stop_rows[WAYS] = {row, row, down, up};
    const int stop_columns[WAYS] = {right, left, column, column};
    for (; ways; ways = without_lowest_bit(ways)) {
        int way = lowest_bit_index(ways);
        if (follow_hit(play, bound, stop_rows[way], stop_columns[way], way, throws - 1, debris)) {
            play->letters[throws] = "RLDU"[way];
            return true;
        }
    }
    return false;
}

/* After a win within `limit` throws: returns how many it took. */
static ALWAYS_INLINE int keep_route(const struct play *play, int limit, char *route)
{
    if (route) {
        for (int left = limit; left > play->spare; left--) {
            *route++ = play->letters[left];
        }
        *route = '\0';
    }
    return limit - play->spare;
}

/* When the bound proves far too low, the stone is most often shut in, and every further limit would
 * search the same few lines of play. So leap to the highest limit, and come down while routes turn
 * up. No route has `refuted` throws or fewer, and the bound has that many levels. */
static NEVER_INLINE int leap(struct play *play, struct chain_bound *bound, struct place start,
                             int refuted, int limit, char *route)
{
    for (int cost = refuted + 1; cost < limit; cost++) {
        bound_add_level(bound, cost);
    }
    int fewest = SMALL_CURLING_TOO_FEW;
    for (; limit > refuted; limit = fewest - 1) {
        play->leeway = limit - refuted;
        if (!descend(play, bound, start.row, start.column, limit, NO_DEBRIS)) {
            break;
        }
        fewest = keep_route(play, limit, route);
    }
    return fewest;
}

static ALWAYS_INLINE int deepen(struct play *play, struct place start, int max_throws, char *route)
{
    struct chain_bound bound;
    int idle_levels = 0;
    int failures = 0;
    bound_start(&bound, &play->rink);
    bound_add_level(&bound, 1);
    play->leeway = 1;
    for (int limit = 2; limit <= max_throws; limit++) {
        idle_levels = bound_add_level(&bound, limit) ? 0 : idle_levels + 1;
        if (has_cell(bound.resting, start.row, start.column) || !RULE_IS_ON(RULE_CHAIN_BOUND)) {
            if (descend(play, &bound, start.row, start.column, limit, NO_DEBRIS)) {
                return keep_route(play, limit, route);
            }
            if (++failures >= LEAP_FAILURES && limit + LEAP_DISTANCE <= max_throws &&
                RULE_IS_ON(RULE_LEAP)) {
                return leap(play, &bound, start, limit, max_throws, route);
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
    struct play play;
    struct place start = board->start;
    memcpy(play.rink.rows, board->lanes, sizeof play.rink.rows);
    transpose_lanes(board, play.rink.columns);
    play.rink.goal = board->goal;
    play.rink.bands = (board->rows + BAND_ROWS - 1) / BAND_ROWS;
    if (max_throws > 0 && wins_at_once(&play, start.row, start.column, 1)) {
        return keep_route(&play, 1, route);
    }
    if (!can_hit_a_block(&play.rink, start.row, start.column)) {
        return SMALL_CURLING_TOO_FEW;
    }
    play.nodes_left = *nodes;
    int throws = deepen(&play, start, max_throws, route);
    *nodes = max_int(play.nodes_left, 0);
    return play.nodes_left < 0 ? SMALL_CURLING_GAVE_UP : throws;
}

#endif
