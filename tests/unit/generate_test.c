#include "generate/cases/generate.h"
#include "generate/cases/length_range.h"
#include "generate/cases/throw_distances.h"
#include "puzzles/mistakes/expected.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

static const thinice_puzzle PUZZLES[] = {THINICE_BONE, THINICE_CURLING};

static struct case_list cases_of(thinice_puzzle puzzle, enum case_kind kind, size_t count,
                                 uint64_t seed)
{
    const struct problem problem = judge_problem(puzzle);
    struct case_list list = {0};
    assert_int_equal(generate_cases(&list, &problem, kind, count, seed), THINICE_OK);
    assert_int_equal(list.count, count);
    return list;
}

static int truth_of(const thinice_board *board)
{
    thinice_solver *solver = thinice_solver_new();
    int answer = 0;
    assert_int_equal(find_expected(solver, board, &answer), THINICE_OK);
    thinice_solver_free(solver);
    return answer;
}

static int wall_count(const thinice_board *board)
{
    int walls = 0;
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        walls += board_is_wall(board, cell / board->columns, cell % board->columns);
    }
    return walls;
}

TEST(a_list_keeps_one_of_each_board_in_order)
{
    struct case_list list = {0};
    thinice_board *board = bone_board("S./.D", 0);
    for (long step = 0; step < 200; step++) {
        bool added;
        board->steps = step % 100;
        assert_int_equal(case_list_add(&list, board, &added), THINICE_OK);
        assert_int_equal(added, step < 100);
        assert_int_equal(list.boards[step % 100].steps, step % 100);
    }
    assert_int_equal(list.count, 100);
    thinice_board_free(board);
    case_list_release(&list);
}

TEST(a_range_never_contradicts_brute_force)
{
    struct random random = {1};
    struct buffer scratch = {0};
    thinice_board *board = thinice_board_new();
    for (int trial = 0; trial < 600; trial++) {
        scatter_board(board, &random, THINICE_BONE, 1 + trial % 4, 2 + trial / 4 % 4, trial % 40);
        uint64_t routes[BRUTE_MAX_LENGTH + 1];
        brute_bone_routes(board, routes);
        struct length_range range;
        assert_int_equal(measure_range(board, &scratch, &range), THINICE_OK);
        for (int steps = 1; steps < 30; steps++) {
            assert_int_not_equal(length_range_answer(&range, steps),
                                 routes[steps] > 0 ? THINICE_IMPOSSIBLE : THINICE_SOLVED);
        }
    }
    thinice_board_free(board);
    buffer_release(&scratch);
}

TEST(a_distances_gives_the_optimum_for_every_goal)
{
    enum { DEPTH = 7, ROWS = 5, COLUMNS = 6 };
    struct random random = {2};
    struct buffer scratch = {0};
    thinice_board *board = thinice_board_new();
    thinice_board *moved = thinice_board_new();
    for (int trial = 0; trial < 100; trial++) {
        scatter_board(board, &random, THINICE_CURLING, ROWS, COLUMNS, 20 + trial % 40);
        struct throw_distances distances;
        assert_int_equal(throw_distances_init(&distances, board, &scratch), THINICE_OK);
        throw_distances_run(&distances, DEPTH, UINT32_MAX);
        for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
            struct place goal = {cell / COLUMNS, cell % COLUMNS};
            if (!same_place(goal, board->start)) {
                thinice_board_copy(moved, board);
                put_cell(moved, goal, THINICE_GOAL);
                int throws = distances.throws[grid_index(&distances.grid, goal)];
                assert_int_equal(throws == DISTANCES_OUT_OF_REACH ? -1 : throws,
                                 brute_curling(moved, DEPTH, NULL));
            }
        }
    }
    thinice_board_free(board);
    thinice_board_free(moved);
    buffer_release(&scratch);
}

TEST(every_kind_fits_the_judge_and_mixes_its_answers_from_the_second_case)
{
    for (size_t p = 0; p < COUNT_OF(PUZZLES); p++) {
        for (enum case_kind kind = KIND_RANDOM; kind <= KIND_HARD; kind++) {
            size_t count = kind == KIND_HARD ? 9 : 300;
            struct case_list list = cases_of(PUZZLES[p], kind, count, 3);
            size_t solvable = 0;
            for (size_t i = 0; i < count; i++) {
                const struct problem problem = judge_problem(list.boards[i].puzzle);
                assert_true(problem_admits(&problem, &list.boards[i]));
                solvable += truth_of(&list.boards[i]) > 0;
                assert_true(i != 1 || solvable == 1);
            }
            assert_in_range(solvable, count * 2 / 5, count * 3 / 4 + 1);
            case_list_release(&list);
        }
    }
}

