/* Probes are small random boards, each drawn until it serves one aim; the aims take turns. Most
 * aims are to trip one mistake. The rest trip look-alikes that are not in the table, such as a
 * program that ignores T or has no limit on throws, so that those are not taken for a known one. */
#include "puzzles/mistakes/diagnose.h"

#include "core/bits.h"
#include "core/compiler.h"
#include "generate/cases/generate.h"
#include "generate/cases/layout.h"
#include "generate/cases/measures.h"

enum {
    MOST_NODES = 1500,  /* of the textbook method, so that even a slow program answers them all */
    MOST_DRAWS = 20000, /* for one aim; after that any new board will do */
    MOST_MISSES = 3,    /* an aim is given up after so many boards in a row miss it */
    GENERATED_DRAWS = 100, /* what one board from a generator counts as */
    OPENING_NEGATIVES = 4  /* so that stale state is not confused with a constant answer */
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
    int past_limit;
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
    {.kind = AIM_THROWS, .past_limit = 0},
    {.kind = AIM_THROWS, .past_limit = 1},
    {AIM_TRIP, MISTAKE_FIRST_FOUND, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_START_BLOCKS, MISTAKE_VISITED_CELLS, 0},
    {AIM_TRIP, MISTAKE_NO_UNDO, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_BLOCKS_STAY, MISTAKE_MUST_TURN, 0},
    {AIM_TRIP, MISTAKE_VISITED_CELLS, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_ADJACENT_THROW, MISTAKE_NONE, 0},
    {AIM_TRIP, MISTAKE_GOAL_NEEDS_STOP, MISTAKE_NONE, 0},
    {.kind = AIM_LOOP},
    {.kind = AIM_THROWS, .past_limit = -1},
    {.kind = AIM_THROWS, .past_limit = 2},
};

struct prober {
    const struct problem *problem;
    struct generator generator;
    struct random *random; /* the generator's */
    thinice_status status;
    int draws; /* for the present probe */
};

/* ---- Drawing --------------------------------------------------------------------------------- */

/* T stays below the number of open cells, so that a cut on that count makes no difference. */
static void draw_bone(struct prober *prober, thinice_board *board)
{
    struct random *random = prober->random;
    int rows = random_between(random, 2, 5);
    thinice_board_reset(board, THINICE_BONE, rows, random_between(random, 2, rows == 5 ? 4 : 5));
    scatter_walls(board, random, 0, 35);
    place_ends(board, random, random_free_place);
    board->steps = random_between(random, 1, open_cells_of(board) - 1);
}

static void draw_curling(struct prober *prober, thinice_board *board)
{
    struct random *random = prober->random;
    int rows = random_between(random, 1, 6);
    thinice_board_reset(board, THINICE_CURLING, rows, random_between(random, 3, 6));
    scatter_walls(board, random, 25, 60);
    place_ends(board, random, random_free_place);
}

/* A run-up and then a line of blocks, which take a throw each, between rows of noise. */
static void draw_tunnel(struct prober *prober, thinice_board *board, int throws)
{
    struct random *random = prober->random;
    thinice_board tunnel;
    board_init(&tunnel);
    int rows = random_between(random, 2, 3), run_up = random_between(random, 1, 3);
    int row = random_below(random, rows), last = run_up + throws;
    thinice_board_reset(&tunnel, THINICE_CURLING, rows, last + 1);
    scatter_walls_by_chance(&tunnel, random, 25);
    for (int column = 0; column <= last; column++) {
        board_set_wall(&tunnel, row, column, column > run_up);
    }
    thinice_board_set_cell(&tunnel, row, 0, THINICE_START);
    thinice_board_set_cell(&tunnel, row, last, THINICE_GOAL);
    board_turn(board, &tunnel, random_below(random, BOARD_SYMMETRIES));
}

/* Where no side is long enough for a tunnel, the route must wind. */
static void draw_near_limit(struct prober *prober, thinice_board *board, int past_limit)
{
    enum { SIDE = 8 };
    const struct problem *problem = prober->problem;
    int throws = problem->max_throws + past_limit;
    if (throws + 2 <= max_int(problem->max_rows, problem->max_columns)) {
        draw_tunnel(prober, board, throws);
        return;
    }
    enum family family = past_limit < 0    ? FAMILY_UNDER_LIMIT
                         : past_limit == 0 ? FAMILY_AT_LIMIT
                                           : FAMILY_OVER_LIMIT;
    struct board_size size = problem_largest(problem);
    if (min_int(size.rows, size.columns) > SIDE) {
        size = (struct board_size){SIDE, SIDE};
    }
    prober->status = generate_board(&prober->generator, family, size, true, board);
    prober->draws += GENERATED_DRAWS;
}

