/* What the blocks broken so far take from the chain bound, which was built while they stood.
 *
 * After a hit, the rest of a route either follows the chain from that hit, or at some point leaves
 * the cell of a block that broke before it, which costs at least the cheapest ray out of any such
 * cell. So a stop that the chain rules out is still worth trying if that ray leaves
 *   no throw to spare, and the stop is on the ray's line;
 *   one, and the stop is on that line or one throw from it. Such a throw is at right angles to the
 *     line and ends on it, so it runs along a line that has a block right beside the ray's;
 *   two or more. */
#ifndef THINICE_CURLING_SMALL_DEBRIS_H
#define THINICE_CURLING_SMALL_DEBRIS_H

#include "curling/small/bound.h"
#include "curling/small/rules.h"

/* Rows in the low half, and columns in the high. */
typedef uint64_t line_set;

struct debris {
    const struct bound_level *level; /* of the cheapest ray, unless that is of no use any more */
    line_set near;                   /* where a stop may be with just that level's throws left */
    line_set far;                    /* and with one more; kept only while there is one more */
};

static ALWAYS_INLINE line_set all_if(bool condition)
{
    return 0 - (line_set)condition;
}

static ALWAYS_INLINE struct debris no_debris(const struct bound_level *level)
{
    return (struct debris){level, 0, 0};
}

/* A throw has been made from a position that `level` weighed, so rays of that cost are now useless.
 */
static ALWAYS_INLINE struct debris debris_below(struct debris debris,
                                                const struct bound_level *level)
{
    bool is_too_dear = debris.level == level;
    return (struct debris){is_too_dear ? level - 1 : debris.level,
                           debris.near & all_if(!is_too_dear), debris.far};
}

static ALWAYS_INLINE bool has_ray(const struct bound_level *level, struct cell cell)
{
    return (level->rays[ACROSS][cell.row] | level->rays[UPRIGHT][cell.row]) >> cell.column & 1;
}

static ALWAYS_INLINE line_set lines_of_rays(const struct bound_level *level, struct cell cell)
{
    return (level->rays[ACROSS][cell.row] >> cell.column & 1) << cell.row |
           (line_set)(level->rays[UPRIGHT][cell.row] & lane_bit(cell.column)) << 32;
}

/* At an edge a line stands in for its missing neighbour, which can only add to the result. */
static ALWAYS_INLINE uint32_t blocks_beside(const uint32_t *lines, size_t index)
{
    return lines[index - (index > 0)] | lines[index + (index < LAST_LINE)];
}

/* The lines from which one throw can end on any of `lines`, which pass through the cell. Blocks
 * only vanish, so no others will come to. */
static ALWAYS_INLINE line_set lines_leading_to(line_set lines, const struct small_rink *rink,
                                               struct cell cell)
{
    line_set rows = blocks_beside(rink->lines[UPRIGHT], cell.column) & all_if(lines >> 32 != 0);
    line_set columns = blocks_beside(rink->lines[ACROSS], cell.row) & all_if((uint32_t)lines != 0);
    return rows | columns << 32;
}

/* Adds a block, and returns the lines on which a stop is worth trying whatever `level` says. */
static ALWAYS_INLINE line_set add_debris(struct debris *debris, const struct small_rink *rink,
                                         struct cell block, const struct bound_level *level)
{
    while (has_ray(debris->level - 1, block)) {
        *debris = (struct debris){debris->level - 1, 0, debris->near};
    }
    line_set own = lines_of_rays(debris->level, block);
    debris->near |= own;
    if (debris->level == level) {
        return debris->near;
    }
    debris->far |= lines_of_rays(debris->level + 1, block) | lines_leading_to(own, rink, block);
    return debris->far | all_if(debris->level < level - 1 || !RULE_IS_ON(RULE_ENTRIES));
}

#endif
