/* The tolerant reader just after a board: did the board really end there?
 *
 * bone's cells are letters, so the next word tells. curling's are numbers like its headers, so a
 * board that lacks a cell takes one from the next header, and a row too many passes for a header.
 * The tokens ahead are therefore read in several ways at once: as they stand, and as they would be
 * had the board a cell or a row too few or too many. The case is refused only if one of those
 * explains them better. A sound file reads to its terminator as it stands, and nothing beats that.
 */
#include "text/state/hold.h"
#include "text/state/reader.h"

#include <inttypes.h>

static bool rows_have_lines(const thinice_reader *reader)
{
    return reader->layout.has_row_line && reader->layout.first_odd.cells == 0;
}

bool reader_is_holding(const thinice_reader *reader)
{
    return reader->holding && reader->verdict == THINICE_OK;
}

void reader_always_hold(thinice_reader *reader)
{
    reader->always_holds = true;
}

void reader_stop_holding(thinice_reader *reader)
{
    reader->gives_up_case = reader->holding;
}

static enum step starve(thinice_reader *reader)
{
    reader->holding = !reader->lexer.line_has_word;
    bool gives_up = reader->holding && (!reader->always_holds || reader->gives_up_case);
    return gives_up ? STEP_CASE : STEP_STARVED;
}

static enum step refuse_extra_row(thinice_reader *reader)
{
    return reader_case_fault(reader, reader->next_word_at,
                             reader_tr(reader,
                                       "this looks like an extra row: the header on line %" PRIu64
                                       " says %d row%s"),
                             reader->at.line, reader->board.rows, PLURAL(reader->board.rows));
}

static enum step refuse_missing_row(thinice_reader *reader, struct position at)
{
    return reader_case_fault(
        reader, at,
        reader_tr(reader, "a row is missing: the header on line %" PRIu64
                          " says %d row%s, but this looks like the next header or the terminator"),
        reader->at.line, reader->board.rows, PLURAL(reader->board.rows));
}

/* The board has `change` more cells than its header says. Blames its first line if that is laid
 * out as a row, and otherwise the header. */
static enum step refuse_cell_count(thinice_reader *reader, int change)
{
    const struct line_layout *layout = &reader->layout;
    struct cell_line line = layout->lines > 0 ? layout->first_odd : layout->line;
    if (layout->header_stands_alone && change < 0 && layout->lines >= reader->board.rows) {
        return refuse_line(reader, &line);
    }
    if (layout->header_stands_alone && layout->lines == 0 && reader->board.rows == 1) {
        line.cells += change;
        return refuse_line(reader, &line);
    }
    return reader_case_fault(
        reader, reader->at,
        change < 0
            ? reader_tr(
                  reader,
                  "the board has fewer cells than its header says, so it runs into what follows")
            : reader_tr(reader, "the board has more cells than its header says"));
}

static enum step refuse_as(thinice_reader *reader, enum shift shift)
{
    const struct line_layout *layout = &reader->layout;
    switch (shift) {
    case SHIFT_EXTRA_ROW:
        if (reader->readings[SHIFT_NONE].state == READING_CUT_OFF) {
            return reader_case_fault(
                reader, reader->next_word_at,
                reader_tr(reader, "this is either an extra row or a terminator with more "
                                  "cases after it, as when two files are joined; remove it"));
        }
        return refuse_extra_row(reader);
    case SHIFT_MISSING_LINE:
        return rows_have_lines(reader) ? refuse_missing_row(reader, layout->last_line.at)
                                       : refuse_cell_count(reader, -2);
    case SHIFT_MISSING_ROW:
        return layout->header_stands_alone && reader->board.rows == 1
                   ? refuse_missing_row(reader, layout->first_cell_at)
                   : refuse_cell_count(reader, -reader->board.columns);
    default:
        return refuse_cell_count(reader, shift == SHIFT_EXTRA_CELL ? 1 : -1);
    }
}

/* Whether the shifted reading fits better than the plain one, judged on the tokens seen so far. */
static bool beats(const struct reading *shifted, const struct reading *plain)
{
    if (shifted->state == READING_COMPLETE || shifted->state == READING_GOES_ON) {
        return plain->state != READING_COMPLETE && plain->state != READING_GOES_ON;
    }
    return shifted->state == READING_UNTERMINATED && plain->state == READING_FAILED;
}

static enum step decide(thinice_reader *reader)
{
    const struct reading *plain = &reader->readings[SHIFT_NONE];
    for (enum shift shift = SHIFT_NONE + 1; shift < SHIFTS; shift++) {
        if (beats(&reader->readings[shift], plain)) {
            return refuse_as(reader, shift);
        }
    }
    /* Past two cells a row is unlike a header, so it needs no help from the rest of the input. */
    bool is_row = reader->next_line_is_row && reader->board.columns > 2;
    return is_row && plain->cases == 0 ? refuse_extra_row(reader) : STEP_CASE;
}

static bool is_undecided(const thinice_reader *reader)
{
    const struct reading *plain = &reader->readings[SHIFT_NONE];
    bool may_be_beaten = false;
    for (enum shift shift = SHIFT_NONE + 1; shift < SHIFTS; shift++) {
        enum reading_state state = reader->readings[shift].state;
        if (state == READING_GOES_ON && plain->state != READING_COMPLETE) {
            return true;
        }
        may_be_beaten |= state == READING_COMPLETE || state == READING_UNTERMINATED;
    }
    return plain->state == READING_GOES_ON &&
           (may_be_beaten || (reader->next_line_is_row && plain->cases == 0));
}

