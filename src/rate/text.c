#include "core/bits.h"
#include "messages/messages.h"
#include "messages/width.h"
#include "rate/report.h"

#include <string.h>

enum { MOST_PIECES_LISTED = 24, PIECES_TO_A_LINE = 8, ROUGH_DIGITS = 2, FINE_DIGITS = 3 };

static const char *const LABELS[FIGURE_COUNT] = {
    [THINICE_FIGURE_MOVES] = TR_LATER("Moves"),
    [THINICE_FIGURE_SOLUTIONS] = TR_LATER("Solutions"),
    [THINICE_FIGURE_ODDS] = TR_LATER("Odds by chance"),
    [THINICE_FIGURE_DIFFICULTY] = TR_LATER("Difficulty"),
    [THINICE_FIGURE_IDLE] = TR_LATER("Idle pieces"),
    [THINICE_FIGURE_FIRST_MOVES] = TR_LATER("Legal first moves"),
    [THINICE_FIGURE_WRONG_FIRST_MOVES] = TR_LATER("Wrong first moves"),
    [THINICE_FIGURE_TRAP_DEPTH] = TR_LATER("A wrong start lasts")};

struct rating_table {
    struct buffer *out;
    const thinice_rating *rating;
    thinice_language language;
    int label_columns;
    struct buffer number, phrase; /* scratch: a figure, and the same with its unit */
};

static void write_number(struct rating_table *table, thinice_figure name)
{
    const struct figure *figure = &table->rating->figures[name];
    bool estimate = figure->certainty == THINICE_FIGURE_ESTIMATE;
    struct magnitude value = figure->value;
    if (name == THINICE_FIGURE_SOLUTIONS && !estimate) {
        buffer_add_text(&table->number, buffer_text(&table->rating->solutions));
    } else if (name == THINICE_FIGURE_DIFFICULTY) {
        long tenths = ((long)(magnitude_value(value) * 20) + 1) / 2;
        buffer_printf(&table->number, "%ld.%ld", tenths / 10, tenths % 10);
    } else if (name == THINICE_FIGURE_ODDS || name == THINICE_FIGURE_SOLUTIONS) {
        bool inverts = name == THINICE_FIGURE_ODDS && value.fraction > 0;
        magnitude_write(&table->number, inverts ? magnitude_divide(magnitude_of(1), value) : value,
                        estimate ? ROUGH_DIGITS : FINE_DIGITS);
    } else {
        buffer_printf(&table->number, "%ld", (long)magnitude_value(value));
    }
}

static void write_phrase(struct rating_table *table, thinice_figure name)
{
    const char *number = buffer_text(&table->number);
    const char *plural = strcmp(number, "1") == 0 ? "" : "s";
    if (name == THINICE_FIGURE_ODDS && table->rating->status == THINICE_SOLVED) {
        buffer_printf(&table->phrase, tr_in(table->language, "1 in %s"), number);
    } else if (name == THINICE_FIGURE_DIFFICULTY) {
        buffer_printf(&table->phrase, tr_in(table->language, "%s bits"), number);
    } else if (name == THINICE_FIGURE_MOVES || name == THINICE_FIGURE_TRAP_DEPTH) {
        buffer_printf(&table->phrase,
                      table->rating->puzzle == THINICE_BONE ? tr_in(table->language, "%s step%s")
                                                            : tr_in(table->language, "%s throw%s"),
                      number, plural);
    } else {
        buffer_add_text(&table->phrase, number);
    }
}

static void write_figure(struct rating_table *table, thinice_figure name)
{
    table->out->failed |= table->number.failed || table->phrase.failed;
    buffer_clear(&table->number);
    buffer_clear(&table->phrase);
    write_number(table, name);
    write_phrase(table, name);
    const char *phrase = buffer_text(&table->phrase);
    switch (table->rating->figures[name].certainty) {
    case THINICE_FIGURE_EXACT:
        buffer_add_text(table->out, phrase);
        break;
    case THINICE_FIGURE_ESTIMATE:
        buffer_printf(table->out, tr_in(table->language, "about %s (an estimate)"), phrase);
        break;
    case THINICE_FIGURE_AT_LEAST:
        buffer_printf(table->out, tr_in(table->language, "at least %s (the rest is UNKNOWN)"),
                      phrase);
        break;
    case THINICE_FIGURE_UNKNOWN:
        buffer_add_text(table->out, "UNKNOWN");
        break;
    case THINICE_FIGURE_NONE:
        buffer_add_text(table->out, tr_in(table->language, "none: the level has no solution"));
        break;
    }
}

static void list_idle_pieces(const struct rating_table *table)
{
    const thinice_rating *rating = table->rating;
    int listed = 0;
    for (int cell = 0; cell < rating->rows * rating->columns; cell++) {
        if ((thinice_piece)rating->pieces.bytes[cell] != THINICE_PIECE_IDLE) {
            continue;
        }
        if (listed == MOST_PIECES_LISTED) {
            buffer_add_text(table->out, " ...");
            break;
        }
        buffer_add_char(table->out, listed % PIECES_TO_A_LINE == 0 ? '\n' : ' ');
        if (listed++ % PIECES_TO_A_LINE == 0) {
            write_padded(table->out, listed == 1 ? tr_in(table->language, "  at (row,column)") : "",
                         table->label_columns);
        }
        buffer_printf(table->out, "(%d,%d)", cell / rating->columns + 1,
                      cell % rating->columns + 1);
    }
}

static bool is_worth_a_line(const thinice_rating *rating, thinice_figure name)
{
    if (name == THINICE_FIGURE_TRAP_DEPTH && rating_is_exact(rating, name)) {
        return rating->figures[name].value.fraction > 0;
    }
    return name == THINICE_FIGURE_MOVES || rating->figures[name].certainty != THINICE_FIGURE_NONE;
}

void write_rating_text(struct buffer *out, const thinice_rating *rating, thinice_language language)
{
    static const thinice_figure ORDER[] = {
        THINICE_FIGURE_MOVES,      THINICE_FIGURE_SOLUTIONS,   THINICE_FIGURE_ODDS,
        THINICE_FIGURE_DIFFICULTY, THINICE_FIGURE_FIRST_MOVES, THINICE_FIGURE_WRONG_FIRST_MOVES,
        THINICE_FIGURE_TRAP_DEPTH, THINICE_FIGURE_IDLE};
    struct rating_table table = {.out = out, .rating = rating, .language = language};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        const char *label = tr_in(language, LABELS[ORDER[i]]);
        table.label_columns = max_int(table.label_columns, text_width(label, strlen(label)) + 2);
    }
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        if (is_worth_a_line(rating, ORDER[i])) {
            write_padded(out, tr_in(language, LABELS[ORDER[i]]), table.label_columns);
            write_figure(&table, ORDER[i]);
            if (ORDER[i] == THINICE_FIGURE_IDLE) {
                list_idle_pieces(&table);
            }
            buffer_add_char(out, '\n');
        }
    }
    out->failed |= table.number.failed || table.phrase.failed;
    buffer_release(&table.number);
    buffer_release(&table.phrase);
}
