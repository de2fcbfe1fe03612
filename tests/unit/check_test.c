#include "puzzles/output/answer.h"
#include "puzzles/output/check.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/unit.h"

#include <string.h>

enum { CASES = 3 };

struct check_fixture {
    thinice_solver *solver;
    thinice_board *boards[CASES];
};

/* The answers are YES (by RD or DR), NO and YES (by R). */
static struct check_fixture bone_exam(void)
{
    return (struct check_fixture){
        thinice_solver_new(),
        {bone_board("S./.D", 2), bone_board("SD/..", 2), bone_board("SD/..", 1)}};
}

/* The answers are 1 (by L, though RL also wins), -1 (it takes 11) and 3. */
static struct check_fixture curling_exam(void)
{
    return (struct check_fixture){
        thinice_solver_new(),
        {curling_board("GS.#"), curling_board("S.##########G"), curling_board("G#S.#")}};
}

static void end_exam(struct check_fixture *exam)
{
    thinice_solver_free(exam->solver);
    for (int i = 0; i < CASES; i++) {
        thinice_board_free(exam->boards[i]);
    }
}

static thinice_status sit(const struct check_fixture *exam, struct checker *checker)
{
    thinice_status status = checker ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (int i = 0; i < CASES && status == THINICE_OK; i++) {
        status = checker_judge(checker, exam->boards[i]);
    }
    return status == THINICE_OK ? checker_finish(checker) : status;
}

struct outcome {
    const char *output;
    enum check_fault fault;
    uint64_t case_number, line;
    const char *words;
};

static void assert_outcomes(struct check_fixture exam, const struct outcome *outcomes, size_t count)
{
    for (const struct outcome *wanted = outcomes; wanted < outcomes + count; wanted++) {
        struct checker *checker =
            checker_new_for_text(exam.solver, 10, wanted->output, strlen(wanted->output));
        assert_int_equal(sit(&exam, checker), THINICE_OK);
        const struct check_report *report = checker_report(checker);
        if (report->fault != wanted->fault || report->case_number != wanted->case_number ||
            report->line != wanted->line || !strstr(buffer_text(&report->why), wanted->words)) {
            fail_msg("%s: %s on case %d, line %d: %s", wanted->output,
                     check_fault_name(report->fault), (int)report->case_number, (int)report->line,
                     buffer_text(&report->why));
        }
        assert_int_equal(report->right, wanted->fault ? wanted->case_number - 1 : CASES);
        checker_free(checker);
    }
    end_exam(&exam);
}

TEST(bone_outputs_get_their_first_fault)
{
    static const struct outcome OUTCOMES[] = {
        {"YES\nNO\nYES\n", CHECK_NO_FAULT, 0, 0, ""},
        {"YES RD\nNO\nYES\n", CHECK_NO_FAULT, 0, 0, ""},
        {"YES\tDR \r\nNO \r\nYES R\r\n\r\n\x1a", CHECK_NO_FAULT, 0, 0, ""},
        {"\xEF\xBB\xBFYES\rNO\rYES", CHECK_NO_FAULT, 0, 0, ""},
        {"YES\r\n\r\nYES\r\nNO\r\n", CHECK_WRONG_ANSWER, 2, 3, "says YES, but the answer is NO."},
        {"NO\n", CHECK_WRONG_ANSWER, 1, 1, "the answer is YES"},
        {"YES\nyes\n", CHECK_WRONG_ANSWER, 2, 2, "says yes"},
        {"UNKNOWN\n", CHECK_WRONG_ANSWER, 1, 1, "the answer is YES"},
        {"YES\nNo\nYES\n", CHECK_MISSPELT, 2, 2, "says No, but the judge wants capitals"},
        {"Yes RD\n", CHECK_MISSPELT, 1, 1, "Yes"},
        {"YES\nN0\n", CHECK_MISSPELT, 2, 2, "capitals"},
        {"YESNOYES", CHECK_NOT_AN_ANSWER, 1, 1, "just one answer"},
        {"YES NO YES", CHECK_NOT_AN_ANSWER, 1, 1, "just one answer"},
        {"\033[2J\xC3\xA9\n", CHECK_NOT_AN_ANSWER, 1, 1, "\"\\x1b[2J\xC3\xA9\""},
        {"YES RL\n", CHECK_BAD_ROUTE, 1, 1, "returns to S"},
        {"YES R\n", CHECK_BAD_ROUTE, 1, 1, "not D"},
        {"YES RD D\n", CHECK_BAD_ROUTE, 1, 1, "Character 3"},
        {"YES\nNO R\n", CHECK_BAD_ROUTE, 2, 2, "and then gives one"},
        {"YES\nNO\nYES DRU\n", CHECK_BAD_ROUTE, 3, 3, "second 3"},
        {"", CHECK_MISSING_LINE, 1, 0, "empty"},
        {"YES\nNO\n\n", CHECK_MISSING_LINE, 3, 0, "ends before"},
        {"YES\nNO\nYES\nNO\n", CHECK_EXTRA_LINE, 4, 4, "has 3 cases"},
    };
    assert_outcomes(bone_exam(), OUTCOMES, COUNT_OF(OUTCOMES));
}

