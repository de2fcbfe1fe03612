/* The solver handle, through the public header. */
#include "board/board.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

static thinice_solver *detailed_solver(void)
{
    thinice_solver *solver = thinice_solver_new();
    assert_non_null(solver);
    assert_int_equal(thinice_solver_set(solver, THINICE_OPTION_ROUTE, 1), THINICE_OK);
    assert_int_equal(thinice_solver_set(solver, THINICE_OPTION_REASON, 1), THINICE_OK);
    return solver;
}

/* Either puzzle, on both sides of the sizes at which the general engines take over. */
static void scatter_any(thinice_board *board, struct random *random, int round)
{
    bool bone = round % 2;
    int rows = random_between(random, 2, bone ? 10 : 30);
    int columns = random_between(random, 2, bone ? 10 : 30);
    scatter_board(board, random, bone ? THINICE_BONE : THINICE_CURLING, rows, columns,
                  random_between(random, 15, 35));
    if (bone) {
        board->steps = random_below(random, rows * columns / 2);
    }
}

TEST(the_eight_symmetries_keep_the_answer_and_each_has_a_route_or_a_reason)
{
    struct random random = {1};
    thinice_solver *bare = thinice_solver_new();
    thinice_solver *detailed = detailed_solver();
    thinice_board *board = thinice_board_new();
    thinice_board *turned = thinice_board_new();
    for (int round = 0; round < 600; round++) {
        scatter_any(board, &random, round);
        thinice_status status = thinice_solve(bare, board);
        assert_null(thinice_result_route(bare));
        assert_null(thinice_result_reason_kind(bare));
        for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
            assert_int_equal(board_turn(turned, board, symmetry), THINICE_OK);
            thinice_solver_set(detailed, THINICE_OPTION_PORTABLE, (uint64_t)symmetry % 2);
            assert_int_equal(thinice_solve(detailed, turned), status);
            assert_int_equal(thinice_result_moves(detailed), thinice_result_moves(bare));
            if (status == THINICE_SOLVED) {
                assert_route_wins(turned, thinice_result_route(detailed));
                assert_null(thinice_result_reason_text(detailed));
            } else {
                assert_int_equal(status, THINICE_IMPOSSIBLE);
                assert_null(thinice_result_route(detailed));
                assert_non_null(thinice_result_reason_kind(detailed));
                assert_non_null(thinice_result_reason_text(detailed));
            }
        }
    }
    thinice_board_free(turned);
    thinice_board_free(board);
    thinice_solver_free(detailed);
    thinice_solver_free(bare);
}

TEST(a_result_depends_on_neither_earlier_boards_nor_the_code_path)
{
    struct random random = {2};
    thinice_solver *reused = detailed_solver();
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 600; round++) {
        thinice_solver *fresh = detailed_solver();
        thinice_solver_set(fresh, THINICE_OPTION_PORTABLE, 1);
        scatter_any(board, &random, round);
        thinice_status status = thinice_solve(reused, board);
        assert_int_equal(thinice_solve(fresh, board), status);
        assert_int_equal(thinice_result_work(fresh), thinice_result_work(reused));
        const char *(*detail)(const thinice_solver *) =
            status == THINICE_SOLVED ? thinice_result_route : thinice_result_reason_text;
        assert_string_equal(detail(fresh), detail(reused));
        thinice_solver_free(fresh);
    }
    thinice_board_free(board);
    thinice_solver_free(reused);
}

