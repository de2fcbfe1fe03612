#include "grade/results.h"

#include "grade/class_page.h"
#include "messages/messages.h"
#include "messages/width.h"

#include <stdio.h>
#include <string.h>

/* ---- marks.csv ------------------------------------------------------------------------------- */

/* Spreadsheets skip blanks before a formula, and some take the full-width signs for one too. */
static bool begins_formula(const char *text)
{
    static const char *const SIGNS[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    bool begins = false;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        begins |= strncmp(text, SIGNS[i], strlen(SIGNS[i])) == 0;
    }
    return begins;
}

/* An apostrophe keeps a formula text. Where Excel splits rows at semicolons, a cell begins after
 * each of those too. */
static void write_cell(struct buffer *out, const char *text)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    buffer_add_text(out, quote);
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ';') && begins_formula(at)) {
            buffer_add_char(out, '\'');
        }
        buffer_add_text(out, *at == '"' ? "\"" : "");
        buffer_add_char(out, *at);
    }
    buffer_printf(out, "%s,", quote);
}

static void write_csv_row(struct buffer *out, const struct gradebook *book,
                          const struct student *student)
{
    write_cell(out, buffer_text(&student->name));
    write_cell(out, buffer_text(&student->file));
    buffer_printf(out, "%s,", student_verdict(student));
    if (student->standing == STANDING_UNKNOWN) {
        buffer_printf(out, ",%zu,", book->test_names.count);
    } else {
        buffer_printf(out, "%zu,%zu,%d", tests_passed(book, student), book->test_names.count,
                      student_score(book, student));
    }
    buffer_printf(out, ",%s,", student_mistake_id(student));
    if (student->line > 0) {
        buffer_printf(out, "%d", student->line);
    }
    buffer_add_text(out, "\r\n");
}

/* ---- Feedback -------------------------------------------------------------------------------- */

/* The tests go by number, as their names may say what they hold. */
static void write_failed_tests(struct buffer *out, const struct gradebook *book,
                               const struct student *student)
{
    const char *before = tr("Failed tests: ");
    for (size_t i = 0; i < book->test_names.count; i++) {
        if (student->results[i] != VERDICT_AC) {
            buffer_printf(out, "%s%zu (%s)", before, i + 1, verdict_code(student->results[i]));
            before = ", ";
        }
    }
    buffer_add_char(out, '\n');
}

static void write_feedback(struct buffer *out, const struct gradebook *book,
                           const struct student *student)
{
    buffer_printf(out, "%s\n", buffer_text(&student->name));
    if (student->standing == STANDING_NO_SOURCE) {
        buffer_add_text(out, tr("No source was found, so the score is 0. A source is a file that "
                                "ends in .c, .cpp, .py or .java, and is not in an archive.\n"));
    } else if (student->standing == STANDING_GRADED) {
        buffer_printf(out, tr("%s: %s, %zu of %zu tests passed, score %d.\n"),
                      buffer_text(&student->file), student_verdict(student),
                      tests_passed(book, student), book->test_names.count,
                      student_score(book, student));
    }
    if (student->results && student->verdict != VERDICT_AC) {
        write_failed_tests(out, book, student);
    }
    buffer_add_buffer(out, &student->notes);
    buffer_add_text(out, student->report.size > 0 ? "\n" : "");
    buffer_add_buffer(out, &student->report);
}

void package_results(struct package *package, const struct gradebook *book)
{
    struct buffer marks = {0}, path = {0};
    /* Without the byte order mark, Excel takes UTF-8 for the system's own code page. */
    buffer_add_text(&marks, "\xEF\xBB\xBF"
                            "student,file,verdict,passed,tests,score,mistake,line\r\n");
    for (size_t i = 0; i < book->student_count; i++) {
        const struct student *student = &book->students[i];
        if (student->standing != STANDING_WAITING) {
            write_csv_row(&marks, book, student);
            buffer_clear(&path);
            write_feedback_path(&path, student);
            write_feedback(package_add(package, "%s", buffer_text(&path)), book, student);
            marks.failed |= path.failed;
        }
    }
    buffer_add_buffer(package_add(package, "marks.csv"), &marks);
    buffer_printf(package_add(package, "run.csv"), "version,1\r\n%s", buffer_text(&book->settings));
    write_class_page(package_add(package, "index.html"), book);
    buffer_release(&marks);
    buffer_release(&path);
}

/* ---- The terminal ---------------------------------------------------------------------------- */

enum { LONGEST_NAME = 30, GAP = 2, VERDICT_WIDTH = 9, SCORE_WIDTH = 7 };

static int name_width(const struct gradebook *book)
{
    int widest = text_width(tr("Student"), strlen(tr("Student")));
    for (size_t i = 0; i < book->student_count; i++) {
        const struct buffer *name = &book->students[i].name;
        int width = text_width(buffer_text(name), name->size);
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

void write_marks_table(struct buffer *out, const struct gradebook *book)
{
    int width = name_width(book);
    write_table_row(out, width,
                    (const char *[]){tr("Student"), tr("Verdict"), tr("Score"), tr("Mistake")});
    for (size_t i = 0; i < book->student_count; i++) {
        const struct student *student = &book->students[i];
        if (student->standing == STANDING_WAITING) {
            continue;
        }
        char score[sizeof "-2147483648"] = "-";
        if (student->standing != STANDING_UNKNOWN) {
            snprintf(score, sizeof score, "%d", student_score(book, student));
        }
        write_table_row(out, width,
                        (const char *[]){buffer_text(&student->name), student_verdict(student),
                                         score, student_mistake_id(student)});
        for (const char *note = buffer_text(&student->notes); *note; note += *note == '\n') {
            int length = (int)strcspn(note, "\n");
            buffer_printf(out, "    %.*s\n", length, note);
            note += length;
        }
    }
}
