/* Depth-first search under the chain bound, for the shortest route within a limit. */
#ifndef THINICE_CURLING_SMALL_SEARCH_H
#define THINICE_CURLING_SMALL_SEARCH_H

#include "curling/small/debris.h"
#include "curling/small/reversal.h"

/* Tuning only. Once a search has grown this large, the bound is rebuilt where this many throws
 * remain and the debris's cheapest ray leaves this many to spare. */
enum { NODES_BEFORE_REBUILDING = 25, REBUILD_THROWS = 5, REBUILD_SLACK = 3 };

/* The stone is at rest, and does not see the goal. */
struct small_position {
    struct small_rink rink;
    struct stops stops;
    uint32_t reversal;               /* the way back, as a bit, if that is one */
    const struct bound_level *level; /* of the throws left after two more */
    struct debris debris;            /* as `level` needs it */
};

enum { FIRST_POSITION = SMALL_CURLING_DEEPEST - 1 };

struct play {
    struct small_position line[FIRST_POSITION + 1]; /* of play, from the last downward */
    struct cell goal;
    int bands;
    int nodes_left;     /* negative once the search has given up */
    int rebuilds_below; /* so many nodes left; at least 0 */
    int refuted;        /* no route has so few throws */
    int fewest;         /* the throws of the best route so far, or SMALL_CURLING_TOO_FEW */
    char *route;        /* its letters, unless NULL */
};

/* The throws yet to try: WAYS bits for each position in the line, from the latest back to the
 * first. */
typedef uint64_t throw_set;

static ALWAYS_INLINE struct throws real_throws(const struct stops *stops)
{
    struct cell stone = stone_of(stops);
    uint32_t in_row = real_stops(stone.column), in_column = real_stops(stone.row);
    return (struct throws){{[RIGHT] = in_row & lane_bit(stops->columns[RIGHT]),
                            [LEFT] = in_row & lane_bit(stops->columns[LEFT]),
                            [DOWN] = (in_column >> stops->rows[DOWN] & 1) << stone.column,
                            [UP] = (in_column >> stops->rows[UP] & 1) << stone.column},
                           {stone.row, stone.row, stops->rows[DOWN], stops->rows[UP]}};
}

static ALWAYS_INLINE throw_set ways_in(const struct bound_level *level, const struct throws *throws)
{
    return way_bits(hit_in(level, throws, RIGHT) != 0, hit_in(level, throws, LEFT) != 0,
                    hit_in(level, throws, DOWN) != 0, hit_in(level, throws, UP) != 0);
}

/* Each of these two returns a bit for each throw along one axis that hits a block, if the hit is in
 * the level or the stop on one of the lines. */
static ALWAYS_INLINE uint32_t ways_across(struct cell stone, struct free_run row,
                                          const struct bound_level *level, line_set lines)
{
    uint32_t open = (uint32_t)(lines >> 32) | (0 - ((uint32_t)lines >> stone.row & 1));
    uint32_t real = real_stops(stone.column);
    return way_bits(((level->hits[RIGHT][stone.row] | open) & real) >> row.high,
                    ((level->hits[LEFT][stone.row] | open) & real) >> row.low, 0, 0);
}

static ALWAYS_INLINE uint32_t ways_upright(struct cell stone, struct free_run column,
                                           const struct bound_level *level, line_set lines)
{
    uint32_t open = (uint32_t)lines | (0 - ((uint32_t)(lines >> 32) >> stone.column & 1));
    uint32_t real = real_stops(stone.row);
    size_t down = column.high, up = column.low;
    return way_bits(0, 0, (level->hits[DOWN][down] >> stone.column | open >> down) & real >> down,
                    (level->hits[UP][up] >> stone.column | open >> up) & real >> up);
}

/* A throw wins from `stone`, which the throw from `last` led to. For the start, `last` lies just
 * past the line. */
static ALWAYS_INLINE void keep_route(struct play *play, const struct small_position *last,
                                     struct cell stone)
{
    const struct small_position *past = play->line + COUNT_OF(play->line);
    play->fewest = (int)(past - last) + 1;
    if (play->route) {
        char *letter = play->route + play->fewest;
        *letter = '\0';
        for (*--letter = letter_between(stone, play->goal); last < past; last++) {
            *--letter = letter_between(stone_of(&last->stops), stone);
            stone = stone_of(&last->stops);
        }
    }
}

/* Two throws win from `last`. Lowers the limit to one less than that route's length, for the
 * positions before it: whatever they have tried has no shorter route, and need not be tried again.
 */
