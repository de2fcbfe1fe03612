/* Throws that the first of the shortest routes never makes, first being in the order of `enum way`.
 *
 * A reversal is a throw straight back that could have been made in place of the throw before it,
 * and would then have hit the same block. */
#ifndef THINICE_CURLING_SMALL_REVERSAL_H
#define THINICE_CURLING_SMALL_REVERSAL_H

#include "curling/small/rink.h"
#include "curling/small/rules.h"

/* The way back after a throw from these stops, as a bit, if it would be a reversal; or else 0. */
static ALWAYS_INLINE uint32_t reversal_after(const struct stops *before, size_t way)
{
    struct cell stone = stone_of(before);
    size_t back = way ^ 1;
    return (uint32_t)(before->rows[back] + before->columns[back] != stone.row + stone.column)
           << back;
}

/* A throw and its reversal break the same two blocks in either order, and a third throw along that
 * line ends in the same place. So it need follow only the order that comes first. `reversal` is as
 * reversal_after gave it for the throw before `way`. */
static ALWAYS_INLINE uint32_t ways_repeated(uint32_t reversal, size_t way)
{
    uint32_t is_late = reversal & lane_bit(way) & (lane_bit(RIGHT) | lane_bit(DOWN));
    return RULE_IS_ON(RULE_ORDER) ? is_late | is_late << 1 : 0;
}

/* The throw before a reversal does nothing but break its block, so a shortest route enters that
 * cell later. Doing so with no turn between takes another reversal, which leaves another block to
 * be entered. After a turn, it takes a second throw to line up with the block and a third to enter.
 * So a reversal with fewer than three throws after it is wasted; and with just three the last must
 * win, which needs the block in line with the goal. */
static ALWAYS_INLINE bool reversal_is_wasted(struct cell block, struct cell goal, int throws_after)
{
    bool is_in_line = (block.row == goal.row) | (block.column == goal.column);
    return RULE_IS_ON(RULE_WASTE) && throws_after + is_in_line <= 3;
}

#endif
