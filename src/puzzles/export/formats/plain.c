/* Tests and nothing else. */
#include "puzzles/export/formats/format.h"

static void write_oj(struct package *package, const struct export_content *content)
{
    for (int i = 0; i < content->suite->count; i++) {
        const struct suite_test *test = &content->suite->tests[i];
        buffer_add_buffer(package_add(package, TEST_STEM ".in", i, test->name), &test->input);
        buffer_add_buffer(package_add(package, TEST_STEM ".out", i, test->name), &test->output);
    }
}

/* QingdaoU counts from 1, with no padding, and Luogu wants one run of digits in a name. */
static void write_numbered(struct package *package, const struct export_content *content)
{
    for (int i = 0; i < content->suite->count; i++) {
        const struct suite_test *test = &content->suite->tests[i];
        buffer_add_buffer(package_add(package, "%d.in", i + 1), &test->input);
        buffer_add_buffer(package_add(package, "%d.out", i + 1), &test->output);
    }
}

const struct export_format oj_format = {.write = write_oj, .carries_untidy_tests = true};
const struct export_format numbered_format = {.write = write_numbered};
