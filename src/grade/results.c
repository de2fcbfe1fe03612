#include "grade/results.h"

#include "grade/class_page.h"
#include "grade/csv.h"
#include "messages/messages.h"
#include "messages/width.h"
#include "source/encoding.h"

#include <stdio.h>
#include <string.h>

/* ---- marks.csv ------------------------------------------------------------------------------- */

static void write_row(struct buffer *out, const struct cohort *cohort,
                      const struct student *student)
{
    const struct mark *mark = &student->mark;
    write_csv_cell(out, student->who.label, ",");
    write_csv_cell(out, buffer_text(&mark->file), ",");
    buffer_printf(out, "%s,", mark_verdict(mark));
    if (mark->has_score) {
        buffer_printf(out, "%zu,%zu,%g,", mark->passed, cohort->test_names.count, mark->score);
    } else {
        buffer_printf(out, ",%zu,,", cohort->test_names.count);
    }
    write_csv_cell(out, buffer_text(&mark->mistake), ",");
    if (mark->line > 0) {
        buffer_printf(out, "%d", mark->line);
    }
    buffer_add_char(out, ',');
    write_csv_cell(out, student->who.id, ",");
    write_csv_cell(out, student->who.name, ",");
    write_csv_cell(out, student->late ? "yes" : "", ",");
    const struct student *twin = same_as(cohort, student);
    write_csv_cell(out, twin ? twin->who.label : "", ",");
    struct buffer notes = {0};
    write_notes(&notes, student, NULL);
    write_csv_cell(out, buffer_text(&notes), "\r\n");
    out->failed |= notes.failed;
    buffer_release(&notes);
}

/* ---- Feedback -------------------------------------------------------------------------------- */

/* The tests go by number, as their names may say what they hold. */
static void write_failed_tests(struct buffer *out, const struct cohort *cohort,
                               const struct mark *mark)
{
    const char *before = tr("Failed tests: ");
    for (size_t i = 0; i < cohort->test_names.count; i++) {
        if (mark->results[i] != VERDICT_AC) {
            buffer_printf(out, "%s%zu (%s)", before, i + 1, verdict_code(mark->results[i]));
            before = ", ";
        }
    }
    buffer_add_char(out, '\n');
}

static void write_feedback(struct buffer *out, const struct cohort *cohort,
                           const struct student *student)
{
    const struct mark *mark = &student->mark;
    if (student->feedback.size > 0) {
        buffer_add_buffer(out, &student->feedback);
        return;
    }
    buffer_printf(out, "%s\n", student->who.label);
    if (mark->standing == STANDING_NO_SOURCE) {
        buffer_add_text(out, tr("No program was found, so the score is 0. Hand in the source: a "
                                "file that ends in .c, .cpp, .py or .java.\n"));
    } else if (mark->standing == STANDING_GRADED) {
        buffer_printf(out, tr("%s: %s, %zu of %zu tests passed, score %d.\n"),
                      buffer_text(&mark->file), mark_verdict(mark), mark->passed,
                      cohort->test_names.count, (int)mark->score);
    } else {
        buffer_add_text(out, tr("This work has no score yet.\n"));
    }
    if (mark->results && mark->verdict != VERDICT_AC) {
        write_failed_tests(out, cohort, mark);
    }
    buffer_add_buffer(out, &student->notes);
    buffer_add_buffer(out, &mark->notes);
    buffer_add_text(out, mark->report.size > 0 ? "\n" : "");
    buffer_add_buffer(out, &mark->report);
}

/* The importer splits the folder's name at each "_", so the student's name must hold none. Old
 * versions need the last one. */
void package_moodle_feedback(struct package *package, const struct cohort *cohort)
{
    struct buffer name = {0};
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        if (student->who.system != SYSTEM_MOODLE || *student->who.id == '\0' ||
            student->mark.standing == STANDING_WAITING) {
            continue;
        }
        buffer_clear(&name);
        for (const char *at = student->who.name; *at; at++) {
            buffer_add_char(&name, (char)(strchr("_/\\", *at) ? ' ' : *at));
        }
        struct buffer *out = package_add(package, "%s_%s_assignsubmission_file_/feedback.txt",
                                         buffer_text(&name), student->who.id);
        write_feedback(out, cohort, student);
        out->failed |= name.failed;
    }
    buffer_release(&name);
}

