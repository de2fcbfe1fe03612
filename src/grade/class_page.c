#include "grade/class_page.h"

#include "core/embedded.h"
#include "messages/messages.h"
#include "puzzles/export/files/markup.h"

#include <ctype.h>
#include <string.h>

/* `open` is a tag's name and any attributes of ours. */
static void write_element(struct buffer *out, const char *open, const char *text)
{
    buffer_printf(out, "<%s>", open);
    write_markup_text(out, text);
    buffer_printf(out, "</%.*s>", (int)strcspn(open, " "), open);
}

/* The headings end in NULL. Bit N of `number_columns` says that column N holds numbers. */
static void begin_table(struct buffer *out, const char *const *headings, unsigned number_columns)
{
    buffer_add_text(out, "<div class=\"wide\"><table>\n<tr>");
    for (; *headings; headings++, number_columns >>= 1) {
        write_element(out, number_columns & 1 ? "th class=\"number\"" : "th", *headings);
    }
    buffer_add_text(out, "</tr>\n");
}

static void end_table(struct buffer *out)
{
    buffer_add_text(out, "</table></div>\n");
}

static void write_share_cells(struct buffer *out, size_t count, size_t whole)
{
    buffer_printf(out,
                  "<td class=\"number\">%zu</td><td><meter value=\"%zu\" max=\"%zu\"></meter></td>",
                  count, count, whole);
}

/* ---- The class as a whole -------------------------------------------------------------------- */

static void write_figure(struct buffer *out, size_t value, const char *label)
{
    buffer_printf(out, "<div><b>%zu</b>%s</div>", value, label);
}

static void write_figures(struct buffer *out, const struct cohort *cohort)
{
    size_t graded = 0, ungraded = 0, full = 0;
    double total = 0;
    for (size_t i = 0; i < cohort->count; i++) {
        const struct mark *mark = &cohort->students[i].mark;
        bool counts = mark->has_score && mark->standing != STANDING_NO_SOURCE;
        graded += counts;
        ungraded += !mark->has_score;
        full += counts && mark->score == 100;
        total += counts ? mark->score : 0;
    }
    buffer_add_text(out, "<div class=\"figures\">");
    write_figure(out, cohort->count, tr("in the class"));
    write_figure(out, full, tr("with full marks"));
    if (graded > 0) {
        write_figure(out, (size_t)(total / (double)graded + 0.5),
                     tr("is the programs' mean score"));
    }
    write_figure(out, count_standing(cohort, STANDING_NO_SOURCE), tr("with no source"));
    if (ungraded > 0) {
        write_figure(out, ungraded, tr("not graded"));
    }
    buffer_add_text(out, "</div>\n");
}

/* The failing students before `end` whose mistake has this id; "" is none, and NULL is any. */
static size_t count_failing(const struct cohort *cohort, size_t end, const char *id)
{
    size_t count = 0;
    for (const struct student *student = cohort->students; student < cohort->students + end;
         student++) {
        count += student->mark.standing == STANDING_GRADED && student->mark.verdict != VERDICT_AC &&
                 student->mark.verdict != VERDICT_CE &&
                 (!id || strcmp(buffer_text(&student->mark.mistake), id) == 0);
    }
    return count;
}

/* A row that is kept from an earlier round has only the mistake's id. */
static const char *behaviour_of(const struct cohort *cohort, const char *id)
{
    for (size_t i = 0; i < cohort->count; i++) {
        const struct mark *mark = &cohort->students[i].mark;
        if (mark->behaviour.size > 0 && strcmp(buffer_text(&mark->mistake), id) == 0) {
            return mark->behaviour.bytes;
        }
    }
    return "";
}

