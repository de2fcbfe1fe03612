/* Depth-first search on a bitboard, written once and compiled for each kind of processor.
 *
 * `head` is where the route stands, `unused` is the open cells that it has not entered, the door
 * among them, and `steps` is how many it must still take. Their parity is right throughout. */
#ifndef THINICE_BONE_SMALL_KERNEL_H
#define THINICE_BONE_SMALL_KERNEL_H

#include "bone/small.h"
#include "bone/small_growth.h"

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

struct walk {
    int stride;
    bitboard door;
    bitboard door_colour;
    int nodes_left;     /* negative once the search has given up */
    struct edges route; /* filled in as a successful search unwinds */
};

/* Every cell of the route but its ends has two neighbours on it. So a cell with fewer than two
 * usable neighbours is on no route, and dropping it may expose another. */
static ALWAYS_INLINE bitboard peel_dead_ends(const struct walk *walk, bitboard head,
                                             bitboard unused)
{
    for (;;) {
        bitboard kept = unused & (count_neighbours(unused | head, walk->stride).two | walk->door);
        if (kept == unused) {
            return unused;
        }
        unused = kept;
    }
}

/* How many cells of each colour the route would leave over. */
struct slack {
    int door_colour, other_colour;
};

/* Steps alternate between the chessboard's colours and the last is onto the door, so the route
 * needs ceil(steps / 2) unused cells of the door's colour and floor(steps / 2) of the other. */
static ALWAYS_INLINE struct slack colour_slack(const struct walk *walk, bitboard unused, int steps)
{
    return (struct slack){count_bits(unused & walk->door_colour) - ((steps + 1) >> 1),
                          count_bits(unused & ~walk->door_colour) - (steps >> 1)};
}

static ALWAYS_INLINE bool colours_suffice(struct slack slack)
{
    return !RULE_IS_ON(RULE_COLOURS) || (slack.door_colour | slack.other_colour) >= 0;
}

/* The route takes in every cell of `needed`. Such a cell has exactly two edges on the route, or one
 * if it is an end: when it has no more than that, they are forced, and when that many are forced,
 * its others are out. Returns the steps from the head that survive; none after a contradiction. */
static ALWAYS_INLINE bitboard force_edges(const struct walk *walk, bitboard head, bitboard unused,
                                          bitboard needed)
{
    int stride = walk->stride;
    bitboard ends = head | walk->door;
    struct edges open = edges_within(unused | head, stride);
    struct edges forced = {0, 0};
    for (;;) {
        struct tally has = count_edges(open, stride);
        bitboard starved = (needed & ~ends & ~has.two) | (ends & ~has.one);
        struct edges only =
            edges_touching((needed & ~ends & ~has.three) | (ends & ~has.two), stride);
        forced.across |= open.across & only.across;
        forced.down |= open.down & only.down;

        struct tally takes = count_edges(forced, stride);
        if (starved | takes.three | (takes.two & ends)) {
            return 0;
        }
        bitboard settled = takes.two | (takes.one & ends) | (~has.two & ~ends);
        struct edges out = edges_touching(settled, stride);
        out.across &= open.across & ~forced.across;
        out.down &= open.down & ~forced.down;
        if (!(out.across | out.down | (takes.one & ~needed & ~ends))) {
            return joined_to(head, open, stride);
        }
        open.across ^= out.across;
        open.down ^= out.down;
        needed |= takes.one;
    }
}

static ALWAYS_INLINE void add_step(struct walk *walk, bitboard from, bitboard to)
{
    struct edges step = edges_within(from | to, walk->stride);
    walk->route.across |= step.across;
    walk->route.down |= step.down;
}

enum flood_verdict { FLOOD_REFUTES, FLOOD_SOLVES, FLOOD_UNDECIDED };

/* Spreads from the door through the unused cells. A head that is further than `steps` cannot
 * arrive, and cells that the flood misses are cut off from the door, so they are dropped. */
static ALWAYS_INLINE enum flood_verdict flood(struct walk *walk, bitboard head, bitboard *unused,
                                              int steps, bool may_grow)
{
    int stride = walk->stride;
    bitboard layers[64];
    bitboard front = walk->door;
    bitboard dry = *unused ^ front;
    bitboard beside_head = neighbours(head, stride);
    int distance = 1;
    for (layers[0] = front; !(front & beside_head); layers[distance++] = front) {
        front = neighbours(front, stride) & dry;
        if (!front) {
            return FLOOD_REFUTES;
        }
        dry ^= front;
    }
    if (distance > steps) {
        return FLOOD_REFUTES;
    }
    if (distance == steps || (may_grow && RULE_IS_ON(RULE_GROWTH))) {
        struct growth growth = shortest_route(layers, distance, head, *unused, stride);
        if (grow_route(&growth, steps - distance, stride)) {
            walk->route = growth.route;
            return FLOOD_SOLVES;
        }
    }
    while (front) {
        front = neighbours(front, stride) & dry;
        dry ^= front;
    }
    *unused ^= dry;
    return FLOOD_UNDECIDED;
}

