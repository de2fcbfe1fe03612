/* The pass plays a looser game, in which a hit block both stays, to be hit again, and opens, to be
 * slid across. A throw may enter a block's cell once two things have happened: the stone has got
 * to the cell before it, and the block was hit at least
 *
 *   1 throw earlier,  in the same direction; or
 *   2 throws earlier, in the opposite one, as the stone must first cross to the other side; or
 *   3 throws earlier, at right angles, as it must move along both axes to get beside the block.
 *
 * A real throw meets both conditions for every broken block that it enters. So, by induction on the
 * throws, whatever a real line of play does at some throw the pass does no later; and if the pass
 * never reaches the goal, no route does. */
#include "curling/bounds/forward.h"

#include "core/bits.h"

#include <string.h>

enum { WORK_PER_HIT = 2, MARKS_CLEARED_PER_HIT = 64 };

bool forward_init(struct forward *forward, const struct rink *rink)
{
    struct budget *budget = rink->budget;
    *forward = (struct forward){.rink = rink, .origin = rink->start};
    forward->marks = budget_try_alloc(budget, (size_t)rink->cells, sizeof *forward->marks);
    forward->times = budget_try_resize(budget, NULL, (size_t)rink->cells, sizeof *forward->times);
    forward->hits =
        budget_try_resize(budget, NULL, (size_t)rink->blocks * DIRECTIONS, sizeof *forward->hits);
    if (!forward->marks || !forward->times || !forward->hits) {
        forward_release(forward);
        return false;
    }
    return true;
}

void forward_release(struct forward *forward)
{
    budget_free(forward->rink->budget, forward->marks);
    budget_free(forward->rink->budget, forward->times);
    budget_free(forward->rink->budget, forward->hits);
}

static void clear_around(struct forward *forward, int cell)
{
    forward->marks[cell] = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        forward->marks[cell + forward->rink->step[direction]] = 0;
    }
}

/* Every mark is on or next to a cell where the stone landed, so a small pass is cheap to clear. */
static void clear_marks(struct forward *forward)
{
    const struct rink *rink = forward->rink;
    if (forward->hit_count >= rink->cells / MARKS_CLEARED_PER_HIT) {
        memset(forward->marks, 0, (size_t)rink->cells * sizeof *forward->marks);
    } else {
        clear_around(forward, forward->origin);
        for (int i = 0; i < forward->hit_count; i++) {
            clear_around(forward, rink_landing(rink, forward->hits[i]));
        }
    }
    forward->hit_count = 0;
}

/* Sets one of the two marks that an entry needs, and says whether that completes the pair. */
static ALWAYS_INLINE bool enters(struct forward *forward, int block, int direction, int mark)
{
    int before = forward->marks[block];
    forward->marks[block] = (uint16_t)(before | mark << direction);
    int other = (MARK_REACHED | MARK_OPEN) ^ mark;
    if ((before >> direction & (mark | other)) != other) {
        return false;
    }
    forward->times[block].entry[direction] = forward->now;
    return true;
}

static ALWAYS_INLINE void slide(struct forward *forward, int cell, int direction)
{
    do {
        cell = rink_stop(forward->rink, cell, direction);
        if (forward->rink->ground[cell] != BLOCK) {
            if (cell == forward->rink->goal) {
                forward->arrival = min_int(forward->arrival, forward->now);
            }
            return;
        }
        if (forward->marks[cell] & (MARK_HIT << direction)) {
            return;
        }
        forward->marks[cell] |= (uint16_t)(MARK_HIT << direction);
        forward->times[cell].hit[direction] = forward->now;
        forward->hits[forward->hit_count++] = hit_of(cell, direction);
    } while (enters(forward, cell, direction, MARK_REACHED));
}

static ALWAYS_INLINE void open_block(struct forward *forward, int block, int direction)
{
    if (enters(forward, block, direction, MARK_OPEN)) {
        slide(forward, block, direction);
    }
}

static ALWAYS_INLINE void throw_towards(struct forward *forward, int cell, int direction)
{
    int neighbour = cell + forward->rink->step[direction];
    if (forward->rink->ground[neighbour] != BLOCK) {
        slide(forward, cell, direction);
    } else if (enters(forward, neighbour, direction, MARK_REACHED)) {
        slide(forward, neighbour, direction);
    }
}

static void throw_from(struct forward *forward, int cell)
{
    if (!(forward->marks[cell] & MARK_STOOD)) {
        forward->marks[cell] |= MARK_STOOD;
        throw_towards(forward, cell, UP);
        throw_towards(forward, cell, DOWN);
        throw_towards(forward, cell, LEFT);
        throw_towards(forward, cell, RIGHT);
    }
}

/* The hits of n throws ago are those from since[n] up to since[n - 1]. */
static void play_throw(struct forward *forward, const int since[4])
{
    const int *hits = forward->hits;
    for (int i = since[3]; i < since[2]; i++) {
        open_block(forward, hit_block(hits[i]), hit_direction(hits[i]) ^ 2);
        open_block(forward, hit_block(hits[i]), hit_direction(hits[i]) ^ 3);
    }
    for (int i = since[2]; i < since[1]; i++) {
        open_block(forward, hit_block(hits[i]), hit_direction(hits[i]) ^ 1);
    }
    for (int i = since[1]; i < since[0]; i++) {
        open_block(forward, hit_block(hits[i]), hit_direction(hits[i]));
        throw_from(forward, rink_landing(forward->rink, hits[i]));
    }
}

static void run(struct forward *forward, int origin, int limit, bool stop_at_goal)
{
    clear_marks(forward);
    forward->origin = origin;
    forward->arrival = NEVER;
    forward->now = 1;
    throw_from(forward, origin);
    int since[4] = {0};
    for (;;) {
        since[3] = since[2];
        since[2] = since[1];
        since[1] = since[0];
        since[0] = forward->hit_count;
        forward->died_out = since[3] == since[0];
        uint64_t work = 1 + (uint64_t)(since[0] - since[1]) * WORK_PER_HIT;
        if (!budget_spend(forward->rink->budget, work) || forward->died_out ||
            forward->now >= limit || (stop_at_goal && forward->arrival != NEVER)) {
            return;
        }
        forward->now++;
        play_throw(forward, since);
    }
}

void forward_run(struct forward *forward, int origin, int limit)
{
    run(forward, origin, limit, false);
}

void forward_run_to_goal(struct forward *forward, int origin, int limit)
{
    run(forward, origin, limit, true);
}
