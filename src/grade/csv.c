#include "grade/csv.h"

#include "grade/names.h"
#include "messages/messages.h"

#include <stdlib.h>
#include <string.h>

/* ---- Reading --------------------------------------------------------------------------------- */

static char find_separator(const char *text)
{
    enum { LINES = 6 };
    size_t commas = 0, semicolons = 0, tabs = 0;
    bool quoted = false;
    for (int lines = 0; *text && lines < LINES; text++) {
        quoted ^= *text == '"';
        lines += !quoted && *text == '\n';
        commas += !quoted && *text == ',';
        semicolons += !quoted && *text == ';';
        tabs += !quoted && *text == '\t';
    }
    return (char)(tabs > commas && tabs > semicolons ? '\t' : semicolons > commas ? ';' : ',');
}

/* Adds the cell's text, and returns where it ends; NULL if its quote is never closed. */
static const char *read_cell(const char *at, char separator, struct buffer *text)
{
    at += strspn(at, " ");
    if (*at == '"') {
        for (at++; at[0] != '"' || at[1] == '"'; at += 1 + (*at == '"')) {
            if (*at == '\0') {
                return NULL;
            }
            buffer_add_char(text, *at);
        }
        at++;
    }
    size_t rest = strcspn(at, (const char[]){separator, '\r', '\n', '\0'});
    buffer_add(text, at, rest);
    return at + rest;
}

static void add_row(struct csv *csv, struct csv_row *row)
{
    if (csv->count == csv->capacity) {
        size_t capacity = 2 * csv->capacity + 16;
        struct csv_row *rows = realloc(csv->rows, capacity * sizeof *rows);
        if (!rows) {
            csv->failed = true;
            string_list_release(&row->cells);
            return;
        }
        csv->rows = rows;
        csv->capacity = capacity;
    }
    csv->failed |= row->cells.failed;
    csv->rows[csv->count++] = *row;
}

void csv_read(struct csv *csv, const struct buffer *text)
{
    struct buffer cell = {0};
    csv->separator = find_separator(buffer_text(text));
    int line = 1;
    for (const char *at = buffer_text(text); at && *at;) {
        struct csv_row row = {.start = at, .line = line};
        bool holds_anything = false;
        do {
            buffer_clear(&cell);
            at = read_cell(at + (row.cells.count > 0), csv->separator, &cell);
            holds_anything |=
                *add_trimmed(&row.cells, buffer_text(&cell), cell.size, " \t") != '\0';
            csv->failed |= cell.failed || row.cells.failed;
        } while (at && *at == csv->separator && !csv->failed);
        csv->fault = at ? NULL : tr("a quotation mark opens here and is never closed");
        at = at && !csv->failed ? at + (at[0] == '\r' && at[1] == '\n' ? 2 : *at != '\0') : NULL;
        for (const char *passed = row.start; at && passed < at; passed++) {
            line += *passed == '\n' || (*passed == '\r' && passed[1] != '\n');
        }
        if (holds_anything) {
            add_row(csv, &row);
        } else {
            string_list_release(&row.cells);
        }
    }
    if (strlen(buffer_text(text)) < text->size) {
        csv->fault = tr("this line holds a NUL byte, so the file is not CSV text");
    }
    csv->fault_line = line;
    buffer_release(&cell);
}

void csv_release(struct csv *csv)
{
    for (size_t i = 0; i < csv->count; i++) {
        string_list_release(&csv->rows[i].cells);
    }
    free(csv->rows);
    *csv = (struct csv){0};
}

const char *csv_cell(const struct csv_row *row, int column)
{
    return column >= 0 && (size_t)column < row->cells.count ? row->cells.items[column] : "";
}

int csv_column(const struct csv_row *header, const char *names)
{
    for (size_t column = 0; column < header->cells.count; column++) {
        const char *cell = header->cells.items[column];
        if (is_named(cell, strlen(cell), names)) {
            return (int)column;
        }
    }
    return -1;
}

const char *csv_place(const struct csv *csv, const struct csv_row *row, int column, size_t *size)
{
    struct buffer unread = {0};
    const char *start = row->start;
    for (int before = 0; before < column; before++) {
        start = read_cell(start, csv->separator, &unread) + 1;
    }
    *size = (size_t)(read_cell(start, csv->separator, &unread) - start);
    buffer_release(&unread);
    return start;
}

bool read_decimal(const char *cell, double *number)
{
    enum { MOST_BYTES = 15 };
    double digits = 0, scale = 0;
    for (const char *at = cell; *at; at++) {
        bool is_mark = *at == '.' || *at == ',';
        digits = is_mark ? digits : 10 * digits + (*at - '0');
        scale = is_mark ? 1 : 10 * scale;
    }
    *number = scale > 0 ? digits / scale : digits;
    size_t size = strlen(cell);
    return strpbrk(cell, DIGITS) && strspn(cell, DIGITS ".,") == size && size <= MOST_BYTES;
}

/* ---- Writing --------------------------------------------------------------------------------- */

/* Spreadsheets skip blanks before a formula, and some take the full-width signs for one too. */
bool begins_formula(const char *text)
{
    static const char *const SIGNS[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \n\"");
    bool begins = false;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        begins |= strncmp(text, SIGNS[i], strlen(SIGNS[i])) == 0;
    }
    return begins;
}

/* Where Excel splits rows at semicolons, a cell begins after each of those too. */
static bool begins_cell(const char *text, const char *at)
{
    return at == text || at[-1] == ';';
}

void write_csv_cell(struct buffer *out, const char *text, const char *after)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    buffer_add_text(out, quote);
    for (const char *at = text; *at && strcmp(at, "\n") != 0; at++) {
        if (begins_cell(text, at) && begins_formula(at)) {
            buffer_add_char(out, '\'');
        }
        buffer_add_text(out, *at == '"' ? "\"" : "");
        buffer_add_char(out, (char)(*at == '\n' ? ' ' : *at));
    }
    buffer_printf(out, "%s%s", quote, after);
}

const char *csv_unguarded(struct string_list *owner, const char *cell)
{
    struct buffer text = {0};
    for (const char *at = cell; *at; at++) {
        if (*at != '\'' || !begins_cell(cell, at) || !begins_formula(at + 1)) {
            buffer_add_char(&text, *at);
        }
    }
    const char *added = add_printable(owner, buffer_text(&text), text.size);
    owner->failed |= text.failed;
    buffer_release(&text);
    return added;
}
