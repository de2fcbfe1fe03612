/* Depth-first search under the chain bound, written once and compiled for each kind of processor.
 */
#ifndef THINICE_CURLING_SMALL_KERNEL_H
#define THINICE_CURLING_SMALL_KERNEL_H

#include "curling/small/bound.h"
#include "curling/small/rink.h"
#include "curling/small/transpose.h"

#include <limits.h>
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

/* Tuning only. Once a search has grown this large, the bound is rebuilt where this many throws
 * remain and the debris leaves this much slack. */
enum { NODES_BEFORE_REBUILDING = 50, REBUILD_THROWS = 5, REBUILD_SLACK = 4 };

/* Likewise. The search leaps once a limit has failed in no more nodes than this, for its first
 * failure and its second; it always does after the third. */
static const int LEAP_NODES[] = {2, 10, INT_MAX};
enum { LEAP_DISTANCE = 2 };

struct play {
    struct small_rink rink;
    int nodes_left;     /* negative once the search has given up */
    int rebuilds_below; /* so many nodes left; at least 0 */
    int leeway; /* shorter routes are ruled out, so a win leaves fewer throws spare than this */
    int spare;  /* the throws that the route found did not need */
    char letters[SMALL_CURLING_MAX_THROWS + 1]; /* of that route, by the throws left before each */
};

/* What the blocks broken so far offer: the level of the cheapest ray out of any of their cells, and
 * the lines along which a ray that cheap runs. */
struct debris {
    const struct bound_level *level;
    uint64_t lines; /* rows in the low half, and columns in the high */
};

static ALWAYS_INLINE uint64_t all_if(bool condition)
{
    return 0 - (uint64_t)condition;
}

/* Rays that cost more than `level` are of no use to later throws, so they are not told apart. */
static ALWAYS_INLINE struct debris debris_within(struct debris debris,
                                                 const struct bound_level *level)
{
    return (struct debris){debris.level < level ? debris.level : level,
                           debris.lines & all_if(debris.level <= level)};
}

static ALWAYS_INLINE struct debris add_debris(struct debris debris, size_t row, size_t column)
{
    const struct bound_level *level = debris.level;
    while ((level[-1].rays[ACROSS][row] | level[-1].rays[UPRIGHT][row]) & lane_bit(column)) {
        level--;
        debris.lines = 0;
    }
    uint32_t rows = (level->rays[ACROSS][row] >> column & 1) << row;
    uint64_t columns = level->rays[UPRIGHT][row] & lane_bit(column);
    return (struct debris){level, debris.lines | rows | columns << 32};
}

/* After a hit, the rest of a route either follows the chain from that hit, or at some point leaves
 * the cell of a block that broke before it, which costs at least the debris's cheapest ray. If that
 * takes all the throws that remain, the very next one must be along such a ray's line. Returns the
 * lines on which the stone may stop whatever the chain says. */
static ALWAYS_INLINE uint64_t lines_opened_by(struct debris debris, const struct bound_level *level)
{
    return (debris.lines & all_if(debris.level == level)) |
           all_if(debris.level < level || !RULE_IS_ON(RULE_CHAIN_BOUND));
}

/* A bit for each stop that is a hit within the level, or lies on one of the lines. */
static ALWAYS_INLINE uint32_t stops_allowed(const struct stops *stops,
                                            const struct bound_level *level, uint64_t lines)
{
    uint32_t row = stops->rows[RIGHT], column = stops->columns[DOWN];
    uint32_t down = stops->rows[DOWN], up = stops->rows[UP];
    uint32_t rows = (uint32_t)lines, columns = (uint32_t)(lines >> 32);
    uint32_t in_row = columns | (0 - (rows >> row & 1));
    uint32_t in_column = rows | (0 - (columns >> column & 1));
    return way_bits((level->hits[RIGHT][row] | in_row) >> stops->columns[RIGHT],
                    (level->hits[LEFT][row] | in_row) >> stops->columns[LEFT],
                    level->hits[DOWN][down] >> column | in_column >> down,
                    level->hits[UP][up] >> column | in_column >> up);
}

static NEVER_INLINE bool wins_at_once(struct play *play, size_t row, size_t column, int throws)
{
    if (!sees_goal(&play->rink, row, column)) {
        return false;
    }
    play->spare = throws - 1;
    play->letters[throws] = letter_to_goal(&play->rink, row, column);
    return true;
}

static bool descend(struct play *play, const struct bound_level *level, size_t row, size_t column,
                    struct debris debris);

/* Searches from a position on which the bound was built, to one level short of `throws`. */
static ALWAYS_INLINE bool descend_from(struct play *play, const struct chain_bound *bound,
                                       size_t row, size_t column, int throws)
{
    const struct bound_level *level = bound_level(bound, throws - 1);
    return descend(play, level, row, column, (struct debris){level + 1, 0});
}

/* The position is a puzzle in its own right, so a bound built on it is sound, and has no debris. */
static NEVER_INLINE bool descend_afresh(struct play *play, size_t row, size_t column, int throws)
{
    struct chain_bound bound;
    bound_start(&bound, &play->rink);
    for (int cost = 1; cost < throws; cost++) {
        bound_add_level(&bound, cost);
    }
    return descend_from(play, &bound, row, column, throws);
}

