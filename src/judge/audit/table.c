/* An audit's findings as text. */
#include "judge/audit/state.h"

#define ROW_START "%-22s"

static const char GREEN[] = "\033[32m";
static const char RED[] = "\033[1;31m";
static const char PLAIN[] = "\033[0m";

struct audit_page {
    struct buffer *out;
    bool colour;
};

/* `tint` may be NULL. */
static void write_result(const struct audit_page *page, const char *word, const char *tint)
{
    bool tinted = page->colour && tint;
    buffer_printf(page->out, "%s%s%s  ", tinted ? tint : "", word, tinted ? PLAIN : "");
}

static void write_row(const struct audit_page *page, const char *id, const char *behaviour,
                      const struct finding *finding, bool serious)
{
    struct buffer *out = page->out;
    buffer_printf(out, ROW_START, id);
    if (finding->caught == 0) {
        write_result(page, serious ? "MISSED" : "missed", serious ? RED : NULL);
        buffer_printf(out, "a program that %s\n", behaviour);
        return;
    }
    if (finding->caught < finding->forms) {
        write_result(page, serious ? "PARTLY" : "partly", serious ? RED : NULL);
        buffer_printf(out, "just %d of its %d forms: ", finding->caught, finding->forms);
    } else {
        write_result(page, "caught", serious ? GREEN : NULL);
    }
    buffer_add_text(out, buffer_text(&finding->file->name));
    if (finding->case_number > 0) {
        buffer_printf(out, ", case %zu", finding->case_number);
    }
    buffer_add_text(out, finding->more_files ? ", and other files\n" : "\n");
}

static void write_tables(const struct audit_page *page, const struct audit *audit)
{
    buffer_printf(page->out, ROW_START "Result  What catches it, or what passes\n", "Mistake");
    bool partly = false;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const struct mistake_entry *entry = mistake_entry(mistake);
        const struct finding *finding = &audit->mistakes[mistake];
        if (finding->forms > 0) {
            write_row(page, entry->id, entry->behaviour, finding, true);
        }
        partly = partly || (finding->caught > 0 && finding->caught < finding->forms);
    }
    if (partly) {
        buffer_add_text(page->out, "A form is one way to write a mistake, with its own pruning "
                                   "or order of directions.\n");
    }
    buffer_add_text(page->out, "\nWeaknesses that judges accept, which do not fail the audit:\n");
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        const struct warning_entry *entry = warning_entry(warning);
        if (audit->warnings[warning].forms > 0) {
            write_row(page, entry->id, entry->behaviour, &audit->warnings[warning], false);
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
        buffer_printf(out, "\n%s:\n%s", heading, buffer_text(lines));
    }
}

static void write_totals(struct buffer *out, const struct audit *audit)
{
    size_t cases = 0;
    for (size_t at = 0; at < audit->file_count; at++) {
        cases += audit->files[at].count;
    }
    buffer_printf(out, "\nRead %zu case%s in %zu file%s, and checked %zu file%s of answers.\n",
                  cases, PLURAL(cases), audit->file_count, PLURAL(audit->file_count),
                  audit->answer_files, PLURAL(audit->answer_files));
}

static void write_conclusion(struct buffer *out, const struct audit *audit)
{
    int known = 0;
    int through = 0;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        known += audit->mistakes[mistake].forms > 0;
        through += audit->mistakes[mistake].caught < audit->mistakes[mistake].forms;
    }
    buffer_add_text(out, audit_passed(audit) ? "Passed: " : "Failed: ");
    if (through > 0) {
        buffer_printf(out, "%d of the %d known mistakes can get through", through, known);
    } else {
        buffer_printf(out, "the tests catch all %d known mistakes", known);
    }
    size_t invalid = count_lines(&audit->invalid_files);
    size_t wrong = count_lines(&audit->wrong_answers);
    if (invalid > 0) {
        buffer_printf(out, "; %zu invalid file%s", invalid, PLURAL(invalid));
    }
    if (wrong > 0) {
        buffer_printf(out, "; %zu file%s of wrong answers", wrong, PLURAL(wrong));
    }
    buffer_add_text(out, ".\n");
    if (through > 0) {
        buffer_printf(out, "For tests that catch them all: thinice export %s --format oj -o DIR\n",
                      puzzle_name(audit->puzzle));
    }
}

void write_audit(struct buffer *out, const struct audit *audit, bool colour)
{
    write_tables(&(struct audit_page){out, colour}, audit);
    write_list(out, "Invalid files", &audit->invalid_files);
    write_list(out, "Files that are valid but for their white space", &audit->untidy_files);
    write_list(out, "Wrong stored answers", &audit->wrong_answers);
    if (!audit_reaches_limits(audit)) {
        buffer_add_text(out, "\nLimits that no test reaches:\n");
        write_unreached_limits(out, audit);
    }
    write_totals(out, audit);
    write_conclusion(out, audit);
}