TEST(edge_cases_cover_every_size_and_the_fullest_and_emptiest_boards)
{
    for (size_t p = 0; p < COUNT_OF(PUZZLES); p++) {
        const struct problem problem = judge_problem(PUZZLES[p]);
        int sizes = problem_size_count(&problem);
        struct board_size largest = problem_largest(&problem);
        struct case_list list = cases_of(PUZZLES[p], KIND_EDGE, (size_t)sizes + 75, 4);
        bool seen[JUDGE_CURLING_MAX_SIDE + 1][JUDGE_CURLING_MAX_SIDE + 1] = {{false}};
        int distinct = 0;
        bool full = false;
        bool empty = false;
        for (const thinice_board *board = list.boards; board < list.boards + list.count; board++) {
            distinct += !seen[board->rows][board->columns];
            seen[board->rows][board->columns] = true;
            if (board->rows == largest.rows && board->columns == largest.columns) {
                full = full || wall_count(board) >= board->rows * board->columns - 3;
                empty = empty || wall_count(board) == 0;
            }
        }
        assert_int_equal(distinct, sizes);
        assert_true(full && empty);
        case_list_release(&list);
    }
}

TEST(edge_cases_of_bone_reach_the_extremes_of_t)
{
    struct case_list list = cases_of(THINICE_BONE, KIND_EDGE, 100, 5);
    bool seen[JUDGE_BONE_MAX_STEPS + 1][2] = {{false}};
    for (size_t i = 0; i < list.count; i++) {
        seen[list.boards[i].steps][truth_of(&list.boards[i])] = true;
    }
    assert_true(seen[1][ANSWER_YES] && seen[35][ANSWER_YES] && seen[49][ANSWER_NO]);
    case_list_release(&list);
}

TEST(the_throw_families_have_the_optimum_that_they_name)
{
    static const struct board_size SIZES[] = {{1, 20}, {20, 2}, {6, 7}, {20, 20}};
    struct generator generator;
    const struct problem problem = judge_problem(THINICE_CURLING);
    generator_init(&generator, &problem, 6);
    thinice_board *board = thinice_board_new();
    for (int trial = 0; trial < 36; trial++) {
        enum family family = (enum family)(FAMILY_UNDER_LIMIT + trial % 3);
        assert_int_equal(generate_board(&generator, family, SIZES[trial % 4], true, board),
                         THINICE_OK);
        assert_int_equal(brute_curling(board, 11, NULL), 9 + trial % 3);
    }
    thinice_board_free(board);
    generator_release(&generator);
}

TEST(ten_hard_cases_are_more_work_than_a_million_nodes)
{
    enum { MILLION = 1000000 };
    for (size_t p = 0; p < COUNT_OF(PUZZLES); p++) {
        struct case_list list = cases_of(PUZZLES[p], KIND_HARD, 10, 7);
        const struct problem problem = judge_problem(PUZZLES[p]);
        struct model model = model_pruned(&problem, 0);
        assert_true(model_run(&model, list.boards, list.count, MILLION, NULL) > MILLION);
        case_list_release(&list);
    }
}

TEST(a_stream_gives_every_case_of_a_small_size_and_then_ends)
{
    static const size_t TOTALS[] = {(size_t)12 * 4 * JUDGE_BONE_MAX_STEPS, (size_t)12 * 4};
    thinice_board *board = thinice_board_new();
    for (size_t p = 0; p < COUNT_OF(PUZZLES); p++) {
        struct case_stream stream;
        struct case_list list = {0};
        const struct problem problem = judge_problem(PUZZLES[p]);
        case_stream_init(&stream, &problem, KIND_EDGE, (struct board_size){2, 2}, 8);
        for (size_t i = 0; i < TOTALS[p]; i++) {
            assert_int_equal(case_stream_next(&stream, board), THINICE_OK);
            assert_int_equal(case_list_add(&list, board, NULL), THINICE_OK);
        }
        assert_int_equal(list.count, TOTALS[p]);
        assert_int_equal(case_stream_next(&stream, board), THINICE_END);
        case_list_release(&list);
        case_stream_release(&stream);
    }
    thinice_board_free(board);
}

TEST(any_failed_allocation_is_an_error)
{
    for (size_t p = 0; p < COUNT_OF(PUZZLES); p++) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            struct case_list list = {0};
            allocations_fail_after(successes);
            const struct problem problem = judge_problem(PUZZLES[p]);
            thinice_status status = generate_cases(&list, &problem, KIND_RANDOM, 40, 9);
            failed = allocations_restore();
            assert_int_equal(status, failed ? THINICE_ERROR_MEMORY : THINICE_OK);
            case_list_release(&list);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_keeps_one_of_each_board_in_order),
        cmocka_unit_test(a_range_never_contradicts_brute_force),
        cmocka_unit_test(a_distances_gives_the_optimum_for_every_goal),
        cmocka_unit_test(every_kind_fits_the_judge_and_mixes_its_answers_from_the_second_case),
        cmocka_unit_test(edge_cases_cover_every_size_and_the_fullest_and_emptiest_boards),
        cmocka_unit_test(edge_cases_of_bone_reach_the_extremes_of_t),
        cmocka_unit_test(the_throw_families_have_the_optimum_that_they_name),
        cmocka_unit_test(ten_hard_cases_are_more_work_than_a_million_nodes),
        cmocka_unit_test(a_stream_gives_every_case_of_a_small_size_and_then_ends),
        cmocka_unit_test(any_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
