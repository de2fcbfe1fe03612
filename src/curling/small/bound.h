/* The chain bound as sets of cells, a level for each number of throws.
 * docs/curling.md proves that the bound never overestimates.
 *
 * On the board as it stands, with costs counted to the goal:
 *   a ray from any cell costs 1 if it meets the goal, or 1 more than the hit on the block it meets;
 *   a stone at rest costs its cheapest ray that is not at an adjacent block;
 *   a hit costs the least of resting before the block, the ray that goes on from the block, and
 *   2 more than a ray from the block at right angles.
 * Level k is everything that costs k or less, and follows from the three levels before it. */
#ifndef THINICE_CURLING_SMALL_BOUND_H
#define THINICE_CURLING_SMALL_BOUND_H

#include "curling/rink/band.h"
#include "curling/small/rink.h"
#include "curling/small/rules.h"
#include "curling/small/small.h"

enum { MAX_BANDS = BOARD_LANES / BAND_ROWS, DOUBLINGS_ACROSS = 5 };
_Static_assert(BOARD_LANE_CELLS <= 24, "rays_going_right must cross a row");

/* `bands` is a constant wherever this is used, so that the loop vanishes. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument. */
#define FOR_EACH_BAND(index) _Pragma("GCC unroll 6") for (int index = 0; index < bands; index++)

struct bound_level {
    _Alignas(32) uint32_t hits[WAYS][BOARD_LANES]; /* by the cell where the stone stops */
    uint32_t rays[AXES][BOARD_LANES];              /* cells with a ray along each axis */
    int cost;
};

/* What does not change from level to level. `clear_right[i]` is the cells with no block among the
 * 2^i to their right. `clear_down[i]` is those with none as far as the next group of 2^i rows, the
 * last of them being for the next band; and `clear_up` likewise. */
struct terrain {
    band ice;
    band leaving[WAYS]; /* cells that a throw can leave: those not next to a block */
    band clear_right[DOUBLINGS_ACROSS];
    band clear_down[DOUBLINGS_IN_BAND + 1], clear_up[DOUBLINGS_IN_BAND + 1];
    band aiming[WAYS]; /* cells next to a block or the goal, which counts as a hit of cost 0 */
};

struct chain_bound {
    struct terrain terrain[MAX_BANDS];
    struct bound_level levels[SMALL_CURLING_DEEPEST + 1]; /* level k is at k + 1 */
    int bands;
};

/* Some throws from one position, ready to be tested against a level: for each way, its stop as a
 * mask of that row, or 0. */
struct throws {
    uint32_t masks[WAYS];
    size_t rows[WAYS];
};

static ALWAYS_INLINE uint32_t hit_in(const struct bound_level *level, const struct throws *throws,
                                     int way)
{
    uint32_t hits = RULE_IS_ON(RULE_CHAIN_BOUND) ? level->hits[way][throws->rows[way]] : ~0U;
    return hits & throws->masks[way];
}

static ALWAYS_INLINE bool any_hit_in(const struct bound_level *level, const struct throws *throws)
{
    return (hit_in(level, throws, RIGHT) | hit_in(level, throws, LEFT) |
            hit_in(level, throws, DOWN) | hit_in(level, throws, UP)) != 0;
}

/* `way` is 1 for down and -1 for up. */
static ALWAYS_INLINE void find_upright_runs(band *clear, band next_is_ice, int way)
{
    clear[0] = next_is_ice;
#pragma GCC unroll 3
    for (int i = 0; i < DOUBLINGS_IN_BAND; i++) {
        clear[i + 1] = clear[i] & band_from_other_half(clear[i], i, way);
    }
}

