/* The models against brute force, and the naming of mistakes from answers alone. */
#include "core/compiler.h"
#include "puzzles/mistakes/diagnose.h"
#include "puzzles/mistakes/queue_model.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

enum { PROBES = 400, CAP = 100000000 };

static const struct problem JUDGES[] = {{THINICE_BONE, 6, 6, 49, 0},
                                        {THINICE_CURLING, 20, 20, 0, 10}};
static const struct problem *const BONE = &JUDGES[0], *const CURLING = &JUDGES[1];

static thinice_board probes[PROBES];
static int expected[PROBES], answers[PROBES];

static int brute_answer(const thinice_board *board, int max_throws)
{
    if (board->puzzle == THINICE_CURLING) {
        return brute_curling(board, max_throws, NULL);
    }
    uint64_t routes[BRUTE_MAX_LENGTH + 1];
    brute_bone_routes(board, routes);
    return routes[board->steps] > 0;
}

TEST(no_style_changes_a_right_answer)
{
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 6000; round++) {
        thinice_puzzle puzzle = JUDGES[round % 2].puzzle;
        int rows = random_between(&random, 2, 4);
        scatter_board(board, &random, puzzle, rows, random_between(&random, 2, 5), 10 + round % 40);
        if (puzzle == THINICE_BONE) {
            board->steps = random_between(&random, 1, 14);
        }
        struct model model =
            model_textbook(&JUDGES[round % 2], random_below(&random, MODEL_ORDERS));
        model.style = random_below(&random, 1 << 12);
        assert_int_equal(model_answer(&model, board, CAP),
                         brute_answer(board, JUDGE_CURLING_MAX_THROWS));
    }
    thinice_board_free(board);
}

TEST(each_mistake_gives_its_own_wrong_answer)
{
    static const struct {
        const char *picture;
        enum mistake mistake;
        int steps, expected, answer; /* no steps: curling */
    } CASES[] = {
        {"SD/..", MISTAKE_AT_MOST_T, 2, ANSWER_NO, ANSWER_YES},
        {"SD/..", MISTAKE_SHORTEST_ONLY, 3, ANSWER_YES, ANSWER_NO},
        {".SD/XXX", MISTAKE_START_REUSED, 3, ANSWER_NO, ANSWER_YES},
        {"SD./XXX", MISTAKE_THROUGH_DOOR, 3, ANSWER_NO, ANSWER_YES},
        {"SD/..", MISTAKE_ANSWER_SPELLING, 2, ANSWER_NO, ANSWER_MISSPELT_NO},
        {"S.D/XXX", MISTAKE_ROWS_COLUMNS_SWAPPED, 2, ANSWER_YES, ANSWER_NO},
        {"G#S.#", MISTAKE_START_BLOCKS, 0, 3, -1},
        {"S.#G", MISTAKE_BLOCKS_STAY, 0, 2, -1},
        {"S#G", MISTAKE_ADJACENT_THROW, 0, -1, 2},
        {"S./.G", MISTAKE_EDGE_STOPS, 0, -1, 2},
        {"SG.", MISTAKE_GOAL_NEEDS_STOP, 0, 1, -1},
        {"S.#G", MISTAKE_MUST_TURN, 0, 2, -1},
        {"G#S.#", MISTAKE_VISITED_CELLS, 0, 3, -1},
        {"#.SG", MISTAKE_FIRST_FOUND, 0, 1, 2},
        {"S.#########G", MISTAKE_LIMIT_9, 0, 10, -1},
        {"S.##########G", MISTAKE_LIMIT_11, 0, -1, 11},
    };
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        thinice_board *board = CASES[index].steps
                                   ? bone_board(CASES[index].picture, CASES[index].steps)
                                   : curling_board(CASES[index].picture);
        struct model model =
            model_form(CASES[index].steps ? BONE : CURLING, CASES[index].mistake, 0);
        assert_int_equal(brute_answer(board, JUDGE_CURLING_MAX_THROWS), CASES[index].expected);
        assert_int_equal(model_answer(&model, board, CAP), CASES[index].answer);
        thinice_board_free(board);
    }
}

TEST(a_search_past_its_cap_gives_no_answer)
{
    thinice_board *board = bone_board("S...../....../....../....../....../.....D", 33);
    struct model careless = model_form(BONE, MISTAKE_NO_PARITY_CUT, 0);
    assert_int_equal(model_answer(&careless, board, 100000), ANSWER_MISSING);
    assert_int_equal(textbook_cost(BONE, board, 100000), 1);
    thinice_board_free(board);
}

static struct diagnosis diagnose_as(const struct problem *problem, size_t count,
                                    enum search_kind search)
{
    return diagnose_sheet(
        &(struct answer_sheet){problem, probes, expected, answers, count, search});
}

static struct diagnosis diagnose_model(const struct problem *problem, struct model model,
                                       size_t count, enum search_kind search)
{
    model_run(&model, probes, count, CAP, answers);
    return diagnose_as(problem, count, search);
}

