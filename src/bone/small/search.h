/* Depth-first search on a bitboard. The route is built from both its ends, and the search keeps
 * the edges that it may still use, so that what one node rules out stays out below it. */
#ifndef THINICE_BONE_SMALL_SEARCH_H
#define THINICE_BONE_SMALL_SEARCH_H

#include "bone/small/bitboard.h"

#include <stdbool.h>

enum small_bone_rule {
    RULE_DEAD_ENDS = 1,
    RULE_COLOURS = 2,
    RULE_FLOOD = 4,
    RULE_GROWTH = 8,
    RULE_FORCED_EDGES = 16
};

/* A test defines this first, to show that no rule changes an answer. */
#ifndef RULE_IS_ON
#define RULE_IS_ON(rule) true
#endif

struct bitboard_dfs {
    int stride;
    bitboard black;     /* one of the chessboard's colours */
    int nodes_left;     /* negative once the search has given up */
    struct edges route; /* filled in as a successful search unwinds */
};

/* What is left to do: join `head` to `tail` by `steps` open edges. Their parity is right. */
struct gap {
    bitboard head, tail;
    struct edges open;
    int steps;
};

/* How many of `cells`, which are not ends, the route would leave over. */
struct slack {
    bitboard head_colour;
    int of_head_colour, of_other_colour;
};

/* Steps alternate between the chessboard's colours. So of the steps - 1 cells between the ends,
 * floor(steps / 2) have the colour that the head has not, and the rest have the head's. */
static ALWAYS_INLINE struct slack colour_slack(bitboard black, bitboard head, bitboard cells,
                                               int steps)
{
    bitboard colour = black ^ (0 - (bitboard) !(head & black));
    return (struct slack){colour, count_bits(cells & colour) - ((steps - 1) >> 1),
                          count_bits(cells & ~colour) - (steps >> 1)};
}

static ALWAYS_INLINE bool colours_fall_short(struct slack slack)
{
    return RULE_IS_ON(RULE_COLOURS) && (slack.of_head_colour | slack.of_other_colour) < 0;
}

/* A colour with no cell to spare is wholly on the route. */
static ALWAYS_INLINE bitboard cells_without_slack(struct slack slack, bitboard cells)
{
    return (slack.of_head_colour == 0 ? cells & slack.head_colour : 0) |
           (slack.of_other_colour == 0 ? cells & ~slack.head_colour : 0);
}

/* Closes edges that no route can use, until nothing changes; false on a contradiction.
 *
 * An end has one edge of the route and any other cell on it has two. So a cell with fewer than two
 * open edges is a dead end, on no route. A needed cell or an end with only as many as it must have
 * forces them, which makes their far cells needed; and one with that many forced can use no other.
 */
static ALWAYS_INLINE bool close_edges(const struct bitboard_dfs *dfs, struct gap *gap,
                                      bitboard *needed)
{
    int stride = dfs->stride;
    bitboard ends = gap->head | gap->tail;
    for (;;) {
        struct bit_counter has = count_edges(gap->open, stride);
        bitboard cells = (RULE_IS_ON(RULE_DEAD_ENDS) ? has.two : has.one) & ~ends;
        struct slack slack = colour_slack(dfs->black, gap->head, cells, gap->steps);
        *needed |= cells_without_slack(slack, cells);

        bitboard tight = (*needed & ~has.three) | (ends & ~has.two);
        struct edges forced = edges_in_both(
            gap->open, edges_touching(RULE_IS_ON(RULE_FORCED_EDGES) ? tight : 0, stride));
        struct bit_counter takes = count_edges(forced, stride);
        bitboard starved = (*needed & ~cells) | (ends & ~has.one);
        if ((starved | takes.three | (takes.two & ends) | colours_fall_short(slack)) != 0) {
            return false;
        }
        bitboard settled = takes.two | (takes.one & ends) | ~(cells | ends);
        struct edges closed =
            edges_in_both(edges_except(gap->open, forced), edges_touching(settled, stride));
        bitboard drawn_in = takes.one & ~(*needed | ends);
        if (!(closed.across | closed.down | drawn_in)) {
            return true;
        }
        gap->open = edges_except(gap->open, closed);
        *needed |= drawn_in;
    }
}

