/* A bone board is a layout and then a T. At the problem's sizes the solver says which T work; on
 * larger boards, where it could take any time, only a T that the range settles is used. */
#include "core/bits.h"
#include "generate/cases/layout.h"
#include "generate/cases/length_range.h"
#include "generate/cases/makers.h"

#include <stdlib.h>

enum { DRAWS_OF_STEPS = 12, UNAIDED_ATTEMPTS = 3 };

/* ---- Layouts --------------------------------------------------------------------------------- */

/* Walls off every second line but for one end, the ends alternating. */
static void lay_winding_corridor(thinice_board *board, struct random *random)
{
    bool across = random_chance(random, 50);
    int lines = across ? board->rows : board->columns;
    int length = across ? board->columns : board->rows;
    int gap = random_below(random, 2) * (length - 1);
    for (int line = 1; line < lines; line += 2, gap = length - 1 - gap) {
        for (int at = 0; at < length; at++) {
            put_wall(board, across ? line : at, across ? at : line, at != gap);
        }
    }
}

/* Two ways round leave a wide gap between the only two T that work. */
static void lay_ring(thinice_board *board)
{
    for (int row = 1; row < board->rows - 1; row++) {
        for (int column = 1; column < board->columns - 1; column++) {
            put_wall(board, row, column, true);
        }
    }
}

static void place_neighbours(thinice_board *board, struct random *random, place_picker *pick)
{
    put_cell(board, pick(board, random), THINICE_START);
    put_cell(board, random_neighbour(board, random, board->start), THINICE_GOAL);
}

static void lay_corridor(thinice_board *board, struct random *random)
{
    if (random_chance(random, 60)) {
        place_ends(board, random, random_corner);
        lay_winding_corridor(board, random);
    } else {
        place_neighbours(board, random, random_corner);
        lay_ring(board);
    }
}

static void lay_barrier(thinice_board *board, struct random *random, bool with_gap)
{
    struct place middle = {(board->start.row + board->goal.row) / 2,
                           (board->start.column + board->goal.column) / 2};
    int down = abs(board->start.row - board->goal.row);
    int across = abs(board->start.column - board->goal.column);
    if (max_int(down, across) < 2 || random_chance(random, 40)) {
        surround(board, random_chance(random, 50) ? board->start : board->goal);
    } else {
        for (int at = 0; at < max_int(board->rows, board->columns); at++) {
            put_wall(board, down > across ? middle.row : at, down > across ? at : middle.column,
                     true);
        }
    }
    if (with_gap) {
        carve_way(board, random);
    }
}

/* A few walls make the longest route hard to foresee; more would shrink the search. */
static void lay_hard(thinice_board *board, struct random *random)
{
    int most = max_int(1, board->rows * board->columns / 10);
    for (int walls = random_between(random, most / 3, most); walls > 0; walls--) {
        struct place place = random_place(board, random);
        put_wall(board, place.row, place.column, true);
    }
}

static void lay_out(thinice_board *board, struct random *random, const struct order *order)
{
    enum family family = order->family;
    if (family == FAMILY_CORRIDOR) {
        lay_corridor(board, random);
        return;
    }
    if (family == FAMILY_NEIGHBOURS || (family == FAMILY_EXTREME_STEPS && order->solvable)) {
        place_neighbours(board, random, random_place);
    } else {
        place_ends(board, random, family == FAMILY_CORNERS ? random_corner : random_place);
    }
    if (family == FAMILY_HARD) {
        lay_hard(board, random);
    } else if (family == FAMILY_FULLEST) {
        scatter_walls(board, random, 100, 100);
    } else if (family == FAMILY_BARRIER) {
        scatter_walls(board, random, 0, 15);
        lay_barrier(board, random, order->solvable);
    } else if (family != FAMILY_EMPTIEST && family != FAMILY_LONGEST) {
        scatter_walls(board, random, 0, 35);
    }
    if (order->solvable && (family == FAMILY_FULLEST || order->attempt >= UNAIDED_ATTEMPTS)) {
        carve_way(board, random);
    }
}

/* ---- Choosing T ------------------------------------------------------------------------------ */

/* Past the problem's largest board, T grows with the cells. */
long most_steps_generated(const struct problem *problem, struct board_size size)
{
    long more_cells =
        (long)size.rows * size.columns - (long)problem->max_rows * problem->max_columns;
    return problem->max_steps + (more_cells > 0 ? more_cells : 0);
}

struct choice {
    struct generator *generator;
    const struct order *order;
    thinice_board *board;
    struct length_range range;
    int longest;  /* the longest route known */
    int too_long; /* the least T above it that has the routes' parity and is known to fail */
};