TEST(many_boards_at_once_get_the_answers_of_each_alone)
{
    enum { COUNT = 3000, INCOMPLETE = 1234 };
    static thinice_board *boards[COUNT];
    static long moves[COUNT];
    struct random random = {6};
    for (int i = 0; i < COUNT; i++) {
        boards[i] = i == INCOMPLETE ? bone_board("S.", 40) : thinice_board_new();
        if (i % 200 >= 180) {
            scatter_any(boards[i], &random, i);
        } else if (i != INCOMPLETE) {
            scatter_board(boards[i], &random, THINICE_BONE, 2 + i % 5, 2 + i / 5 % 5, 10);
            boards[i]->steps = random_below(&random, 30);
        }
    }
    for (uint64_t portable = 0; portable <= 1; portable++) {
        thinice_solver *many = detailed_solver();
        thinice_solver *single = thinice_solver_new();
        thinice_solver_set(many, THINICE_OPTION_PORTABLE, portable);
        int stops = 0;
        for (size_t i = 0; i < COUNT; i++, stops++) {
            uint64_t work = 0;
            size_t end = i + thinice_solve_many(many, boards + i, COUNT - i, moves + i);
            for (; i < end; i++) {
                assert_int_equal(thinice_solve(single, boards[i]),
                                 moves[i] < 0 ? THINICE_IMPOSSIBLE : THINICE_SOLVED);
                assert_int_equal(thinice_result_moves(single), moves[i]);
                work += thinice_result_work(single);
            }
            assert_int_equal(thinice_result_work(many), work);
            assert_null(thinice_result_route(many));
        }
        assert_in_range(stops, 20, COUNT / 10);
        thinice_solver_free(single);
        thinice_solver_free(many);
    }
    for (int i = 0; i < COUNT; i++) {
        thinice_board_free(boards[i]);
    }
}

TEST(limits_on_both_sides_of_ten_throws_match_brute_force)
{
    struct random random = {3};
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = thinice_board_new();
    int past_ten = 0;
    for (int round = 0; round < 1500; round++) {
        int limit = 8 + round % 6;
        scatter_board(board, &random, THINICE_CURLING, 9, 14, 50);
        thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, (uint64_t)limit);
        int truth = brute_curling(board, limit, NULL);
        assert_int_equal(thinice_solve(solver, board),
                         truth < 0 ? THINICE_IMPOSSIBLE : THINICE_SOLVED);
        assert_int_equal(thinice_result_moves(solver), truth);
        past_ten += truth > 10;
    }
    assert_true(past_ten > 10);
    thinice_board_free(board);
    thinice_solver_free(solver);
}

TEST(a_work_limit_gives_unknown_or_the_true_answer)
{
    struct random random = {4};
    thinice_solver *free_solver = thinice_solver_new();
    thinice_solver *limited = thinice_solver_new();
    thinice_board *board = thinice_board_new();
    int unknowns = 0;
    for (int round = 0; round < 1000; round++) {
        scatter_any(board, &random, round);
        thinice_solver_set(limited, THINICE_OPTION_WORK_LIMIT, (uint64_t)round % 7);
        thinice_status status = thinice_solve(limited, board);
        if (status == THINICE_UNKNOWN) {
            unknowns++;
            assert_string_equal(thinice_result_reason_kind(limited), "work-limit");
            assert_int_equal(thinice_result_moves(limited), -1);
        } else {
            assert_int_equal(thinice_solve(free_solver, board), status);
            assert_int_equal(thinice_result_moves(limited), thinice_result_moves(free_solver));
        }
    }
    assert_true(unknowns > 100);
    thinice_board_free(board);
    thinice_solver_free(limited);
    thinice_solver_free(free_solver);
}

static int cancel_at_third_call(void *calls, const thinice_solver *solver)
{
    assert_true(thinice_result_work(solver) > 0);
    return ++*(int *)calls == 3;
}