static void draw_for(struct prober *prober, thinice_board *board, struct aim aim)
{
    prober->draws++;
    if (prober->problem->puzzle == THINICE_BONE) {
        draw_bone(prober, board);
    } else if (aim.kind == AIM_THROWS && prober->draws <= MOST_DRAWS) {
        draw_near_limit(prober, board, aim.past_limit);
    } else {
        draw_curling(prober, board);
    }
}

/* ---- Choosing -------------------------------------------------------------------------------- */

static int answer_with(const struct prober *prober, const thinice_board *board,
                       enum mistake mistake, int form)
{
    struct model model = model_form(prober->problem, mistake, form);
    return model_answer(&model, board, 10L * MOST_NODES);
}

static bool is_out_of_reach(const struct prober *prober, const thinice_board *board, int expected)
{
    if (board->puzzle == THINICE_CURLING) {
        return expected == -1;
    }
    return board->steps >= gap_between_ends(board) && !has_wrong_parity(board) &&
           answer_with(prober, board, MISTAKE_AT_MOST_T, 0) == ANSWER_NO;
}

static bool needs_loop(const struct prober *prober, const thinice_board *board, int expected)
{
    struct model onward = model_never_reversing(prober->problem);
    return expected > 0 && answer_with(prober, board, MISTAKE_VISITED_CELLS, 0) != expected &&
           model_answer(&onward, board, MOST_NODES) == expected;
}

/* Tries one of the mistake's forms. */
static bool trips(struct prober *prober, const thinice_board *board, int expected,
                  enum mistake mistake)
{
    bool real = mistake != MISTAKE_NONE;
    int form = random_below(prober->random, real ? model_form_count(board->puzzle, mistake) : 1);
    return real && answer_with(prober, board, mistake, form) != expected;
}

static bool serves(struct prober *prober, const thinice_board *board, int expected, struct aim aim)
{
    switch (aim.kind) {
    case AIM_SOLVABLE:
        return expected > 0;
    case AIM_LOOP:
        return needs_loop(prober, board, expected);
    case AIM_OUT_OF_REACH:
        return is_out_of_reach(prober, board, expected);
    case AIM_THROWS:
        return answer_with(prober, board, MISTAKE_LIMIT_11, 0) ==
               (aim.past_limit <= 1 ? prober->problem->max_throws + aim.past_limit : -1);
    default:
        return answer_with(prober, board, aim.tripped, 0) != expected &&
               trips(prober, board, expected, aim.tripped) &&
               !trips(prober, board, expected, aim.spared);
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

/* Stores boards[index], and returns its answer. */
static int draw_probe(struct prober *prober, thinice_board *boards, size_t index, struct aim aim)
{
    struct model textbook = model_textbook(prober->problem, 0);
    thinice_board *board = &boards[index];
    board_init(board);
    for (draw_for(prober, board, aim); prober->status == THINICE_OK; draw_for(prober, board, aim)) {
        int expected = problem_admits(prober->problem, board)
                           ? model_answer(&textbook, board, MOST_NODES)
                           : ANSWER_MISSING;
        if (expected != ANSWER_MISSING &&
            (prober->draws > MOST_DRAWS || serves(prober, board, expected, aim)) &&
            is_new(boards, index)) {
            return expected;
        }
    }
    return ANSWER_MISSING;
}

thinice_status probes_make(const struct problem *problem, thinice_board *boards, int *expected,
                           size_t count)
{
    bool bone = problem->puzzle == THINICE_BONE;
    const struct aim *aims = bone ? BONE_AIMS : CURLING_AIMS, opening = {.kind = AIM_OUT_OF_REACH};
    size_t aim_count = bone ? COUNT_OF(BONE_AIMS) : COUNT_OF(CURLING_AIMS);
    /* A small variant may have no board at all for an aim, or few. */
    int misses[COUNT_OF(CURLING_AIMS)] = {0};
    struct prober prober = {.problem = problem, .random = &prober.generator.random};
    generator_init(&prober.generator, problem, 0);
    prober.random->state = (uint64_t)problem->puzzle;
    for (size_t index = 0; index < count && prober.status == THINICE_OK; index++) {
        size_t turn = index < OPENING_NEGATIVES ? 0 : (index - OPENING_NEGATIVES) % aim_count;
        prober.draws = misses[turn] == MOST_MISSES ? MOST_DRAWS : 0;
        expected[index] =
            draw_probe(&prober, boards, index, index < OPENING_NEGATIVES ? opening : aims[turn]);
        misses[turn] = prober.draws > MOST_DRAWS ? min_int(misses[turn] + 1, MOST_MISSES) : 0;
    }
    generator_release(&prober.generator);
    return prober.status;
}
