/* The plan, the shrinker and the examination, with models standing in for programs. */
#include "generate/cases/generate.h"
#include "generate/cases/measures.h"
#include "puzzles/experiments/search_kind.h"
#include "puzzles/mistakes/effort.h"
#include "puzzles/mistakes/model.h"
#include "puzzles/simplify.h"
#include "puzzles/task.h"
#include "support/allocations.h"
#include "support/unit.h"
#include "tester/verdict.h"

#include <string.h>

enum { CAP = 30000000, NODES_A_SECOND = 20000000 };

static const thinice_puzzle PUZZLES[] = {THINICE_BONE, THINICE_CURLING};
static struct task *tasks[THINICE_CURLING + 1];

static int make_tasks(void **state __attribute__((unused)))
{
    const struct problem bone = judge_problem(THINICE_BONE),
                         curling = judge_problem(THINICE_CURLING);
    return puzzle_task_new(&tasks[THINICE_BONE], &bone, 1, PLAN_WHOLE) ||
           puzzle_task_new(&tasks[THINICE_CURLING], &curling, 1, PLAN_WHOLE);
}

static int free_tasks(void **state __attribute__((unused)))
{
    puzzle_task_free(tasks[THINICE_BONE]);
    puzzle_task_free(tasks[THINICE_CURLING]);
    return 0;
}

static const struct problem *problem_of(thinice_puzzle puzzle)
{
    return &task_plan(tasks[puzzle])->problem;
}

struct student {
    struct model model;
    /* Unless NULL, spoils the run or an answer after the model has had its say. */
    void (*meddle)(const thinice_board *board, int *answer, struct run *run);
    int runs_allowed; /* 0 is any number */
};

static bool student_ran_out; /* of memory, which is the test's fault and not the program's */

/* Stores the cases, and returns how many; none if the reader fails. */
static size_t read_input(const struct buffer *input, thinice_puzzle puzzle, unsigned flags,
                         thinice_board *boards)
{
    thinice_reader *reader = thinice_reader_new(puzzle, flags);
    student_ran_out = !reader;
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
    student_ran_out |= status == THINICE_ERROR_MEMORY;
    return status == THINICE_END ? count : 0;
}

static bool run_student(void *context, const struct launch *launch, struct run *run)
{
    static const char *const BONE_LINES[] = {"Yes", "No", "", "NO", "YES"};
    struct student *student = context;
    thinice_board boards[PLAN_FILE_CASES + 1];
    int answers[PLAN_FILE_CASES];
    double seconds = launch->seconds;
    size_t count = read_input(launch->input, student->model.puzzle, 0, boards);
    long cap = (long)(seconds * NODES_A_SECOND);
    long nodes = model_run(&student->model, boards, count, cap, answers);
    run->seconds = nodes > cap ? seconds : (double)nodes / NODES_A_SECOND;
    run->end = nodes > cap ? RUN_OUT_OF_TIME : RUN_OK;
    for (size_t index = 0; index < count && run->end == RUN_OK; index++) {
        if (student->meddle) {
            student->meddle(&boards[index], &answers[index], run);
        }
        if (student->model.puzzle == THINICE_BONE) {
            buffer_printf(&run->output, "%s\n", BONE_LINES[answers[index] - ANSWER_MISSPELT_YES]);
        } else {
            buffer_printf(&run->output, "%d\n", answers[index]);
        }
    }
    if (run->end != RUN_OK) {
        buffer_clear(&run->output);
    }
    return !student_ran_out && --student->runs_allowed != 0;
}

static bool go_on(void *context, enum stage stage, size_t count)
{
    (void)context, (void)stage, (void)count;
    return true;
}

static thinice_status examine_on(const struct task *task, struct student student,
                                 struct findings *findings)
{
    const struct host host = {.context = &student, .run = run_student, .progress = go_on};
    struct build build = {
        .host = &host, .compiled_as = LANGUAGE_COMMAND, .commands = {{.count = 1}}};
    const struct test_set tests = {.task = task, .limits = task->limits};
    return find_verdict(&build, &tests, NULL, NULL, findings);
}

static thinice_status examine_student(struct student student, struct findings *findings)
{
    return examine_on(tasks[student.model.puzzle], student, findings);
}

static int first_cells(const struct cases *cases)
{
    return cases->items[0].rows * cases->items[0].columns;
}

