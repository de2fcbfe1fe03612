#include "cli/grading/marked_tests.h"

#include "cli/grading/download.h"
#include "cli/grading/make_tests.h"
#include "cli/report.h"
#include "grade/names.h"
#include "messages/messages.h"
#include "puzzles/plan/batch.h"
#include "text/write.h"

#include <stdlib.h>

static int read_tests(struct marked_tests *tests, const char *input, struct problem *problem,
                      struct cohort *cohort)
{
    tests->given.answers_must_agree = true;
    int code = check_variant_alone(problem);
    code = code == EXIT_DONE ? given_load(&tests->given, input, problem) : code;
    tests->files = tests->given.files;
    tests->count = tests->given.count;
    for (size_t i = 0; i < tests->count; i++) {
        add_shown_name(&cohort->test_names, tests->files[i].name);
    }
    struct string_list name = {0};
    buffer_printf(&cohort->about, tr("The tests are those of %s."), add_shown_name(&name, input));
    string_list_release(&name);
    return code;
}

/* The seed is left off the page, which may be passed round more freely than it should. */
static int generate_tests(struct marked_tests *tests, struct suite_request *request,
                          struct cohort *cohort)
{
    int code = make_tests(request, &tests->suite);
    if (code != EXIT_DONE) {
        return code;
    }
    tests->suite_files = calloc((size_t)tests->suite.count, sizeof *tests->suite_files);
    if (!tests->suite_files) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (int i = 0; i < tests->suite.count; i++) {
        const struct suite_test *test = &tests->suite.tests[i];
        tests->suite_files[i].name = string_list_add(&cohort->test_names, "%s", test->name);
        cases_add_boards(&tests->suite_files[i].cases,
                         (struct batch){test->boards, test->answers, test->case_count});
        if (tests->suite_files[i].cases.failed) {
            return report_status(THINICE_ERROR_MEMORY);
        }
    }
    tests->files = tests->suite_files;
    tests->count = (size_t)tests->suite.count;
    buffer_add_text(&cohort->about, tr("The tests are those of thinice export."));
    return EXIT_DONE;
}

static void describe_problem(struct cohort *cohort, const struct problem *problem)
{
    buffer_printf(&cohort->title, tr("Marks for %s"), puzzle_name(problem->puzzle));
    if (problem->puzzle == THINICE_BONE) {
        buffer_printf(&cohort->about, tr("Boards of up to %dx%d, and T up to %d. "),
                      problem->max_rows, problem->max_columns, problem->max_steps);
    } else {
        buffer_printf(&cohort->about, tr("Boards of up to %dx%d, and at most %d throws. "),
                      problem->max_rows, problem->max_columns, problem->max_throws);
    }
}

static void take_digest(struct marked_tests *tests)
{
    uint64_t hash = 0;
    for (size_t file = 0; file < tests->count; file++) {
        const struct cases cases = tests->files[file].cases;
        hash = hash_bytes(hash, "", 0);
        for (size_t i = 0; i < cases.count; i++) {
            hash = hash_bytes(hash, cases.items[i].input.bytes, cases.items[i].input.size);
            hash = hash_bytes(hash, cases.items[i].expected.bytes, cases.items[i].expected.size);
        }
    }
    snprintf(tests->digest, sizeof tests->digest, "%016llx", (unsigned long long)hash);
}

int marked_tests_load(struct marked_tests *tests, const char *input, struct suite_request *request,
                      struct cohort *cohort)
{
    describe_problem(cohort, &request->problem);
    int code = input ? read_tests(tests, input, &request->problem, cohort)
                     : generate_tests(tests, request, cohort);
    take_digest(tests);
    return code == EXIT_DONE && cohort_failed(cohort) ? report_status(THINICE_ERROR_MEMORY) : code;
}

int marked_tests_of_own(struct marked_tests *tests, struct own_problem *own, const char *name,
                        struct suite_request *request, struct cohort *cohort)
{
    if (!request->has_seed && pick_secret_seed(&request->seed) != EXIT_DONE) {
        return EXIT_SYSTEM;
    }
    tests->count = own_problem_marked_files(own, request->seed, &tests->files);
    if (tests->count == 0) {
        return own_problem_exit_code(own) ? own_problem_exit_code(own) : EXIT_UNKNOWN;
    }
    for (size_t i = 0; i < tests->count; i++) {
        if (tests->files[i].name) {
            add_shown_name(&cohort->test_names, tests->files[i].name);
        } else {
            string_list_add(&cohort->test_names, "random-%02zu", i + 1);
        }
    }
    if (!tests->files[0].name && !request->has_seed) {
        tell_secret_seed(request->seed);
    }
    const struct task *task = own_problem_task(own);
    struct string_list shown = {0};
    buffer_printf(&cohort->title, tr("Marks for %s"), add_shown_name(&shown, name));
    buffer_printf(&cohort->about, tr("The time limit is %g s. "), task->limits.seconds);
    if (own_problem_has_points(own)) {
        string_list_add(&cohort->remarks, "%s",
                        tr("the package's points and subtasks were not used: each test passes or "
                           "fails and counts the same, so its own judge may give other scores"));
    }
    const struct test_file *open;
    if (task->file(task, 0, &open) == THINICE_END) {
        report(EXIT_DONE, "%s",
               tr("every test is secret, so the feedback can show no failing input; "
                  "name those that students may see sample1.in and so on"));
    }
    if (task->time_is_unstated) {
        report(EXIT_DONE, tr("no time limit was stated, so it is %g s; --time-limit sets another"),
               task->limits.seconds);
    }
    string_list_release(&shown);
    take_digest(tests);
    return cohort_failed(cohort) ? report_status(THINICE_ERROR_MEMORY) : EXIT_DONE;
}

void marked_tests_package(struct package *package, const struct marked_tests *tests,
                          const struct cohort *cohort, thinice_puzzle puzzle)
{
    struct buffer stem = {0};
    for (size_t file = 0; file < tests->count; file++) {
        const struct cases cases = tests->files[file].cases;
        const char *name = last_part(cohort->test_names.items[file]);
        buffer_clear(&stem);
        buffer_printf(&stem, "tests/%05zu/", file + 1);
        write_file_name(&stem, name, stem_size(name));
        struct buffer *input = package_add(package, "%s.in", buffer_text(&stem));
        for (size_t i = 0; i < cases.count; i++) {
            buffer_add_buffer(input, &cases.items[i].input);
        }
        write_terminator(input, puzzle);
        input->failed |= stem.failed;
        write_expected(package_add(package, "%s.out", buffer_text(&stem)), cases);
    }
    buffer_release(&stem);
}

void marked_tests_release(struct marked_tests *tests)
{
    given_release(&tests->given);
    for (int i = 0; tests->suite_files && i < tests->suite.count; i++) {
        cases_release(&tests->suite_files[i].cases);
    }
    suite_release(&tests->suite);
    free(tests->suite_files);
}