static void write_mistakes(struct buffer *out, const struct cohort *cohort)
{
    size_t all = cohort->count;
    size_t failing = count_failing(cohort, all, NULL), unnamed = count_failing(cohort, all, "");
    if (failing == 0) {
        return;
    }
    write_element(out, "h2", tr("The commonest mistakes"));
    begin_table(out, (const char *[]){tr("Mistake"), tr("The program"), tr("Students"), "", NULL},
                1U << 2);
    for (size_t count = failing; count > 0; count--) {
        for (size_t i = 0; i < all; i++) {
            const char *id = buffer_text(&cohort->students[i].mark.mistake);
            if (*id && count_failing(cohort, i, id) == 0 && count_failing(cohort, i + 1, id) == 1 &&
                count_failing(cohort, all, id) == count) {
                buffer_add_text(out, "<tr><td>");
                write_element(out, "code", id);
                buffer_add_text(out, "</td>");
                write_element(out, "td", behaviour_of(cohort, id));
                write_share_cells(out, count, failing);
                buffer_add_text(out, "</tr>\n");
            }
        }
    }
    if (unnamed > 0) {
        buffer_printf(out, "<tr><td></td><td>%s</td>", tr("fails in no way that we can name"));
        write_share_cells(out, unnamed, failing);
        buffer_add_text(out, "</tr>\n");
    }
    end_table(out);
}

static void write_tests(struct buffer *out, const struct cohort *cohort)
{
    write_element(out, "h2", tr("The tests"));
    begin_table(out, (const char *[]){"#", tr("Test"), tr("Passed by"), "", NULL}, 1U | 1U << 2);
    for (size_t test = 0; test < cohort->test_names.count; test++) {
        size_t passed = 0;
        for (size_t i = 0; i < cohort->count; i++) {
            passed += cohort->students[i].mark.results &&
                      cohort->students[i].mark.results[test] == VERDICT_AC;
        }
        buffer_printf(out, "<tr><td class=\"number\">%zu</td>", test + 1);
        write_element(out, "td", cohort->test_names.items[test]);
        write_share_cells(out, passed, cohort->count - count_standing(cohort, STANDING_NO_SOURCE));
        buffer_add_text(out, "</tr>\n");
    }
    end_table(out);
}

/* ---- Each student ---------------------------------------------------------------------------- */

static void write_name_link(struct buffer *out, const struct student *student)
{
    struct buffer path = {0};
    buffer_printf(&path, "feedback/%s.txt", student->who.label);
    buffer_add_text(out, "<a href=\"");
    for (size_t at = 0; at < path.size; at++) {
        unsigned char byte = (unsigned char)path.bytes[at];
        bool plain = byte < 0x80 && (isalnum(byte) || strchr("/.-_", byte));
        buffer_printf(out, plain ? "%c" : "%%%02X", byte);
    }
    buffer_add_text(out, "\">");
    write_element(out, "bdi", student->who.label);
    buffer_add_text(out, "</a>");
    out->failed |= path.failed;
    buffer_release(&path);
}

static void write_results(struct buffer *out, const struct cohort *cohort,
                          const struct student *student)
{
    buffer_add_text(out, "<td class=\"tests\">");
    for (size_t i = 0; student->mark.results && i < cohort->test_names.count; i++) {
        buffer_printf(out, "<i%s title=\"%zu: %s\"></i>",
                      student->mark.results[i] == VERDICT_AC ? "" : " class=\"failed\"", i + 1,
                      verdict_code(student->mark.results[i]));
    }
    buffer_add_text(out, "</td>");
}

static void write_diagnosis(struct buffer *out, const struct student *student)
{
    write_element(out, "code", buffer_text(&student->mark.mistake));
    buffer_add_char(out, ' ');
    if (student->mark.line > 0) {
        buffer_printf(out, tr("line %d"), student->mark.line);
    }
}

static void write_student_row(struct buffer *out, const struct cohort *cohort, size_t index)
{
    const struct student *student = &cohort->students[index];
    buffer_add_text(out, "<tr><td>");
    write_name_link(out, student);
    if (student->late) {
        write_element(out, "small class=\"bad\"", tr("late"));
    }
    if (student->is_kept) {
        write_element(out, "small", tr("earlier round"));
    }
    buffer_printf(out, "</td><td class=\"%s\">%s</td><td class=\"number\">",
                  !student->mark.has_score     ? "open"
                  : student->mark.score == 100 ? "good"
                                               : "bad",
                  mark_verdict(&student->mark));
    if (student->mark.has_score) {
        buffer_printf(out, "%g", student->mark.score);
    }
    buffer_add_text(out, "</td>");
    write_results(out, cohort, student);
    buffer_add_text(out, "<td>");
    write_diagnosis(out, student);
    if (student->mark.failure.input.size > 0) {
        buffer_printf(out, " <a href=\"#failure-%zu\">%s</a>", index + 1, tr("board"));
    }
    buffer_add_text(out, "</td><td>");
    write_element(out, "bdi", buffer_text(&student->mark.file));
    struct buffer notes = {0};
    write_notes(&notes, student, same_as(cohort, student));
    write_element(out, "small", buffer_text(&notes));
    out->failed |= notes.failed;
    buffer_release(&notes);
    buffer_add_text(out, "</td></tr>\n");
}

