/* The pass, written once and compiled for each kind of processor.
 *
 * Its commonest cheat is to stop at a block, and turn into a cell that it could open only by
 * breaking that block. A pivot is a block on which it cannot. A first pass treats the pivot as a
 * wall that stops nothing, and notes when the stone can get to it from each side, and when the
 * cells to the left and right of each such stop can be entered. Until it hits the pivot, a real
 * line of play is one of that pass's; and whatever its next throw enters was broken by then too. So
 * it hits the pivot, and leaves that stop in each direction, no sooner than those times say. Later
 * passes allow these things at just those times, and stay sound whatever other pivots there are. */
#ifndef THINICE_CURLING_BITBOARD_PASS_KERNEL_H
#define THINICE_CURLING_BITBOARD_PASS_KERNEL_H

#include "core/bits.h"
#include "curling/bitboard/throws.h"
#include "curling/rink/rink.h"

/* A cell of one of the sets, and the throw at which it joins that set. */
struct timed_cell {
    uint32_t *word;
    uint32_t bit;
    int time;
};

/* For each direction of a hit on a pivot: its stop, and the cells to either side of that. */
enum { PROBES_PER_HIT = 3, PROBES = DIRECTIONS * PROBES_PER_HIT };

/* What the passes so far allow of their pivots, and what this one notes of its own. */
struct pivot_times {
    struct timed_cell allowed[MOST_PIVOTS * DIRECTIONS * (DIRECTIONS + 1)];
    struct timed_cell probes[PROBES];
    int allowed_count, probe_count;
};

/* Returns the time of the next. */
static ALWAYS_INLINE int allow_what_is_due(const struct pivot_times *times, int now)
{
    int next = NEVER;
    for (int i = 0; i < times->allowed_count; i++) {
        const struct timed_cell *cell = &times->allowed[i];
        *cell->word |= cell->time == now ? cell->bit : 0;
        next = min_int(next, cell->time > now ? cell->time : NEVER);
    }
    return next;
}

/* Stores the hits in `earlier`, and says whether they were there already. */
static ALWAYS_INLINE bool repeats_hits(struct pass_sets *sets, cell_set *earlier, int now,
                                       struct set_shape shape)
{
    band new_hits = band_filled(0);
    FOR_EACH_VECTOR (i) {
        FOR_EACH_DIRECTION (direction) {
            band hits = hits_by(sets, now, direction)[i];
            new_hits |= now == THROWS_KEPT ? hits : hits ^ earlier[direction][i];
            earlier[direction][i] = hits;
        }
    }
    return vector_is_zero(new_hits);
}

/* Hits only grow, and a throw follows from those of the last few and from what the pivots allow. So
 * once THROWS_KEPT throws have brought nothing new of either, every later one is the same. */
static ALWAYS_INLINE struct pass_result
play_throws(struct pass_sets *sets, struct pivot_times *times, int limit, struct set_shape shape)
{
    cell_set earlier[DIRECTIONS];
    int last_due = 0, next_due = allow_what_is_due(times, 0);
    for (int now = 1; now <= limit; now++) {
        if (now == next_due) {
            last_due = now;
            next_due = allow_what_is_due(times, now);
        }
        if (play_throw(sets, now, shape)) {
            return (struct pass_result){now, now};
        }
        for (int i = 0; i < times->probe_count; i++) {
            struct timed_cell *probe = &times->probes[i];
            probe->time = min_int(probe->time, *probe->word & probe->bit ? now : NEVER);
        }
        if (now % THROWS_KEPT == 0 && repeats_hits(sets, earlier, now, shape) &&
            last_due <= now - THROWS_KEPT && next_due == NEVER) {
            return (struct pass_result){NEVER, now};
        }
    }
    return (struct pass_result){limit + 1, limit};
}

/* A cell off the board gets no bit, and so never joins. */
static struct timed_cell timed_cell(const struct bit_rink *rink, band *set, struct place cell,
                                    int time, struct set_shape shape)
{
    if (!bit_rink_contains(rink, cell)) {
        return (struct timed_cell){(uint32_t *)set, 0, NEVER};
    }
    return (struct timed_cell){word_of_cell(set, cell, shape), bit_of_cell(cell), time};
}