static NEVER_INLINE void lower_limit(struct play *play, struct small_position *last)
{
    int excess = last->level->cost + 1;
    for (struct small_position *at = last + 1; at <= &play->line[FIRST_POSITION]; at++) {
        for (int i = 0; i < excess; i++) {
            at->debris = debris_below(at->debris, at->level);
            at->level--;
        }
    }
}

static bool descend_afresh(struct play *play, struct small_position *position, throw_set ways);

/* Returns whether the search is over: it has a shortest route, or has given up. The outer loop
 * backs up to a throw that is untried, and the inner one plays on from there. */
static NEVER_INLINE bool descend(struct play *play, struct small_position *from, throw_set untried)
{
    static const int8_t STEPS[AXES][WAYS] = {{[RIGHT] = 1, [LEFT] = -1}, {[DOWN] = 1, [UP] = -1}};
    while (untried) {
        size_t way = (unsigned)lowest_bit_index(untried);
        from += way / WAYS;
        untried = without_lowest_bit(untried) >> (way - way % WAYS);
        way %= WAYS;
        for (;;) {
            struct small_position *to = from - 1;
            struct cell stone = {from->stops.rows[way], from->stops.columns[way]};
            struct cell block = {stone.row + (size_t)STEPS[UPRIGHT][way],
                                 stone.column + (size_t)STEPS[ACROSS][way]};
            const struct bound_level *level = from->level;
            play->nodes_left--;
            /* In the line at right angles to the throw, this clears the stone's own cell: no
             * change. */
            uint32_t row_blocks = from->rink.lines[ACROSS][stone.row] & ~lane_bit(block.column);
            uint32_t column_blocks = from->rink.lines[UPRIGHT][stone.column] & ~lane_bit(block.row);
            struct free_run row = free_run_around(row_blocks, stone.column);
            struct free_run column = free_run_around(column_blocks, stone.row);
            if ((UNLIKELY(stone.row == play->goal.row) && free_run_holds(row, play->goal.column)) ||
                (UNLIKELY(stone.column == play->goal.column) &&
                 free_run_holds(column, play->goal.row))) {
                keep_route(play, from, stone);
                if (play->fewest == play->refuted + 1) {
                    return true;
                }
                lower_limit(play, from);
                untried &= ~bits_below(WAYS);
                break;
            }
            set_stops_across(&to->stops, stone, row);
            set_stops_upright(&to->stops, stone, column);
            struct debris debris = from->debris;
            line_set lines = add_debris(&debris, &from->rink, block, level);
            if (!RULE_IS_ON(RULE_CHAIN_BOUND)) {
                lines = all_if(level->cost > 0);
            }
            throw_set ways =
                ways_across(stone, row, level, lines) | ways_upright(stone, column, level, lines);
            if (!ways) {
                break;
            }
            to->reversal = reversal_after(&from->stops, way);
            ways &= ~(ways_repeated(from->reversal, way) |
                      (to->reversal & all_if(reversal_is_wasted(block, play->goal, level->cost))));
            if (!ways) {
                break;
            }
            copy_without_block(&to->rink, &from->rink, block);
            to->level = level - 1;
            to->debris = debris_below(debris, level);
            if (UNLIKELY(play->nodes_left < play->rebuilds_below)) {
                if (play->nodes_left < 0) {
                    return true;
                }
                if ((level->cost + 1 >= REBUILD_THROWS) & (debris.level <= level - REBUILD_SLACK)) {
                    if (descend_afresh(play, to, ways)) {
                        return true;
                    }
                    break;
                }
            }
            from = to;
            way = (unsigned)lowest_bit_index(ways);
            untried = untried << WAYS | without_lowest_bit(ways);
        }
    }
    return false;
}

/* Searches from a position on which the bound was built, to two throws more than the level's. */
static ALWAYS_INLINE bool descend_from(struct play *play, struct small_position *position,
                                       throw_set ways, const struct bound_level *level)
{
    position->level = level;
    position->debris = no_debris(level);
    play->nodes_left--;
    return descend(play, position, ways);
}

/* The position is a puzzle in its own right, so a bound built on it is sound, and has no debris.
 * Each of its levels costs about as much as a node, and counts as one. */
static NEVER_INLINE bool descend_afresh(struct play *play, struct small_position *position,
                                        throw_set ways)
{
    struct chain_bound bound;
    int cost = position->level->cost + 1;
    struct bound_level *level = bound_start(&bound, &position->rink, play->goal, play->bands);
    level = bound_extend(&bound, level, cost, NULL);
    play->nodes_left -= cost;
    struct throws throws = real_throws(&position->stops);
    return descend_from(play, position, ways & ways_in(level, &throws), level - 1);
}

#endif
