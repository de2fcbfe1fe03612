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

static void write_figures(struct buffer *out, const struct gradebook *book)
{
    size_t graded = count_standing(book, STANDING_GRADED);
    size_t ungraded =
        count_standing(book, STANDING_WAITING) + count_standing(book, STANDING_UNKNOWN);
    size_t full = 0, total = 0;
    for (size_t i = 0; i < book->student_count; i++) {
        int score = student_score(book, &book->students[i]);
        full += score == 100;
        total += (size_t)score;
    }
    buffer_add_text(out, "<div class=\"figures\">");
    write_figure(out, book->student_count, tr("in the class"));
    write_figure(out, full, tr("with full marks"));
    if (graded > 0) {
        write_figure(out, (total + graded / 2) / graded, tr("is the programs' mean score"));
    }
    write_figure(out, count_standing(book, STANDING_NO_SOURCE), tr("with no source"));
    if (ungraded > 0) {
        write_figure(out, ungraded, tr("not graded"));
    }
    buffer_add_text(out, "</div>\n");
}

/* The failing students before `end` whose mistake has this id; "" is none, and NULL is any. */
static size_t count_failing(const struct gradebook *book, size_t end, const char *id)
{
    size_t count = 0;
    for (const struct student *student = book->students; student < book->students + end;
         student++) {
        count += student->results && student->verdict != VERDICT_AC &&
                 (!id || strcmp(student_mistake_id(student), id) == 0);
    }
    return count;
}

