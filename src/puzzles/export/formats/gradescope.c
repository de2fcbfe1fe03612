/* An autograder for Gradescope. It is a Python script and the tests, with no program of ours, so it
 * runs on whatever image the course picks and can be exported from any system. */
#include "core/embedded.h"
#include "messages/messages.h"
#include "puzzles/export/formats/format.h"
#include "text/write.h"

/* What the script may say. It fills in each {}. */
static const struct {
    const char *key, *text;
} WORDS[] = {
    {"AC", TR_LATER("Accepted")},
    {"WA", TR_LATER("Wrong answer")},
    {"RE", TR_LATER("Runtime error")},
    {"TLE", TR_LATER("Time limit exceeded")},
    {"MLE", TR_LATER("Memory limit exceeded")},
    {"CE", TR_LATER("Compile error")},
    {"sample", TR_LATER("Sample")},
    {"test", TR_LATER("Test {}")},
    {"shown", TR_LATER("Input:\n{}\nThe answer:\n{}\nYour output:\n{}")},
    {"graded", TR_LATER("Graded {}: {} of {} tests passed.")},
    {"chosen", TR_LATER("There were {} sources. This is the first by name among those with a main, "
                        "if any has one. Submit just one file to be sure.")},
    {"missing", TR_LATER("No source was found. Submit one file that ends in .c, .cpp, .py or "
                         ".java, and not in an archive.")}};

static void write_settings(struct buffer *out, thinice_language language)
{
    buffer_printf(out, "{\n  \"version\": 1,\n  \"points\": 100,\n  \"seconds\": %d,\n",
                  EXPORT_SECONDS);
    buffer_printf(out, "  \"memory_mib\": %d,\n  \"words\": {", EXPORT_MEMORY_MIB);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        buffer_printf(out, "%s\n    \"%s\": ", i > 0 ? "," : "", WORDS[i].key);
        write_json_text(out, tr_in(language, WORDS[i].text));
    }
    buffer_add_text(out, "\n  }\n}\n");
}

static void write_gradescope(struct package *package, const struct export_content *content)
{
    buffer_add_text(package_add_executable(package, "setup.sh"), embedded_gradescope_setup_sh);
    buffer_add_text(package_add_executable(package, "run_autograder"),
                    embedded_gradescope_run_autograder_sh);
    buffer_add_text(package_add(package, "autograder.py"), embedded_gradescope_autograder_py);
    write_settings(package_add(package, "settings.json"), content->statement->language);
    write_statement_html(package_add(package, "problem.html"), content->statement,
                         &content->sample);
    for (int i = 0; i < content->suite->count; i++) {
        const struct suite_test *test = &content->suite->tests[i];
        buffer_add_buffer(package_add(package, "tests/" TEST_STEM ".in", i, test->name),
                          &test->input);
        buffer_add_buffer(package_add(package, "tests/" TEST_STEM ".out", i, test->name),
                          &test->output);
    }
}

const struct export_format gradescope_format = {.write = write_gradescope,
                                                .carries_untidy_tests = true};
