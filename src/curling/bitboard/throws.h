/* One throw of the pass, for every line of play at once. Its game and its proof are those of
 * bounds/forward.c; the goal and all that lies off the board count as ice, which stops nothing.
 *
 * It has one rule more, for a stone that enters a block B, which was hit at right angles, from the
 * cell of another block A. Whichever was hit first left the stone beside it, and to line up with
 * the other from two cells away or more it had to change both its row and its column. So the two
 * hits are at least 3 throws apart, and the stone enters B at least
 *
 *   6 throws after the hit on A, if that came first; or else
 *   4 after the hit on B, if A was hit in the direction of this throw; or
 *   5 after it, as any other hit on A leaves the stone unable to make this throw next. */
#ifndef THINICE_CURLING_BITBOARD_THROWS_H
#define THINICE_CURLING_BITBOARD_THROWS_H

#include "curling/bitboard/cell_set.h"

enum { LONGEST_DELAY = 6, THROWS_KEPT = 8 };
enum hit_axis { HIT_UPRIGHT, HIT_ACROSS, HIT_AXES };

/* An index for DIRECTIONS is that of a throw, and a first index that of its number, wrapping. */
struct pass_sets {
    cell_set goal;
    cell_set stoppers;                                  /* the blocks that the pass can hit */
    cell_set ice[DIRECTIONS];                           /* cells that can be entered with no hit */
    cell_set origins[DIRECTIONS];                       /* cells that the stone can leave */
    cell_set passable[DIRECTIONS], entered[DIRECTIONS]; /* at the latest throw */
    cell_set hits[2][DIRECTIONS];                       /* the blocks that can have been hit */
    cell_set hits_along[THROWS_KEPT][HIT_AXES];
};

static ALWAYS_INLINE band *hits_by(struct pass_sets *sets, int now, int direction)
{
    return sets->hits[(unsigned)now % 2][direction];
}

static ALWAYS_INLINE band *hits_along(struct pass_sets *sets, int now, int axis)
{
    return sets->hits_along[(unsigned)now % THROWS_KEPT][axis];
}

static ALWAYS_INLINE void place_stone(struct pass_sets *sets, const band *blocks,
                                      struct place stone, struct set_shape shape)
{
    const band none = band_filled(0);
    FOR_EACH_VECTOR (i) {
        FOR_EACH_DIRECTION (direction) {
            sets->origins[direction][i] = lone_cell(stone, i, shape);
            sets->ice[direction][i] = ~blocks[i];
            hits_by(sets, 0, direction)[i] = hits_by(sets, -1, direction)[i] = none;
        }
#pragma GCC unroll 6
        for (int now = 0; now > -LONGEST_DELAY; now--) {
            hits_along(sets, now, HIT_UPRIGHT)[i] = hits_along(sets, now, HIT_ACROSS)[i] = none;
        }
    }
}

static ALWAYS_INLINE void find_passable(struct pass_sets *sets, int now, struct set_shape shape)
{
    cell_set long_gone;
    FOR_EACH_VECTOR (i) {
        long_gone[i] = ~sets->stoppers[i] | hits_along(sets, now - LONGEST_DELAY, HIT_UPRIGHT)[i] |
                       hits_along(sets, now - LONGEST_DELAY, HIT_ACROSS)[i];
    }
    FOR_EACH_VECTOR (i) {
        FOR_EACH_DIRECTION (direction) {
            int crosswise = direction == UP || direction == DOWN ? HIT_ACROSS : HIT_UPRIGHT;
            const band *onward = hits_by(sets, now - 1, direction);
            sets->passable[direction][i] =
                sets->ice[direction][i] | onward[i] | hits_by(sets, now - 2, direction ^ 1)[i] |
                (hits_along(sets, now - 3, crosswise)[i] & moved(long_gone, i, direction, shape)) |
                (hits_along(sets, now - 4, crosswise)[i] & moved(onward, i, direction, shape)) |
                hits_along(sets, now - 5, crosswise)[i];
        }
    }
}

/* Returns whether the throw can reach the goal. */
static ALWAYS_INLINE bool play_throw(struct pass_sets *sets, int now, struct set_shape shape)
{
    cell_set *entered = sets->entered;
    find_passable(sets, now, shape);
    slide_upright(entered[UP], sets->origins[UP], sets->passable[UP], UP, shape);
    slide_upright(entered[DOWN], sets->origins[DOWN], sets->passable[DOWN], DOWN, shape);
    band wins = band_filled(0);
    FOR_EACH_VECTOR (i) {
        entered[LEFT][i] = slide_left(sets->origins[LEFT][i], sets->passable[LEFT][i], shape);
        entered[RIGHT][i] = slide_right(sets->origins[RIGHT][i], sets->passable[RIGHT][i], shape);
        band hits[DIRECTIONS];
        FOR_EACH_DIRECTION (direction) {
            hits[direction] = sets->stoppers[i] & moved(entered[direction], i, direction, shape);
            wins |= entered[direction][i] & sets->goal[i];
        }
        band stops = (entered[UP][i] & moved(sets->stoppers, i, DOWN, shape)) |
                     (entered[DOWN][i] & moved(sets->stoppers, i, UP, shape)) |
                     moved_right(hits[LEFT], shape) | moved_left(hits[RIGHT], 1, shape);
        FOR_EACH_DIRECTION (direction) {
            hits_by(sets, now, direction)[i] = hits[direction];
            sets->origins[direction][i] |= stops;
        }
        hits_along(sets, now, HIT_UPRIGHT)[i] = hits[UP] | hits[DOWN];
        hits_along(sets, now, HIT_ACROSS)[i] = hits[LEFT] | hits[RIGHT];
    }
    return !vector_is_zero(wins);
}

#endif
