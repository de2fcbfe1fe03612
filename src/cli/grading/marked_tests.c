#include "cli/grading/marked_tests.h"

#include "cli/grading/make_tests.h"
#include "cli/grading/roster.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "puzzles/plan/batch.h"

#include <stdlib.h>

static int read_tests(struct marked_tests *tests, const char *input, struct gradebook *book)
{
    tests->given.answers_must_agree = true;
    int code = given_load(&tests->given, input, &book->problem);
    tests->files = tests->given.files;
    tests->count = tests->given.count;
    struct buffer name = {0};
    for (size_t i = 0; i < tests->count; i++) {
        buffer_clear(&name);
        write_shown_name(&name, tests->files[i].name);
        string_list_add(&book->test_names, "%s", buffer_text(&name));
    }
    buffer_clear(&name);
    write_shown_name(&name, input);
    buffer_printf(&book->tests_origin, tr("The tests are those of %s."), buffer_text(&name));
    buffer_release(&name);
    return code;
}

/* The seed is left off the page, which may be passed round more freely than it should. */
static int generate_tests(struct marked_tests *tests, struct suite_request *request,
                          struct gradebook *book)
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
        tests->suite_files[i].name = string_list_add(&book->test_names, "%s", test->name);
        cases_add_boards(&tests->suite_files[i].cases,
                         (struct batch){test->boards, test->answers, test->case_count});
        if (tests->suite_files[i].cases.failed) {
            return report_status(THINICE_ERROR_MEMORY);
        }
    }
    tests->files = tests->suite_files;
    tests->count = (size_t)tests->suite.count;
    buffer_add_text(&book->tests_origin, tr("The tests are those of thinice export."));
    buffer_printf(&book->settings, "--seed,%llu\r\n", (unsigned long long)request->seed);
    return EXIT_DONE;
}

int marked_tests_load(struct marked_tests *tests, const char *input, struct suite_request *request,
                      struct gradebook *book)
{
    int code = input ? read_tests(tests, input, book) : generate_tests(tests, request, book);
    return code == EXIT_DONE && gradebook_failed(book) ? report_status(THINICE_ERROR_MEMORY) : code;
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
