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

struct redrawn_area {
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

bool joiner_open(struct joiner *joiner, struct cover *cover, struct window *window)
{
    const struct maze *maze = cover->maze;
    *joiner = (struct joiner){.cover = cover,
                              .window = window,
                              .arena = {.budget = maze->budget},
                              .sparseness = measure_sparseness(maze)};
    int most_cells = min_int(maze->size, WINDOW_MOST_CELLS);
    joiner->cells = arena_take(&joiner->arena, most_cells, sizeof(int));
    joiner->tracers = arena_take(&joiner->arena, most_cells, sizeof(struct tracer));
    return !joiner->arena.failed;
}

void joiner_close(struct joiner *joiner)
{
    arena_release(&joiner->arena);
}

static unsigned ways_of_loop(const struct cover *cover, int cell)
{
    return cover->edges[cell] | (unsigned)maze_is_end(cover->maze, cell) << WAY_ROUND;
}

static unsigned ways_within(const struct joiner *joiner, int cell)
{
    const struct maze *maze = joiner->cover->maze;
    unsigned within = 0;
    for (int way = 0; way < WAYS; way++) {
        if (has_way(maze->exits[cell], way) && joiner->window->exits[cell + maze->offsets[way]]) {
            within |= way_bit(way);
        }
    }
    return within;
}

/* Lists the cells along the window's longer side, so that the frontier spans the shorter. */
static void list_cells(struct joiner *joiner, struct redrawn_area area)
{
    const struct maze *maze = joiner->cover->maze;
    bool by_rows = area.rows >= area.columns;
    int across = by_rows ? area.columns : area.rows;
    joiner->cell_count = 0;
    for (int i = 0; i < area.rows * area.columns; i++) {
        int row = area.top + (by_rows ? i / across : i % across);
        int column = area.left + (by_rows ? i % across : i / across);
        int cell = row * maze->stride + column;
        if (maze->exits[cell]) {
            joiner->cells[joiner->cell_count++] = cell;
            joiner->window->exits[cell] = IN_WINDOW;
        }
    }
    budget_spend(maze->budget, (uint64_t)area.rows * (uint64_t)area.columns);
}

/* Builds the window's nodes, and a tracer for each edge by which the cover leaves. A cell with two
 * such edges cannot change, so it counts as outside. */
static void build_window(struct joiner *joiner)
{
    uint8_t *exits = joiner->window->exits;
    for (int i = 0; i < joiner->cell_count; i++) {
        int cell = joiner->cells[i];
        unsigned outward = ways_of_loop(joiner->cover, cell) & ~ways_within(joiner, cell);
        if (without_lowest_bit(outward)) {
            exits[cell] = 0;
        }
    }
    junction_graph_begin(&joiner->window->graph, exits);
    joiner->tracer_count = 0;
    for (int i = 0; i < joiner->cell_count; i++) {
        int cell = joiner->cells[i];
        if (!exits[cell]) {
            continue;
        }
        exits[cell] = (uint8_t)(IN_WINDOW | ways_within(joiner, cell));
        unsigned outward = ways_of_loop(joiner->cover, cell) & ~ways_within(joiner, cell);
        junction_graph_offer(&joiner->window->graph, cell, outward != 0);
        if (outward) {
            joiner->tracers[joiner->tracer_count++] =
                (struct tracer){cell, cell, lowest_bit_index(outward)};
        }
    }
}

/* True once the tracer is back in the window. */
static bool advance(const struct joiner *joiner, struct tracer *tracer, int steps)
{
    const struct maze *maze = joiner->cover->maze;
    for (int i = 0; i < steps; i++) {
        bool round = tracer->way == WAY_ROUND;
        int came_from = round ? WAY_ROUND : opposite_way(tracer->way);
        tracer->cell = round ? maze->start + maze->door - tracer->cell
                             : tracer->cell + maze->offsets[tracer->way];
        if (joiner->window->exits[tracer->cell]) {
            return true;
        }
        tracer->way =
            lowest_bit_index(ways_of_loop(joiner->cover, tracer->cell) ^ way_bit(came_from));
    }
    return false;
}

/* The tracers take turns, and the last two must meet, so the longest path is never followed. */
static bool pair_tracers(struct joiner *joiner)
{
    enum { STRIDE = 8 };
    struct junction_graph *graph = &joiner->window->graph;
    struct tracer *tracers = joiner->tracers;
    for (int unpaired = joiner->tracer_count, i = 0; unpaired > 0; i++) {
        i = i < joiner->tracer_count ? i : 0;
        if (graph->nodes[junction_graph_node_on(graph, tracers[i].origin)].partner != NONE) {
            tracers[i] = tracers[--joiner->tracer_count];
        } else if (joiner->tracer_count == 2 && unpaired == 2) {
            junction_graph_pair(graph, tracers[0].origin, tracers[1].origin);
            unpaired -= 2;
        } else if (advance(joiner, &tracers[i], STRIDE)) {
            junction_graph_pair(graph, tracers[i].origin, tracers[i].cell);
            unpaired -= 2;
        }
        if (!budget_spend(joiner->arena.budget, STRIDE / 2)) {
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

static void redraw_around(struct joiner *joiner, int cell, int loop_cost)
{
    const struct maze *maze = joiner->cover->maze;
    struct random *random = &joiner->window->random;
    int side = random_between(random, LEAST_SIDE, MOST_SIDE);
    side = min_int(side, random_between(random, LEAST_SIDE, MOST_SIDE + 1));
    int width = side * joiner->sparseness / 10;
    int length = min_int(width * 3 / 2, WINDOW_MOST_CELLS / width);
    bool upright = random_below(random, 2);
    struct redrawn_area area = {.rows = upright ? length : width,
                                .columns = upright ? width : length};
    place_side(random, cell / maze->stride, maze->rows, &area.top, &area.rows);
    place_side(random, cell % maze->stride, maze->stride, &area.left, &area.columns);
    list_cells(joiner, area);
    build_window(joiner);
    if (pair_tracers(joiner)) {
        window_solve(joiner->window, loop_cost, WINDOW_ALLOWANCE, joiner->cover->edges);
    }
    for (int i = 0; i < joiner->cell_count; i++) {
        joiner->window->exits[joiner->cells[i]] = 0;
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
static int cell_to_join(struct joiner *joiner, int loop)
{
    static const int WEIGHTS[] = {0, 1, 8};
    const struct cover *cover = joiner->cover;
    const int *cells = cover->cells + cover->loops[loop].first;
    int chosen = cells[0];
    int total = 0;
    for (int i = 0; i < cover->loops[loop].size; i++) {
        int weight = WEIGHTS[promise_of(cover, cells[i])];
        total += weight;
        if (weight > 0 && random_below(&joiner->window->random, total) < weight) {
            chosen = cells[i];
        }
    }
    budget_spend(joiner->arena.budget, (uint64_t)cover->loops[loop].size);
    return chosen;
}

static bool tidy(struct cover *cover, long steps)
{
    cover_trace(cover);
    cover_join_neighbours(cover);
    return cover_route_steps(cover) >= steps;
}

bool join_loops(struct joiner *joiner, long steps, int loop_cost, int passes)
{
    struct cover *cover = joiner->cover;
    struct budget *budget = joiner->arena.budget;
    bool long_enough = cover_route_steps(cover) >= steps;
    for (int pass = 0; pass < passes && !long_enough && cover->loop_count > 1; pass++) {
        for (int loop = 1; loop < cover->loop_count && !budget_stopped(budget); loop++) {
            int cell = cell_to_join(joiner, loop);
            redraw_around(joiner, cell, loop_cost);
        }
        if (budget_stopped(budget)) {
            return false;
        }
        long_enough = tidy(cover, steps);
    }
    return long_enough;
}

/* Redraws a window on each free fork that no earlier window has covered, making no new loop. */
static bool fill_gaps(struct joiner *joiner, long steps)
{
    struct cover *cover = joiner->cover;
    const struct maze *maze = cover->maze;
    for (int cell = 0; cell < maze->size && !budget_stopped(maze->budget); cell++) {
        if (count_ways(maze->exits[cell]) > 2 && cover->loop_of[cell] != 0 && !cover->edges[cell]) {
            redraw_around(joiner, cell, WINDOW_MOST_CELLS);
        }
    }
    return tidy(cover, steps);
}

bool join_cover(struct joiner *joiner, long steps, int effort)
{
    struct cover *cover = joiner->cover;
    struct budget *budget = joiner->arena.budget;
    bool long_enough = tidy(cover, steps);
    for (int loop_cost = 1; loop_cost < 2 * WINDOW_MOST_CELLS && !long_enough;
         loop_cost = 2 * loop_cost + 1) {
        long_enough = join_loops(joiner, steps, loop_cost, PASSES_PER_EFFORT * effort);
    }
    for (int pass = 0; pass < effort && !long_enough && !budget_stopped(budget); pass++) {
        long_enough = fill_gaps(joiner, steps);
    }
    return long_enough;
}
