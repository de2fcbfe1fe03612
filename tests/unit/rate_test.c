#include "board/board.h"
#include "rate/magnitude.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute_rating.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

static thinice_solver *solver;
static thinice_rating *rating;

static int set_up(void **state)
{
    (void)state;
    solver = thinice_solver_new();
    rating = thinice_rating_new();
    return !solver || !rating;
}

static int tear_down(void **state)
{
    (void)state;
    thinice_solver_free(solver);
    thinice_rating_free(rating);
    return 0;
}

static double figure_of(thinice_figure figure, thinice_certainty certainty)
{
    double value = -1;
    assert_int_equal(thinice_rating_figure(rating, figure, &value), certainty);
    return value;
}

static void assert_within(double value, double expected, double factor)
{
    if (value > expected * factor || value * factor < expected) {
        fail_msg("%.17g is not near %.17g", value, expected);
    }
}

static void assert_exactly(thinice_figure figure, double expected)
{
    assert_within(figure_of(figure, THINICE_FIGURE_EXACT), expected, 1 + 1e-11);
}

static void assert_pieces_are_true(thinice_board *board, const struct brute_rating *truth)
{
    int idle_count = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            thinice_piece expected = THINICE_PIECE_NONE;
            if (board_is_wall(board, row, column)) {
                board_set_wall(board, row, column, false);
                struct brute_rating without = brute_rate(board, 10);
                board_set_wall(board, row, column, true);
                bool idle = without.moves == truth->moves && without.solutions == truth->solutions;
                expected = idle ? THINICE_PIECE_IDLE : THINICE_PIECE_NEEDED;
                idle_count += idle;
            }
            assert_int_equal(thinice_rating_piece(rating, row, column), expected);
        }
    }
    assert_exactly(THINICE_FIGURE_IDLE, idle_count);
}