static ALWAYS_INLINE void prepare_terrain(struct chain_bound *bound, const uint32_t *rows,
                                          struct cell goal, int bands)
{
    const band none = band_filled(0);
    const band goal_row = band_filled((uint32_t)goal.row);
    const band goal_column = band_filled(lane_bit(goal.column));
    FOR_EACH_BAND (i) {
        struct terrain *terrain = &bound->terrain[i];
        const uint32_t *own = rows + i * BAND_ROWS;
        band blocks = vector_load(own);
        terrain->ice = ~blocks;
        const band facing[WAYS] = {
            [RIGHT] = blocks >> 1,
            [LEFT] = blocks << 1,
            [DOWN] = band_from_below(blocks, i + 1 < bands ? vector_load(own + BAND_ROWS) : none),
            [UP] = band_from_above(blocks, i > 0 ? vector_load(own - BAND_ROWS) : none)};

        band clear = ~facing[RIGHT];
#pragma GCC unroll 5
        for (int doubling = 0; doubling < DOUBLINGS_ACROSS; doubling++) {
            terrain->clear_right[doubling] = clear;
            clear &= clear >> (1U << doubling);
        }
        find_upright_runs(terrain->clear_down, ~facing[DOWN], 1);
        find_upright_runs(terrain->clear_up, ~facing[UP], -1);

        int row = i * BAND_ROWS;
        band at_goal = band_where_row(goal_row, row) & goal_column;
        const band beside_goal[WAYS] = {[RIGHT] = at_goal >> 1,
                                        [LEFT] = at_goal << 1,
                                        [DOWN] = band_where_row(goal_row, row + 1) & goal_column,
                                        [UP] = band_where_row(goal_row, row - 1) & goal_column};

        for (int before = 0; before < 2; before++) {
            vector_store(bound->levels[before].rays[ACROSS] + row, none);
            vector_store(bound->levels[before].rays[UPRIGHT] + row, none);
        }
#pragma GCC unroll 4
        for (int way = 0; way < WAYS; way++) {
            vector_store(bound->levels[1].hits[way] + row, beside_goal[way]);
            terrain->leaving[way] = ~facing[way];
            terrain->aiming[way] = facing[way] | beside_goal[way];
        }
    }
}

/* These three extend the cells just before a target back over the ice, as far as the first block,
 * which is included: a ray may start from a block's cell once the block has gone. */
static ALWAYS_INLINE band rays_going_right(band rays, const struct terrain *terrain)
{
    const band *clear = terrain->clear_right;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        rays |= clear[i] & rays >> (1U << i);
    }
    /* No row is longer than three times those eight cells, so these two need not wait for each
     * other. */
    return rays | (clear[3] & rays >> 8) | (clear[4] & rays >> 16);
}

/* Adding a bit to a run of ones carries to the end of the run and one place beyond. */
static ALWAYS_INLINE band rays_going_left(band rays, const struct terrain *terrain)
{
    band ice = terrain->ice;
    return rays | ((ice + (ice & rays)) ^ ice);
}

static ALWAYS_INLINE band rays_within_band(band rays, const band *clear, int way)
{
#pragma GCC unroll 3
    for (int i = 0; i < DOUBLINGS_IN_BAND; i++) {
        rays |= clear[i] & band_from_other_half(rays, i, way);
    }
    return rays;
}

static ALWAYS_INLINE void trace_upright_rays(const struct chain_bound *bound, band hits[][WAYS],
                                             band *down, band *up, int bands)
{
    FOR_EACH_BAND (i) {
        const struct terrain *terrain = &bound->terrain[i];
        up[i] = rays_within_band(hits[i][UP], terrain->clear_up, -1);
        if (i > 0) {
            band entering = band_spread_last_row(up[i - 1]);
            up[i] |= terrain->clear_up[DOUBLINGS_IN_BAND] & entering;
        }
        int j = bands - 1 - i;
        terrain = &bound->terrain[j];
        down[j] = rays_within_band(hits[j][DOWN], terrain->clear_down, 1);
        if (i > 0) {
            band entering = band_spread_first_row(down[j + 1]);
            down[j] |= terrain->clear_down[DOUBLINGS_IN_BAND] & entering;
        }
    }
}

