/* The tests that are aimed at no one mistake, and so catch those that nobody has listed. */
#include "puzzles/export/suite/recipes.h"

#include "core/bits.h"
#include "core/compiler.h"
#include "generate/cases/measures.h"
#include "puzzles/mistakes/effort.h"

/* Any loop that waits for chance ends after so many draws. */
enum { MOST_DRAWS = 10 * BUILDER_MOST_CASES };

static int longest_side(const struct problem *problem)
{
    return max_int(problem->max_rows, problem->max_columns);
}

static void add_picture(struct test_builder *builder, const char *picture, long steps, int symmetry)
{
    if (builder_picture(builder, picture, steps, symmetry)) {
        builder_keep_if_quick(builder);
    }
}

/* statement/pictures/ shows these boards. */
void build_sample(struct test_builder *builder)
{
    if (builder->problem->puzzle == THINICE_BONE) {
        add_picture(builder, "S..X/.X../...D", 5, 0);
        add_picture(builder, "S..X/.X../...D", 6, 0);
        add_picture(builder, "SD./...", 5, 0);
        add_picture(builder, "S.X/.XD", 3, 0);
    } else {
        add_picture(builder, "S..X/..../..D.", 0, 0);
        add_picture(builder, "S.XXD", 0, 0);
        add_picture(builder, "SX./..D", 0, 0);
    }
}

/* Draws until a case with this T is kept. */
static void add_with_steps(struct test_builder *builder, enum family family, bool solvable,
                           long steps)
{
    for (int draws = 0;
         draws < MOST_DRAWS &&
         builder_generate(builder, family, problem_largest(builder->problem), solvable);
         draws++) {
        if (builder->next.board.steps == steps && builder_keep_if_quick(builder)) {
            return;
        }
    }
}

void build_limits(struct test_builder *builder)
{
    struct board_size least = problem_smallest(builder->problem);
    struct board_size most = problem_largest(builder->problem);
    if (builder->problem->puzzle == THINICE_BONE) {
        if (!outgrows_textbook(builder->problem)) { /* else build_open_boards has this one */
            add_with_steps(builder, FAMILY_LONGEST, true, most.rows * most.columns - 1);
        }
        add_with_steps(builder, FAMILY_EXTREME_STEPS, true, JUDGE_BONE_MIN_STEPS);
        add_with_steps(builder, FAMILY_EXTREME_STEPS, false, builder->problem->max_steps);
    }
    const struct board_size extremes[] = {
        least, {least.rows, most.columns}, {most.rows, least.columns}, most};
    int count;
    const enum family *families = edge_families(builder->problem->puzzle, &count);
    for (size_t extreme = 0; extreme < COUNT_OF(extremes); extreme++) {
        for (int i = 0; i < 2 * count; i++) {
            builder_add(builder, families[i / 2], extremes[extreme], i % 2 == 0);
        }
    }
    /* Slides from edge to edge, enough to go in every direction. */
    for (int i = 0; i < BUILDER_MOST_CASES && builder->problem->puzzle == THINICE_CURLING; i++) {
        builder_add(builder, FAMILY_LONGEST, i % 3 == 0 ? most : extremes[i % 3], true);
    }
    builder_shuffle(builder);
}

/* The judge's bone has so few sizes that each comes four times. Curling has each width and each
 * height, paired in several ways. */