static void write_mistakes(struct buffer *out, const struct gradebook *book)
{
    size_t all = book->student_count;
    size_t failing = count_failing(book, all, NULL), unnamed = count_failing(book, all, "");
    if (failing == 0) {
        return;
    }
    write_element(out, "h2", tr("The commonest mistakes"));
    begin_table(out, (const char *[]){tr("Mistake"), tr("The program"), tr("Students"), "", NULL},
                1U << 2);
    for (size_t count = failing; count > 0; count--) {
        for (size_t i = 0; i < all; i++) {
            const struct advice *mistake = &book->students[i].mistake;
            if (mistake->id && count_failing(book, i, mistake->id) == 0 &&
                count_failing(book, all, mistake->id) == count) {
                buffer_printf(out, "<tr><td><code>%s</code></td>", mistake->id);
                write_element(out, "td", tr(mistake->behaviour));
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

static void write_tests(struct buffer *out, const struct gradebook *book)
{
    write_element(out, "h2", tr("The tests"));
    begin_table(out, (const char *[]){"#", tr("Test"), tr("Passed by"), "", NULL}, 1U | 1U << 2);
    for (size_t test = 0; test < book->test_names.count; test++) {
        size_t passed = 0;
        for (size_t i = 0; i < book->student_count; i++) {
            passed += book->students[i].results && book->students[i].results[test] == VERDICT_AC;
        }
        buffer_printf(out, "<tr><td class=\"number\">%zu</td>", test + 1);
        write_element(out, "td", book->test_names.items[test]);
        write_share_cells(out, passed, count_standing(book, STANDING_GRADED));
        buffer_add_text(out, "</tr>\n");
    }
    end_table(out);
}

/* ---- Each student ---------------------------------------------------------------------------- */

static void write_name_link(struct buffer *out, const struct student *student)
{
    struct buffer path = {0};
    write_feedback_path(&path, student);
    buffer_add_text(out, "<a href=\"");
    for (size_t at = 0; at < path.size; at++) {
        unsigned char byte = (unsigned char)path.bytes[at];
        bool plain = byte < 0x80 && (isalnum(byte) || strchr("/.-_", byte));
        buffer_printf(out, plain ? "%c" : "%%%02X", byte);
    }
    buffer_add_text(out, "\">");
    write_element(out, "bdi", buffer_text(&student->name));
    buffer_add_text(out, "</a>");
    out->failed |= path.failed;
    buffer_release(&path);
}

static void write_results(struct buffer *out, const struct gradebook *book,
                          const struct student *student)
{
    buffer_add_text(out, "<td class=\"tests\">");
    for (size_t i = 0; student->results && i < book->test_names.count; i++) {
        buffer_printf(out, "<i%s title=\"%zu: %s\"></i>",
                      student->results[i] == VERDICT_AC ? "" : " class=\"failed\"", i + 1,
                      verdict_code(student->results[i]));
    }
    buffer_add_text(out, "</td>");
}

static void write_diagnosis(struct buffer *out, const struct student *student)
{
    buffer_printf(out, "<code>%s</code> ", student_mistake_id(student));
    if (student->line > 0) {
        buffer_printf(out, tr("line %d"), student->line);
    }
}

static void write_student_row(struct buffer *out, const struct gradebook *book, size_t index)
{
    const struct student *student = &book->students[index];
    int score = student_score(book, student);
    buffer_add_text(out, "<tr><td>");
    write_name_link(out, student);
    buffer_printf(out, "</td><td class=\"%s\">%s</td><td class=\"number\">",
                  score == 100 ? "good" : "bad", student_verdict(student));
    if (student->standing != STANDING_UNKNOWN) {
        buffer_printf(out, "%d", score);
    }
    buffer_add_text(out, "</td>");
    write_results(out, book, student);
    buffer_add_text(out, "<td>");
    write_diagnosis(out, student);
    if (student->failure.input.size > 0) {
        buffer_printf(out, " <a href=\"#failure-%zu\">%s</a>", index + 1, tr("board"));
    }
    buffer_add_text(out, "</td><td>");
    write_element(out, "bdi", buffer_text(&student->file));
    write_element(out, "small", buffer_text(&student->notes));
    buffer_add_text(out, "</td></tr>\n");
}

static void write_marks(struct buffer *out, const struct gradebook *book)
{
    write_element(out, "h2", tr("Marks"));
    begin_table(out,
                (const char *[]){tr("Student"), tr("Verdict"), tr("Score"), tr("Tests"),
                                 tr("Mistake"), tr("File"), NULL},
                1U << 2);
    for (size_t i = 0; i < book->student_count; i++) {
        if (book->students[i].standing != STANDING_WAITING) {
            write_student_row(out, book, i);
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

static void write_failures(struct buffer *out, const struct gradebook *book)
{
    bool begun = false;
    for (size_t i = 0; i < book->student_count; i++) {
        const struct student *student = &book->students[i];
        const struct failing_case *failure = &student->failure;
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
        buffer_printf(out, "</h3><span class=\"bad\">%s</span> ", student_verdict(student));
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

static void write_left_out(struct buffer *out, const struct gradebook *book)
{
    if (count_standing(book, STANDING_WAITING) > 0) {
        write_element(out, "h2 class=\"bad\"", tr("Not graded, as the run was interrupted"));
        for (size_t i = 0; i < book->student_count; i++) {
            if (book->students[i].standing == STANDING_WAITING) {
                write_element(out, "div", buffer_text(&book->students[i].name));
            }
        }
    }
    if (book->passed_over.count > 0) {
        write_element(out, "h2", tr("In the folder, but not taken for students"));
        for (size_t i = 0; i < book->passed_over.count; i++) {
            write_element(out, "div", book->passed_over.items[i]);
        }
    }
}

static void write_heading(struct buffer *out, const struct gradebook *book)
{
    const struct problem *problem = &book->problem;
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" "
                  "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n<title>",
                  language_tag(user_language()));
    buffer_printf(out, tr("Marks for %s"), puzzle_name(problem->puzzle));
    buffer_printf(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n<h1>",
                  embedded_grade_class_page_css);
    buffer_printf(out, tr("Marks for %s"), puzzle_name(problem->puzzle));
    buffer_add_text(out, "</h1>\n<p>");
    if (problem->puzzle == THINICE_BONE) {
        buffer_printf(out, tr("Boards of up to %dx%d, and T up to %d. "), problem->max_rows,
                      problem->max_columns, problem->max_steps);
    } else {
        buffer_printf(out, tr("Boards of up to %dx%d, and at most %d throws. "), problem->max_rows,
                      problem->max_columns, problem->max_throws);
    }
    write_markup_text(out, buffer_text(&book->tests_origin));
    buffer_printf(out, "<br>%s</p>\n",
                  tr("This page is for the teacher: it may show parts of the secret tests. Each "
                     "name leads to the feedback to hand back."));
}

void write_class_page(struct buffer *out, const struct gradebook *book)
{
    write_heading(out, book);
    write_figures(out, book);
    write_mistakes(out, book);
    write_marks(out, book);
    write_left_out(out, book);
    write_failures(out, book);
    write_tests(out, book);
    buffer_add_text(out, "</body>\n</html>\n");
}
