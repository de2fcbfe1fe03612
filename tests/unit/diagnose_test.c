/* The models against brute force, and the naming of mistakes from answers alone. */
#include "core/compiler.h"
#include "judge/mistakes/diagnose.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <string.h>

enum { PROBES = 400, CAP = 100000000 };

static const thinice_puzzle PUZZLES[] = {THINICE_BONE, THINICE_CURLING};

static thinice_board probes[PROBES];
static int truths[PROBES], answers[PROBES];

static int brute_answer(const thinice_board *board)
{
    if (board->puzzle == THINICE_CURLING) {
        return brute_curling(board, JUDGE_CURLING_MAX_THROWS, NULL);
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
        thinice_puzzle puzzle = PUZZLES[round % 2];
        int rows = random_between(&random, 2, 4);
        scatter_board(board, &random, puzzle, rows, random_between(&random, 2, 5), 10 + round % 40);
        if (puzzle == THINICE_BONE) {
            board->steps = random_between(&random, 1, 14);
        }
        struct model model =
            model_textbook(AS_PROBLEM(puzzle), random_below(&random, MODEL_ORDERS));
        model.style = random_below(&random, 1 << 12);
        assert_int_equal(model_answer(&model, board, CAP), brute_answer(board));
    }
    thinice_board_free(board);
}

TEST(each_mistake_gives_its_own_wrong_answer)
{
    static const struct {
        const char *picture;
        enum mistake mistake;
        int steps, truth, answer; /* no steps: curling */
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
        struct model model = model_variant(board->puzzle, CASES[index].mistake, 0);
        assert_int_equal(brute_answer(board), CASES[index].truth);
        assert_int_equal(model_answer(&model, board, CAP), CASES[index].answer);
        thinice_board_free(board);
    }
}

TEST(a_search_past_its_cap_gives_no_answer)
{
    thinice_board *board = bone_board("S...../....../....../....../....../.....D", 33);
    struct model careless = model_variant(THINICE_BONE, MISTAKE_NO_PARITY_CUT, 0);
    assert_int_equal(model_answer(&careless, board, 100000), ANSWER_MISSING);
    assert_int_equal(model_textbook_cost(board, 100000), 1);
    thinice_board_free(board);
}

TEST(probes_fit_the_judge_and_carry_true_answers)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        assert_int_equal(probes_make(PUZZLES[which], probes, truths, PROBES), THINICE_OK);
        for (size_t index = 0; index < PROBES; index++) {
            assert_true(board_fits_judge(&probes[index]));
            assert_int_equal(truths[index], brute_answer(&probes[index]));
        }
        assert_int_equal(diagnose(probes, truths, truths, PROBES).mistake, MISTAKE_NONE);
    }
}

static void expect_named(thinice_puzzle puzzle, enum mistake mistake, size_t count, int stride)
{
    for (int variant = 0; variant < model_variant_count(puzzle, mistake); variant += stride) {
        struct model model = model_variant(puzzle, mistake, variant);
        model_run(&model, probes, count, CAP, answers);
        struct diagnosis diagnosis = diagnose(probes, truths, answers, count);
        if (diagnosis.mistake != mistake) {
            fail_msg("variant %d of %s is not named", variant, mistake_entry(mistake)->id);
        }
        assert_int_equal(diagnosis.agreed, diagnosis.probes);
    }
}

TEST(every_mistake_is_named_from_its_answers)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        probes_make(PUZZLES[which], probes, truths, PROBES);
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            if (mistake != MISTAKE_NO_PARITY_CUT && mistake != MISTAKE_SHARED_MARKS) {
                int stride = model_variant_count(PUZZLES[which], mistake) > 10 ? 7 : 1;
                expect_named(PUZZLES[which], mistake, PROBES, stride);
                expect_named(PUZZLES[which], mistake, 100, 1000);
            }
        }
    }
}

TEST(constant_and_noisy_answers_name_nothing)
{
    struct random random = {2};
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        probes_make(PUZZLES[which], probes, truths, PROBES);
        int negative = PUZZLES[which] == THINICE_BONE ? ANSWER_NO : -1;
        for (int percent = 5; percent <= 100; percent += 5) {
            for (size_t index = 0; index < PROBES; index++) {
                int noise = percent % 10 ? negative : 1;
                answers[index] = random_below(&random, 100) < percent + 4 ? noise : truths[index];
            }
            assert_int_equal(diagnose(probes, truths, answers, PROBES).mistake, MISTAKE_NONE);
        }
    }
}

TEST(a_few_agreeing_boards_are_too_few)
{
    probes_make(THINICE_BONE, probes, truths, 12);
    struct model model = model_variant(THINICE_BONE, MISTAKE_AT_MOST_T, 0);
    model_run(&model, probes, 12, CAP, answers);
    assert_memory_not_equal(answers, truths, 12 * sizeof *answers);
    assert_int_equal(diagnose(probes, truths, answers, 12).mistake, MISTAKE_NONE);
}

static int parse(thinice_puzzle puzzle, const char *line)
{
    return answer_parse(puzzle, line, strlen(line));
}

TEST(lines_are_read_as_the_judge_spells_them)
{
    assert_int_equal(parse(THINICE_BONE, " YES \r"), ANSWER_YES);
    assert_int_equal(parse(THINICE_BONE, "yes"), ANSWER_MISSPELT_YES);
    assert_int_equal(parse(THINICE_BONE, "N0"), ANSWER_MISSPELT_NO);
    assert_int_equal(parse(THINICE_BONE, "YES NO"), ANSWER_GARBLED);
    assert_int_equal(parse(THINICE_BONE, " "), ANSWER_MISSING);
    assert_int_equal(parse(THINICE_CURLING, "-1"), -1);
    assert_int_equal(parse(THINICE_CURLING, "11"), 11);
    assert_int_equal(parse(THINICE_CURLING, "04"), ANSWER_GARBLED);
    assert_int_equal(parse(THINICE_CURLING, "99999999999"), ANSWER_OUT_OF_RANGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_style_changes_a_right_answer),
        cmocka_unit_test(each_mistake_gives_its_own_wrong_answer),
        cmocka_unit_test(a_search_past_its_cap_gives_no_answer),
        cmocka_unit_test(probes_fit_the_judge_and_carry_true_answers),
        cmocka_unit_test(every_mistake_is_named_from_its_answers),
        cmocka_unit_test(constant_and_noisy_answers_name_nothing),
        cmocka_unit_test(a_few_agreeing_boards_are_too_few),
        cmocka_unit_test(lines_are_read_as_the_judge_spells_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