/* True if the level has a solution. */
static bool check_against_brute_force(thinice_board *board)
{
    struct brute_rating truth = brute_rate(board, 10);
    assert_int_equal(thinice_rate(solver, board, rating),
                     truth.moves > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    assert_int_equal(strtoull(thinice_rating_solutions(rating), NULL, 10), truth.solutions);
    assert_exactly(THINICE_FIGURE_SOLUTIONS, (double)truth.solutions);
    assert_exactly(THINICE_FIGURE_ODDS, truth.odds);
    assert_pieces_are_true(board, &truth);
    if (truth.moves < 0) {
        figure_of(THINICE_FIGURE_MOVES, THINICE_FIGURE_NONE);
        return false;
    }
    assert_exactly(THINICE_FIGURE_MOVES, truth.moves);
    assert_exactly(THINICE_FIGURE_FIRST_MOVES, truth.first_moves);
    assert_exactly(THINICE_FIGURE_WRONG_FIRST_MOVES, truth.wrong_first_moves);
    assert_exactly(THINICE_FIGURE_TRAP_DEPTH, truth.trap_depth);
    int bits = (int)figure_of(THINICE_FIGURE_DIFFICULTY, THINICE_FIGURE_EXACT);
    assert_within(truth.odds * (double)(UINT64_C(1) << bits), 0.70711, 1.4143);
    return true;
}

/* Returns how many of the boards had a solution. */
static int check_random_boards(thinice_puzzle puzzle, int count, int least_side, int most_side,
                               int most_steps)
{
    struct random random = {(uint64_t)count};
    thinice_board *board = thinice_board_new();
    int solved = 0;
    for (int i = 0; i < count; i++) {
        int rows = random_between(&random, least_side, most_side);
        int columns = random_between(&random, least_side + (rows == 1), most_side);
        scatter_board(board, &random, puzzle, rows, columns, random_between(&random, 5, 35));
        if (puzzle == THINICE_BONE) {
            int most = rows * columns < most_steps ? rows * columns : most_steps;
            int steps = random_between(&random, 1, most);
            int parity =
                board->start.row + board->start.column + board->goal.row + board->goal.column;
            board->steps = steps + (i % 8 != 0 && (steps + parity) % 2 != 0);
        }
        solved += check_against_brute_force(board);
    }
    thinice_board_free(board);
    return solved;
}

TEST(small_bone_levels_agree_with_brute_force)
{
    assert_true(check_random_boards(THINICE_BONE, 2500, 1, 5, 25) > 500);
    assert_true(check_random_boards(THINICE_BONE, 100, 6, 8, 15) > 30);
}

TEST(bone_levels_of_more_than_64_cells_agree_with_brute_force)
{
    assert_true(check_random_boards(THINICE_BONE, 120, 9, 10, 12) > 20);
}

TEST(curling_levels_agree_with_brute_force)
{
    assert_true(check_random_boards(THINICE_CURLING, 3000, 1, 8, 0) > 1000);
    assert_true(check_random_boards(THINICE_CURLING, 4, 25, 26, 0) > 0);
}

/* The right side is walled off, and only makes the board too large for the first method. */
TEST(estimates_say_so_and_are_near_the_truth)
{
    thinice_board *small = bone_board("S...../....../....../....../....../....D.", 25);
    thinice_board *large =
        bone_board("S.....X..../......X..../......X..../......X..../......X..../....D.X....", 25);
    assert_int_equal(thinice_rate(solver, small, rating), THINICE_SOLVED);
    double odds = figure_of(THINICE_FIGURE_ODDS, THINICE_FIGURE_EXACT);
    const thinice_board *const boards[] = {small, large};
    for (size_t i = 0; i < 2; i++) {
        thinice_rating_set(rating, THINICE_RATING_EFFORT, i == 0 ? 1 : 20);
        assert_int_equal(thinice_rate(solver, boards[i], rating), THINICE_SOLVED);
        assert_within(figure_of(THINICE_FIGURE_ODDS, THINICE_FIGURE_ESTIMATE), odds, 1.5);
        assert_non_null(strstr(thinice_rating_text(rating), "(an estimate)"));
        assert_non_null(strstr(thinice_rating_json(rating), "\"odds\",\"difficulty\"],\"at_least"));
    }
    thinice_board_free(small);
    thinice_board_free(large);
}

/* With so little effort the odds are sampled, and only the games can show most walls to be needed.
 */
TEST(walls_that_sampled_games_show_to_be_needed_are_so)
{
    struct random random = {7};
    thinice_board *board = thinice_board_new();
    int needed = 0;
    thinice_rating_set(rating, THINICE_RATING_EFFORT, 1);
    for (int i = 0; i < 12; i++) {
        scatter_board(board, &random, THINICE_BONE, 6, 11, 12);
        int parity = board->start.row + board->start.column + board->goal.row + board->goal.column;
        board->steps = 16 + parity % 2;
        thinice_rate(solver, board, rating);
        uint64_t solutions = brute_rate(board, 10).solutions;
        for (int cell = 0; cell < 6 * 11; cell++) {
            thinice_piece piece = thinice_rating_piece(rating, cell / 11, cell % 11);
            if (piece == THINICE_PIECE_NEEDED || piece == THINICE_PIECE_IDLE) {
                board_set_wall(board, cell / 11, cell % 11, false);
                assert_int_equal(brute_rate(board, 10).solutions > solutions,
                                 piece == THINICE_PIECE_NEEDED);
                board_set_wall(board, cell / 11, cell % 11, true);
                needed += piece == THINICE_PIECE_NEEDED;
            }
        }
    }
    assert_true(needed > 60);
    thinice_board_free(board);
}

/* Three rows, and a straight run along the middle one: each of its steps is one of three. */
TEST(odds_too_small_for_a_double_are_still_exact)
{
    enum { LENGTH = 1000 };
    thinice_board *board = thinice_board_new();
    thinice_board_reset(board, THINICE_BONE, 3, LENGTH + 1);
    thinice_board_set_cell(board, 1, 0, THINICE_START);
    thinice_board_set_cell(board, 1, LENGTH, THINICE_GOAL);
    thinice_board_set_steps(board, LENGTH);
    assert_int_equal(thinice_rate(solver, board, rating), THINICE_SOLVED);
    assert_string_equal(thinice_rating_solutions(rating), "1");
    assert_within(figure_of(THINICE_FIGURE_DIFFICULTY, THINICE_FIGURE_EXACT), 1584.9625, 1.000001);
    assert_non_null(strstr(thinice_rating_json(rating), "\"odds\":7.5638913231"));
    assert_non_null(strstr(thinice_rating_text(rating), "1 in 1.32e477"));
    thinice_board_free(board);
}

TEST(numbers_print_rounded)
{
    static const struct {
        double value;
        int digits;
        const char *text;
    } CASES[] = {{0, 3, "0"},
                 {1, 15, "1"},
                 {0.25, 15, "0.25"},
                 {9.996, 3, "10"},
                 {1234, 2, "1200"},
                 {0.000125, 3, "0.000125"},
                 {1.5e-12, 9, "1.5e-12"},
                 {4.46e20, 2, "4.5e20"},
                 {12.5, 6, "12.5"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct buffer text = {0};
        magnitude_write(&text, magnitude_of(CASES[i].value), CASES[i].digits);
        assert_string_equal(buffer_text(&text), CASES[i].text);
        buffer_release(&text);
    }
    struct buffer whole = {0};
    magnitude_write_whole(&whole, magnitude_of_digits("987654321987654321987"), 2);
    assert_string_equal(buffer_text(&whole), "990000000000000000000");
    buffer_release(&whole);
}

static int cancel(void *context, const thinice_solver *cancelled)
{
    (void)cancelled;
    ++*(int *)context;
    return 1;
}

TEST(a_cancelled_rating_guesses_nothing_and_leaves_the_options)
{
    thinice_board *board =
        bone_board("S......./......../..X...../......../......../.....X../......../.......D", 40);
    int calls = 0;
    thinice_solver_set_callback(solver, cancel, &calls);
    assert_true(thinice_rate(solver, board, rating) > THINICE_OK);
    assert_int_equal(calls, 1);
    figure_of(THINICE_FIGURE_ODDS, THINICE_FIGURE_UNKNOWN);
    assert_int_equal(thinice_rating_piece(rating, 2, 2), THINICE_PIECE_UNKNOWN);
    uint64_t throws = 0, work = 0;
    thinice_solver_get(solver, THINICE_OPTION_MAX_THROWS, &throws);
    thinice_solver_get(solver, THINICE_OPTION_WORK_LIMIT, &work);
    assert_true(throws == 10 && work == THINICE_UNLIMITED);
    thinice_board_free(board);
}

TEST(any_allocation_may_fail)
{
    thinice_board *boards[] = {bone_board("S../.X./..D", 4), curling_board("S..#/.#../..G#")};
    for (size_t i = 0; i < 2; i++) {
        bool refused = true;
        for (long successes = 0; refused; successes++) {
            thinice_rating *fresh = thinice_rating_new();
            allocations_fail_after(successes);
            thinice_status status = thinice_rate(solver, boards[i], fresh);
            refused = allocations_restore();
            assert_true(status == THINICE_SOLVED || (refused && status == THINICE_ERROR_MEMORY));
            thinice_rating_free(fresh);
        }
        thinice_board_free(boards[i]);
    }
}

#define RATING_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RATING_TEST(small_bone_levels_agree_with_brute_force),
        RATING_TEST(bone_levels_of_more_than_64_cells_agree_with_brute_force),
        RATING_TEST(curling_levels_agree_with_brute_force),
        RATING_TEST(estimates_say_so_and_are_near_the_truth),
        RATING_TEST(walls_that_sampled_games_show_to_be_needed_are_so),
        RATING_TEST(odds_too_small_for_a_double_are_still_exact),
        cmocka_unit_test(numbers_print_rounded),
        RATING_TEST(a_cancelled_rating_guesses_nothing_and_leaves_the_options),
        RATING_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