static void expect_valid_input(const struct judged_run *failure, thinice_puzzle puzzle)
{
    thinice_board boards[PLAN_FILE_CASES + 1];
    assert_int_equal(read_input(&failure->input, puzzle, THINICE_READ_STRICT, boards),
                     failure->cases.count);
}

TEST(files_that_can_fail_a_slow_program_are_easy_for_the_slowest_search)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct plan *plan = task_plan(tasks[PUZZLES[which]]);
        for (size_t index = 0; index < plan->file_count; index++) {
            enum file_role role = plan->files[index].role;
            if (role == ROLE_CELL_COUNT || role == ROLE_HARD) {
                continue;
            }
            struct batch batch = plan_file(plan, index);
            struct model model = role == ROLE_PARITY
                                     ? model_textbook(problem_of(plan->problem.puzzle), 0)
                                     : model_exhaustive(problem_of(plan->problem.puzzle));
            long most =
                role == ROLE_MEDIUM ? EFFORT_HEAVY / 2 : plan_light_nodes(plan->problem.puzzle);
            assert_in_range(model_run(&model, batch.boards, batch.count, CAP, NULL), 1, most);
        }
    }
}

TEST(even_the_shorter_plan_covers_every_size_and_optimum)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct plan *plan = task_plan(tasks[PUZZLES[which]]);
        bool sizes[JUDGE_CURLING_MAX_SIDE + 1][JUDGE_CURLING_MAX_SIDE + 1] = {{false}};
        unsigned optima = 0;
        for (size_t file = 0; file < plan->file_count; file++) {
            struct batch batch = plan_file(plan, file);
            for (size_t index = 0; plan->files[file].role == ROLE_LIGHT && index < batch.count;
                 index++) {
                sizes[batch.boards[index].rows][batch.boards[index].columns] = true;
                assert_true(problem_admits(&plan->problem, &batch.boards[index]));
                optima |= 1U << (batch.expected[index] + 1);
            }
        }
        for (int index = 0; index < problem_size_count(&plan->problem); index++) {
            struct board_size size = problem_size(&plan->problem, index);
            assert_true(sizes[size.rows][size.columns]);
        }
        assert_int_equal(optima, plan->problem.puzzle == THINICE_BONE ? 0x6 : 0xffd);
    }
}

TEST(the_textbook_method_passes_with_its_weakness_noted)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        struct findings findings = {0};
        struct student student = {.model = model_textbook(problem_of(PUZZLES[which]), 13)};
        assert_int_equal(examine_student(student, &findings), THINICE_OK);
        assert_int_equal(findings.verdict, VERDICT_AC);
        const struct warnings *warnings = &findings.judge.warnings;
        bool lacks_cut = false;
        for (size_t index = 0; index < warnings->count; index++) {
            assert_string_not_equal(warnings->items[index].advice->id, "fragile-input");
            lacks_cut |= strcmp(warnings->items[index].advice->id, "no-cell-count-cut") == 0;
        }
        assert_int_equal(lacks_cut, PUZZLES[which] == THINICE_BONE);
        findings_release(&findings);
    }
}

static void expect_caught(struct model model)
{
    struct findings findings = {0};
    assert_int_equal(examine_student((struct student){.model = model}, &findings), THINICE_OK);
    assert_int_equal(findings.verdict, mistake_entry(model.mistake)->verdict);
    assert_true(explanation_has(&findings.explanation, mistake_entry(model.mistake)->id));
    assert_int_equal(findings.explanation.mistake_count, 1);
    expect_valid_input(&findings.judge.failure, model.puzzle);
    if (findings.verdict == VERDICT_WA) {
        assert_int_equal(findings.judge.failure.cases.count,
                         model.mistake == MISTAKE_STALE_STATE ? 2 : 1);
        assert_in_range(first_cells(&findings.judge.failure.cases), 2, SMALL_CELLS);
    } else {
        assert_int_equal(findings.explanation.copies, findings.judge.failure.cases.count);
        assert_true(same_input(
            findings.judge.failure.cases.items,
            &findings.judge.failure.cases.items[findings.judge.failure.cases.count - 1]));
    }
    findings_release(&findings);
}

