/* The plan, the shrinker and the examination, with models standing in for programs. */
#include "generate/cases/generate.h"
#include "judge/mistakes/effort.h"
#include "judge/test/examine.h"
#include "judge/test/shrink.h"
#include "support/allocations.h"
#include "support/unit.h"

#include <string.h>

enum { CAP = 30000000 };

static const thinice_puzzle PUZZLES[] = {THINICE_BONE, THINICE_CURLING};
static struct plan *plans[THINICE_CURLING + 1];

static int make_plans(void **state __attribute__((unused)))
{
    return plan_new(&plans[THINICE_BONE], THINICE_BONE, 1, PLAN_WHOLE) ||
           plan_new(&plans[THINICE_CURLING], THINICE_CURLING, 1, PLAN_WHOLE);
}

static int free_plans(void **state __attribute__((unused)))
{
    plan_free(plans[THINICE_BONE]);
    plan_free(plans[THINICE_CURLING]);
    return 0;
}

struct student {
    struct model model;
    /* Unless NULL, spoils the run or an answer after the model has had its say. */
    void (*meddle)(const thinice_board *board, int *answer, struct run *run);
    int runs_allowed; /* 0 is any number */
};

/* Reads strictly, so any file that is not valid for the judge fails the test, unless its layout
 * alone is at fault. */
static size_t read_input(const struct buffer *input, thinice_puzzle puzzle, thinice_board *boards)
{
    bool loose =
        strstr(input->bytes, "\r") || strstr(input->bytes, " \n") || strstr(input->bytes, "\n\n");
    thinice_reader *reader = thinice_reader_new(puzzle, loose ? 0 : THINICE_READ_STRICT);
    if (!reader) {
        return 0;
    }
    thinice_reader_feed(reader, input->bytes, input->size);
    thinice_reader_finish(reader);
    size_t count = 0;
    thinice_status status;
    for (board_init(boards);
         (status = thinice_reader_next(reader, &boards[count])) == THINICE_OK;) {
        assert_true(++count <= PLAN_FILE_CASES);
        board_init(&boards[count]);
    }
    thinice_reader_free(reader);
    assert_true(status == THINICE_END || status == THINICE_ERROR_MEMORY);
    return status == THINICE_END ? count : 0;
}

static bool run_student(void *context, const struct buffer *input, double seconds, struct run *run)
{
    static const char *const BONE_LINES[] = {"Yes", "No", "", "NO", "YES"};
    struct student *student = context;
    thinice_board boards[PLAN_FILE_CASES + 1];
    int answers[PLAN_FILE_CASES];
    size_t count = read_input(input, student->model.puzzle, boards);
    long cap = (long)(seconds * CAP / 10);
    if (model_run(&student->model, boards, count, cap, answers) > cap) {
        run->fault = FAULT_TIME;
    }
    for (size_t index = 0; index < count && run->fault == FAULT_NONE; index++) {
        if (student->meddle) {
            student->meddle(&boards[index], &answers[index], run);
        }
        if (student->model.puzzle == THINICE_BONE) {
            buffer_printf(&run->output, "%s\n", BONE_LINES[answers[index] - ANSWER_MISSPELT_YES]);
        } else {
            buffer_printf(&run->output, "%d\n", answers[index]);
        }
    }
    if (run->fault != FAULT_NONE) {
        buffer_clear(&run->output);
    }
    return count > 0 && --student->runs_allowed != 0;
}

static thinice_status examine_student(struct student student, struct findings *findings)
{
    struct tested_program tested = {.run = run_student, .context = &student, .time_limit = 1};
    return examine(&tested, plans[student.model.puzzle], NULL, 0, findings);
}

static int cells_of(const thinice_board *board)
{
    return board->rows * board->columns;
}

TEST(files_that_can_fail_a_slow_program_are_easy_for_the_slowest_search)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct plan *plan = plans[PUZZLES[which]];
        for (size_t index = 0; index < plan->file_count; index++) {
            enum file_role role = plan->files[index].role;
            if (role == ROLE_CELL_COUNT || role == ROLE_HARD) {
                continue;
            }
            struct batch batch = plan_file(plan, index);
            struct model model = role == ROLE_PARITY ? model_textbook(AS_PROBLEM(plan->puzzle), 0)
                                                     : model_exhaustive(AS_PROBLEM(plan->puzzle));
            long most = role == ROLE_MEDIUM ? EFFORT_STRAIN / 2 : plan_light_nodes(plan->puzzle);
            assert_in_range(model_run(&model, batch.boards, batch.count, CAP, NULL), 1, most);
        }
    }
}

TEST(even_the_shorter_plan_covers_every_size_and_optimum)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct plan *plan = plans[PUZZLES[which]];
        bool sizes[JUDGE_CURLING_MAX_SIDE + 1][JUDGE_CURLING_MAX_SIDE + 1] = {{false}};
        unsigned optima = 0;
        for (size_t file = 0; file < plan->file_count; file++) {
            struct batch batch = plan_file(plan, file);
            for (size_t index = 0; plan->files[file].role == ROLE_LIGHT && index < batch.count;
                 index++) {
                sizes[batch.boards[index].rows][batch.boards[index].columns] = true;
                optima |= 1U << (batch.truths[index] + 1);
            }
        }
        for (int index = 0; index < judge_size_count(plan->puzzle); index++) {
            struct board_size size = judge_size(plan->puzzle, index);
            assert_true(sizes[size.rows][size.columns]);
        }
        assert_int_equal(optima, plan->puzzle == THINICE_BONE ? 0x6 : 0xffd);
    }
}