TEST(probes_fit_the_problem_and_carry_true_answers)
{
    const struct problem PROBLEMS[] = {*BONE,
                                       *CURLING,
                                       {THINICE_BONE, 4, 4, 16, 0},
                                       {THINICE_CURLING, 4, 4, 0, 3},
                                       {THINICE_CURLING, 9, 9, 0, 12}};
    for (const struct problem *problem = PROBLEMS; problem < PROBLEMS + COUNT_OF(PROBLEMS);
         problem++) {
        size_t count = problem_is_variant(problem) ? 40 : PROBES;
        assert_int_equal(probes_make(problem, probes, expected, count), THINICE_OK);
        for (size_t index = 0; index < count; index++) {
            assert_true(problem_admits(problem, &probes[index]));
            assert_int_equal(expected[index], brute_answer(&probes[index], problem->max_throws));
            answers[index] = expected[index];
        }
        assert_int_equal(diagnose_as(problem, count, SEARCH_WITH_QUEUE).mistake, MISTAKE_NONE);
    }
}

static void expect_named(const struct problem *problem, enum mistake mistake, size_t count,
                         int stride)
{
    for (int form = 0; form < model_form_count(problem->puzzle, mistake); form += stride) {
        struct diagnosis diagnosis =
            diagnose_model(problem, model_form(problem, mistake, form), count, SEARCH_UNKNOWN);
        if (diagnosis.mistake != mistake || diagnosis.second != MISTAKE_NONE) {
            fail_msg("form %d of %s is not named alone", form, mistake_entry(mistake)->id);
        }
        assert_int_equal(diagnosis.agreed, diagnosis.probes);
    }
}

TEST(every_mistake_is_named_from_its_answers)
{
    for (const struct problem *problem = JUDGES; problem < JUDGES + COUNT_OF(JUDGES); problem++) {
        probes_make(problem, probes, expected, PROBES);
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            if (mistake != MISTAKE_NO_PARITY_CUT && mistake_is_audited(mistake, problem)) {
                expect_named(problem, mistake, PROBES,
                             model_form_count(problem->puzzle, mistake) > 10 ? 13 : 1);
                expect_named(problem, mistake, 100, 1000);
            }
        }
    }
}

static void expect_named_in_every_order(const struct problem *problem, struct model model)
{
    for (int order = 0; order < MODEL_ORDERS; order++) {
        model.order = model_order(order);
        if (diagnose_model(problem, model, PROBES, SEARCH_RECURSIVE).mistake != model.mistake) {
            fail_msg("%s in style %d is not named in the order %s",
                     mistake_entry(model.mistake)->id, model.style, model.order);
        }
    }
}

TEST(no_name_depends_on_the_order_of_directions)
{
    for (const struct problem *problem = JUDGES; problem < JUDGES + COUNT_OF(JUDGES); problem++) {
        probes_make(problem, probes, expected, PROBES);
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            const struct mistake_forms *forms = mistake_forms(mistake, problem->puzzle);
            int count = model_diagnosed_form_count(problem->puzzle, mistake);
            if (forms->switch_name && forms->ordered_count > 0) {
                for (int form = count - forms->ordered_count * MODEL_ORDERS; form < count;
                     form += MODEL_ORDERS) {
                    expect_named_in_every_order(problem, model_form(problem, mistake, form));
                }
            }
        }
    }
}

TEST(the_limit_mistakes_follow_a_variant)
{
    for (int throws = 4; throws <= VARIANT_CURLING_MAX_THROWS; throws += 11) {
        const struct problem problem = {THINICE_CURLING, 20, 20, 0, throws};
        probes_make(&problem, probes, expected, PROBES);
        expect_named(&problem, MISTAKE_LIMIT_9, PROBES, 1);
        expect_named(&problem, MISTAKE_LIMIT_11, PROBES, 1);
        /* A right answer to the judge's problem is wrong here, but is not off by one. */
        assert_int_equal(
            diagnose_model(&problem, model_pruned(CURLING, 0), PROBES, SEARCH_UNKNOWN).mistake,
            MISTAKE_NONE);
        assert_memory_not_equal(answers, expected, sizeof answers);
    }
}

/* One of a pair may hide the other, but nothing else may be named. */
TEST(a_program_with_two_mistakes_is_charged_with_no_third)
{
    int pairs = 0, both_named = 0;
    for (const struct problem *problem = JUDGES; problem < JUDGES + COUNT_OF(JUDGES); problem++) {
        probes_make(problem, probes, expected, PROBES);
        for (int pair = 0; pair < MISTAKE_STALE_STATE * MISTAKE_STALE_STATE;
             pair += problem == BONE ? 1 : 7) {
            enum mistake first = (enum mistake)(pair / MISTAKE_STALE_STATE),
                         second = (enum mistake)(pair % MISTAKE_STALE_STATE);
            struct model model;
            if (first >= second || !mistake_is_audited(first, problem) ||
                !mistake_is_audited(second, problem) ||
                !model_of_two(problem, first, 0, second, 0, &model)) {
                continue;
            }
            struct diagnosis found = diagnose_model(problem, model, PROBES, SEARCH_RECURSIVE);
            for (int place = 0; place < 2; place++) {
                enum mistake named = place == 0 ? found.mistake : found.second;
                if (named != first && named != second && named != MISTAKE_NONE) {
                    fail_msg("%s and %s are taken for %s", mistake_entry(first)->id,
                             mistake_entry(second)->id, mistake_entry(named)->id);
                }
            }
            pairs++;
            both_named += found.second != MISTAKE_NONE;
        }
    }
    assert_in_range(both_named, pairs / 2, pairs);
}