TEST(every_mistake_is_caught_shrunk_and_named)
{
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            int count = mistake_is_audited(mistake, problem_of(PUZZLES[which]))
                            ? model_form_count(PUZZLES[which], mistake)
                            : 0;
            for (int form = 0; form < count; form += (count > 10 ? 29 : 1)) {
                expect_caught(model_form(problem_of(PUZZLES[which]), mistake, form));
            }
        }
    }
}

static void crash_when_tall(const thinice_board *board, int *answer, struct run *run)
{
    (void)answer;
    run->end = board->rows > 7 ? RUN_CRASHED : run->end;
}

static void hang_when_wide(const thinice_board *board, int *answer, struct run *run)
{
    (void)answer;
    run->end = board->columns > 14 ? RUN_OUT_OF_TIME : run->end;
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
        {{model_pruned(problem_of(THINICE_CURLING), 0), crash_when_tall, 0}, VERDICT_RE, 16},
        {{model_pruned(problem_of(THINICE_CURLING), 0), hang_when_wide, 0}, VERDICT_TLE, 15},
        {{model_pruned(problem_of(THINICE_CURLING), 0), err_when_large, 0}, VERDICT_WA, 18 * 19},
        {{model_never_reversing(problem_of(THINICE_CURLING)), NULL, 0}, VERDICT_WA, 5}};
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        struct findings findings = {0};
        assert_int_equal(examine_student(CASES[index].student, &findings), THINICE_OK);
        assert_int_equal(findings.verdict, CASES[index].verdict);
        assert_int_equal(findings.explanation.mistake_count, 0);
        assert_int_equal(findings.judge.failure.cases.count, 1);
        expect_valid_input(&findings.judge.failure, THINICE_CURLING);
        assert_int_equal(first_cells(&findings.judge.failure.cases), CASES[index].cells);
        findings_release(&findings);
    }
}

static void miss_when_wide(const thinice_board *board, int *answer, struct run *run)
{
    (void)run;
    *answer = board->columns > board->rows ? -1 : *answer;
}

static void miss_on_bottom_row(const thinice_board *board, int *answer, struct run *run)
{
    (void)run;
    *answer = board->goal.row == board->rows - 1 ? -1 : *answer;
}

static void crash_on_left_column(const thinice_board *board, int *answer, struct run *run)
{
    (void)answer;
    run->end = board->start.column == 0 ? RUN_CRASHED : run->end;
}

static void always_miss(const thinice_board *board, int *answer, struct run *run)
{
    (void)board, (void)run;
    *answer = -1;
}

/* A tenth of the boards, whatever their shape, get an answer that is off either way. */
static void err_anywhere(const thinice_board *board, int *answer, struct run *run)
{
    (void)run;
    *answer = board_hash(board) % 10 == 0 ? (*answer == 2 ? 1 : 2) : *answer;
}

TEST(each_pattern_is_claimed_where_it_holds_and_nowhere_else)
{

    const struct problem *curling = problem_of(THINICE_CURLING);
    struct model right = model_pruned(curling, 0), never_left = right, eight_throws = right;
    never_left.order = "UDRR";
    eight_throws.max_throws = 8;
    const struct {
        struct student student;
        const char *patterns;
    } CASES[] = {{{right, always_miss, 0}, "constant-answer "},
                 {{right, miss_when_wide, 0}, "misses-routes non-square-only "},
                 {{right, miss_on_bottom_row, 0}, "misses-routes border-only "},
                 {{right, crash_on_left_column, 0}, "border-only "},
                 {{right, hang_when_wide, 0}, "large-only "},
                 {{right, err_anywhere, 0}, ""},
                 {{never_left, NULL, 0}, "misses-routes one-direction "},
                 {{eight_throws, NULL, 0}, "misses-routes "},
                 {{model_form(curling, MISTAKE_EDGE_STOPS, 0), NULL, 0}, "invents-routes "}};
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        struct findings findings = {0};
        assert_int_equal(examine_student(CASES[index].student, &findings), THINICE_OK);
        struct buffer ids = {0};
        for (size_t found = 0; found < findings.explanation.pattern_count; found++) {
            buffer_printf(&ids, "%s ", findings.explanation.patterns[found].id);
        }
        assert_string_equal(buffer_text(&ids), CASES[index].patterns);
        buffer_release(&ids);
        findings_release(&findings);
    }
}

