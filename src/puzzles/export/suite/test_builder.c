#include "puzzles/export/suite/test_builder.h"

#include "core/bits.h"
#include "puzzles/mistakes/effort.h"
#include "puzzles/mistakes/expected.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

/* A third of what would strain the textbook search leaves room for a slower judge. */
enum { TEST_NODES = EFFORT_HEAVY / 3, TRIES_FOR_A_CASE = 200 };

void builder_init(struct test_builder *builder, const struct problem *problem, uint64_t seed)
{
    *builder = (struct test_builder){.problem = problem, .solver = problem_solver_new(problem)};
    builder->status = builder->solver ? THINICE_OK : THINICE_ERROR_MEMORY;
    generator_init(&builder->generator, problem, seed);
    board_init(&builder->next.board);
}

void builder_release(struct test_builder *builder)
{
    generator_release(&builder->generator);
    thinice_solver_free(builder->solver);
    case_set_release(&builder->seen);
    board_release(&builder->next.board);
}

/* ---- Candidates ------------------------------------------------------------------------------ */

bool builder_solve(struct test_builder *builder)
{
    if (builder->status == THINICE_OK) {
        builder->status =
            find_expected(builder->solver, &builder->next.board, &builder->next.answer);
    }
    return builder->status == THINICE_OK;
}

bool builder_generate(struct test_builder *builder, enum family family, struct board_size size,
                      bool solvable)
{
    if (builder->status == THINICE_OK) {
        builder->status =
            generate_board(&builder->generator, family, size, solvable, &builder->next.board);
    }
    return builder_solve(builder);
}

bool builder_picture(struct test_builder *builder, const char *picture, long steps, int symmetry)
{
    if (builder->status != THINICE_OK) {
        return false;
    }
    const char *letters = puzzle_cell_letters(THINICE_BONE);
    int columns = (int)strcspn(picture, "/");
    int rows = ((int)strlen(picture) + 1) / (columns + 1);
    thinice_board upright;
    board_init(&upright);
    builder->status = thinice_board_reset(&upright, builder->problem->puzzle, rows, columns);
    if (builder->status == THINICE_OK) {
        upright.steps = steps;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                const char *letter = strchr(letters, picture[row * (columns + 1) + column]);
                thinice_board_set_cell(&upright, row, column, (thinice_cell)(letter - letters));
            }
        }
        builder->status = board_turn(&builder->next.board, &upright, symmetry);
    }
    board_release(&upright);
    return builder_solve(builder);
}

static int draw_side(struct random *random, int least, int most, int shortest, int longest)
{
    most = min_int(most, longest);
    return random_between(random, min_int(max_int(least, shortest), most), most);
}

struct board_size builder_size(struct test_builder *builder, int least, int most)
{
    struct board_size smallest = problem_smallest(builder->problem);
    struct board_size largest = problem_largest(builder->problem);
    struct random *random = &builder->generator.random;
    struct board_size size;
    size.rows = draw_side(random, least, most, smallest.rows, largest.rows);
    size.columns = draw_side(random, least, most, smallest.columns, largest.columns);
    return size;
}

struct board_size open_board_size(const struct problem *problem)
{
    enum { SIDE = JUDGE_BONE_MAX_SIDE };
    bool fits = problem->max_rows >= SIDE && problem->max_columns >= SIDE;
    return fits ? (struct board_size){SIDE, SIDE} : problem_largest(problem);
}

/* ---- Keeping them ---------------------------------------------------------------------------- */

bool builder_keep(struct test_builder *builder)
{
    bool is_new = false;
    if (builder->status == THINICE_OK && builder->count < BUILDER_MOST_CASES &&
        problem_admits(builder->problem, &builder->next.board)) {
        builder->status = case_set_add(&builder->seen, &builder->next.board, &is_new);
    }
    if (is_new) {
        builder->cases[builder->count++] = builder->next;
        builder->solvable_count += builder->next.answer > 0;
    }
    return is_new;
}

