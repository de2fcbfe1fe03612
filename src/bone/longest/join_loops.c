#include "bone/longest/join_loops.h"

enum {
    WINDOW_ALLOWANCE = 300000,
    LEAST_SIDE = 4, /* of a window on open floor */
    MOST_SIDE = 6,
    MOST_SPARSENESS = 40,
    PASSES_PER_EFFORT = 4,
    IN_WINDOW = 1 << WAYS,
    /* The door's missing edge leads to the start, as a fifth way that is its own opposite. */
    WAY_ROUND = WAYS
};

struct window {
    int top, left, rows, columns;
};

/* Follows the cover from a cell of the window, outward, to where it comes back in. */
struct tracer {
    int origin, cell, way;
};

/* On open floor a cell has two ways more than a corridor needs. This is the square root of how
 * much rarer such forks are here, in tenths. */
static int measure_sparseness(const struct maze *maze)
{
    int64_t forks = 0;
    int64_t cells = 0;
    for (int cell = 0; cell < maze->size; cell++) {
        forks += max_int(count_ways(maze->exits[cell]) - 2, 0);
        cells += maze->exits[cell] != 0;
    }
    int tenths = 10;
    while (tenths < MOST_SPARSENESS && forks * tenths * tenths < 2 * cells * 10 * 10) {
        tenths++;
    }
    return tenths;
}

bool mender_open(struct mender *mender, struct cover *cover, struct patch *patch)
{
    const struct maze *maze = cover->maze;
    *mender = (struct mender){.cover = cover,
                              .patch = patch,
                              .pool = {.budget = maze->budget},
                              .sparseness = measure_sparseness(maze)};
    int most_cells = min_int(maze->size, PATCH_MOST_CELLS);
    mender->cells = pool_take(&mender->pool, most_cells, sizeof(int));
    mender->tracers = pool_take(&mender->pool, most_cells, sizeof(struct tracer));
    return !mender->pool.failed;
}

void mender_close(struct mender *mender)
{
    pool_release(&mender->pool);
}

static unsigned ways_of_loop(const struct cover *cover, int cell)
{
    return cover->edges[cell] | (unsigned)maze_is_end(cover->maze, cell) << WAY_ROUND;
}

static unsigned ways_within(const struct mender *mender, int cell)
{
    const struct maze *maze = mender->cover->maze;
    unsigned within = 0;
    for (int way = 0; way < WAYS; way++) {
        if (has_way(maze->exits[cell], way) && mender->patch->exits[cell + maze->offsets[way]]) {
            within |= way_bit(way);
        }
    }
    return within;
}

/* Lists the cells along the window's longer side, so that the frontier spans the shorter. */
static void list_cells(struct mender *mender, struct window window)
{
    const struct maze *maze = mender->cover->maze;
    bool by_rows = window.rows >= window.columns;
    int across = by_rows ? window.columns : window.rows;
    mender->cell_count = 0;
    for (int i = 0; i < window.rows * window.columns; i++) {
        int row = window.top + (by_rows ? i / across : i % across);
        int column = window.left + (by_rows ? i % across : i / across);
        int cell = row * maze->stride + column;
        if (maze->exits[cell]) {
            mender->cells[mender->cell_count++] = cell;
            mender->patch->exits[cell] = IN_WINDOW;
        }
    }
    budget_spend(maze->budget, (uint64_t)window.rows * (uint64_t)window.columns);
}

/* Builds the window's nodes, and a tracer for each edge by which the cover leaves. A cell with two
 * such edges cannot change, so it counts as outside. */
static void build_window(struct mender *mender)
{
    uint8_t *exits = mender->patch->exits;
    for (int i = 0; i < mender->cell_count; i++) {
        int cell = mender->cells[i];
        unsigned outward = ways_of_loop(mender->cover, cell) & ~ways_within(mender, cell);
        if (without_lowest_bit(outward)) {
            exits[cell] = 0;
        }
    }
    network_begin(&mender->patch->network, exits);
    mender->tracer_count = 0;
    for (int i = 0; i < mender->cell_count; i++) {
        int cell = mender->cells[i];
        if (!exits[cell]) {
            continue;
        }
        exits[cell] = (uint8_t)(IN_WINDOW | ways_within(mender, cell));
        unsigned outward = ways_of_loop(mender->cover, cell) & ~ways_within(mender, cell);
        network_offer(&mender->patch->network, cell, outward != 0);
        if (outward) {
            mender->tracers[mender->tracer_count++] =
                (struct tracer){cell, cell, lowest_bit_index(outward)};
        }
    }
}

/* True once the tracer is back in the window. */
static bool advance(const struct mender *mender, struct tracer *tracer, int steps)
{
    const struct maze *maze = mender->cover->maze;
    for (int i = 0; i < steps; i++) {
        bool round = tracer->way == WAY_ROUND;
        int came_from = round ? WAY_ROUND : opposite_way(tracer->way);
        tracer->cell = round ? maze->start + maze->door - tracer->cell
                             : tracer->cell + maze->offsets[tracer->way];
        if (mender->patch->exits[tracer->cell]) {
            return true;
        }
        tracer->way =
            lowest_bit_index(ways_of_loop(mender->cover, tracer->cell) ^ way_bit(came_from));
    }
    return false;
}

