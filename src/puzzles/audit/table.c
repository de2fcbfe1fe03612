/* An audit's findings as text. */
#include "puzzles/audit/state.h"

#include "messages/messages.h"
#include "messages/width.h"
#include "tester/layouts.h"

enum { ID_COLUMNS = 22, RESULT_COLUMNS = 6 };

static const char GREEN[] = "\033[32m";
static const char RED[] = "\033[1;31m";
static const char PLAIN[] = "\033[0m";

/* How far the tests go toward catching one mistake or weakness. */
struct coverage {
    int caught, forms;         /* of the ways to write it */
    struct case_address first; /* where the first was caught */
    bool more_files;           /* some forms took another file */
};

static void add_form(struct coverage *coverage, struct case_address caught)
{
    coverage->forms++;
    if (caught.file > 0 && coverage->caught++ == 0) {
        coverage->first = caught;
    }
    coverage->more_files |= caught.file > 0 && caught.file != coverage->first.file;
}

static struct coverage mistake_coverage(const struct audit *audit, enum mistake mistake)
{
    struct coverage coverage = {0};
    while (mistake_is_audited(mistake, &audit->problem) &&
           coverage.forms < model_form_count(audit->problem.puzzle, mistake)) {
        add_form(&coverage, audit->results.forms[mistake][coverage.forms].caught);
    }
    return coverage;
}

/* A weakness that tests of this puzzle cannot show gets a count of 0 forms. */
static struct coverage warning_coverage(const struct audit *audit, const struct advice *warning)
{
    struct coverage coverage = {0};
    for (int way = 0; warning == &FRAGILE_INPUT && way < UNTIDY_COUNT; way++) {
        add_form(&coverage, audit->results.untidy[way]);
    }
    if (warning == &NO_CELL_COUNT_CUT && audit->problem.puzzle == THINICE_BONE) {
        add_form(&coverage, audit->results.too_few_cells);
    } else if (warning == &SLOW_ON_HARD_BOARDS) {
        add_form(&coverage, audit->results.hard_boards);
    }
    return coverage;
}

/* Returns how many mistakes the tests let through in at least one form. */
static int count_mistakes(const struct audit *audit, int *known)
{
    int through = 0;
    *known = 0;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        struct coverage coverage = mistake_coverage(audit, mistake);
        *known += coverage.forms > 0;
        through += coverage.caught < coverage.forms;
    }
    return through;
}

bool audit_passed(const struct audit *audit)
{
    int known;
    return count_mistakes(audit, &known) == 0 && audit->invalid_files.size == 0 &&
           audit->wrong_answers.size == 0;
}

struct audit_page {
    struct buffer *out;
    const struct audit *audit;
    bool colour;
};

/* `tint` may be NULL. */
static void begin_row(const struct audit_page *page, const char *id, const char *result,
                      const char *tint)
{
    bool tinted = page->colour && tint;
    write_padded(page->out, id, ID_COLUMNS);
    buffer_add_text(page->out, tinted ? tint : "");
    write_padded(page->out, result, RESULT_COLUMNS);
    buffer_printf(page->out, "%s  ", tinted ? PLAIN : "");
}

static void write_row(const struct audit_page *page, const char *id, const char *behaviour,
                      struct coverage coverage, bool serious)
{
    struct buffer *out = page->out;
    if (coverage.caught == 0) {
        begin_row(page, id, serious ? tr("MISSED") : tr("missed"), serious ? RED : NULL);
        buffer_printf(out, tr("a program that %s\n"), behaviour);
        return;
    }
    if (coverage.caught < coverage.forms) {
        begin_row(page, id, serious ? tr("PARTLY") : tr("partly"), serious ? RED : NULL);
        buffer_printf(out, tr("just %d of its %d forms: "), coverage.caught, coverage.forms);
    } else {
        begin_row(page, id, tr("caught"), serious ? GREEN : NULL);
    }
    const char *name = audited_name(page->audit, coverage.first);
    if (coverage.first.number == 0) {
        buffer_printf(out, coverage.more_files ? tr("%s, and other files\n") : "%s\n", name);
    } else {
        buffer_printf(
            out, coverage.more_files ? tr("%s, case %zu, and other files\n") : tr("%s, case %zu\n"),
            name, coverage.first.number);
    }
}

