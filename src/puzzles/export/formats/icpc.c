/* Problem packages, in the legacy format and that of 2025-09. What DOMjudge and Hydro need beyond
 * those lies where verifyproblem and BAPCtools do not look. */
#include "core/random.h"
#include "messages/messages.h"
#include "puzzles/export/files/sources.h"
#include "puzzles/export/formats/format.h"
#include "text/write.h"

#include <inttypes.h>

#define PICTURE "sample.png"

static void add_tests(struct package *package, const struct suite *suite, bool with_yaml)
{
    for (int i = 0; i < suite->count; i++) {
        const struct suite_test *test = &suite->tests[i];
        const char *group = i == 0 ? "sample" : "secret";
        const char *description = buffer_text(&test->description);
        buffer_add_buffer(package_add(package, "data/%s/" TEST_STEM ".in", group, i, test->name),
                          &test->input);
        buffer_add_buffer(package_add(package, "data/%s/" TEST_STEM ".ans", group, i, test->name),
                          &test->output);
        buffer_printf(package_add(package, "data/%s/" TEST_STEM ".desc", group, i, test->name),
                      "%s\n", description);
        if (with_yaml) {
            buffer_printf(package_add(package, "data/%s/" TEST_STEM ".yaml", group, i, test->name),
                          "description: \"%s\"\n", description);
        }
    }
}

static void add_programs(struct package *package, const struct problem *problem)
{
    write_validator_source(package_add(package, "input_validators/validate.c"), problem);
    write_accepted_source(package_add(package, "submissions/accepted/solution.c"), problem);
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake_is_audited(mistake, problem)) {
            const struct mistake_entry *entry = mistake_entry(mistake);
            const char *folder =
                entry->verdict == VERDICT_TLE ? "time_limit_exceeded" : "wrong_answer";
            char name[TEST_NAME_BYTES];
            name_for_mistake(name, mistake, problem);
            write_rejected_source(package_add(package, "submissions/%s/%s.c", folder, name),
                                  problem, mistake);
        }
    }
}

/* The package tools' templates have no Chinese font, so their statement is always the English one.
 * DOMjudge shows the HTML, and Hydro the Markdown. */
static void add_statements(struct package *package, const struct export_content *content,
                           const struct statement *english, const char *folder)
{
    const struct statement *statement = content->statement;
    const char *tag = language_tag(statement->language);
    struct buffer *tex = package_add(package, "%s/problem.en.tex", folder);
    if (english->choices.title) { /* verifyproblem wants it without TeX's escapes too */
        buffer_printf(tex, "%%%% plainproblemname: %s\n", english->title);
    }
    write_statement_tex(tex, english, PICTURE);
    buffer_add_buffer(package_add(package, "%s/" PICTURE, folder), content->sample.png);
    write_statement_html(package_add(package, "problem.html"), statement, &content->sample);
    write_statement_markdown(package_add(package, "problem.%s.md", tag), statement,
                             &content->sample);
    if (statement->language != english->language) {
        struct buffer *out = package_add(package, "problem.%s.tex", tag);
        struct buffer path = {0};
        buffer_printf(&path, "%s/" PICTURE, folder);
        write_statement_ctex(out, statement, &content->sample, buffer_text(&path));
        out->failed |= path.failed;
        buffer_release(&path);
    }
}

/* A version 4 UUID, which differs between packages whose tests differ. */
static void write_uuid(struct buffer *out, const struct suite_request *request)
{
    const struct problem *problem = &request->problem;
    struct random random = {random_mix(request->seed) + 2U * problem->puzzle + request->harsh};
    if (problem_is_variant(problem)) {
        random.state +=
            random_mix((uint64_t)problem->max_throws << 32 | (uint64_t)problem->max_rows << 16 |
                       (uint64_t)problem->max_columns);
    }
    uint64_t high = random_next(&random);
    uint64_t low = random_next(&random);
    buffer_printf(out, "%08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-%04" PRIx64 "-%012" PRIx64,
                  high >> 32, (high >> 16) & 0xFFFF, high & 0xFFF, 0x8000 | low >> 50,
                  low & UINT64_C(0xFFFFFFFFFFFF));
}