TEST(the_callback_cancels_and_a_memory_limit_is_unknown)
{
    int calls = 0;
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = thinice_board_new();
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, 600, 600), THINICE_OK);
    thinice_board_set_cell(board, 0, 0, THINICE_START);
    thinice_board_set_cell(board, 599, 599, THINICE_GOAL);
    thinice_board_set_steps(board, 300000);
    thinice_solver_set_callback(solver, cancel_at_third_call, &calls);
    assert_int_equal(thinice_solve(solver, board), THINICE_UNKNOWN);
    assert_string_equal(thinice_result_reason_kind(solver), "cancelled");
    assert_int_equal(calls, 3);

    thinice_solver_set_callback(solver, NULL, NULL);
    thinice_solver_set(solver, THINICE_OPTION_MEMORY_LIMIT, 1000);
    assert_int_equal(thinice_solve(solver, board), THINICE_UNKNOWN);
    assert_string_equal(thinice_result_reason_kind(solver), "memory-limit");
    thinice_board_free(board);
    thinice_solver_free(solver);
}

TEST(a_failed_allocation_is_an_error_or_harmless_and_leaves_the_solver_usable)
{
    struct random random = {5};
    thinice_board *board = thinice_board_new();
    int errors = 0;
    for (int round = 0; round < 60; round++) {
        scatter_any(board, &random, round);
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            thinice_solver *solver = detailed_solver();
            allocations_fail_after(successes);
            thinice_status status = thinice_solve(solver, board);
            failed = allocations_restore();
            if (status == THINICE_SOLVED) {
                assert_route_wins(board, thinice_result_route(solver));
            }
            thinice_status truth = thinice_solve(solver, board);
            assert_true(truth == THINICE_SOLVED || truth == THINICE_IMPOSSIBLE);
            assert_true(status == truth || (failed && status == THINICE_ERROR_MEMORY));
            errors += status != truth;
            thinice_solver_free(solver);
        }
    }
    assert_true(errors >= 60);
    thinice_board_free(board);
}

TEST(a_bare_answer_at_judge_sizes_allocates_nothing)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *bone = bone_board("S...../....../....../....../....../D.....", 35);
    thinice_board *curling = curling_board("###..G./#....#./##.S###/..#.###");
    allocations_fail_after(0);
    assert_int_equal(thinice_solve(solver, bone), THINICE_SOLVED);
    assert_int_equal(thinice_solve(solver, curling), THINICE_SOLVED);
    assert_false(allocations_restore());
    thinice_board_free(curling);
    thinice_board_free(bone);
    thinice_solver_free(solver);
}

TEST(bad_arguments_are_errors)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *empty = thinice_board_new();
    thinice_board *doorless = bone_board("S.", 1);
    thinice_board *curling = curling_board("SG");
    assert_int_equal(thinice_solve(solver, curling), THINICE_SOLVED);
    assert_int_equal(thinice_solve(solver, empty), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_result_moves(solver), -1);
    assert_int_equal(thinice_solve(solver, doorless), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_find_lengths(solver, curling), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_count(solver, curling, 0, 0, NULL, NULL), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_count(solver, curling, THINICE_COUNT_ALL_LENGTHS, 1, NULL, NULL),
                     THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_solver_set(solver, (thinice_option)999, 0), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_solver_set(solver, THINICE_OPTION_ROUTE, 2), THINICE_ERROR_ARGUMENT);
    thinice_board_free(curling);
    thinice_board_free(doorless);
    thinice_board_free(empty);
    thinice_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eight_symmetries_keep_the_answer_and_each_has_a_route_or_a_reason),
        cmocka_unit_test(a_result_depends_on_neither_earlier_boards_nor_the_code_path),
        cmocka_unit_test(many_boards_at_once_get_the_answers_of_each_alone),
        cmocka_unit_test(limits_on_both_sides_of_ten_throws_match_brute_force),
        cmocka_unit_test(a_work_limit_gives_unknown_or_the_true_answer),
        cmocka_unit_test(the_callback_cancels_and_a_memory_limit_is_unknown),
        cmocka_unit_test(a_failed_allocation_is_an_error_or_harmless_and_leaves_the_solver_usable),
        cmocka_unit_test(a_bare_answer_at_judge_sizes_allocates_nothing),
        cmocka_unit_test(bad_arguments_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
