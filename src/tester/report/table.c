/* Several programs, a row each. */
#include "tester/report/report.h"

#include "core/bits.h"
#include "messages/messages.h"
#include "messages/width.h"
#include "tester/report/pieces.h"
#include "text/write.h"

enum column {
    COLUMN_PROGRAM,
    COLUMN_VERDICT,
    COLUMN_MISTAKE,
    COLUMN_TIME,
    COLUMN_REMARKS,
    COLUMNS
};
enum { GAP = 2, TIME_WIDTH = 7 };

static const char *const HEADINGS[COLUMNS] = {TR_LATER("Program"), TR_LATER("Verdict"),
                                              TR_LATER("Mistake"), TR_LATER("Time"),
                                              TR_LATER("Remarks")};

static struct buffer *next_remark(struct buffer *remarks)
{
    buffer_add_text(remarks, remarks->size > 0 ? ", " : "");
    return remarks;
}

static void add_remarks(struct buffer *out, const struct assessment *assessment)
{
    const struct findings *findings = &assessment->findings;
    if (assessment->origin != TASK_GIVEN && assessment->tests) {
        buffer_printf(out, tr("tested as %s"), assessment->tests->task->name);
    }
    if (findings->failed_file) {
        struct buffer name = {0};
        write_printable(&name, findings->failed_file, strlen(findings->failed_file));
        buffer_printf(next_remark(out), tr("fails %s"), buffer_text(&name));
        buffer_release(&name);
    }
    if (assessment_line(assessment)) {
        buffer_printf(next_remark(out), tr("line %d"), assessment_line(assessment));
    }
    for (size_t index = 0; index < findings->judge.warnings.count; index++) {
        buffer_add_text(next_remark(out), findings->judge.warnings.items[index].advice->id);
    }
}

/* A NULL row is that of the headings. */
static void fill_cell(struct buffer *cell, const struct report_row *row, enum column column)
{
    const struct assessment *assessment = row ? row->assessment : NULL;
    buffer_clear(cell);
    if (!row) {
        buffer_add_text(cell, tr(HEADINGS[column]));
    } else if (column == COLUMN_PROGRAM) {
        write_printable(cell, row->name, strlen(row->name));
    } else if (!assessment) {
        buffer_add_text(cell, column == COLUMN_VERDICT ? tr("not tested") : "");
    } else if (column == COLUMN_VERDICT) {
        buffer_add_text(cell, verdict_code(assessment->findings.verdict));
    } else if (column == COLUMN_MISTAKE) {
        const char *mistake = best_mistake(assessment).id;
        buffer_add_text(cell, mistake ? mistake : "-");
    } else if (column == COLUMN_REMARKS) {
        add_remarks(cell, assessment);
    } else if (assessment->findings.verdict == VERDICT_CE) {
        buffer_add_text(cell, "-");
    } else {
        buffer_printf(cell, "%.2f s", assessment->findings.judge.slowest);
    }
}

static void add_row(struct buffer *out, const struct report_row *row, const int widths[COLUMNS],
                    bool colour)
{
    struct buffer cell = {0};
    int owed = 0; /* blanks, which are written only if something follows them */
    for (enum column column = 0; column < COLUMNS; column++) {
        fill_cell(&cell, row, column);
        int spare = widths[column] - text_width(buffer_text(&cell), cell.size);
        owed += column == COLUMN_TIME ? spare : 0;
        if (cell.size > 0) {
            bool coloured = colour && column == COLUMN_VERDICT && row && row->assessment;
            buffer_printf(out, "%*s", owed, "");
            add_verdict_colour(out, coloured ? row->assessment->findings.verdict : VERDICT_AC,
                               cell.bytes, coloured);
            owed = 0;
        }
        owed += GAP + (column == COLUMN_TIME ? 0 : spare);
        out->failed |= cell.failed;
    }
    buffer_add_char(out, '\n');
    buffer_release(&cell);
}

void write_report_table(struct buffer *out, const struct report_row *rows, size_t count,
                        bool colour)
{
    struct buffer cell = {0};
    int widths[COLUMNS] = {[COLUMN_TIME] = TIME_WIDTH};
    for (size_t index = 0; index <= count; index++) {
        for (enum column column = 0; column < COLUMNS; column++) {
            fill_cell(&cell, index < count ? &rows[index] : NULL, column);
            widths[column] = max_int(widths[column], text_width(buffer_text(&cell), cell.size));
        }
    }
    buffer_release(&cell);
    add_row(out, NULL, widths, colour);
    for (size_t index = 0; index < count; index++) {
        add_row(out, &rows[index], widths, colour);
    }
}