/* Sets T, and returns its answer, THINICE_UNKNOWN or an error. */
static thinice_status try_steps(struct choice *choice, long steps)
{
    struct generator *generator = choice->generator;
    choice->board->steps = steps;
    thinice_status answer = length_range_answer(&choice->range, steps);
    if (answer != THINICE_UNKNOWN || !problem_admits(&generator->problem, choice->board)) {
        return answer;
    }
    if (!generator->solver) {
        generator->solver = thinice_solver_new();
    }
    return generator->solver ? thinice_solve(generator->solver, choice->board)
                             : THINICE_ERROR_MEMORY;
}

static thinice_status find_longest(struct choice *choice)
{
    choice->longest = choice->range.grown;
    choice->too_long = choice->range.bound + 2;
    for (int steps = choice->range.bound; steps > choice->longest; steps -= 2) {
        thinice_status answer = try_steps(choice, steps);
        if (answer == THINICE_SOLVED) {
            choice->longest = steps;
        } else if (answer == THINICE_IMPOSSIBLE) {
            choice->too_long = steps;
        } else {
            return answer == THINICE_UNKNOWN ? THINICE_OK : answer;
        }
    }
    return THINICE_OK;
}

/* Most of these have the parity of a route, so that few are refuted at a glance. */
static int draw_any_steps(const struct choice *choice, int limit)
{
    struct random *random = &choice->generator->random;
    const struct length_range *range = &choice->range;
    int roll = random_below(random, 10);
    if (roll < 2) {
        return random_between(random, 1, limit);
    }
    int steps = random_between(random, 1, range->open_cells);
    return roll < 4 ? steps : steps + (steps + range->shortest) % 2;
}

static int draw_steps(const struct choice *choice, int limit)
{
    struct random *random = &choice->generator->random;
    const struct length_range *range = &choice->range;
    bool solvable = choice->order->solvable;
    switch (choice->order->family) {
    case FAMILY_EXTREME_STEPS:
        return solvable || random_chance(random, 20) ? 1 : limit - random_chance(random, 25);
    case FAMILY_NEAR_SHORTEST:
        return range->shortest + random_between(random, -2, 2);
    case FAMILY_NEAR_LONGEST:
    case FAMILY_CORRIDOR:
        return (solvable ? choice->longest : choice->too_long - 2) + random_between(random, -2, 2);
    case FAMILY_LONGEST:
        return solvable ? choice->longest : range->open_cells + random_between(random, -1, 1);
    case FAMILY_HARD:
        return solvable ? choice->longest : choice->too_long;
    default:
        return solvable ? choice->longest -
                              2 * random_between(random, 0, (choice->longest - range->shortest) / 2)
                        : draw_any_steps(choice, limit);
    }
}

/* What the family asks beyond the answer. It is waived where it seems not to come. */
static bool suits_family(const struct choice *choice)
{
    const struct length_range *range = &choice->range;
    const struct order *order = choice->order;
    if (order->attempt >= (problem_admits(&choice->generator->problem, choice->board) ? 24 : 4)) {
        return true;
    }
    switch (order->family) {
    case FAMILY_LONGEST:
        return !order->solvable || choice->longest == range->open_cells - 1;
    case FAMILY_HARD: /* counting the open cells must not refute it */
        return range->connected && choice->board->steps < range->open_cells &&
               4 * choice->longest >= 3 * range->open_cells;
    case FAMILY_NEAR_SHORTEST:
    case FAMILY_NEAR_LONGEST:
        return range->connected;
    case FAMILY_BARRIER:
        return range->connected == order->solvable;
    default:
        return true;
    }
}

thinice_status make_bone_board(struct generator *generator, const struct order *order,
                               thinice_board *board, bool *fits)
{
    lay_out(board, &generator->random, order);
    struct choice choice = {.generator = generator, .order = order, .board = board};
    thinice_status status = measure_range(board, &generator->scratch, &choice.range);
    if (status == THINICE_OK) {
        status = find_longest(&choice);
    }
    int limit = (int)most_steps_generated(&generator->problem, order->size);
    thinice_status wanted = order->solvable ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
    for (int draw = 0; draw < DRAWS_OF_STEPS && status >= 0 && status != wanted; draw++) {
        status = try_steps(&choice, max_int(1, min_int(limit, draw_steps(&choice, limit))));
    }
    *fits = status == wanted && suits_family(&choice);
    return status < 0 ? status : THINICE_OK;
}
