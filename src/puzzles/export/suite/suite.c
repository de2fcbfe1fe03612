/* Which tests a suite has, and in what order. */
#include "puzzles/export/suite/suite.h"

#include "messages/messages.h"
#include "puzzles/audit/audit.h"
#include "puzzles/export/suite/recipes.h"
#include "puzzles/export/suite/witnesses.h"

#include <stdlib.h>

struct suite_entry {
    const char *name;
    thinice_puzzle puzzle; /* or any */
    void (*fill)(struct test_builder *builder);
    const char *description;
    const char *line_end; /* NULL for the judge's exact layout */
};

static const struct suite_entry SAMPLE = {"sample", THINICE_ANY_PUZZLE, build_sample,
                                          TR_LATER("Small cases to work through by hand."), NULL};

static const struct suite_entry BROAD_TESTS[] = {
    {"limits", THINICE_ANY_PUZZLE, build_limits,
     TR_LATER("The smallest, thinnest and largest boards, with the longest moves that they allow. "
              "Catches short arrays and bounds that are off by one."),
     NULL},
    {"sizes", THINICE_ANY_PUZZLE, build_every_size,
     TR_LATER("Every height and every width. Catches a program that works only on some shapes."),
     NULL},
    {"edges", THINICE_ANY_PUZZLE, build_edges,
     TR_LATER("Full and empty boards, corners, neighbours and barriers. Catches special cases gone "
              "wrong."),
     NULL},
    {"long-routes", THINICE_BONE, build_long_routes,
     TR_LATER("T is at or around the longest route. Catches pruning that cuts too much or proves "
              "too much."),
     NULL},
    {"long-routes", THINICE_CURLING, build_long_routes,
     TR_LATER("The best route takes one throw fewer than the limit, just that many, or one more. "
              "Catches pruning that cuts too much."),
     NULL},
    {"false-shortcuts", THINICE_CURLING, build_false_shortcuts,
     TR_LATER("Catches memories and bounds that forget how the board has changed."), NULL},
    {"random", THINICE_ANY_PUZZLE, build_random,
     TR_LATER("Random boards. Catches what no other test is aimed at."), NULL},
    {0}};

static const struct suite_entry OPEN_BOARDS = {
    "open-boards", THINICE_BONE, build_open_boards,
    TR_LATER("The largest boards, nearly empty. Catches a search that never looks at which cells "
             "are still in reach."),
    NULL};

static const struct suite_entry UNTIDY_TESTS[] = {
    {"fragile-input-crlf", THINICE_ANY_PUZZLE, build_a_few, TR_LATER("Lines end in CRLF."), "\r\n"},
    {"fragile-input-blanks", THINICE_ANY_PUZZLE, build_a_few, TR_LATER("Lines end in a blank."),
     " \n"},
    {"fragile-input-blank-lines", THINICE_ANY_PUZZLE, build_a_few, TR_LATER("Blank lines abound."),
     "\n\n"},
    {0}};

static const struct suite_entry SLOW_TESTS[] = {
    {"no-cell-count-cut", THINICE_BONE, build_too_few_cells,
     TR_LATER(
         "Harsh. Catches no-cell-count-cut: a program that is slow when T exceeds the open cells."),
     NULL},
    {"slow-on-hard-boards", THINICE_ANY_PUZZLE, build_hard,
     TR_LATER("Harsh. Catches slow-on-hard-boards: these strain the textbook search too."), NULL},
    {0}};

/* The tests for mistakes, and those of the tables above. */
enum {
    MOST_TESTS =
        MISTAKE_COUNT + 2 + COUNT_OF(BROAD_TESTS) + COUNT_OF(UNTIDY_TESTS) + COUNT_OF(SLOW_TESTS)
};

static struct suite_test *begin_test(struct suite *suite, const char *name)
{
    struct suite_test *test = &suite->tests[suite->count++];
    snprintf(test->name, sizeof test->name, "%s", name);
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
    buffer_add_text(&test->description, tr(entry->description));
    entry->fill(builder);
    builder_finish(builder, test);
    if (entry->line_end && builder->status == THINICE_OK) {
        builder->status = change_line_ends(&test->input, entry->line_end);
    }
}

static void add_tests(struct suite *suite, struct test_builder *builder,
                      const struct suite_entry *entry)
{
    for (; entry->name; entry++) {
        if (entry->puzzle == THINICE_ANY_PUZZLE || entry->puzzle == builder->problem->puzzle) {
            add_test(suite, builder, entry);
        }
    }
}

static void add_mistake_tests(struct suite *suite, struct test_builder *builder,
                              enum verdict verdict)
{
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const struct mistake_entry *entry = mistake_entry(mistake);
        if (mistake_is_audited(mistake, builder->problem) && entry->verdict == verdict) {
            struct suite_test *test = begin_test(suite, entry->id);
            name_for_mistake(test->name, mistake, builder->problem);
            buffer_printf(&test->description, tr("Catches %s: a program that %s."), test->name,
                          mistake_behaviour(mistake, builder->problem));
            build_for_mistake(builder, mistake);
            builder_finish(builder, test);
        }
    }
}

/* The sample is left out: students see it, so it proves nothing. */
static thinice_status verify(const struct suite *suite, const struct problem *problem)
{
    struct audit *audit = audit_new(problem);
    thinice_status status = audit ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (int i = 1; i < suite->count && status == THINICE_OK; i++) {
        status = audit_add_input(audit, suite->tests[i].name, &suite->tests[i].input);
    }
    if (status == THINICE_OK) {
        audit_finish(audit);
        if (!audit_passed(audit) || !audit_reaches_limits(audit)) {
            status = THINICE_ERROR_INTERNAL;
        }
    }
    audit_free(audit);
    return status;
}

/* A judge stops at the first test that fails. Slow tests go last, so that a program with a wrong
 * answer hears of that. */
thinice_status suite_make(const struct suite_request *request, struct suite *suite)
{
    suite->tests = calloc(MOST_TESTS, sizeof *suite->tests);
    struct test_builder *builder = suite->tests ? malloc(sizeof *builder) : NULL;
    if (!builder) {
        return THINICE_ERROR_MEMORY;
    }
    builder_init(builder, &request->problem, request->seed);
    add_test(suite, builder, &SAMPLE);
    add_mistake_tests(suite, builder, VERDICT_WA);
    add_tests(suite, builder, BROAD_TESTS);
    add_mistake_tests(suite, builder, VERDICT_TLE);
    if (outgrows_textbook(&request->problem)) {
        add_test(suite, builder, &OPEN_BOARDS);
    }
    if (builder->status == THINICE_OK) {
        builder->status = verify(suite, &request->problem);
    }
    if (request->harsh) {
        add_tests(suite, builder, SLOW_TESTS);
    }
    if (request->untidy) {
        add_tests(suite, builder, UNTIDY_TESTS);
    }
    suite->strains_textbook = request->harsh || outgrows_textbook(&request->problem);
    for (int i = 0; i < suite->count; i++) {
        suite->case_count += suite->tests[i].case_count;
    }
    thinice_status status = builder->status;
    builder_release(builder);
    free(builder);
    return status;
}

void suite_release(struct suite *suite)
{
    for (int i = 0; i < suite->count; i++) {
        struct suite_test *test = &suite->tests[i];
        buffer_release(&test->description);
        buffer_release(&test->input);
        buffer_release(&test->output);
        free(test->boards);
        free(test->answers);
    }
    free(suite->tests);
    *suite = (struct suite){0};
}
