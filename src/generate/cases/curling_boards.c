/* A curling board is a layout of blocks and a start. The goal goes last, on a cell that a distance
 * search shows to have the answer wanted. */
#include "core/bits.h"
#include "generate/cases/makers.h"
#include "generate/cases/throw_distances.h"

#include <stdlib.h>

enum {
    PATIENT_ATTEMPTS = 24,
    THICKEST_LIMIT = JUDGE_CURLING_MAX_THROWS /* with more throws, a hard layout is sparse */
};

/* ---- Layouts --------------------------------------------------------------------------------- */

/* Clears a whole line, with the start at one end and a block, which may become the goal, at the
 * other. Returns that end. */
static struct place lay_long_slide(thinice_board *board, struct random *random)
{
    bool across =
        board->rows == board->columns ? random_chance(random, 50) : board->columns > board->rows;
    struct place start = random_place(board, random);
    struct place end = start;
    int length = across ? board->columns : board->rows;
    for (int at = 0; at < length; at++) {
        put_wall(board, across ? start.row : at, across ? at : start.column, false);
    }
    int first = random_below(random, 2) * (length - 1);
    *(across ? &start.column : &start.row) = first;
    *(across ? &end.column : &end.row) = length - 1 - first;
    put_cell(board, start, THINICE_START);
    put_cell(board, end, THINICE_WALL);
    return end;
}

/* Blocks around the rim keep the stone in play. */
static void lay_rim(thinice_board *board, int thickness)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            int down = min_int(row, board->rows - 1 - row);
            int across = min_int(column, board->columns - 1 - column);
            if ((down < thickness && board->rows > 4 * thickness) ||
                (across < thickness && board->columns > 4 * thickness)) {
                put_wall(board, row, column, true);
            }
        }
    }
}

/* With many throws, a block or two in each line is as much as any search gets through. */
static void lay_hard(thinice_board *board, struct random *random, int limit)
{
    int side = (board->rows + board->columns) / 2;
    if (limit > THICKEST_LIMIT) {
        scatter_walls(board, random, min_int(30, 200 / side), min_int(40, 350 / side));
    } else {
        scatter_walls(board, random, 8, 15);
        lay_rim(board, random_between(random, 1, 2));
    }
    struct place start;
    start.row = random_between(random, board->rows / 3, 2 * board->rows / 3);
    start.column = random_between(random, board->columns / 3, 2 * board->columns / 3);
    put_cell(board, start, THINICE_START);
}

static void clear_beside_start(thinice_board *board, struct random *random)
{
    struct place beside = random_neighbour(board, random, board->start);
    put_wall(board, beside.row, beside.column, false);
}

/* Returns the one place that the goal must take, or the start if there is a choice. */
static struct place lay_out(struct generator *generator, thinice_board *board,
                            const struct order *order)
{
    struct random *random = &generator->random;
    place_picker *pick = order->family == FAMILY_CORNERS ? random_corner : random_place;
    put_cell(board, pick(board, random), THINICE_START);
    switch (order->family) {
    case FAMILY_EMPTIEST:
        scatter_walls(board, random, 0, order->solvable && random_chance(random, 50) ? 4 : 0);
        break;
    case FAMILY_FULLEST:
        scatter_walls(board, random, 100, 100);
        if (random_chance(random, order->solvable ? 80 : 40)) {
            clear_beside_start(board, random);
        }
        break;
    case FAMILY_LONGEST: {
        scatter_walls(board, random, 5, 50);
        struct place end = lay_long_slide(board, random);
        return order->solvable && random_chance(random, 50) ? end : board->start;
    }
    case FAMILY_HARD:
        lay_hard(board, random, generator->problem.max_throws);
        break;
    case FAMILY_UNDER_LIMIT:
    case FAMILY_AT_LIMIT:
    case FAMILY_OVER_LIMIT: /* on a thin board only a tunnel is long enough */
        scatter_walls(board, random, 25, 60);
        if (min_int(board->rows, board->columns) < 4 && random_chance(random, 70)) {
            put_cell(board, random_corner(board, random), THINICE_START);
            scatter_walls(board, random, 60, 100);
        } else if (generator->most_positions > 0 && order->attempt % 4 != 0) {
            /* Away from the edges, a deep optimum comes with too many lines of play. */
            put_cell(board, random_corner(board, random), THINICE_START);
            scatter_walls(board, random, 60, 90);
        }
        clear_beside_start(board, random);
        break;
    default:
        scatter_walls(board, random, 8, 55);
    }
    return board->start;
}

/* ---- Choosing the goal ----------------------------------------------------------------------- */