void build_every_size(struct test_builder *builder)
{
    enum { STRIDE = 61 }; /* a prime that divides no count of sizes */
    int sizes = problem_size_count(builder->problem);
    for (int i = 0; i < MOST_DRAWS && builder->count < BUILDER_MOST_CASES; i++) {
        builder_add(builder, FAMILY_RANDOM, problem_size(builder->problem, i * STRIDE % sizes),
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}

static void fill(struct test_builder *builder, const enum family *families, int count,
                 int least_side, int most_side)
{
    for (int i = 0; i < MOST_DRAWS && builder->count < BUILDER_MOST_CASES; i++) {
        struct board_size size = builder_size(builder, least_side, most_side);
        builder_add(builder, families[random_below(&builder->generator.random, count)], size,
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}

void build_edges(struct test_builder *builder)
{
    int count;
    const enum family *families = edge_families(builder->problem->puzzle, &count);
    fill(builder, families, count, 1, 10);
}

void build_long_routes(struct test_builder *builder)
{
    static const enum family BONE[] = {FAMILY_NEAR_LONGEST};
    static const enum family CURLING[] = {FAMILY_UNDER_LIMIT, FAMILY_AT_LIMIT, FAMILY_OVER_LIMIT};
    if (builder->problem->puzzle == THINICE_BONE) {
        fill(builder, BONE, COUNT_OF(BONE), 4, longest_side(builder->problem));
    } else {
        fill(builder, CURLING, COUNT_OF(CURLING), 5, longest_side(builder->problem));
    }
}

void build_random(struct test_builder *builder)
{
    static const enum family RANDOM[] = {FAMILY_RANDOM};
    fill(builder, RANDOM, COUNT_OF(RANDOM), 3, max_int(12, longest_side(builder->problem) * 3 / 5));
}

/* These are too rare for chance to be trusted with them. */
void build_false_shortcuts(struct test_builder *builder)
{
    static const char *const PICTURES[] = {
        "DXS.X/.....",                             /* never reversing; remembering cells */
        ".XXX/DX../XX.S",                          /* remembering a cell with its throw */
        "XXX..D./X....X./XX.SXXX/..X.XXX",         /* remembering the broken blocks alone */
        "S.XD/....",                               /* a bound from the board as it was at first */
        ".XXX.XX/X..X.../...X.../.DXX..X/S...XXX", /* a route on the board as it was at first */
        "..X./DX../...X/X..S"};                    /* never crossing a broken block sideways */
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
            add_picture(builder, PICTURES[i], 0, symmetry);
        }
    }
    builder_balance(builder);
    builder_shuffle(builder);
}

/* ---- Tests that strain the textbook search --------------------------------------------------- */

/* A route through every cell, down one column and up the next. The accepted solution tries up,
 * down, left and right in that order, so it never takes a step back. */
static void add_full_snake(struct test_builder *builder, struct board_size size)
{
    thinice_board *board = &builder->next.board;
    if (builder->status == THINICE_OK) {
        builder->status = thinice_board_reset(board, THINICE_BONE, size.rows, size.columns);
    }
    if (builder->status == THINICE_OK) {
        board->steps = size.rows * size.columns - 1;
        board->start = (struct place){0, 0};
        board->goal = (struct place){size.columns % 2 == 0 ? 0 : size.rows - 1, size.columns - 1};
    }
    if (builder_solve(builder)) {
        builder_keep(builder);
    }
}

/* Two walls cut off a corner, and T asks for every cell that is no wall. Neither parity nor a count
 * of the open cells sees that, so the textbook search tries every route. One look at the cells in
 * reach, which the accepted solution takes first, ends it. */
static bool cut_off_a_corner(thinice_board *board, int corner)
{
    int row = corner & 1 ? board->rows - 1 : 0;
    int column = corner & 2 ? board->columns - 1 : 0;
    const struct place cells[] = {
        {row == 0 ? 1 : row - 1, column}, {row, column == 0 ? 1 : column - 1}, {row, column}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        if (same_place(cells[i], board->start) || same_place(cells[i], board->goal)) {
            return false;
        }
    }
    board_set_wall(board, cells[0].row, cells[0].column, true);
    board_set_wall(board, cells[1].row, cells[1].column, true);
    board->steps = board->rows * board->columns - 3;
    return !has_wrong_parity(board);
}

void build_open_boards(struct test_builder *builder)
{
    enum { EACH_ANSWER = 25 };
    struct board_size size = problem_largest(builder->problem);
    for (int draws = 0; draws < MOST_DRAWS && builder->count < EACH_ANSWER &&
                        builder_generate(builder, FAMILY_EMPTIEST, size, true);
         draws++) {
        if (cut_off_a_corner(&builder->next.board, draws) && builder_solve(builder)) {
            builder_keep(builder);
        }
    }
    add_full_snake(builder, size);
    for (int i = 1; i < EACH_ANSWER; i++) {
        builder_add(builder, FAMILY_RANDOM, size, true);
    }
    builder_shuffle(builder);
}

/* T has the right parity, so only a count of the cells cuts the search short. */
void build_too_few_cells(struct test_builder *builder)
{
    struct board_size size = open_board_size(builder->problem);
    int cells = size.rows * size.columns;
    int most_detours = max_int(1, (builder->problem->max_steps - cells) / 2);
    thinice_board *board = &builder->next.board;
    for (int draws = 0; draws < MOST_DRAWS && builder->count < BUILDER_MOST_CASES / 2 &&
                        builder_generate(builder, FAMILY_EMPTIEST, size, true);
         draws++) {
        int detours = random_below(&builder->generator.random, most_detours);
        board->steps = cells + (cells + board->steps) % 2 + 2 * detours;
        if (builder_solve(builder)) {
            builder_keep(builder);
        }
    }
    for (int left = builder->count; left > 0; left--) {
        builder_add(builder, FAMILY_EMPTIEST, size, true);
    }
    builder_shuffle(builder);
}

/* Each throw past the judge's ten triples the work, so a variant of curling gets only as many cases
 * as the accepted solution has time for. Bone keeps to the judge's size for the same reason. */
void build_hard(struct test_builder *builder)
{
    const struct problem *problem = builder->problem;
    bool bone = problem->puzzle == THINICE_BONE;
    int side = bone ? JUDGE_BONE_MAX_SIDE : longest_side(problem);
    struct board_size size = {min_int(problem->max_rows, side),
                              min_int(problem->max_columns, side)};
    bool rationed = !bone && problem_is_variant(problem);
    long nodes_left = EFFORT_TIME_LIMIT / 2;
    for (int draws = 0; draws < (rationed ? BUILDER_MOST_CASES : MOST_DRAWS) &&
                        builder->count < BUILDER_MOST_CASES && nodes_left > EFFORT_HEAVY &&
                        builder_generate(builder, FAMILY_HARD, size, builder_needs_route(builder));
         draws++) {
        long cost = rationed ? textbook_cost(problem, &builder->next.board, nodes_left) : 0;
        if (cost <= nodes_left && builder_keep(builder)) {
            nodes_left -= cost;
        }
    }
    builder_shuffle(builder);
}

void build_a_few(struct test_builder *builder)
{
    enum { FEW = 12 };
    for (int i = 0; i < FEW; i++) {
        builder_add(builder, FAMILY_RANDOM, builder_size(builder, 3, 8),
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}