/* Ends inside `limits`, which the caller may add to. */
static void write_common_settings(struct buffer *out, const struct suite_request *request,
                                  const struct statement *statement)
{
    buffer_add_text(out, "name: ");
    if (statement->choices.title) {
        write_json_text(out, statement->title); /* which is a quoted string in YAML too */
    } else {
        buffer_add_text(out, statement->title);
    }
    buffer_add_text(out, "\nuuid: ");
    write_uuid(out, request);
    buffer_printf(out,
                  "\nsource: %s\n"
                  "# The MIT licence gives that permission.\n"
                  "license: permission\n"
                  "rights_owner: The Thin Ice authors\n"
                  "limits:\n"
                  "  memory: %d\n",
                  statement->source ? statement->source : "Thin Ice", EXPORT_MEMORY_MIB);
}

static void add_legacy_settings(struct package *package, const struct export_content *content)
{
    struct buffer *out = package_add(package, "problem.yaml");
    write_common_settings(out, content->request, content->statement);
    buffer_add_text(out, "validator_flags: case_sensitive\n");
    /* Without this, DOMjudge allows 10 s. */
    buffer_printf(package_add(package, ".timelimit"), "%g\n", content->statement->seconds);
}

/* BAPCtools wants the name in the language of its statement, and warns of a .timelimit. */
static void add_2025_settings(struct package *package, const struct export_content *content,
                              const struct statement *english)
{
    static const char *const GROUPS[] = {"sample", "secret"};
    struct buffer *out = package_add(package, "problem.yaml");
    buffer_add_text(out, "problem_format_version: 2025-09\ntype: pass-fail\n");
    write_common_settings(out, content->request, english);
    buffer_printf(out,
                  english->seconds == (int)english->seconds ? "  time_limit: %.1f\n"
                                                            : "  time_limit: %g\n",
                  english->seconds);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        buffer_add_text(package_add(package, "data/%s/test_group.yaml", GROUPS[i]),
                        "output_validator_args: [case_sensitive]\n");
        /* DOMjudge knows only the older key, of which BAPCtools would warn in the file above. It
         * reads both files, and keeps the one that comes later in the zip. */
        buffer_add_text(package_add(package, "data/%s/testdata.yaml", GROUPS[i]),
                        "# For DOMjudge.\noutput_validator_flags: case_sensitive\n");
    }
    if (content->suite->strains_textbook) {
        buffer_add_text(package_add(package, "submissions/submissions.yaml"),
                        "# These are textbook searches, which the last tests may run out of time.\n"
                        "wrong_answer:\n"
                        "  permitted: [AC, WA, TLE]\n"
                        "  required: [WA]\n");
    }
}

/* In UTF-8, the Latin letters with accents end before any byte as high as this. */
static bool suits_package_fonts(const char *title)
{
    enum { PAST_LATIN = 0xC6 };
    while (*title && (unsigned char)*title < PAST_LATIN) {
        title++;
    }
    return *title == '\0';
}

static void write_package(struct package *package, const struct export_content *content,
                          bool legacy)
{
    struct statement english;
    struct statement_choices choices = content->statement->choices;
    if (choices.title && !suits_package_fonts(choices.title)) {
        choices.title = NULL;
    }
    statement_init(&english, &content->request->problem, &choices, THINICE_ENGLISH);
    if (legacy) {
        add_legacy_settings(package, content);
    } else {
        add_2025_settings(package, content, &english);
    }
    add_statements(package, content, &english, legacy ? "problem_statement" : "statement");
    add_tests(package, content->suite, !legacy);
    add_programs(package, &content->request->problem);
    statement_release(&english);
}

static void write_legacy(struct package *package, const struct export_content *content)
{
    write_package(package, content, true);
}

static void write_2025(struct package *package, const struct export_content *content)
{
    write_package(package, content, false);
}

const struct export_format icpc_format = {.write = write_legacy, .takes_folder_name = true};
const struct export_format icpc_2025_format = {.write = write_2025, .takes_folder_name = true};