/* The tracers take turns, and the last two must meet, so the longest path is never followed. */
static bool pair_tracers(struct mender *mender)
{
    enum { STRIDE = 8 };
    struct network *network = &mender->patch->network;
    struct tracer *tracers = mender->tracers;
    for (int unpaired = mender->tracer_count, i = 0; unpaired > 0; i++) {
        i = i < mender->tracer_count ? i : 0;
        if (network->nodes[network_node_on(network, tracers[i].origin)].partner != NONE) {
            tracers[i] = tracers[--mender->tracer_count];
        } else if (mender->tracer_count == 2 && unpaired == 2) {
            network_pair(network, tracers[0].origin, tracers[1].origin);
            unpaired -= 2;
        } else if (advance(mender, &tracers[i], STRIDE)) {
            network_pair(network, tracers[i].origin, tracers[i].cell);
            unpaired -= 2;
        }
        if (!budget_spend(mender->pool.budget, STRIDE / 2)) {
            return false;
        }
    }
    return true;
}

/* A stretch of about `length` that holds `centre`, within 0 to `limit`. */
static void place_side(struct random *random, int centre, int limit, int *first, int *length)
{
    *length = min_int(*length, limit);
    int offset = *length / 4 + random_below(random, (*length + 1) / 2);
    *first = max_int(0, min_int(centre - offset, limit - *length));
}

static void redraw_around(struct mender *mender, int cell, int loop_cost)
{
    const struct maze *maze = mender->cover->maze;
    struct random *random = &mender->patch->random;
    int side = random_between(random, LEAST_SIDE, MOST_SIDE);
    side = min_int(side, random_between(random, LEAST_SIDE, MOST_SIDE + 1));
    int width = side * mender->sparseness / 10;
    int length = min_int(width * 3 / 2, PATCH_MOST_CELLS / width);
    bool upright = random_below(random, 2);
    struct window window = {.rows = upright ? length : width, .columns = upright ? width : length};
    place_side(random, cell / maze->stride, maze->rows, &window.top, &window.rows);
    place_side(random, cell % maze->stride, maze->stride, &window.left, &window.columns);
    list_cells(mender, window);
    build_window(mender);
    if (pair_tracers(mender)) {
        patch_solve(mender->patch, loop_cost, WINDOW_ALLOWANCE, mender->cover->edges);
    }
    for (int i = 0; i < mender->cell_count; i++) {
        mender->patch->exits[mender->cells[i]] = 0;
    }
}

/* 2 for a cell beside another loop, 1 for a cell beside a free one, and otherwise 0. */
static int promise_of(const struct cover *cover, int cell)
{
    int promise = 0;
    for (unsigned ways = cover->maze->exits[cell]; ways; ways &= ways - 1) {
        int other = cover->loop_of[cell + cover->maze->offsets[lowest_bit_index(ways)]];
        if (other != cover->loop_of[cell]) {
            promise = max_int(promise, other == NONE ? 1 : 2);
        }
    }
    return promise;
}

/* A random cell of the loop, the likelier the more it promises. */
static int cell_to_mend(struct mender *mender, int loop)
{
    static const int WEIGHTS[] = {0, 1, 8};
    const struct cover *cover = mender->cover;
    const int *cells = cover->cells + cover->loops[loop].first;
    int chosen = cells[0];
    int total = 0;
    for (int i = 0; i < cover->loops[loop].size; i++) {
        int weight = WEIGHTS[promise_of(cover, cells[i])];
        total += weight;
        if (weight > 0 && random_below(&mender->patch->random, total) < weight) {
            chosen = cells[i];
        }
    }
    budget_spend(mender->pool.budget, (uint64_t)cover->loops[loop].size);
    return chosen;
}

static bool tidy(struct cover *cover, long steps)
{
    cover_trace(cover);
    cover_join_neighbours(cover);
    return cover_route_steps(cover) >= steps;
}

bool mend_loops(struct mender *mender, long steps, int loop_cost, int passes)
{
    struct cover *cover = mender->cover;
    struct budget *budget = mender->pool.budget;
    bool long_enough = cover_route_steps(cover) >= steps;
    for (int pass = 0; pass < passes && !long_enough && cover->loop_count > 1; pass++) {
        for (int loop = 1; loop < cover->loop_count && !budget_stopped(budget); loop++) {
            int cell = cell_to_mend(mender, loop);
            redraw_around(mender, cell, loop_cost);
        }
        if (budget_stopped(budget)) {
            return false;
        }
        long_enough = tidy(cover, steps);
    }
    return long_enough;
}

/* Redraws a window on each free fork that no earlier window has covered, making no new loop. */
static bool mend_gaps(struct mender *mender, long steps)
{
    struct cover *cover = mender->cover;
    const struct maze *maze = cover->maze;
    for (int cell = 0; cell < maze->size && !budget_stopped(maze->budget); cell++) {
        if (count_ways(maze->exits[cell]) > 2 && cover->loop_of[cell] != 0 && !cover->edges[cell]) {
            redraw_around(mender, cell, PATCH_MOST_CELLS);
        }
    }
    return tidy(cover, steps);
}

bool mend_cover(struct mender *mender, long steps, int effort)
{
    struct cover *cover = mender->cover;
    struct budget *budget = mender->pool.budget;
    bool long_enough = tidy(cover, steps);
    for (int loop_cost = 1; loop_cost < 2 * PATCH_MOST_CELLS && !long_enough;
         loop_cost = 2 * loop_cost + 1) {
        long_enough = mend_loops(mender, steps, loop_cost, PASSES_PER_EFFORT * effort);
    }
    for (int pass = 0; pass < effort && !long_enough && !budget_stopped(budget); pass++) {
        long_enough = mend_gaps(mender, steps);
    }
    return long_enough;
}