TEST(curling_outputs_get_their_first_fault)
{
    static const struct outcome OUTCOMES[] = {
        {"1\n-1\n3\n", CHECK_NO_FAULT, 0, 0, ""},
        {"1 L\n-1\n3 RLL\n", CHECK_NO_FAULT, 0, 0, ""},
        {"2\n", CHECK_WRONG_ANSWER, 1, 1, "says 2, but the answer is 1."},
        {"-2\n", CHECK_WRONG_ANSWER, 1, 1, "says -2"},
        {"4294967297\n", CHECK_WRONG_ANSWER, 1, 1, "says 4294967297"},
        {"18446744073709551617\n", CHECK_NOT_AN_ANSWER, 1, 1, "a number of throws"},
        {"1\n11\n", CHECK_WRONG_ANSWER, 2, 2, "the answer is -1."},
        {"1\n11 RRRRRRRRRRR\n", CHECK_WRONG_ANSWER, 2, 2, "the limit of 10"},
        {"1\n-1\n-1\n", CHECK_WRONG_ANSWER, 3, 3, "the answer is 3."},
        {"2 RL\n", CHECK_NOT_SHORTEST, 1, 1, "not the shortest"},
        {"1 RL\n", CHECK_BAD_ROUTE, 1, 1, "says 1, but its route takes 2."},
        {"1 U\n", CHECK_BAD_ROUTE, 1, 1, "off the board"},
        {"+1\n", CHECK_MISSPELT, 1, 1, "plus sign"},
        {"1\n-01\n", CHECK_MISSPELT, 2, 2, "leading zero"},
        {"1.0\n", CHECK_NOT_AN_ANSWER, 1, 1, "\"1.0\""},
        {"-\n", CHECK_NOT_AN_ANSWER, 1, 1, "\"-\""},
    };
    assert_outcomes(curling_exam(), OUTCOMES, COUNT_OF(OUTCOMES));
}

struct trickle {
    const char *bytes;
    size_t size;
};

static size_t give_one_byte(void *context, char *bytes, size_t size)
{
    struct trickle *trickle = context;
    if (trickle->size == 0 || size == 0) {
        return 0;
    }
    trickle->size--;
    *bytes = *trickle->bytes++;
    return 1;
}

TEST(utf16_may_arrive_a_byte_at_a_time)
{
    static const char OUTPUT[] = "\xFF\xFEY\0E\0S\0\r\0\n\0 \0N\0O\0\r\0\n\0Y\0E\0S\0 \0R\0";
    struct check_fixture exam = bone_exam();
    struct trickle trickle = {OUTPUT, sizeof OUTPUT - 1};
    struct checker *checker = checker_new(exam.solver, 10, give_one_byte, &trickle);
    assert_int_equal(sit(&exam, checker), THINICE_OK);
    assert_int_equal(checker_report(checker)->right, 3);
    assert_int_equal(checker_report(checker)->routes, 1);
    assert_int_equal(checker_report(checker)->loose_line, 2);
    checker_free(checker);
    end_exam(&exam);
}

static size_t give_zeros(void *context, char *bytes, size_t size)
{
    (void)context;
    memset(bytes, 0, size);
    return size;
}

TEST(an_endless_line_is_cut_short)
{
    struct check_fixture exam = bone_exam();
    struct checker *checker = checker_new(exam.solver, 10, give_zeros, NULL);
    assert_int_equal(sit(&exam, checker), THINICE_OK);
    assert_int_equal(checker_report(checker)->fault, CHECK_NOT_AN_ANSWER);
    assert_in_range(checker_report(checker)->actual.size, 10, 100);
    checker_free(checker);
    end_exam(&exam);
}

