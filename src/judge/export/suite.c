/* Which tests a suite has, and in what order. */
#include "judge/export/suite.h"

#include "judge/audit/audit.h"
#include "judge/export/recipes.h"

#include <stdlib.h>

struct suite_entry {
    const char *name;
    thinice_puzzle puzzle; /* or any */
    void (*fill)(struct test_builder *builder);
    const char *description;
    const char *line_end; /* NULL for the judge's exact layout */
};

static const struct suite_entry SAMPLE = {"sample", THINICE_ANY_PUZZLE, build_sample,
                                          "Small cases to work through by hand.", NULL};

static const struct suite_entry BROAD_TESTS[] = {
    {"limits", THINICE_ANY_PUZZLE, build_limits,
     "The smallest, thinnest and largest boards, with the longest moves that they allow. "
     "Catches short arrays and bounds that are off by one.",
     NULL},
    {"sizes", THINICE_ANY_PUZZLE, build_every_size,
     "Every height and every width. Catches a program that works only on some shapes.", NULL},
    {"edges", THINICE_ANY_PUZZLE, build_edges,
     "Full and empty boards, corners, neighbours and barriers. Catches special cases gone wrong.",
     NULL},
    {"long-routes", THINICE_BONE, build_long_routes,
     "T is at or around the longest route. Catches pruning that cuts too much or proves too much.",
     NULL},
    {"long-routes", THINICE_CURLING, build_long_routes,
     "The best route takes 9, 10 or 11 throws. Catches pruning that cuts too much.", NULL},
    {"false-shortcuts", THINICE_CURLING, build_false_shortcuts,
     "Catches memories and bounds that forget how the board has changed.", NULL},
    {"random", THINICE_ANY_PUZZLE, build_random,
     "Random boards. Catches what no other test is aimed at.", NULL},
    {0}};

static const struct suite_entry UNTIDY_TESTS[] = {
    {"fragile-input-crlf", THINICE_ANY_PUZZLE, build_a_few, "Lines end in CRLF.", "\r\n"},
    {"fragile-input-blanks", THINICE_ANY_PUZZLE, build_a_few, "Lines end in a blank.", " \n"},
    {"fragile-input-blank-lines", THINICE_ANY_PUZZLE, build_a_few, "Blank lines abound.", "\n\n"},
    {0}};

static const struct suite_entry SLOW_TESTS[] = {
    {"no-cell-count-cut", THINICE_BONE, build_too_few_cells,
     "Harsh. Catches no-cell-count-cut: a program that is slow when T exceeds the open cells.",
     NULL},
    {"slow-on-hard-boards", THINICE_ANY_PUZZLE, build_hard,
     "Harsh. Catches slow-on-hard-boards: these strain the textbook search too.", NULL},
    {0}};

static struct suite_test *begin_test(struct suite *suite, const char *name)
{
    struct suite_test *test = &suite->tests[suite->count++];
    test->name = name;
    return test;
}

static thinice_status change_line_ends(struct buffer *text, const char *line_end)
{
    struct buffer changed = {0};
    for (size_t at = 0; at < text->size; at++) {
        if (text->bytes[at] == '\n') {
            buffer_add_text(&changed, line_end);
        } else {
            buffer_add_char(&changed, text->bytes[at]);
        }
    }
    buffer_release(text);
    *text = changed;
    return text->failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

static void add_test(struct suite *suite, struct test_builder *builder,
                     const struct suite_entry *entry)
{
    struct suite_test *test = begin_test(suite, entry->name);
    buffer_add_text(&test->description, entry->description);
    entry->fill(builder);
    builder_finish(builder, test);
    if (entry->line_end && builder->status == THINICE_OK) {
        builder->status = change_line_ends(&test->input, entry->line_end);
    }
}

static void add_tests(struct suite *suite, struct test_builder *builder,
                      const struct suite_entry *plans)
{
    for (; plans->name; plans++) {
        if (plans->puzzle == THINICE_ANY_PUZZLE || plans->puzzle == builder->puzzle) {
            add_test(suite, builder, plans);
        }
    }
}

static void add_mistake_tests(struct suite *suite, struct test_builder *builder,
                              enum verdict verdict)
{
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const struct mistake_entry *entry = mistake_entry(mistake);
        if (mistake_applies(mistake, builder->puzzle) && entry->verdict == verdict) {
            struct suite_test *test = begin_test(suite, entry->id);
            buffer_printf(&test->description, "Catches %s: a program that %s.", entry->id,
                          entry->behaviour);
            build_for_mistake(builder, mistake);
            builder_finish(builder, test);
        }
    }
}

/* The sample is left out: students see it, so it proves nothing. */
static thinice_status verify(const struct suite *suite, thinice_puzzle puzzle)
{
    struct audit *audit = audit_new(puzzle);
    thinice_status status = audit ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (int i = 1; i < suite->count && status == THINICE_OK; i++) {
        status = audit_add_input(audit, suite->tests[i].name, &suite->tests[i].input);
    }
    if (status == THINICE_OK) {
        audit_run(audit, NULL, NULL);
        if (!audit_passed(audit) || !audit_reaches_limits(audit)) {
            status = THINICE_ERROR_INTERNAL;
        }
    }
    audit_free(audit);
    return status;
}

/* A judge stops at the first test that fails. Slow tests go last, so that a program with a wrong
 * answer hears of that. */
thinice_status suite_make(const struct export_request *request, struct suite *suite)
{
    struct test_builder *builder = malloc(sizeof *builder);
    if (!builder) {
        return THINICE_ERROR_MEMORY;
    }
    builder_init(builder, request->puzzle, request->seed);
    add_test(suite, builder, &SAMPLE);
    add_mistake_tests(suite, builder, VERDICT_WA);
    add_tests(suite, builder, BROAD_TESTS);
    add_mistake_tests(suite, builder, VERDICT_TLE);
    if (builder->status == THINICE_OK) {
        builder->status = verify(suite, request->puzzle);
    }
    if (request->harsh) {
        add_tests(suite, builder, SLOW_TESTS);
    }
    if (request->harsh && request->format == EXPORT_OJ) {
        add_tests(suite, builder, UNTIDY_TESTS);
    }
    thinice_status status = builder->status;
    builder_release(builder);
    free(builder);
    return status;
}

void suite_release(struct suite *suite)
{
    for (int i = 0; i < suite->count; i++) {
        buffer_release(&suite->tests[i].description);
        buffer_release(&suite->tests[i].input);
        buffer_release(&suite->tests[i].answers);
    }
    *suite = (struct suite){0};
}
