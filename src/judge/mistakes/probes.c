/* Probes are small random boards, each drawn until it serves one aim; the aims take turns. Most
 * aims are to trip one mistake. The rest trip look-alikes that are not in the table, such as a
 * program that ignores T or has no limit on throws, so that those are not taken for a known one. */
#include "judge/mistakes/diagnose.h"

#include "core/compiler.h"
#include "core/random.h"

#include <stdlib.h>

enum {
    MOST_NODES = 1500,    /* of the textbook method, so that even a slow program answers them all */
    MOST_DRAWS = 20000,   /* for one aim; after that any new board will do */
    OPENING_NEGATIVES = 4 /* so that stale state is not confused with a constant answer */
};

enum aim_kind {
    AIM_TRIP, /* one mistake shows, and another that often goes with it does not */
    AIM_SOLVABLE,
    AIM_LOOP,         /* curling: the route returns to a cell, but not by reversing */
    AIM_OUT_OF_REACH, /* bone: the door looks near enough, but is not. curling: -1 */
    AIM_THROWS        /* curling: an optimum near the limit */
};

struct aim {
    enum aim_kind kind;
    enum mistake tripped, spared;
    int throws;
};

static const struct aim BONE_AIMS[] = {
    {AIM_TRIP, MISTAKE_AT_MOST_T, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_SHORTEST_ONLY, MISTAKE_NO_UNDO, 0},
    {.kind = AIM_OUT_OF_REACH},
    {AIM_TRIP, MISTAKE_START_REUSED, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_NO_UNDO, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_THROUGH_DOOR, MISTAKE_NONE, 0},
    {.kind = AIM_SOLVABLE},
    {AIM_TRIP, MISTAKE_ROWS_COLUMNS_SWAPPED, MISTAKE_NONE, 0},
};

static const struct aim CURLING_AIMS[] = {
    {.kind = AIM_THROWS, .throws = 10},
    {.kind = AIM_THROWS, .throws = 11},
    {AIM_TRIP, MISTAKE_FIRST_FOUND, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_START_BLOCKS, MISTAKE_VISITED_CELLS, 0},
    {AIM_TRIP, MISTAKE_NO_UNDO, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_BLOCKS_STAY, MISTAKE_MUST_TURN, 0},
    {AIM_TRIP, MISTAKE_VISITED_CELLS, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_ADJACENT_THROW, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_GOAL_NEEDS_STOP, MISTAKE_NONE, 0},
    {.kind = AIM_LOOP},
    {.kind = AIM_THROWS, .throws = 9},
    {.kind = AIM_THROWS, .throws = 12},
};

static void scatter_walls(thinice_board *board, struct random *random, int percent)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            board_set_wall(board, row, column, random_below(random, 100) < percent);
        }
    }
}

static void place_ends(thinice_board *board, struct random *random)
{
    int cells = board->rows * board->columns, columns = board->columns;
    int start = random_below(random, cells);
    int goal = (start + random_between(random, 1, cells - 1)) % cells;
    thinice_board_set_cell(board, start / columns, start % columns, THINICE_START);
    thinice_board_set_cell(board, goal / columns, goal % columns, THINICE_GOAL);
}

/* T stays below the number of open cells, so that a cut on that count makes no difference. */
static void draw_bone(thinice_board *board, struct random *random)
{
    int rows = random_between(random, 2, 5);
    thinice_board_reset(board, THINICE_BONE, rows, random_between(random, 2, rows == 5 ? 4 : 5));
    scatter_walls(board, random, random_between(random, 0, 35));
    place_ends(board, random);
    int open = 0;
    for (int cell = 0; cell < rows * board->columns; cell++) {
        open += !board_is_wall(board, cell / board->columns, cell % board->columns);
    }
    board->steps = random_between(random, 1, open - 1);
}

static void draw_curling(thinice_board *board, struct random *random)
{
    int rows = random_between(random, 1, 6);
    thinice_board_reset(board, THINICE_CURLING, rows, random_between(random, 3, 6));
    scatter_walls(board, random, random_between(random, 25, 60));
    place_ends(board, random);
}

/* A run-up and then a line of blocks, which take a throw each, between rows of noise. */
static void draw_tunnel(thinice_board *board, struct random *random, int throws)
{
    thinice_board tunnel;
    board_init(&tunnel);
    int rows = random_between(random, 2, 3), run_up = random_between(random, 1, 3);
    int row = random_below(random, rows), last = run_up + throws;
    thinice_board_reset(&tunnel, THINICE_CURLING, rows, last + 1);
    scatter_walls(&tunnel, random, 25);
    for (int column = 0; column <= last; column++) {
        board_set_wall(&tunnel, row, column, column > run_up);
    }
    thinice_board_set_cell(&tunnel, row, 0, THINICE_START);
    thinice_board_set_cell(&tunnel, row, last, THINICE_GOAL);
    board_turn(board, &tunnel, random_below(random, BOARD_SYMMETRIES));
}