/* The optimum to aim at; limit + 1 stands for any that is over the limit. */
static int draw_throws(struct random *random, const struct order *order, int limit)
{
    switch (order->family) {
    case FAMILY_UNDER_LIMIT:
        return limit - 1;
    case FAMILY_AT_LIMIT:
        return limit;
    case FAMILY_OVER_LIMIT:
        return limit + 1;
    default:
        return order->solvable
                   ? random_between(random, order->family == FAMILY_HARD ? limit - 2 : 1, limit)
                   : limit + 1;
    }
}

static bool is_walled_in(const struct grid *grid, int cell)
{
    return grid->cells[cell - 1] != GRID_FLOOR && grid->cells[cell + 1] != GRID_FLOOR &&
           grid->cells[cell - grid->stride] != GRID_FLOOR &&
           grid->cells[cell + grid->stride] != GRID_FLOOR;
}

static bool suits_family(const thinice_board *board, const struct grid *grid, enum family family,
                         struct place goal)
{
    int down = abs(goal.row - board->start.row);
    int across = abs(goal.column - board->start.column);
    switch (family) {
    case FAMILY_CORNERS:
        return (goal.row == 0 || goal.row == board->rows - 1) &&
               (goal.column == 0 || goal.column == board->columns - 1);
    case FAMILY_NEIGHBOURS:
        return down + across <= 2;
    case FAMILY_BARRIER:
        return is_walled_in(grid, grid_index(grid, goal));
    default:
        return true;
    }
}

/* How well a goal does, lowest best: the answer matters most, then the family, then the optimum.
 */
enum { WRONG_ANSWER = 1024, WRONG_FAMILY = 512 };

static int goal_penalty(int throws, int wanted, int depth, int limit, bool suits)
{
    int missed = abs(min_int(throws, depth + 1) - wanted);
    bool wrong_answer = wanted > limit ? throws <= limit : throws > depth;
    return (wrong_answer ? WRONG_ANSWER : 0) + (suits ? 0 : WRONG_FAMILY) + missed;
}

/* Puts the goal on one of the best cells, each as likely as the others. Returns its penalty. */
static int place_goal(thinice_board *board, struct random *random,
                      const struct throw_distances *distances, enum family family, int wanted,
                      int limit)
{
    struct place best = board->start;
    int least = 2 * WRONG_ANSWER;
    int ties = 0;
    for (struct place at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.column = 0; at.column < board->columns; at.column++) {
            int penalty = goal_penalty(distances->throws[grid_index(&distances->grid, at)], wanted,
                                       distances->depth, limit,
                                       suits_family(board, &distances->grid, family, at));
            if (penalty > least || same_place(at, board->start)) {
                continue;
            }
            ties = penalty < least ? 1 : ties + 1;
            least = penalty;
            if (random_below(random, ties) == 0) {
                best = at;
            }
        }
    }
    put_cell(board, best, THINICE_GOAL);
    return least;
}

/* The penalty that a board may have and still fit its order. */
static int tolerance(const struct order *order)
{
    if (order->family >= FAMILY_UNDER_LIMIT) {
        return 0;
    }
    if (order->attempt >= (order->family == FAMILY_HARD ? 4 : PATIENT_ATTEMPTS)) {
        return WRONG_ANSWER - 1;
    }
    /* Chance alone gives mostly one throw or two, so look a little further for the rest. */
    return order->family == FAMILY_HARD || order->attempt < 2 ? 1 : WRONG_FAMILY - 1;
}

static uint32_t most_positions(const struct generator *generator, const struct order *order)
{
    enum { HARD_POSITIONS = 400000 };
    if (generator->most_positions == 0 ||
        (order->family == FAMILY_HARD && generator->problem.max_throws <= THICKEST_LIMIT)) {
        return UINT32_MAX;
    }
    return order->family == FAMILY_HARD ? HARD_POSITIONS : generator->most_positions;
}

thinice_status make_curling_board(struct generator *generator, const struct order *order,
                                  thinice_board *board, bool *fits)
{
    struct random *random = &generator->random;
    struct place goal = lay_out(generator, board, order);
    if (!same_place(goal, board->start)) {
        put_cell(board, goal, THINICE_GOAL);
        *fits = true;
        return THINICE_OK;
    }
    struct throw_distances distances;
    thinice_status status = throw_distances_init(&distances, board, &generator->scratch);
    if (status != THINICE_OK) {
        return status;
    }
    int limit = generator->problem.max_throws;
    if (order->family == FAMILY_HARD && limit <= THICKEST_LIMIT) {
        throw_distances_thicken(&distances, board, random);
    }
    int wanted = draw_throws(random, order, limit);
    int depth = order->family == FAMILY_OVER_LIMIT ? wanted : min_int(wanted, limit);
    bool exact = throw_distances_run(&distances, depth, most_positions(generator, order));
    *fits =
        place_goal(board, random, &distances, order->family, wanted, limit) <= tolerance(order) &&
        exact;
    return THINICE_OK;
}