/* The tester must do without all that is optional but shrinking. */
TEST(a_task_with_no_explainer_still_gets_the_least_failure)
{
    struct student student = {model_pruned(problem_of(THINICE_CURLING), 0), crash_when_tall, 0};
    struct findings findings = {0};
    struct task *task = tasks[THINICE_CURLING], whole = *task;
    task->explainer = NULL;
    task->fails_longer_file = NULL;
    thinice_status status = examine_on(task, student, &findings);
    *task = whole;
    assert_int_equal(status, THINICE_OK);
    assert_int_equal(findings.verdict, VERDICT_RE);
    assert_int_equal(findings.judge.failure.cases.count, 1);
    assert_int_equal(first_cells(&findings.judge.failure.cases), 16);
    findings_release(&findings);
}

TEST(a_queue_is_told_from_recursion)
{
    static const struct {
        const char *source;
        enum search_kind kind;
    } CASES[] = {
        {"int f(int x) { return x ? f(x - 1) : 0; } std::queue<int> q; int main() { f(1); }",
         SEARCH_RECURSIVE},
        {"class A { static int[] go(int x) throws E { go (x); } void main() {} }",
         SEARCH_RECURSIVE},
        {"def go(x):\n    if x:\n\n        go(x - 1)\n", SEARCH_RECURSIVE},
        {"def go(q):\n    q.pop()\n\ngo([1])\n", SEARCH_WITH_QUEUE},
        {"int Bfs() { rep(i, 4) { rep(j, 4) { } } } int main() { Bfs(); /* main() */ }",
         SEARCH_WITH_QUEUE},
        {"#include <queue>\nint main() { puts(\"queue\"); } // bfs", SEARCH_UNKNOWN},
        {"int main() { ; int f( {", SEARCH_UNKNOWN}};
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        enum search_kind kind = SEARCH_UNKNOWN;
        const char *text = CASES[index].source;
        struct buffer source = {0};
        buffer_add_text(&source, text);
        enum language language = starts_with(text, "def")     ? LANGUAGE_PYTHON
                                 : starts_with(text, "class") ? LANGUAGE_JAVA
                                                              : LANGUAGE_CPP;
        assert_true(find_search_kind(&source, language, &kind));
        buffer_release(&source);
        assert_int_equal(kind, CASES[index].kind);
    }
}

TEST(simpler_boards_fit_the_judge_and_lead_to_an_end)
{
    static thinice_board simpler[MOST_SIMPLER_BOARDS];
    struct random random = {3};
    for (size_t which = 0; which < COUNT_OF(PUZZLES); which++) {
        const struct case_list *cases = &task_plan(tasks[PUZZLES[which]])->cases;
        for (size_t start = 0; start < cases->count; start += 499) {
            thinice_board board = cases->boards[start];
            int edits = 0;
            for (size_t count;
                 (count = simpler_boards(problem_of(PUZZLES[which]), &board, simpler)) > 0;
                 edits++) {
                board = simpler[random_below(&random, (int)count)];
                assert_true(problem_admits(problem_of(board.puzzle), &board) &&
                            board_is_complete(&board));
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
        struct student student = {model_form(problem_of(THINICE_BONE), MISTAKE_STALE_STATE, 0),
                                  NULL, runs};
        assert_int_equal(examine_student(student, &findings), THINICE_UNKNOWN);
        findings_release(&findings);
    }
}

TEST(a_failed_allocation_is_never_a_verdict)
{
    struct student student = {.model =
                                  model_form(problem_of(THINICE_BONE), MISTAKE_SHORTEST_ONLY, 0)};
    /* Each case takes allocations of its own, so the later ones are sampled. */
    for (long successes = 0;; successes += 1 + successes / 64) {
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
        cmocka_unit_test(each_pattern_is_claimed_where_it_holds_and_nowhere_else),
        cmocka_unit_test(a_task_with_no_explainer_still_gets_the_least_failure),
        cmocka_unit_test(a_queue_is_told_from_recursion),
        cmocka_unit_test(simpler_boards_fit_the_judge_and_lead_to_an_end),
        cmocka_unit_test(an_examination_that_is_called_off_says_so),
        cmocka_unit_test(a_failed_allocation_is_never_a_verdict),
    };
    return cmocka_run_group_tests(tests, make_tasks, free_tasks);
}