static void draw_for(thinice_board *board, struct random *random, thinice_puzzle puzzle,
                     struct aim aim)
{
    if (puzzle == THINICE_BONE) {
        draw_bone(board, random);
    } else if (aim.kind == AIM_THROWS) {
        draw_tunnel(board, random, aim.throws);
    } else {
        draw_curling(board, random);
    }
}

static int answer_with(const thinice_board *board, enum mistake mistake, int variant)
{
    struct model model = mistake == MISTAKE_NONE ? model_pruned(AS_PROBLEM(board->puzzle), 0)
                                                 : model_variant(board->puzzle, mistake, variant);
    return model_answer(&model, board, 10L * MOST_NODES);
}

static bool is_out_of_reach(const thinice_board *board, int truth)
{
    if (board->puzzle == THINICE_CURLING) {
        return truth == -1;
    }
    long slack = board->steps - abs(board->start.row - board->goal.row) -
                 abs(board->start.column - board->goal.column);
    return slack >= 0 && slack % 2 == 0 && answer_with(board, MISTAKE_AT_MOST_T, 0) == ANSWER_NO;
}

static bool needs_loop(const thinice_board *board, int truth)
{
    struct model onward = model_never_reversing(AS_PROBLEM(THINICE_CURLING));
    return truth > 0 && answer_with(board, MISTAKE_VISITED_CELLS, 0) != truth &&
           model_answer(&onward, board, MOST_NODES) == truth;
}

static bool trips(const thinice_board *board, int truth, enum mistake mistake,
                  struct random *random)
{
    int variant = random_below(
        random, mistake == MISTAKE_NONE ? 1 : model_variant_count(board->puzzle, mistake));
    return answer_with(board, mistake, variant) != truth;
}

static bool serves(const thinice_board *board, int truth, struct aim aim, struct random *random)
{
    switch (aim.kind) {
    case AIM_SOLVABLE:
        return truth > 0;
    case AIM_LOOP:
        return needs_loop(board, truth);
    case AIM_OUT_OF_REACH:
        return is_out_of_reach(board, truth);
    case AIM_THROWS:
        return answer_with(board, MISTAKE_LIMIT_11, 0) == (aim.throws <= 11 ? aim.throws : -1);
    default:
        return answer_with(board, aim.tripped, 0) != truth &&
               trips(board, truth, aim.tripped, random) && !trips(board, truth, aim.spared, random);
    }
}

static bool is_new(const thinice_board *boards, size_t index)
{
    for (size_t earlier = 0; earlier < index; earlier++) {
        if (board_equal(&boards[earlier], &boards[index])) {
            return false;
        }
    }
    return true;
}

static struct aim aim_at(thinice_puzzle puzzle, size_t index)
{
    if (index < OPENING_NEGATIVES) {
        return (struct aim){.kind = AIM_OUT_OF_REACH};
    }
    index -= OPENING_NEGATIVES;
    return puzzle == THINICE_BONE ? BONE_AIMS[index % COUNT_OF(BONE_AIMS)]
                                  : CURLING_AIMS[index % COUNT_OF(CURLING_AIMS)];
}

thinice_status(probes_make)(const struct problem *problem, thinice_board *boards, int *truths,
                            size_t count)
{
    thinice_puzzle puzzle = problem->puzzle;
    if (puzzle != THINICE_BONE && puzzle != THINICE_CURLING) {
        return THINICE_ERROR_ARGUMENT;
    }
    struct random random = {(uint64_t)puzzle};
    struct model textbook = model_textbook(AS_PROBLEM(puzzle), 0);
    for (size_t index = 0; index < count; index++) {
        thinice_board *board = &boards[index];
        struct aim aim = aim_at(puzzle, index);
        board_init(board);
        for (int draws = 0;; draws++) {
            draw_for(board, &random, puzzle, aim);
            truths[index] = model_answer(&textbook, board, MOST_NODES);
            if (truths[index] != ANSWER_MISSING &&
                (draws >= MOST_DRAWS || serves(board, truths[index], aim, &random)) &&
                is_new(boards, index)) {
                break;
            }
        }
    }
    return THINICE_OK;
}