static void write_marks(struct buffer *out, const struct cohort *cohort)
{
    write_element(out, "h2", tr("Marks"));
    begin_table(out,
                (const char *[]){tr("Student"), tr("Verdict"), tr("Score"), tr("Tests"),
                                 tr("Mistake"), tr("File"), NULL},
                1U << 2);
    for (size_t i = 0; i < cohort->count; i++) {
        if (cohort->students[i].mark.standing != STANDING_WAITING) {
            write_student_row(out, cohort, i);
        }
    }
    end_table(out);
}

static void write_text_box(struct buffer *out, const char *label, const struct buffer *text)
{
    buffer_add_text(out, "<div>");
    write_element(out, "small", label);
    write_element(out, "pre", buffer_text(text));
    buffer_add_text(out, "</div>");
}

static void write_failures(struct buffer *out, const struct cohort *cohort)
{
    bool begun = false;
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        const struct failing_case *failure = &student->mark.failure;
        if (failure->input.size == 0) {
            continue;
        }
        if (!begun) {
            write_element(out, "h2", tr("Failing boards"));
            buffer_add_text(out, "<div class=\"failures\">\n");
            begun = true;
        }
        buffer_printf(out, "<article id=\"failure-%zu\"><h3>", i + 1);
        write_name_link(out, student);
        buffer_printf(out, "</h3><span class=\"bad\">%s</span> ", mark_verdict(&student->mark));
        write_diagnosis(out, student);
        const char *svg = strstr(buffer_text(&failure->svg), "<svg");
        buffer_printf(out, "%s<div class=\"texts\">", svg ? svg : "");
        write_text_box(out, tr("Input"), &failure->input);
        write_text_box(out, tr("The answer"), &failure->expected);
        if (failure->printed.size > 0) {
            write_text_box(out, tr("The program prints"), &failure->printed);
        }
        buffer_add_text(out, "</div></article>\n");
    }
    buffer_add_text(out, begun ? "</div>\n" : "");
}

static void write_left_out(struct buffer *out, const struct cohort *cohort)
{
    if (count_standing(cohort, STANDING_WAITING) > 0) {
        write_element(out, "h2 class=\"bad\"", tr("Not graded, as the run was interrupted"));
        for (size_t i = 0; i < cohort->count; i++) {
            if (cohort->students[i].mark.standing == STANDING_WAITING) {
                write_element(out, "div", cohort->students[i].who.label);
            }
        }
    }
    if (cohort->remarks.count > 0) {
        write_element(out, "h2", tr("To look into"));
        for (size_t i = 0; i < cohort->remarks.count; i++) {
            write_element(out, "div", cohort->remarks.items[i]);
        }
    }
}

static void write_heading(struct buffer *out, const struct cohort *cohort)
{
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" "
                  "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n<title>",
                  language_tag(user_language()));
    write_markup_text(out, buffer_text(&cohort->title));
    buffer_printf(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n",
                  embedded_grade_class_page_css);
    write_element(out, "h1", buffer_text(&cohort->title));
    buffer_add_text(out, "\n<p>");
    write_markup_text(out, buffer_text(&cohort->about));
    buffer_printf(out, "<br>%s</p>\n",
                  tr("This page is for the teacher: it may show parts of the secret tests. Each "
                     "name leads to the feedback to hand back."));
}

void write_class_page(struct buffer *out, const struct cohort *cohort)
{
    write_heading(out, cohort);
    write_figures(out, cohort);
    write_mistakes(out, cohort);
    write_left_out(out, cohort);
    write_marks(out, cohort);
    write_failures(out, cohort);
    write_tests(out, cohort);
    buffer_add_text(out, "</body>\n</html>\n");
}