TEST(shared_marks_are_named_in_every_form_but_never_in_a_recursive_search)
{
    for (const struct problem *problem = JUDGES; problem < JUDGES + COUNT_OF(JUDGES); problem++) {
        probes_make(problem, probes, expected, PROBES);
        int forms = model_form_count(problem->puzzle, MISTAKE_SHARED_MARKS);
        for (int form = 0; form < forms; form += (forms > MOST_STYLES ? 35 : 1)) {
            struct diagnosis found =
                diagnose_model(problem, model_form(problem, MISTAKE_SHARED_MARKS, form), PROBES,
                               SEARCH_WITH_QUEUE);
            if (found.mistake != MISTAKE_SHARED_MARKS && found.second != MISTAKE_SHARED_MARKS) {
                fail_msg("form %d in %s is not named", form, puzzle_name(problem->puzzle));
            }
            found = diagnose_as(problem, PROBES, SEARCH_RECURSIVE);
            assert_true(found.mistake != MISTAKE_SHARED_MARKS &&
                        found.second != MISTAKE_SHARED_MARKS);
        }
    }
}

static void expect_conflict(struct queue_conflict conflict, int move, int row, int column,
                            bool at_mark)
{
    assert_int_equal(conflict.move, move);
    assert_true(same_place(conflict.place, (struct place){row, column}));
    assert_int_equal(conflict.at_mark, at_mark);
}

TEST(the_place_where_branches_collide_is_found)
{
    struct queue_conflict conflict;
    thinice_board *board = bone_board("SD/..", 3);
    assert_false(find_bone_conflict(board, "R", &conflict));
    assert_true(find_bone_conflict(board, "DRU", &conflict));
    expect_conflict(conflict, 3, 0, 1, true);
    assert_int_equal(conflict.earlier_move, 1);
    thinice_board_free(board);

    board = curling_board("G#S.#");
    assert_true(find_curling_conflict(&(struct queue_search){board, QUEUE_OWN_BOARDS, "UDLR", 10},
                                      "RLL", &conflict));
    expect_conflict(conflict, 2, 0, 2, true);
    thinice_board_free(board);

    /* One branch breaks the block on the left, and the other then slides through to the goal. */
    board = curling_board("G#.S.#");
    const struct queue_search search = {board, QUEUE_NO_MARKS, "RLUD", 10};
    assert_true(find_false_route(&search, &conflict));
    expect_conflict(conflict, 2, 0, 1, false);
    thinice_board_free(board);
}

TEST(constant_and_noisy_answers_name_nothing)
{
    struct random random = {2};
    for (const struct problem *problem = JUDGES; problem < JUDGES + COUNT_OF(JUDGES); problem++) {
        probes_make(problem, probes, expected, PROBES);
        int negative = problem->puzzle == THINICE_BONE ? ANSWER_NO : -1;
        for (int percent = 10; percent <= 100; percent += 15) {
            for (size_t index = 0; index < PROBES; index++) {
                int noise = percent % 10 ? negative : 1;
                answers[index] = random_below(&random, 100) < percent + 4 ? noise : expected[index];
            }
            assert_int_equal(diagnose_as(problem, PROBES, SEARCH_WITH_QUEUE).mistake, MISTAKE_NONE);
        }
    }
}

TEST(a_few_agreeing_boards_are_too_few)
{
    probes_make(BONE, probes, expected, 12);
    struct model model = model_form(BONE, MISTAKE_AT_MOST_T, 0);
    model_run(&model, probes, 12, CAP, answers);
    assert_memory_not_equal(answers, expected, 12 * sizeof *answers);
    assert_int_equal(diagnose_as(BONE, 12, SEARCH_UNKNOWN).mistake, MISTAKE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_style_changes_a_right_answer),
        cmocka_unit_test(each_mistake_gives_its_own_wrong_answer),
        cmocka_unit_test(a_search_past_its_cap_gives_no_answer),
        cmocka_unit_test(probes_fit_the_problem_and_carry_true_answers),
        cmocka_unit_test(every_mistake_is_named_from_its_answers),
        cmocka_unit_test(no_name_depends_on_the_order_of_directions),
        cmocka_unit_test(the_limit_mistakes_follow_a_variant),
        cmocka_unit_test(a_program_with_two_mistakes_is_charged_with_no_third),
        cmocka_unit_test(shared_marks_are_named_in_every_form_but_never_in_a_recursive_search),
        cmocka_unit_test(the_place_where_branches_collide_is_found),
        cmocka_unit_test(constant_and_noisy_answers_name_nothing),
        cmocka_unit_test(a_few_agreeing_boards_are_too_few),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