/* `hits` are those of the level before, and become this level's. */
static ALWAYS_INLINE void build_level(const struct chain_bound *bound, struct bound_level *level,
                                      band hits[][WAYS], int bands)
{
    const band none = band_filled(0);
    const struct bound_level *two_before = level - 2;
    band down[MAX_BANDS];
    band up[MAX_BANDS];
    band on_down[MAX_BANDS]; /* blocks that are worth hitting from above */
    band on_up[MAX_BANDS];
    trace_upright_rays(bound, hits, down, up, bands);
    FOR_EACH_BAND (i) {
        band turning = vector_load(two_before->rays[ACROSS] + i * BAND_ROWS);
        on_down[i] = down[i] | turning;
        on_up[i] = up[i] | turning;
    }
    FOR_EACH_BAND (i) {
        const struct terrain *terrain = &bound->terrain[i];
        const band *leaving = terrain->leaving;
        int row = i * BAND_ROWS;
        band right = rays_going_right(hits[i][RIGHT], terrain);
        band left = rays_going_left(hits[i][LEFT], terrain);
        band rest = (right & leaving[RIGHT]) | (left & leaving[LEFT]) | (down[i] & leaving[DOWN]) |
                    (up[i] & leaving[UP]);
        vector_store(level->rays[ACROSS] + row, right | left);
        vector_store(level->rays[UPRIGHT] + row, down[i] | up[i]);

        band turning = vector_load(two_before->rays[UPRIGHT] + row);
        const band onward[WAYS] = {
            [RIGHT] = (right | turning) >> 1,
            [LEFT] = (left | turning) << 1,
            [DOWN] = band_from_below(on_down[i], i + 1 < bands ? on_down[i + 1] : none),
            [UP] = band_from_above(on_up[i], i > 0 ? on_up[i - 1] : none)};
#pragma GCC unroll 4
        for (int way = 0; way < WAYS; way++) {
            hits[i][way] = terrain->aiming[way] & (rest | onward[way]);
            vector_store(level->hits[way] + row, hits[i][way]);
        }
    }
}

/* Each level waits for the hits of the one before, so they stay in registers. */
static ALWAYS_INLINE struct bound_level *build_levels(const struct chain_bound *bound,
                                                      struct bound_level *level, int cost,
                                                      const struct throws *wanted, int bands)
{
    band hits[MAX_BANDS][WAYS];
    FOR_EACH_BAND (i) {
#pragma GCC unroll 4
        for (int way = 0; way < WAYS; way++) {
            hits[i][way] = vector_load(level->hits[way] + i * BAND_ROWS);
        }
    }
    for (int built = level->cost; built < cost;) {
        (++level)->cost = ++built;
        build_level(bound, level, hits, bands);
        if (wanted && any_hit_in(level, wanted)) {
            break;
        }
    }
    return level;
}

/* Runs `call(count)` with the number of bands as a constant, unless there can be too many. */
#define WITH_CONSTANT_BANDS(call, bands)                                                           \
    (MAX_BANDS > 6                    ? call(bands)                                                \
     : (bands) == 1                   ? call(1)                                                    \
     : (bands) == 2                   ? call(2)                                                    \
     : (bands) == 3 || MAX_BANDS == 3 ? call(3)                                                    \
     : (bands) == 4                   ? call(MAX_BANDS - 2)                                        \
     : (bands) == 5                   ? call(MAX_BANDS - 1)                                        \
                                      : call(MAX_BANDS))

/* Returns level 0, which is just the goal. */
static NEVER_INLINE struct bound_level *
bound_start(struct chain_bound *bound, const struct small_rink *rink, struct cell goal, int bands)
{
    bound->bands = bands;
    bound->levels[1].cost = 0;
#define PREPARE(bands) prepare_terrain(bound, rink->lines[ACROSS], goal, bands)
    WITH_CONSTANT_BANDS(PREPARE, bands);
    return &bound->levels[1];
}

/* Builds the levels after `level` up to that of `cost`, or until one holds any of the `wanted`
 * throws, which may be NULL. Returns the last. */
static NEVER_INLINE struct bound_level *bound_extend(const struct chain_bound *bound,
                                                     struct bound_level *level, int cost,
                                                     const struct throws *wanted)
{
#define BUILD(bands) build_levels(bound, level, cost, wanted, bands)
    return WITH_CONSTANT_BANDS(BUILD, bound->bands);
}

#endif