static void write_tables(const struct audit_page *page)
{
    begin_row(page, tr("Mistake"), tr("Result"), NULL);
    buffer_add_text(page->out, tr("What catches it, or what passes\n"));
    bool partly = false;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        struct coverage coverage = mistake_coverage(page->audit, mistake);
        if (coverage.forms > 0) {
            write_row(page, mistake_entry(mistake)->id,
                      mistake_behaviour(mistake, &page->audit->problem), coverage, true);
        }
        partly |= coverage.caught > 0 && coverage.caught < coverage.forms;
    }
    if (partly) {
        buffer_add_text(page->out, tr("A form is one way to write a mistake, with its own pruning "
                                      "or order of directions.\n"));
    }
    buffer_add_text(page->out,
                    tr("\nWeaknesses that judges accept, which do not fail the audit:\n"));
    const struct advice *const warnings[] = {&FRAGILE_INPUT, &NO_CELL_COUNT_CUT,
                                             &SLOW_ON_HARD_BOARDS, NULL};
    for (size_t index = 0; warnings[index]; index++) {
        const struct advice *entry = warnings[index];
        struct coverage coverage = warning_coverage(page->audit, entry);
        if (coverage.forms > 0) {
            write_row(page, entry->id, tr(entry->behaviour), coverage, false);
        }
    }
}

static size_t count_lines(const struct buffer *lines)
{
    size_t count = 0;
    for (size_t at = 0; at < lines->size; at++) {
        count += lines->bytes[at] == '\n';
    }
    return count;
}

static void write_list(struct buffer *out, const char *heading, const struct buffer *lines)
{
    if (lines->size > 0) {
        buffer_printf(out, "\n%s\n%s", heading, buffer_text(lines));
    }
}

static void write_export_command(struct buffer *out, const struct problem *problem)
{
    struct problem judges = judge_problem(problem->puzzle);
    buffer_printf(out, tr("For tests that catch them all: thinice export %s"),
                  puzzle_name(problem->puzzle));
    if (problem->max_throws != judges.max_throws) {
        buffer_printf(out, " --max-throws %d", problem->max_throws);
    }
    if (problem_is_resized(problem)) {
        buffer_printf(out, " --max-size %dx%d", problem->max_rows, problem->max_columns);
    }
    buffer_add_text(out, " --format oj -o DIR\n");
}

static void write_conclusion(struct buffer *out, const struct audit *audit)
{
    int known;
    int through = count_mistakes(audit, &known);
    if (through > 0) {
        buffer_printf(out, tr("Failed: %d of the %d known mistakes can get through"), through,
                      known);
    } else {
        buffer_printf(out,
                      audit_passed(audit) ? tr("Passed: the tests catch all %d known mistakes")
                                          : tr("Failed: the tests catch all %d known mistakes"),
                      known);
    }
    size_t invalid = count_lines(&audit->invalid_files);
    size_t wrong = count_lines(&audit->wrong_answers);
    if (invalid > 0) {
        buffer_printf(out, tr("; %zu invalid file%s"), invalid, PLURAL(invalid));
    }
    if (wrong > 0) {
        buffer_printf(out, tr("; %zu file%s of wrong answers"), wrong, PLURAL(wrong));
    }
    buffer_add_text(out, tr(".\n"));
    if (through > 0) {
        write_export_command(out, &audit->problem);
    }
}

void write_audit(struct buffer *out, const struct audit *audit, bool colour)
{
    write_tables(&(struct audit_page){out, audit, colour});
    write_list(out, tr("Invalid files:"), &audit->invalid_files);
    write_list(out, tr("Files that are valid but for their white space:"), &audit->untidy_files);
    write_list(out, tr("Wrong stored answers:"), &audit->wrong_answers);
    if (!audit_reaches_limits(audit)) {
        buffer_add_text(out, tr("\nLimits that no test reaches:\n"));
        write_unreached_limits(out, audit);
    }
    size_t cases = audit->case_count, files = audit->names.count;
    buffer_printf(out, tr("\nRead %zu case%s in %zu file%s, and checked %zu file%s of answers.\n"),
                  cases, PLURAL(cases), files, PLURAL(files), audit->answer_files,
                  PLURAL(audit->answer_files));
    write_conclusion(out, audit);
}