TEST(the_textbook_method_passes_with_its_weakness_noted)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        struct findings findings = {0};
        struct student student = {.model = model_textbook(AS_PROBLEM(PUZZLES[which]), 13)};
        assert_int_equal(examine_student(student, &findings), THINICE_OK);
        assert_int_equal(findings.verdict, VERDICT_AC);
        assert_false(findings.weaknesses[WARNING_FRAGILE_INPUT].found);
        assert_int_equal(findings.weaknesses[WARNING_NO_CELL_COUNT_CUT].found,
                         PUZZLES[which] == THINICE_BONE);
        findings_release(&findings);
    }
}

static void expect_caught(struct model model)
{
    struct findings findings = {0};
    assert_int_equal(examine_student((struct student){.model = model}, &findings), THINICE_OK);
    assert_int_equal(findings.verdict, mistake_entry(model.mistake)->verdict);
    assert_int_equal(findings.explanation.mistake, model.mistake);
    if (findings.verdict == VERDICT_WA) {
        assert_int_equal(findings.failure.count, model.mistake == MISTAKE_STALE_STATE ? 2 : 1);
        assert_in_range(cells_of(findings.failure.boards), 2, SMALL_CELLS);
    }
    findings_release(&findings);
}

TEST(every_mistake_is_caught_shrunk_and_named)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            int count = mistake_applies(mistake, PUZZLES[which])
                            ? model_variant_count(PUZZLES[which], mistake)
                            : 0;
            for (int variant = 0; variant<count; variant += count> 10 ? 29 : 1) {
                expect_caught(model_variant(PUZZLES[which], mistake, variant));
            }
        }
    }
}

static void crash_when_tall(const thinice_board *board, int *answer, struct run *run)
{
    (void)answer;
    run->fault = board->rows > 7 ? FAULT_CRASH : run->fault;
}

static void hang_when_wide(const thinice_board *board, int *answer, struct run *run)
{
    (void)answer;
    run->fault = board->columns > 14 ? FAULT_TIME : run->fault;
}

static void err_when_large(const thinice_board *board, int *answer, struct run *run)
{
    (void)run;
    *answer = board->rows > 17 && board->columns > 18 ? 0 : *answer;
}

TEST(unknown_faults_shrink_to_the_least_board_and_are_not_named)
{
    const struct {
        struct student student;
        enum verdict verdict;
        int cells;
    } CASES[] = {
        {{model_pruned(AS_PROBLEM(THINICE_CURLING), 0), crash_when_tall, 0}, VERDICT_RE, 16},
        {{model_pruned(AS_PROBLEM(THINICE_CURLING), 0), hang_when_wide, 0}, VERDICT_TLE, 15},
        {{model_pruned(AS_PROBLEM(THINICE_CURLING), 0), err_when_large, 0}, VERDICT_WA, 18 * 19},
        {{model_never_reversing(AS_PROBLEM(THINICE_CURLING)), NULL, 0}, VERDICT_WA, 5}};
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        struct findings findings = {0};
        assert_int_equal(examine_student(CASES[index].student, &findings), THINICE_OK);
        assert_int_equal(findings.verdict, CASES[index].verdict);
        assert_int_equal(findings.explanation.mistake, MISTAKE_NONE);
        assert_int_equal(findings.failure.count, 1);
        assert_int_equal(cells_of(findings.failure.boards), CASES[index].cells);
        findings_release(&findings);
    }
}

TEST(simpler_boards_fit_the_judge_and_lead_to_an_end)
{
    static thinice_board simpler[MOST_SIMPLER_BOARDS];
    struct random random = {3};
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct case_list *cases = &plans[PUZZLES[which]]->cases;
        for (size_t start = 0; start < cases->count; start += 499) {
            thinice_board board = cases->boards[start];
            int edits = 0;
            for (size_t count; (count = simpler_boards(&board, simpler)) > 0; edits++) {
                board = simpler[random_below(&random, (int)count)];
                assert_true(board_fits_judge(&board) && board_is_complete(&board));
                assert_true(edits < 2000);
            }
            assert_int_equal(cells_of(&board), PUZZLES[which] == THINICE_BONE ? 4 : 2);
        }
    }
}

TEST(an_examination_that_is_called_off_says_so)
{
    for (int runs = 1; runs < 12; runs++) {
        struct findings findings = {0};
        struct student student = {model_variant(THINICE_BONE, MISTAKE_STALE_STATE, 0), NULL, runs};
        assert_int_equal(examine_student(student, &findings), THINICE_UNKNOWN);
        findings_release(&findings);
    }
}

TEST(a_failed_allocation_is_never_a_verdict)
{
    struct student student = {.model = model_variant(THINICE_BONE, MISTAKE_SHORTEST_ONLY, 0)};
    for (long successes = 0;; successes++) {
        struct findings findings = {0};
        allocations_fail_after(successes);
        thinice_status status = examine_student(student, &findings);
        bool failed = allocations_restore();
        findings_release(&findings);
        assert_int_equal(status != THINICE_OK, failed);
        if (!failed) {
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_that_can_fail_a_slow_program_are_easy_for_the_slowest_search),
        cmocka_unit_test(even_the_shorter_plan_covers_every_size_and_optimum),
        cmocka_unit_test(the_textbook_method_passes_with_its_weakness_noted),
        cmocka_unit_test(every_mistake_is_caught_shrunk_and_named),
        cmocka_unit_test(unknown_faults_shrink_to_the_least_board_and_are_not_named),
        cmocka_unit_test(simpler_boards_fit_the_judge_and_lead_to_an_end),
        cmocka_unit_test(an_examination_that_is_called_off_says_so),
        cmocka_unit_test(a_failed_allocation_is_never_a_verdict),
    };
    return cmocka_run_group_tests(tests, make_plans, free_plans);
}