/* Each cell between the ends is joined to the tail by fewer than `steps` edges, none of them the
 * head's. This returns all such cells, and perhaps some that are a little farther. */
static ALWAYS_INLINE bitboard flood_from_tail(const struct gap *gap, int stride)
{
    struct edges open = edges_except(gap->open, edges_touching(gap->head, stride));
    bitboard wet = gap->tail;
    bitboard before = 0;
    for (int distance = 1; wet != before && distance < gap->steps; distance += 3) {
        wet |= joined_to(wet, open, stride);
        wet |= joined_to(wet, open, stride);
        before = wet;
        wet |= joined_to(wet, open, stride);
    }
    return wet;
}

/* Applies every rule; false if they show that there is no route. At least two steps remain, so an
 * edge from end to end is of no use. */
static ALWAYS_INLINE bool narrow(const struct bitboard_dfs *dfs, struct gap *gap)
{
    int stride = dfs->stride;
    bitboard needed = 0;
    gap->open = edges_except(gap->open, edges_within(gap->head | gap->tail, stride));
    while (close_edges(dfs, gap, &needed)) {
        bitboard dry =
            count_edges(gap->open, stride).one & ~gap->head & ~flood_from_tail(gap, stride);
        if (!dry || !RULE_IS_ON(RULE_FLOOD)) {
            return true;
        }
        gap->open = edges_except(gap->open, edges_touching(dry, stride));
    }
    return false;
}

/* Order only: fewer choices first, and then an end beside a cell that would become a dead end. */
static ALWAYS_INLINE int freedom(bitboard choices, bitboard roomy)
{
    return 2 * count_bits(choices) - ((choices & ~roomy) != 0);
}

/* A route read backwards is a route, so either end may be the head. Makes it the end with less
 * freedom, and returns the cells that it can step to. */
static ALWAYS_INLINE bitboard choose_head(struct gap *gap, bitboard roomy, int stride)
{
    bitboard ends = gap->head | gap->tail;
    bitboard ahead = joined_to(gap->head, gap->open, stride) & ~ends;
    bitboard behind = joined_to(gap->tail, gap->open, stride) & ~ends;
    bitboard turn = 0 - (bitboard)(freedom(behind, roomy) < freedom(ahead, roomy));
    gap->head ^= ends & turn;
    gap->tail ^= ends & turn;
    return ahead ^ ((ahead ^ behind) & turn);
}

/* The recursion is no deeper than a word has bits. */
static bool close_gap(struct bitboard_dfs *dfs, bitboard head, bitboard tail, struct edges open,
                      int steps)
{
    int stride = dfs->stride;
    struct gap gap = {head, tail, open, steps};
    struct edges taken = {0, 0};
    while (gap.steps > 1) {
        bitboard choices = joined_to(gap.head, gap.open, stride) & ~gap.tail;
        bitboard roomy = 0;
        if (without_lowest_bit(choices)) {
            if (UNLIKELY(--dfs->nodes_left < 0) || !narrow(dfs, &gap)) {
                return false;
            }
            roomy = count_edges(gap.open, stride).three;
            choices = choose_head(&gap, roomy, stride);
        }
        gap.open = edges_except(gap.open, edges_touching(gap.head, stride));
        gap.steps--;
        while (without_lowest_bit(choices)) {
            bitboard next = lowest_bit(choices & ~roomy ? choices & ~roomy : choices);
            if (close_gap(dfs, next, gap.tail, gap.open, gap.steps)) {
                taken = edges_in_either(taken, edges_within(gap.head | next, stride));
                dfs->route = edges_in_either(dfs->route, taken);
                return true;
            }
            choices ^= next;
        }
        if (!choices) {
            return false;
        }
        taken = edges_in_either(taken, edges_within(gap.head | choices, stride));
        gap.head = choices;
    }
    if (!(joined_to(gap.head, gap.open, stride) & gap.tail)) {
        return false;
    }
    dfs->route = edges_in_either(taken, edges_within(gap.head | gap.tail, stride));
    return true;
}

#endif