TEST(an_undecided_case_is_neither_right_nor_wrong)
{
    struct check_fixture exam = {thinice_solver_new(), {NULL}};
    for (int i = 0; i < CASES; i++) {
        exam.boards[i] = thinice_board_new();
        thinice_board_reset(exam.boards[i], THINICE_BONE, 40, 40);
        thinice_board_set_cell(exam.boards[i], 0, 0, THINICE_START);
        thinice_board_set_cell(exam.boards[i], 0, 1, THINICE_GOAL);
        thinice_board_set_steps(exam.boards[i], 1501);
    }
    thinice_solver_set(exam.solver, THINICE_OPTION_WORK_LIMIT, 10);
    static const char OUTPUT[] = "YES\nNO\nUNKNOWN\n";
    struct checker *checker = checker_new_for_text(exam.solver, 10, OUTPUT, strlen(OUTPUT));
    assert_int_equal(sit(&exam, checker), THINICE_OK);
    const struct check_report *report = checker_report(checker);
    assert_true(report->fault == CHECK_NO_FAULT && report->right == 0);
    assert_true(report->unknown == 3 && report->first_unknown == 1);
    checker_free(checker);
    end_exam(&exam);
}

TEST(a_failed_allocation_is_an_error_and_never_a_verdict)
{
    static const char OUTPUT[] = "1 L\n-1\n3 RLR\n";
    struct check_fixture exam = curling_exam();
    bool refused = true;
    for (long successes = 0; refused; successes++) {
        allocations_fail_after(successes);
        struct checker *checker = checker_new_for_text(exam.solver, 10, OUTPUT, strlen(OUTPUT));
        thinice_status status = sit(&exam, checker);
        refused = allocations_restore();
        if (!refused || status != THINICE_ERROR_MEMORY) {
            assert_int_equal(status, THINICE_OK);
            assert_int_equal(checker_report(checker)->fault, CHECK_BAD_ROUTE);
        }
        checker_free(checker);
    }
    end_exam(&exam);
}

TEST(lines_are_read_as_the_judge_spells_them)
{
    static const struct {
        const char *output;
        thinice_puzzle puzzle;
        int for_judge, with_routes;
    } LINES[] = {{"\n YES \r\n", THINICE_BONE, ANSWER_YES, ANSWER_YES},
                 {"yes", THINICE_BONE, ANSWER_MISSPELT_YES, ANSWER_MISSPELT_YES},
                 {"YES!", THINICE_BONE, ANSWER_MISSPELT_YES, ANSWER_MISSPELT_YES},
                 {"N0", THINICE_BONE, ANSWER_MISSPELT_NO, ANSWER_MISSPELT_NO},
                 {"YES NO", THINICE_BONE, ANSWER_GARBLED, ANSWER_GARBLED},
                 {"YES RD", THINICE_BONE, ANSWER_GARBLED, ANSWER_YES},
                 {"\xEF\xBB\xBFNO", THINICE_BONE, ANSWER_GARBLED, ANSWER_NO},
                 {" ", THINICE_BONE, ANSWER_MISSING, ANSWER_MISSING},
                 {"-1", THINICE_CURLING, -1, -1},
                 {"11", THINICE_CURLING, 11, 11},
                 {"04", THINICE_CURLING, ANSWER_GARBLED, ANSWER_GARBLED},
                 {"-2", THINICE_CURLING, ANSWER_OUT_OF_RANGE, ANSWER_OUT_OF_RANGE},
                 {"99999999999", THINICE_CURLING, ANSWER_OUT_OF_RANGE, ANSWER_OUT_OF_RANGE}};
    for (size_t index = 0; index < COUNT_OF(LINES); index++) {
        for (enum output_rules rules = JUDGES_RULES; rules <= ROUTES_ALLOWED; rules++) {
            int answer = 0;
            size_t lines = 0;
            assert_true(read_answers(LINES[index].puzzle, LINES[index].output,
                                     strlen(LINES[index].output), rules, &answer, 1, &lines));
            assert_int_equal(answer, rules == JUDGES_RULES ? LINES[index].for_judge
                                                           : LINES[index].with_routes);
            assert_int_equal(lines, answer != ANSWER_MISSING);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_read_as_the_judge_spells_them),
        cmocka_unit_test(bone_outputs_get_their_first_fault),
        cmocka_unit_test(curling_outputs_get_their_first_fault),
        cmocka_unit_test(utf16_may_arrive_a_byte_at_a_time),
        cmocka_unit_test(an_endless_line_is_cut_short),
        cmocka_unit_test(an_undecided_case_is_neither_right_nor_wrong),
        cmocka_unit_test(a_failed_allocation_is_an_error_and_never_a_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