/* ---- The folder ------------------------------------------------------------------------------ */

/* Dolos takes no folders, but an index of files. Its paths begin with "./" where a spreadsheet
 * would otherwise take one for a formula. */
static void add_sources(struct package *package, struct buffer *index,
                        const struct student *student)
{
    const struct package *sources = &student->mark.sources;
    struct string_list paths = {0};
    for (int i = 0; i < sources->file_count; i++) {
        const char *path = string_list_add(&paths, "./%s/%s", student->who.label,
                                           buffer_text(&sources->files[i].path));
        const char *plain = path + (*path ? strlen("./") : 0);
        buffer_add_buffer(package_add(package, "sources/%s", plain), &sources->files[i].contents);
        write_csv_cell(index, begins_formula(plain) ? path : plain, ",");
        write_csv_cell(index, student->who.label, "\r\n");
    }
    index->failed |= paths.failed;
    string_list_release(&paths);
}

void package_results(struct package *package, const struct cohort *cohort)
{
    struct buffer marks = {0}, index = {0};
    /* Without the byte order mark, Excel takes UTF-8 for the system's own code page. */
    buffer_add_text(&marks, UTF8_MARK "student,file,verdict,passed,tests,score,mistake,line,"
                                      "id,name,late,same_as,note\r\n");
    buffer_add_text(&index, "filename,full_name\r\n");
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        if (student->mark.standing != STANDING_WAITING) {
            write_row(&marks, cohort, student);
            write_feedback(package_add(package, "feedback/%s.txt", student->who.label), cohort,
                           student);
            add_sources(package, &index, student);
        }
    }
    buffer_add_buffer(package_add(package, "marks.csv"), &marks);
    buffer_add_buffer(package_add(package, "sources/info.csv"), &index);
    write_class_page(package_add(package, "index.html"), cohort);
    buffer_release(&marks);
    buffer_release(&index);
}

/* ---- The terminal ---------------------------------------------------------------------------- */

enum { LONGEST_NAME = 30, GAP = 2, VERDICT_WIDTH = 9, SCORE_WIDTH = 7 };

static int name_width(const struct cohort *cohort)
{
    int widest = text_width(tr("Student"), strlen(tr("Student")));
    for (size_t i = 0; i < cohort->count; i++) {
        const char *label = cohort->students[i].who.label;
        int width = text_width(label, strlen(label));
        widest = width > widest && width <= LONGEST_NAME ? width : widest;
    }
    return widest;
}

static void write_table_row(struct buffer *out, int width, const char *const cells[4])
{
    write_padded(out, cells[0], width);
    buffer_printf(out, "%*s", GAP, "");
    write_padded(out, cells[1], VERDICT_WIDTH);
    write_padded(out, cells[2], *cells[3] ? SCORE_WIDTH : 0);
    buffer_printf(out, "%s\n", cells[3]);
}

void write_marks_table(struct buffer *out, const struct cohort *cohort)
{
    struct buffer notes = {0};
    int width = name_width(cohort);
    write_table_row(out, width,
                    (const char *[]){tr("Student"), tr("Verdict"), tr("Score"), tr("Mistake")});
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        if (student->mark.standing == STANDING_WAITING) {
            continue;
        }
        char score[sizeof "-1.23456e+308"] = "-";
        if (student->mark.has_score) {
            snprintf(score, sizeof score, "%g", student->mark.score);
        }
        write_table_row(out, width,
                        (const char *[]){student->who.label, mark_verdict(&student->mark), score,
                                         buffer_text(&student->mark.mistake)});
        buffer_clear(&notes);
        buffer_add_text(&notes, student->late ? tr("Handed in late.\n") : "");
        write_notes(&notes, student, same_as(cohort, student));
        for (const char *note = buffer_text(&notes); *note; note += *note == '\n') {
            int length = (int)strcspn(note, "\n");
            buffer_printf(out, "    %.*s\n", length, note);
            note += length;
        }
    }
    buffer_release(&notes);
}
