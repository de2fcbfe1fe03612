/* The tolerant reader on a board.
 *
 * Judges' programs read tokens, so line breaks may fall anywhere. But then a short or long row
 * would shift every later cell, and we would answer for a board that nobody meant. So the lines
 * are watched too: once any line holds exactly a row's worth of cells, every line must; and lines
 * that fit the header only with its sides swapped are refused. */
#include "core/buffer.h"
#include "text/reader.h"

#include <inttypes.h>

enum { MAX_COUNTED_CELLS = 1 << 20 };

static bool is_one_row(const thinice_reader *reader, const struct cell_line *line)
{
    return line->cells == reader->board.columns && !line->has_header;
}

static void count_word(struct layout *layout, const struct token *word)
{
    if (layout->line.cells == 0) {
        layout->line.at = word->at;
    }
    layout->line.cells += word->length;
}

static void end_line(thinice_reader *reader)
{
    struct layout *layout = &reader->layout;
    struct cell_line line = layout->line;
    layout->line = (struct cell_line){0};
    if (line.cells == 0) {
        return;
    }
    layout->lines++;
    if (is_one_row(reader, &line)) {
        layout->has_row_line = true;
    } else if (layout->first_odd.cells == 0) {
        layout->first_odd = line;
    }
    layout->run_ended |= line.has_header || line.cells != layout->first_odd.cells;
    layout->like_first += !layout->run_ended;
}

static bool lines_disagree(const struct layout *layout)
{
    return layout->has_row_line && layout->first_odd.cells > 0;
}

/* Whether the lines so far are as long as the board should be high. */
static bool lines_fit_swapped(const thinice_reader *reader)
{
    return reader->layout.like_first > 0 && reader->layout.first_odd.cells == reader->board.rows &&
           reader->board.rows >= 2 && reader->board.columns >= 2;
}

static enum step refuse_swapped(thinice_reader *reader)
{
    int rows = reader->board.rows;
    int columns = reader->board.columns;
    if (reader->puzzle == THINICE_BONE) {
        return reader_case_fault(reader, reader->at,
                                 "the header says %d rows of %d, but %d rows of %d follow: the "
                                 "sides are swapped; bone gives the rows first",
                                 rows, columns, columns, rows);
    }
    return reader_case_fault(reader, reader->at,
                             "the header says %d wide and %d high, but %d rows of %d follow: the "
                             "sides are swapped; curling gives the width first",
                             columns, rows, columns, rows);
}

static enum step refuse_line(thinice_reader *reader, const struct cell_line *line)
{
    if (line->has_header) {
        return reader_case_fault(reader, line->at,
                                 "cells share the header's line, though other rows have lines of "
                                 "their own; %s",
                                 reader->puzzle == THINICE_BONE
                                     ? "start the first row on a new line"
                                     : "curling's header is two numbers (bone's is three)");
    }
    return reader_case_fault(
        reader, line->at,
        "this row is too %s: it has %s%d cell%s, but the header on line %" PRIu64 " says %d",
        line->cells < reader->board.columns ? "short" : "long",
        line->cells >= MAX_COUNTED_CELLS ? "at least " : "", line->cells, PLURAL(line->cells),
        reader->at.line, reader->board.columns);
}

static enum step refuse_cut_short(thinice_reader *reader)
{
    return reader_case_fault(reader, reader->at,
                             "the input is cut short: it ends after %d of this board's %d row%s",
                             reader->next_cell.row, reader->board.rows, PLURAL(reader->board.rows));
}

/* When a board's worth of lines are all too short, what follows them is taken for its cells and
 * soon causes a fault. The lines are the real cause. */
static bool ran_past_short_rows(const thinice_reader *reader)
{
    const struct layout *layout = &reader->layout;
    return layout->like_first >= reader->board.rows && layout->first_odd.cells > 1 &&
           layout->first_odd.cells < reader->board.columns && !lines_fit_swapped(reader);
}

static enum step name_misfit(thinice_reader *reader)
{
    const struct layout *layout = &reader->layout;
    /* A curling header such as "2 2" can pass for one more line of two cells. */
    bool may_overrun = reader->puzzle == THINICE_CURLING && reader->board.rows == 2;
    if (lines_fit_swapped(reader) &&
        (layout->like_first == reader->board.columns ||
         (may_overrun && layout->like_first > reader->board.columns))) {
        return refuse_swapped(reader);
    }
    const struct cell_line *odd = &layout->first_odd;
    /* A lone cell on a line is more likely a file with a token on each line than a short row. */
    bool odd_is_row = odd->cells > 1 || layout->misfit.length == reader->board.columns;
    if (odd_is_row && odd->cells > 0 && !odd->has_header &&
        odd->at.line <= layout->misfit.at.line) {
        return refuse_line(reader, odd);
    }
    return reader_case_fault(
        reader, layout->misfit.at,
        "%d cells run together here, which is neither one cell nor a whole row "
        "of %d",
        layout->misfit.length, reader->board.columns);
}

/* A fault is certain. Counts the rest of the line, and more lines while the sides may be swapped.
 */