static ALWAYS_INLINE void watch_pivot(struct pivot_times *times, struct pass_sets *sets,
                                      const struct bit_rink *rink, struct place pivot,
                                      struct set_shape shape)
{
    FOR_EACH_VECTOR (i) {
        sets->stoppers[i] &= ~lone_cell(pivot, i, shape);
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct timed_cell *probes = times->probes + direction * PROBES_PER_HIT;
        struct place stop = place_toward(pivot, direction ^ 1);
        probes[0] = timed_cell(rink, sets->entered[direction], stop, NEVER, shape);
        for (int side = 1; side < PROBES_PER_HIT; side++) {
            int turn = direction ^ (side + 1);
            probes[side] =
                timed_cell(rink, sets->passable[turn], place_toward(stop, turn), NEVER, shape);
        }
    }
    times->probe_count = PROBES;
}

/* The pass that watched the pivot did not see the throws from `unseen` on. */
static ALWAYS_INLINE void allow_pivot(struct pivot_times *times, struct pass_sets *sets,
                                      const struct bit_rink *rink, struct place pivot, int unseen,
                                      struct set_shape shape)
{
    static const int DELAYS[DIRECTIONS] = {1, 2, 3, 3}; /* by how a throw differs from the hit */
    for (int next = 0; next < DIRECTIONS; next++) {
        int opens = NEVER;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const struct timed_cell *probes = times->probes + direction * PROBES_PER_HIT;
            int hit = min_int(probes[0].time, unseen), turn = next ^ direction;
            int leaves = max_int(hit + 1, turn < 2 ? 0 : min_int(probes[turn - 1].time, unseen));
            times->allowed[times->allowed_count++] = timed_cell(
                rink, sets->origins[next], place_toward(pivot, direction ^ 1), leaves, shape);
            opens = min_int(opens, hit + DELAYS[turn]);
        }
        times->allowed[times->allowed_count++] =
            timed_cell(rink, sets->ice[next], pivot, opens, shape);
    }
    times->probe_count = 0;
}

static ALWAYS_INLINE struct pass_result pass_in_shape(const struct bit_rink *rink,
                                                      struct place stone, int enough, int limit,
                                                      struct set_shape shape)
{
    struct pass_sets sets;
    struct pivot_times times;
    cell_set blocks;
    times.allowed_count = times.probe_count = 0;
    FOR_EACH_VECTOR (i) {
        sets.goal[i] = lone_cell(rink->goal, i, shape);
        sets.stoppers[i] = blocks[i] = gather_rows(rink->blocks + i, shape);
    }
    for (int next = 0, throws = 0;; next++) {
        bool is_last = next == rink->pivot_count;
        if (!is_last && !bit_rink_has_block(rink, rink->pivots[next])) {
            continue;
        }
        if (!is_last) {
            watch_pivot(&times, &sets, rink, rink->pivots[next], shape);
        }
        place_stone(&sets, blocks, stone, shape);
        struct pass_result result = play_throws(&sets, &times, limit, shape);
        throws += result.throws;
        if (is_last || result.arrival <= enough) {
            return (struct pass_result){is_last ? result.arrival : 1, throws};
        }
        allow_pivot(&times, &sets, rink, rink->pivots[next], result.arrival, shape);
    }
}

static ALWAYS_INLINE struct pass_result run_pass(const struct bit_rink *rink, struct place stone,
                                                 int enough, int limit)
{
    if (HAS_GENERIC_VECTORS && rink->columns > 32) {
        int vectors = (2 * rink->rows + VECTOR_LANES - 1) / VECTOR_LANES;
        return pass_in_shape(rink, stone, enough, limit, (struct set_shape){vectors, 2});
    }
    int vectors = (rink->rows + VECTOR_LANES - 1) / VECTOR_LANES;
    return vectors == 3 ? pass_in_shape(rink, stone, enough, limit, (struct set_shape){3, 1})
           : vectors == 4
               ? pass_in_shape(rink, stone, enough, limit, (struct set_shape){4, 1})
               : pass_in_shape(rink, stone, enough, limit, (struct set_shape){vectors, 1});
}

#endif
