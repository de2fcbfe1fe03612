/* The pass, written once and compiled for each kind of processor. Its game and its proof are those
 * of bounds/forward.c; the goal and all that lies off the board count as ice, which stops nothing.
 *
 * A set of cells is a few vectors. Each lane, or pair of lanes on a wide board, holds a run of
 * neighbouring rows, one in each vector. So a move up or down is mostly to the next vector, and
 * crosses lanes only from the last to the first. */
#ifndef THINICE_CURLING_BITBOARD_PASS_KERNEL_H
#define THINICE_CURLING_BITBOARD_PASS_KERNEL_H

#include "curling/bitboard/pass.h"
#include "curling/rink/band.h"
#include "curling/rink/rink.h"

#if HAS_GENERIC_VECTORS
typedef uint64_t wide_band __attribute__((vector_size(sizeof(band))));
#else
typedef band wide_band;
#endif

enum {
    MOST_VECTORS = BITBOARD_MOST_ROWS * (BITBOARD_MOST_COLUMNS / 32) / VECTOR_LANES,
    THROWS_KEPT = 4
};

/* `lanes` is a constant wherever this is used, and so is `vectors` on the usual boards. */
struct set_shape {
    int vectors;
    int lanes; /* for a row: 1 or 2 */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define FOR_EACH_VECTOR(index)                                                                     \
    _Pragma("GCC unroll 4") for (int index = 0; index < shape.vectors; index++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The blocks that can have been hit in each direction, by some throw. */
typedef band hit_sets[MOST_VECTORS][DIRECTIONS];

struct pass_sets {
    band blocks[MOST_VECTORS], goal[MOST_VECTORS];
    band stood[MOST_VECTORS];
    band passable[2][MOST_VECTORS], entered[2][MOST_VECTORS]; /* going UP, and going DOWN */
    hit_sets hits[THROWS_KEPT];                               /* by the throw's number, wrapping */
};

static ALWAYS_INLINE band moved_left(band cells, unsigned count, struct set_shape shape)
{
    return shape.lanes == 2 ? (band)((wide_band)cells >> count) : cells >> count;
}

static ALWAYS_INLINE band moved_right(band cells, struct set_shape shape)
{
    return shape.lanes == 2 ? (band)((wide_band)cells << 1U) : cells << 1U;
}

/* One vector of the set once it has moved a cell UP or DOWN. */
static ALWAYS_INLINE band moved_upright(const band *set, int index, int direction,
                                        struct set_shape shape)
{
    int last = shape.vectors - 1;
    if (direction == DOWN) {
        return index > 0 ? set[index - 1] : band_shifted(set[last], -shape.lanes);
    }
    return index < last ? set[index + 1] : band_shifted(set[0], shape.lanes);
}

/* These two give the cells that a stone enters from any of `stood`. Adding a bit to a run of ones
 * carries to the end of the run. */
static ALWAYS_INLINE band slide_right(band stood, band passable, struct set_shape shape)
{
    band first = moved_right(stood, shape) & passable;
    band sum = shape.lanes == 2 ? (band)((wide_band)passable + (wide_band)first) : passable + first;
    return first | (passable & ~sum);
}

static ALWAYS_INLINE band slide_left(band stood, band passable, struct set_shape shape)
{
    band entered = moved_left(stood, 1, shape) & passable;
#pragma GCC unroll 6
    for (int doubling = 0; doubling < 4 + shape.lanes; doubling++) {
        entered |= passable & moved_left(entered, 1U << doubling, shape);
        passable &= moved_left(passable, 1U << doubling, shape);
    }
    return entered;
}

/* First finds what leaves each lane's run of rows and passes that on from lane to lane, and then
 * goes through the runs again with what comes in. */
static ALWAYS_INLINE void slide_upright(struct pass_sets *sets, int direction,
                                        struct set_shape shape)
{
    const band *passable = sets->passable[direction];
    int behind = direction == DOWN ? -1 : 1;
    band leaving = band_filled(0), clear = ~leaving;
    FOR_EACH_VECTOR (step) {
        int i = direction == DOWN ? step : shape.vectors - 1 - step;
        leaving = (leaving & passable[i]) | sets->stood[i];
        clear &= passable[i];
    }
#pragma GCC unroll 3
    for (int doubling = shape.lanes - 1; doubling < DOUBLINGS_IN_BAND; doubling++) {
        leaving |= clear & band_shifted(leaving, behind * (1 << doubling));
        clear &= band_shifted(clear, behind * (1 << doubling));
    }
    leaving = band_shifted(leaving, behind * shape.lanes);
    FOR_EACH_VECTOR (step) {
        int i = direction == DOWN ? step : shape.vectors - 1 - step;
        sets->entered[direction][i] = leaving & passable[i];
        leaving = sets->entered[direction][i] | sets->stood[i];
    }
}

static ALWAYS_INLINE band *hits_of(struct pass_sets *sets, int now, int index)
{
    return sets->hits[(unsigned)now % THROWS_KEPT][index];
}

/* Ice, and the blocks that were hit long enough ago for this throw to enter them. */
static ALWAYS_INLINE band passable_at(struct pass_sets *sets, int now, int index, int direction)
{
    const band *at_right_angles = hits_of(sets, now - 3, index);
    return (~sets->blocks[index] | at_right_angles[direction ^ 2] |
            at_right_angles[direction ^ 3]) |
           hits_of(sets, now - 2, index)[direction ^ 1] | hits_of(sets, now - 1, index)[direction];
}

/* Returns whether the throw can reach the goal. */
static ALWAYS_INLINE bool play_throw(struct pass_sets *sets, int now, struct set_shape shape)
{
    FOR_EACH_VECTOR (i) {
        sets->passable[UP][i] = passable_at(sets, now, i, UP);
        sets->passable[DOWN][i] = passable_at(sets, now, i, DOWN);
    }
    slide_upright(sets, UP, shape);
    slide_upright(sets, DOWN, shape);
    band wins = band_filled(0);
    FOR_EACH_VECTOR (i) {
        band blocks = sets->blocks[i], up = sets->entered[UP][i], down = sets->entered[DOWN][i];
        band left = slide_left(sets->stood[i], passable_at(sets, now, i, LEFT), shape);
        band right = slide_right(sets->stood[i], passable_at(sets, now, i, RIGHT), shape);
        band *hits = hits_of(sets, now, i);
        hits[UP] = blocks & moved_upright(sets->entered[UP], i, UP, shape);
        hits[DOWN] = blocks & moved_upright(sets->entered[DOWN], i, DOWN, shape);
        hits[LEFT] = blocks & moved_left(left, 1, shape);
        hits[RIGHT] = blocks & moved_right(right, shape);
        sets->stood[i] |= (up & moved_upright(sets->blocks, i, DOWN, shape)) |
                          (down & moved_upright(sets->blocks, i, UP, shape)) |
                          moved_right(hits[LEFT], shape) | moved_left(hits[RIGHT], 1, shape);
        wins |= (up | down | left | right) & sets->goal[i];
    }
    return !vector_is_zero(wins);
}

/* A throw follows from the hits of the three before it, and hits only grow. So after three throws
 * with no new hit, every later one is the same. */
static ALWAYS_INLINE bool has_died_out(struct pass_sets *sets, int now, struct set_shape shape)
{
    band new_hits = band_filled(0);
    FOR_EACH_VECTOR (i) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            new_hits |= hits_of(sets, now, i)[direction] ^ hits_of(sets, now - 3, i)[direction];
        }
    }
    return vector_is_zero(new_hits);
}

