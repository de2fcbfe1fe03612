#include "grade/gradebook.h"

#include "grade/names.h"
#include "messages/messages.h"

#include <string.h>

static int refuse(const struct csv_row *row, struct buffer *why, const char *format, ...)
    PRINTF_LIKE(3, 4);

static int refuse(const struct csv_row *row, struct buffer *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(why, format, arguments);
    va_end(arguments);
    return row ? row->line : 1;
}

/* Moodle writes its headers in the teacher's language, and has changed the Chinese ones. */
static bool read_moodle_header(struct gradebook *book, const struct csv_row *row)
{
    book->id = csv_column(row, "Identifier|标识符|识别码");
    book->score = csv_column(row, "Grade|成绩");
    book->points = csv_column(row, "Maximum grade|最高分|最高成绩");
    book->name = csv_column(row, "Full name|全名");
    book->group = csv_column(row, "Group|小组|群组");
    book->status = csv_column(row, "Status|状态");
    book->numbers[0] = csv_column(row, "ID number|学号");
    book->numbers[1] = csv_column(row, "Username|用户名");
    return book->id >= 0 && book->score >= 0;
}

static bool read_canvas_header(struct gradebook *book, const struct csv_row *row)
{
    book->id = csv_column(row, "ID");
    book->name = csv_column(row, "Student|LastName");
    book->numbers[0] = csv_column(row, "SIS User ID");
    book->numbers[1] = csv_column(row, "SIS Login ID");
    book->score = book->points = book->group = book->status = -1;
    return book->id >= 0 && book->name >= 0;
}

/* An assignment's header is "TITLE (NUMBER)". Returns where that bracket opens, or NULL. */
static const char *assignment_number(const char *header)
{
    const char *open = strrchr(header, '(');
    size_t digits = open ? strspn(open + 1, DIGITS) : 0;
    return digits > 0 && strcmp(open + 1 + digits, ")") == 0 ? open : NULL;
}

static bool names_assignment(const char *name, const char *header)
{
    const char *open = assignment_number(header);
    size_t title = (size_t)(open - header) - (open > header && open[-1] == ' ');
    return same_but_for_case(name, header, SIZE_MAX) ||
           (strlen(name) == title && same_but_for_case(name, header, title)) ||
           (strlen(name) + 2 == strlen(open) && strncmp(name, open + 1, strlen(name)) == 0);
}

static int find_assignment(struct gradebook *book, const char *name, struct buffer *why)
{
    struct buffer all = {0};
    int found = 0, line = 0;
    for (int column = 0; (size_t)column < book->header->cells.count; column++) {
        const char *header = csv_cell(book->header, column);
        if (assignment_number(header)) {
            buffer_printf(&all, "%s'%s'", all.size > 0 ? ", " : "", header);
            bool is_meant = !name || names_assignment(name, header);
            book->score = book->points = is_meant ? column : book->score;
            found += is_meant;
        }
    }
    if (all.size == 0) {
        line = refuse(book->header, why, "%s",
                      tr("this gradebook has no assignment; make it in Canvas, and export again"));
    } else if (found != 1) {
        line = refuse(book->header, why,
                      tr("say which assignment to fill in, with --column and one of: %s"),
                      buffer_text(&all));
    }
    buffer_release(&all);
    return line;
}

static int check_points(const struct gradebook *book, const struct csv_row *row, struct buffer *why)
{
    const char *cell = csv_cell(row, book->points);
    double points = 0;
    return read_decimal(cell, &points) && points > 0
               ? 0
               : refuse(row, why,
                        tr("scores are scaled to the assignment's points, which must be "
                           "a number above 0, not '%s'"),
                        cell);
}

static int read_row(struct gradebook *book, const struct csv_row *row, struct buffer *why)
{
    const char *cell = row > book->header ? csv_cell(row, book->id) : "";
    /* Moodle puts a word before the number. */
    const char *id = cell + (book->system == SYSTEM_MOODLE ? strcspn(cell, DIGITS) : 0);
    string_list_add(&book->ids, "%s", id);
    if (book->system == SYSTEM_CANVAS && csv_column(row, "Points Possible") >= 0) {
        book->points_row = row;
        return check_points(book, row, why);
    }
    if (*cell == '\0') {
        return 0;
    }
    if (row->cells.count > book->header->cells.count || row->cells.count <= (size_t)book->score) {
        return refuse(row, why, tr("this row has %zu cells, but the header has %zu"),
                      row->cells.count, book->header->cells.count);
    }
    if (*id == '\0' || id[strspn(id, DIGITS)] != '\0') {
        return refuse(row, why, tr("'%s' is not a student's %s; export the file again"), cell,
                      csv_cell(book->header, book->id));
    }
    return book->system == SYSTEM_MOODLE ? check_points(book, row, why) : 0;
}

int gradebook_read(struct gradebook *book, const char *column, struct buffer *why)
{
    csv_read(&book->csv, &book->text);
    if (book->csv.fault) {
        buffer_add_text(why, book->csv.fault);
        return book->csv.fault_line;
    }
    for (size_t i = 0; i < book->csv.count && book->system == SYSTEM_NONE; i++) {
        book->header = &book->csv.rows[i];
        book->system = read_moodle_header(book, book->header)   ? SYSTEM_MOODLE
                       : read_canvas_header(book, book->header) ? SYSTEM_CANVAS
                                                                : SYSTEM_NONE;
    }
    if (book->system == SYSTEM_NONE) {
        return refuse(NULL, why, "%s",
                      tr("this is neither Canvas's gradebook, with the columns Student and ID, nor "
                         "Moodle's grading worksheet in English or Chinese, with Identifier and "
                         "Grade; give the CSV file as it was exported"));
    }
    int line = book->system == SYSTEM_CANVAS ? find_assignment(book, column, why) : 0;
    if (book->system == SYSTEM_MOODLE && book->points < 0) {
        line =
            refuse(book->header, why, "%s",
                   tr("this worksheet has no maximum grade; set the assignment to points, not to "
                      "a scale, and download it again"));
    }
    for (size_t i = 0; i < book->csv.count && line == 0; i++) {
        line = read_row(book, &book->csv.rows[i], why);
    }
    if (line == 0 && book->system == SYSTEM_CANVAS && !book->points_row) {
        line = refuse(book->header, why, "%s",
                      tr("this gradebook has no row of Points Possible; export it again"));
    }
    return line;
}

void gradebook_release(struct gradebook *book)
{
    buffer_release(&book->text);
    csv_release(&book->csv);
    string_list_release(&book->ids);
}