static bool extend(struct walk *walk, bitboard head, bitboard unused, int steps);

static ALWAYS_INLINE bool try_steps(struct walk *walk, bitboard head, bitboard choices,
                                    bitboard unused, int steps)
{
    for (; choices; choices = without_lowest_bit(choices)) {
        bitboard next = lowest_bit(choices);
        if (extend(walk, next, unused ^ next, steps - 1)) {
            add_step(walk, head, next);
            return true;
        }
    }
    return false;
}

/* At least two steps remain. */
static ALWAYS_INLINE bool branch(struct walk *walk, bitboard head, bitboard unused, int steps,
                                 bool at_root)
{
    if (UNLIKELY(--walk->nodes_left < 0)) {
        return false;
    }
    if (RULE_IS_ON(RULE_DEAD_ENDS)) {
        unused = peel_dead_ends(walk, head, unused);
    }
    if (!colours_suffice(colour_slack(walk, unused, steps))) {
        return false;
    }
    if (RULE_IS_ON(RULE_FLOOD)) {
        enum flood_verdict verdict = flood(walk, head, &unused, steps, at_root);
        if (verdict != FLOOD_UNDECIDED) {
            return verdict == FLOOD_SOLVES;
        }
    }
    struct slack slack = colour_slack(walk, unused, steps);
    if (!colours_suffice(slack)) {
        return false;
    }
    bitboard choices = neighbours(head, walk->stride) & unused & ~walk->door;
    /* A colour with no cell to spare is wholly on the route. */
    bitboard needed = (slack.door_colour == 0 ? unused & walk->door_colour : 0) |
                      (slack.other_colour == 0 ? unused & ~walk->door_colour : 0);
    if (needed && RULE_IS_ON(RULE_FORCED_EDGES)) {
        choices &= force_edges(walk, head, unused, needed);
    }
    /* Order only: a cell that would become a dead end is worth taking now. */
    bitboard roomy = count_neighbours(unused | head, walk->stride).three;
    return try_steps(walk, head, choices & ~roomy, unused, steps) ||
           try_steps(walk, head, choices & roomy, unused, steps);
}

/* The recursion is no deeper than a word has bits. */
static bool extend(struct walk *walk, bitboard head, bitboard unused, int steps)
{
    bitboard choices = neighbours(head, walk->stride) & unused;
    if (steps == 1) {
        if (!(choices & walk->door)) {
            return false;
        }
        add_step(walk, head, walk->door);
        return true;
    }
    choices &= ~walk->door;
    if (without_lowest_bit(choices)) {
        return branch(walk, head, unused, steps, false);
    }
    return try_steps(walk, head, choices, unused, steps);
}

static void spell_route(const struct walk *walk, bitboard at, char *route)
{
    for (bitboard before = 0; at != walk->door;) {
        bitboard next = joined_to(at, walk->route, walk->stride) & ~before;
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
    bitboard unused = rectangle & ~guard_column(rectangle, stride) & ~board->packed & ~start;
    /* With an even stride, the even bits are columns, so every other row must be inverted. */
    bitboard colour = even_bits ^ alternate_rows(rectangle, stride) * (stride % 2 == 0);
    struct walk walk = {stride, door, colour & door ? colour : ~colour, *nodes, {0, 0}};
    int steps = (int)board->steps;
    bool solved =
        steps == 1 ? extend(&walk, start, unused, 1) : branch(&walk, start, unused, steps, true);
    *nodes = max_int(walk.nodes_left, 0);
    if (walk.nodes_left < 0) {
        return THINICE_UNKNOWN;
    }
    if (solved && route) {
        spell_route(&walk, start, route);
    }
    return solved ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}

/* Each step changes row + column by one, so a route is at least as long as the grid distance and
 * differs from it by an even number. It also enters a new open cell with each step. */
static ALWAYS_INLINE thinice_status solve_small_bone(const thinice_board *board, int *nodes,
                                                     char *route)
{
    int down = board->goal.row - board->start.row;
    int across = board->goal.column - board->start.column;
    long detour = board->steps - max_int(down, -down) - max_int(across, -across);
    long room = board->rows * board->columns - count_bits(board->packed) - 1 - board->steps;
    if ((detour | room | -(detour & 1)) < 0) {
        return THINICE_IMPOSSIBLE;
    }
    return search_small_bone(board, nodes, route);
}

#endif