static long candidate_cost(const struct test_builder *builder, enum mistake mistake, long node_cap)
{
    if (mistake == MISTAKE_NONE) {
        return textbook_cost(builder->problem, &builder->next.board, node_cap);
    }
    if (!mistake_is_audited(mistake, builder->problem) ||
        mistake_entry(mistake)->verdict != VERDICT_WA) {
        return 0;
    }
    struct model model = exported_model(builder->problem, mistake);
    return model_run(&model, &builder->next.board, 1, node_cap, NULL);
}

/* No case takes more than a small share of what is left, so there is always some for the next. */
bool builder_keep_if_quick(struct test_builder *builder)
{
    enum { SHARE = 12 };
    if (builder->status != THINICE_OK || !problem_admits(builder->problem, &builder->next.board)) {
        return false;
    }
    long costs[MISTAKE_COUNT + 1];
    for (int mistake = MISTAKE_NONE; mistake >= 0; mistake--) {
        long allowed = mistake == MISTAKE_NONE ? TEST_NODES : 2 * TEST_NODES;
        long node_cap = (allowed - builder->costs[mistake]) / SHARE;
        long cost = candidate_cost(builder, (enum mistake)mistake, node_cap + 1);
        if (cost > node_cap) {
            return false;
        }
        costs[mistake] = builder->costs[mistake] + cost;
    }
    if (!builder_keep(builder)) {
        return false;
    }
    memcpy(builder->costs, costs, sizeof costs);
    return true;
}

bool builder_add(struct test_builder *builder, enum family family, struct board_size size,
                 bool solvable)
{
    for (int tries = 0; tries < TRIES_FOR_A_CASE && builder->count < BUILDER_MOST_CASES &&
                        builder_generate(builder, family, size, solvable);
         tries++) {
        if (builder_keep_if_quick(builder)) {
            return true;
        }
    }
    return false;
}

/* ---- The whole test -------------------------------------------------------------------------- */

/* Half of bone's answers should be YES. Curling has ten answers besides -1 to show, so two cases
 * in three should have a route. */
static int surplus_of_routes(const struct test_builder *builder)
{
    int impossible = builder->count - builder->solvable_count;
    return builder->solvable_count -
           (builder->problem->puzzle == THINICE_BONE ? 1 : 2) * impossible;
}

bool builder_needs_route(const struct test_builder *builder)
{
    return surplus_of_routes(builder) <= 0;
}

void builder_balance(struct test_builder *builder)
{
    enum { LONGEST_SIDE = 8 };
    for (int tries = 0; tries < BUILDER_MOST_CASES && surplus_of_routes(builder) / 2 != 0;
         tries++) {
        builder_add(builder, FAMILY_RANDOM, builder_size(builder, 3, LONGEST_SIDE),
                    builder_needs_route(builder));
    }
}

void builder_shuffle(struct test_builder *builder)
{
    for (int last = builder->count - 1; last > 0; last--) {
        int other = random_below(&builder->generator.random, last + 1);
        struct built_case held = builder->cases[last];
        builder->cases[last] = builder->cases[other];
        builder->cases[other] = held;
    }
}

static void move_cases(const struct test_builder *builder, struct suite_test *test)
{
    for (int i = 0; i < builder->count; i++) {
        int answer = builder->cases[i].answer;
        test->boards[i] = builder->cases[i].board;
        test->answers[i] = answer;
        write_case(&test->input, &test->boards[i]);
        write_answer(&test->output, builder->problem->puzzle,
                     answer > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, answer);
        buffer_add_char(&test->output, '\n');
    }
    write_terminator(&test->input, builder->problem->puzzle);
    test->case_count = (size_t)builder->count;
}

void builder_finish(struct test_builder *builder, struct suite_test *test)
{
    test->boards = calloc((size_t)builder->count + 1, sizeof *test->boards);
    test->answers = calloc((size_t)builder->count + 1, sizeof *test->answers);
    if (test->boards && test->answers) {
        move_cases(builder, test);
    }
    if (builder->status == THINICE_OK && (!test->boards || !test->answers || test->input.failed ||
                                          test->output.failed || test->description.failed)) {
        builder->status = THINICE_ERROR_MEMORY;
    }
    builder->count = 0;
    builder->solvable_count = 0;
    memset(builder->costs, 0, sizeof builder->costs);
}