static enum step measure_misfit(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    struct layout *layout = &reader->layout;
    if (token_is_cells(token, reader->puzzle) && layout->line.cells < MAX_COUNTED_CELLS) {
        count_word(layout, token);
        lexer_drop(&reader->lexer);
        return STEP_ON;
    }
    if (token->kind == TOKEN_END && layout->line.cells > 0 && layout->first_odd.cells == 0 &&
        layout->line.cells < reader->board.columns) {
        return refuse_cut_short(reader);
    }
    end_line(reader);
    if (token->kind != TOKEN_LINE_END || layout->run_ended || !lines_fit_swapped(reader) ||
        layout->like_first > reader->board.columns) {
        return name_misfit(reader);
    }
    lexer_drop(&reader->lexer);
    return STEP_ON;
}

static enum step enter_misfit(thinice_reader *reader, const struct token *word)
{
    reader->layout.misfit = *word;
    return reader_enter(reader, measure_misfit);
}

static enum step deliver(thinice_reader *reader)
{
    reader->previous_columns = reader->layout.has_row_line ? reader->board.columns : 0;
    reader_enter(reader, read_between_cases);
    return reader_end_board(reader);
}

static enum step judge_last_line(thinice_reader *reader)
{
    struct layout *layout = &reader->layout;
    end_line(reader);
    if (lines_disagree(layout)) {
        return refuse_line(reader, &layout->first_odd);
    }
    if (lines_fit_swapped(reader) && !layout->run_ended) {
        return refuse_swapped(reader);
    }
    if (!board_is_complete(&reader->board) && ran_past_short_rows(reader)) {
        return refuse_line(reader, &layout->first_odd);
    }
    return deliver(reader);
}

/* The board is full, but the rest of its last line may yet show that it was misread. The look-ahead
 * is at most a row long, so a whole file on one line still streams. */
static enum step close_board(thinice_reader *reader)
{
    struct layout *layout = &reader->layout;
    const struct token *token = lexer_peek(&reader->lexer, reader->looked);
    if (!token) {
        return STEP_STARVED;
    }
    int cells = layout->line.cells + reader->looked;
    if (token->kind != TOKEN_WORD) {
        if (reader->looked > 0 && cells != reader->board.columns) {
            return deliver(reader);
        }
        layout->line.cells = cells;
        return judge_last_line(reader);
    }
    bool is_cells = token_is_cells(token, reader->puzzle);
    if (layout->has_row_line || (is_cells && reader->puzzle == THINICE_BONE)) {
        return is_cells ? enter_misfit(reader, token)
                        : reader_case_fault(reader, token->at,
                                            "%s shares a line with the board's last row, though "
                                            "the other rows have lines of their own",
                                            quote_token(token).text);
    }
    /* After a long row, the true last row runs past the end of the board. */
    bool may_be_last_row = layout->lines < reader->board.rows && !layout->line.has_header &&
                           !layout->first_odd.has_header;
    if (may_be_last_row && is_cells && token->length == 1 && cells < reader->board.columns) {
        reader->looked++;
        return STEP_ON;
    }
    return deliver(reader);
}

static enum step refuse_letter(thinice_reader *reader, const struct token *word, int index)
{
    struct position at = {word->at.line, word->at.column + (uint64_t)index};
    const struct cell_line *line = &reader->layout.line;
    bool untouched = reader->next_cell.row == 0 && reader->next_cell.column == 0;
    const char *hint = "";
    if (reader->puzzle == THINICE_CURLING) {
        if (token_is_cells(word, THINICE_BONE) || (line->has_header && untouched)) {
            hint = "; it looks like bone input, not curling";
        }
    } else if (token_is_digits(word) && untouched) {
        hint = "; it looks like curling input, not bone";
    } else if (token_is_digits(word) && line->cells == 0) {
        hint = "; if this is the next header, a row is missing";
    }
    return reader_case_fault(reader, at, "unknown cell: %s is not one of %s%s",
                             name_character(token_character(word, index)).text,
                             reader->puzzle == THINICE_BONE ? ". X S D" : "0 1 2 3", hint);
}

static enum step take_word(thinice_reader *reader, const struct token *word)
{
    for (int i = 0; i < word->length; i++) {
        if (cell_of_letter(reader->puzzle, word->text[i]) < 0) {
            return refuse_letter(reader, word, i);
        }
    }
    struct layout *layout = &reader->layout;
    bool whole_row = word->length == reader->board.columns && reader->next_cell.column == 0;
    bool overflows = layout->has_row_line && layout->line.cells >= reader->board.columns;
    if ((word->length > 1 && !whole_row) || overflows) {
        return enter_misfit(reader, word);
    }
    for (int i = 0; i < word->length; i++) {
        struct position at = {word->at.line, word->at.column + (uint64_t)i};
        int cell = cell_of_letter(reader->puzzle, word->text[i]);
        if (reader_put_cell(reader, (thinice_cell)cell, at) == STEP_STOP) {
            return STEP_STOP;
        }
    }
    count_word(layout, word);
    lexer_drop(&reader->lexer);
    return reader->next_cell.row < reader->board.rows ? STEP_ON : reader_enter(reader, close_board);
}

enum step read_cells(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    struct layout *layout = &reader->layout;
    if (token->kind == TOKEN_LINE_END) {
        lexer_drop(&reader->lexer);
        end_line(reader);
        return lines_disagree(layout) ? refuse_line(reader, &layout->first_odd) : STEP_ON;
    }
    struct position header_at = reader->at;
    enum step step = token->kind == TOKEN_END ? refuse_cut_short(reader) : take_word(reader, token);
    if (step == STEP_STOP && ran_past_short_rows(reader)) {
        reader->at = header_at;
        return refuse_line(reader, &layout->first_odd);
    }
    return step;
}