/* The stone has come to rest at (row, column), going `way`, and has the level's throws more. */
static ALWAYS_INLINE bool follow_hit(struct play *play, const struct bound_level *level, size_t row,
                                     size_t column, int way, struct debris debris)
{
    static const int8_t STEPS[AXES][WAYS] = {{[RIGHT] = 1, [LEFT] = -1}, {[DOWN] = 1, [UP] = -1}};
    size_t block_row = row + (size_t)STEPS[UPRIGHT][way];
    size_t block_column = column + (size_t)STEPS[ACROSS][way];
    toggle_block(&play->rink, block_row, block_column);
    bool wins = level->cost <= play->leeway && wins_at_once(play, row, column, level->cost);
    if (!wins && level->cost > 1) {
        wins = descend(play, level - 1, row, column, add_debris(debris, block_row, block_column));
    }
    toggle_block(&play->rink, block_row, block_column);
    return wins;
}

/* Whether the stone wins within one throw more than the level's. It does not see the goal, so every
 * throw from here that stays on the board hits a block. The four are weighed without a branch. */
static bool descend(struct play *play, const struct bound_level *level, size_t row, size_t column,
                    struct debris debris)
{
    if (UNLIKELY(--play->nodes_left < play->rebuilds_below)) {
        int throws = level->cost + 1;
        if (play->nodes_left < 0) {
            return false;
        }
        if ((throws >= REBUILD_THROWS) & (level + 1 - debris.level >= REBUILD_SLACK)) {
            return descend_afresh(play, row, column, throws);
        }
    }
    struct stops stops;
    uint32_t ways = find_stops(&play->rink, row, column, &stops);
    ways &= stops_allowed(&stops, level, lines_opened_by(debris, level));
    for (debris = debris_within(debris, level); ways; ways &= ways - 1) {
        int way = lowest_bit_index(ways);
        if (follow_hit(play, level, stops.rows[way], stops.columns[way], way, debris)) {
            play->letters[level->cost + 1] = "RLDU"[way];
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
 * up. No route has `refuted` throws or fewer, and the bound has one level less than that. */
static NEVER_INLINE int leap(struct play *play, struct chain_bound *bound, size_t row,
                             size_t column, int refuted, int limit, char *route)
{
    for (int cost = refuted; cost < limit; cost++) {
        bound_add_level(bound, cost);
    }
    int fewest = SMALL_CURLING_TOO_FEW;
    for (; limit > refuted; limit = fewest - 1) {
        play->leeway = limit - refuted;
        if (!descend_from(play, bound, row, column, limit)) {
            break;
        }
        fewest = keep_route(play, limit, route);
    }
    return fewest;
}

static ALWAYS_INLINE int deepen(struct play *play, size_t row, size_t column, int max_throws,
                                char *route)
{
    struct stops stops;
    uint32_t first_ways = find_stops(&play->rink, row, column, &stops);
    if (first_ways == 0) {
        return SMALL_CURLING_TOO_FEW;
    }
    struct chain_bound bound;
    int idle_levels = 0;
    int failures = 0;
    bound_start(&bound, &play->rink);
    play->leeway = 1;
    for (int limit = 2; limit <= max_throws; limit++) {
        idle_levels = bound_add_level(&bound, limit - 1) ? 0 : idle_levels + 1;
        if ((first_ways & stops_allowed(&stops, bound_level(&bound, limit - 1), 0)) ||
            !RULE_IS_ON(RULE_CHAIN_BOUND)) {
            int nodes_before = play->nodes_left;
            if (descend_from(play, &bound, row, column, limit)) {
                return keep_route(play, limit, route);
            }
            if (RULE_IS_ON(RULE_LEAP) && limit + LEAP_DISTANCE <= max_throws &&
                nodes_before - play->nodes_left <= LEAP_NODES[failures++]) {
                return leap(play, &bound, row, column, limit, max_throws, route);
            }
        } else if (idle_levels >= 3 && RULE_IS_ON(RULE_FIXED_POINT)) {
            /* A level's hits follow from those one and three levels down. Four equal levels
             * therefore repeat for ever, and no first throw is in any of them. */
            break;
        }
    }
    return SMALL_CURLING_TOO_FEW;
}

/* With no branch, as which way round a board lies cannot be foreseen. */
static ALWAYS_INLINE struct place place_turned(struct place place, bool turned)
{
    int difference = (place.row ^ place.column) & -(int)turned;
    return (struct place){place.row ^ difference, place.column ^ difference};
}

static ALWAYS_INLINE int solve_small_curling(const thinice_board *board, int max_throws, int *nodes,
                                             char *route)
{
    /* A level costs less with fewer rows. Turning the board would change which route comes first.
     */
    bool turned = (board->columns < board->rows) & (route == NULL);
    struct play play;
    memcpy(play.rink.lines[turned], board->lanes, sizeof board->lanes);
    transpose_lanes(board, play.rink.lines[!turned]);
    play.rink.goal = place_turned(board->goal, turned);
    int rows = place_turned((struct place){board->rows, board->columns}, turned).row;
    play.rink.bands = (rows + BAND_ROWS - 1) / BAND_ROWS;
    struct place start = place_turned(board->start, turned);
    size_t row = (size_t)start.row, column = (size_t)start.column;
    if (max_throws > 0 && wins_at_once(&play, row, column, 1)) {
        return keep_route(&play, 1, route);
    }
    play.nodes_left = *nodes;
    play.rebuilds_below =
        RULE_IS_ON(RULE_REBUILD) ? max_int(*nodes - NODES_BEFORE_REBUILDING, 0) : 0;
    int throws = deepen(&play, row, column, max_throws, route);
    *nodes = max_int(play.nodes_left, 0);
    return play.nodes_left < 0 ? SMALL_CURLING_GAVE_UP : throws;
}

#endif