/* Every so many rows, from the first on. */
static ALWAYS_INLINE band gather_rows(const uint64_t *rows, struct set_shape shape)
{
#define LANE_OF(lane, unused)                                                                      \
    (uint32_t)(rows[(lane) / shape.lanes * shape.vectors] >> (lane) % shape.lanes * 32)
    return (band){EACH_ROW(LANE_OF, 0)};
}

/* One vector of the set that holds just this cell. */
static ALWAYS_INLINE band lone_cell(struct place cell, int index, struct set_shape shape)
{
    uint32_t bit = (uint32_t)(cell.row % shape.vectors == index) << cell.column % 32;
    int lane = cell.row / shape.vectors * shape.lanes + cell.column / 32;
    return band_where_row(band_filled((uint32_t)lane), 0) & bit;
}

static ALWAYS_INLINE struct pass_result
pass_in_shape(const struct bit_rink *rink, struct place stone, int limit, struct set_shape shape)
{
    enum { THROWS_BETWEEN_CHECKS = 8 };
    struct pass_sets sets;
    FOR_EACH_VECTOR (i) {
        sets.goal[i] = lone_cell(rink->goal, i, shape);
        sets.stood[i] = lone_cell(stone, i, shape);
        sets.blocks[i] = gather_rows(rink->blocks + i, shape);
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            hits_of(&sets, 0, i)[direction] = hits_of(&sets, -1, i)[direction] =
                hits_of(&sets, -2, i)[direction] = band_filled(0);
        }
    }
    for (int now = 1; now <= limit; now++) {
        if (play_throw(&sets, now, shape)) {
            return (struct pass_result){now, now};
        }
        if (now % THROWS_BETWEEN_CHECKS == 0 && has_died_out(&sets, now, shape)) {
            return (struct pass_result){NEVER, now};
        }
    }
    return (struct pass_result){limit + 1, limit};
}

static ALWAYS_INLINE struct pass_result run_pass(const struct bit_rink *rink, struct place stone,
                                                 int limit)
{
    if (HAS_GENERIC_VECTORS && rink->columns > 32) {
        int vectors = (2 * rink->rows + VECTOR_LANES - 1) / VECTOR_LANES;
        return pass_in_shape(rink, stone, limit, (struct set_shape){vectors, 2});
    }
    int vectors = (rink->rows + VECTOR_LANES - 1) / VECTOR_LANES;
    return vectors == 3   ? pass_in_shape(rink, stone, limit, (struct set_shape){3, 1})
           : vectors == 4 ? pass_in_shape(rink, stone, limit, (struct set_shape){4, 1})
                          : pass_in_shape(rink, stone, limit, (struct set_shape){vectors, 1});
}

#endif
