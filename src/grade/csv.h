/* Tables as spreadsheets and course systems save them. */
#ifndef THINICE_GRADE_CSV_H
#define THINICE_GRADE_CSV_H

#include "core/buffer.h"
#include "core/string_list.h"

struct csv_row {
    struct string_list cells; /* without their quotes, and without blanks at either end */
    const char *start;        /* in the text */
    int line;
};

/* All zeros is an empty one. */
struct csv {
    struct csv_row *rows; /* those that hold anything */
    size_t count, capacity;
    char separator;
    const char *fault; /* why the reading stopped short, or NULL */
    int fault_line;
    bool failed; /* memory ran out */
};

/* Reads UTF-8 text, which must outlast the table. The separator is the comma, semicolon or tab that
 * the first lines hold most of. */
void csv_read(struct csv *csv, const struct buffer *text);
void csv_release(struct csv *csv);

/* "" if the row is too short, or the column is -1. */
const char *csv_cell(const struct csv_row *row, int column);

/* The first column that holds one of these names, which have bars between them, in either case; or
 * -1. */
int csv_column(const struct csv_row *header, const char *names);

/* Where a cell that the row has begins in the text. Stores its size there, quotes included. */
const char *csv_place(const struct csv *csv, const struct csv_row *row, int column, size_t *size);

/* Reads a number that is not negative. As in Canvas, its last comma or full stop is the decimal
 * mark. */
bool read_decimal(const char *cell, double *number);

/* Whether a spreadsheet would take a cell with this text for a formula. */
bool begins_formula(const char *text);

/* Adds a cell and then `after`. An apostrophe keeps as text what a spreadsheet would take for a
 * formula, and a line break becomes a blank. */
void write_csv_cell(struct buffer *out, const char *text, const char *after);

/* Adds such a cell's text, without those apostrophes. */
const char *csv_unguarded(struct string_list *owner, const char *cell);

#endif