static enum step compare_readings(thinice_reader *reader)
{
    if (!is_undecided(reader) || !lexer_can_peek(&reader->lexer, reader->looked)) {
        return decide(reader);
    }
    const struct input_token *token = lexer_peek(&reader->lexer, reader->looked);
    if (!token) {
        return starve(reader);
    }
    reader->looked++;
    if (token->kind == TOKEN_WORD && reader->next_word_at.line == 0) {
        reader->next_word_at = token->at;
        if (token->length > 1 && token->length == reader->board.columns && token->text[0] == '0' &&
            rows_have_lines(reader) && token_is_cells(token, THINICE_CURLING)) {
            return refuse_extra_row(reader); /* such as 000, which must not end the input */
        }
    }
    const struct reading *extra = &reader->readings[SHIFT_EXTRA_ROW];
    reader->next_line_is_row |= token->kind != TOKEN_WORD && extra->state == READING_GOES_ON &&
                                extra->wants_line_end && extra->rows == 0 &&
                                !extra->past_terminator;
    for (enum shift shift = SHIFT_NONE; shift < SHIFTS; shift++) {
        reading_take(&reader->readings[shift], token);
    }
    return STEP_ON;
}

static void take_text(struct reading *reading, const char *text, int length)
{
    reading_take(reading,
                 &(struct input_token){.kind = TOKEN_WORD, .text = text, .length = length});
}

/* Begins a reading with the board's last cells. */
static void give_back(thinice_reader *reader, enum shift shift, int cells)
{
    const thinice_board *board = &reader->board;
    struct reading *reading = &reader->readings[shift];
    *reading = (struct reading){.state = READING_GOES_ON,
                                .rows_have_lines = rows_have_lines(reader),
                                .ignores_lines = !rows_have_lines(reader)};
    for (int at = board->rows * board->columns - cells; cells > 0; cells--, at++) {
        thinice_cell cell = thinice_board_cell(board, at / board->columns, at % board->columns);
        take_text(reading, &puzzle_cell_letters(THINICE_CURLING)[cell], 1);
    }
}

static enum step begin_readings(thinice_reader *reader)
{
    const struct line_layout *layout = &reader->layout;
    struct reading *readings = reader->readings;
    int columns = reader->board.columns;
    bool tidy = rows_have_lines(reader);
    for (enum shift shift = SHIFT_NONE; shift < SHIFTS; shift++) {
        readings[shift] =
            (struct reading){.state = shift == SHIFT_NONE ? READING_GOES_ON : READING_FAILED};
    }
    readings[SHIFT_EXTRA_ROW] = (struct reading){.state = READING_GOES_ON,
                                                 .rows_have_lines = tidy,
                                                 .skipped_cells = columns,
                                                 .columns = columns};
    if (layout->line.cells == 0 && layout->last_line.cells == 2 && !layout->last_line.has_header &&
        layout->last_word_cells == 1) {
        give_back(reader, SHIFT_MISSING_LINE, 2);
        reading_take(&readings[SHIFT_MISSING_LINE], &(struct input_token){.kind = TOKEN_LINE_END});
    }
    if (!tidy) {
        readings[SHIFT_EXTRA_CELL] = (struct reading){.state = READING_GOES_ON, .skipped_cells = 1};
        give_back(reader, SHIFT_MISSING_CELL, 1);
        give_back(reader, SHIFT_MISSING_ROW, columns);
    }
    if (!tidy && layout->last_word_cells > 1 && columns <= MOST_SIDE_DIGITS) {
        readings[SHIFT_MISSING_ROW] = (struct reading){.state = READING_GOES_ON};
        take_text(&readings[SHIFT_MISSING_ROW], layout->last_word, columns);
    }
    reader->next_word_at = (struct position){0, 0};
    reader->next_line_is_row = false;
    return reader_enter(reader, compare_readings);
}

/* Passes over line ends, and the usual next header is known by its bytes. Unless tokens are peeked
 * at, the fast path can then go on. */
static enum step reach_next_word(thinice_reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    bool bone = reader->puzzle == THINICE_BONE;
    if ((bone || rows_have_lines(reader)) && lexer_reaches_line_start(lexer) &&
        begins_with_header(&reader->board, lexer->decoder.next, lexer->decoder.left)) {
        return STEP_CASE;
    }
    const struct input_token *token = lexer_peek(lexer, 0);
    if (!token) {
        return starve(reader);
    }
    if (token->kind == TOKEN_LINE_END) {
        lexer_drop(lexer);
        return STEP_ON;
    }
    if (!bone) {
        lexer_make_room(lexer);
        return begin_readings(reader);
    }
    if (!token_is_cells(token, THINICE_BONE)) {
        return STEP_CASE;
    }
    reader->next_word_at = token->at;
    return rows_have_lines(reader) || token->length > 1 ? refuse_extra_row(reader)
                                                        : refuse_cell_count(reader, 1);
}

enum step check_boundary(thinice_reader *reader)
{
    enum step step = reader_end_board(reader);
    return step == STEP_CASE ? reader_enter(reader, reach_next_word) : step;
}
