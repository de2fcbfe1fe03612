/* An autograder for Gradescope. It is a Python script and the tests, with no program of ours, so it
 * runs on whatever image the course picks and can be exported from any system. */
#include "core/embedded.h"
#include "messages/messages.h"
#include "puzzles/export/formats/format.h"
#include "run/languages/languages.h"
#include "run/runner.h"
#include "source/c_repairs.h"
#include "source/supplies.h"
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
    {"several", TR_LATER("There were {} programs. {} of them were graded, and the best counts.")},
    {"missing", TR_LATER("No source was found. Submit a file that ends in .c, .cpp, .py or "
                         ".java, and not in an archive.")}};

/* The words have blanks between them. */
static void write_words(struct buffer *out, const char *words)
{
    struct string_list list = {0};
    string_list_split(&list, words);
    buffer_add_char(out, '[');
    for (size_t i = 0; i < list.count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        write_json_text(out, list.items[i]);
    }
    buffer_add_char(out, ']');
    out->failed |= list.failed;
    string_list_release(&list);
}

static void write_native_compiler(struct buffer *out, enum language language, const char *standard)
{
    struct string_list flags = {0};
    native_judge_flags(language, standard, &flags);
    buffer_printf(out, "[\"%s\"", language == LANGUAGE_C ? "gcc" : "g++");
    for (size_t i = 0; i < flags.count; i++) {
        buffer_add_text(out, ", ");
        write_json_text(out, flags.items[i]);
    }
    buffer_add_char(out, ']');
    out->failed |= flags.failed;
    string_list_release(&flags);
}

/* Writes the members "compilers" and "runner", and returns the runtime that decides the limits. */
static enum runtime write_commands(struct buffer *out, enum language language)
{
    struct buffer compiler = {0}, runner = {0};
    enum runtime runtime = RUNTIME_NATIVE;
    buffer_add_text(out, "\"compilers\": [");
    if (traits_of(language)->is_native) {
        /* Judges take C++ in a file called .c, and code for an older or a newer standard. */
        static const char *const STANDARDS[] = {"gnu++17", "gnu++98", "gnu++20"};
        if (language == LANGUAGE_C) {
            write_native_compiler(out, LANGUAGE_C, "gnu11");
        }
        for (size_t i = 0; i < COUNT_OF(STANDARDS); i++) {
            buffer_add_text(out, i > 0 || language == LANGUAGE_C ? ", " : "");
            write_native_compiler(out, LANGUAGE_CPP, STANDARDS[i]);
        }
    } else if (traits_of(language)->is_interpreted) {
        runtime = RUNTIME_INTERPRETER;
        write_words(out, "python3 -m py_compile");
        buffer_add_text(&runner, "python3");
    } else {
        runtime = RUNTIME_JVM;
        buffer_printf(&compiler, "javac %s", JAVAC_FLAGS);
        write_words(out, buffer_text(&compiler));
        buffer_printf(&runner, "java %s", JVM_FLAGS);
    }
    buffer_add_text(out, "],\n     \"runner\": ");
    write_words(out, buffer_text(&runner));
    out->failed |= compiler.failed || runner.failed;
    buffer_release(&compiler);
    buffer_release(&runner);
    return runtime;
}

/* The flags and the limits are those that `grade` uses. */
static void write_language(struct buffer *out, enum language language,
                           const struct statement *statement)
{
    const struct run_limits limits = {statement->seconds, EXPORT_MEMORY_MIB,
                                      statement->choices.time_limit > 0};
    buffer_printf(out, "\n    {\"id\": \"%s\", \"endings\": ", traits_of(language)->id);
    write_words(out, traits_of(language)->endings);
    buffer_add_text(out, ",\n     ");
    struct build build = {.runtime = write_commands(out, language)};
    const struct runner runner = runner_for(&build, BUILD_OPTIMISED, limits);
    buffer_printf(out, ",\n     \"seconds\": %g, \"memory_mib\": %d}", runner.time_limit,
                  (int)(runner.memory_bytes >> 20));
}

/* What `grade` supplies to C and C++ that lack a header, or ask for one that is not here. */
static void write_supplies(struct buffer *out)
{
    buffer_add_text(out, "  \"absent_headers\": ");
    write_words(out, ABSENT_HEADERS);
    buffer_add_text(out, ",\n  \"pre_standard_headers\": ");
    write_words(out, PRE_STANDARD_HEADERS);
    buffer_add_text(out, ",\n  \"supplies\": [");
    for (const struct supply *row = SUPPLIES; row < SUPPLIES + SUPPLY_COUNT; row++) {
        buffer_printf(out, "%s\n    {\"gcc\": %d, \"g++\": %d, \"followers\": \"%s\", \"names\": ",
                      row > SUPPLIES ? "," : "", row->languages >> LANGUAGE_C & 1,
                      row->languages >> LANGUAGE_CPP & 1, row->followers ? row->followers : "");
        write_words(out, row->names);
        buffer_add_text(out, ", \"text\": ");
        write_json_text(out, row->text);
        buffer_add_char(out, '}');
    }
    buffer_add_text(out, "\n  ],\n");
}

static void write_settings(struct buffer *out, const struct statement *statement)
{
    buffer_add_text(out, "{\n  \"version\": 2,\n  \"points\": 100,\n  \"languages\": [");
    for (enum language language = LANGUAGE_C; language < LANGUAGE_COUNT; language++) {
        buffer_add_text(out, language > LANGUAGE_C ? "," : "");
        write_language(out, language, statement);
    }
    buffer_add_text(out, "\n  ],\n");
    write_supplies(out);
    buffer_add_text(out, "  \"words\": {");
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        buffer_printf(out, "%s\n    \"%s\": ", i > 0 ? "," : "", WORDS[i].key);
        write_json_text(out, tr_in(statement->language, WORDS[i].text));
    }
    buffer_add_text(out, "\n  }\n}\n");
}

static void write_gradescope(struct package *package, const struct export_content *content)
{
    buffer_add_text(package_add_executable(package, "setup.sh"), embedded_gradescope_setup_sh);
    buffer_add_text(package_add_executable(package, "run_autograder"),
                    embedded_gradescope_run_autograder_sh);
    buffer_add_text(package_add(package, "autograder.py"), embedded_gradescope_autograder_py);
    write_settings(package_add(package, "settings.json"), content->statement);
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
