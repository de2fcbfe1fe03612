/* The tolerant reader on a board.
 *
 * Judges' programs read tokens, so line breaks may fall anywhere. But then a short or long row
 * would shift every later cell, and we would answer for a board that nobody meant. So the lines
 * are watched too: once any line holds exactly a row's worth of cells, every line must; and lines
 * that fit the header only with its sides swapped are refused. */
#include "text/state/reader.h"

#include <string.h>

static bool is_one_row(const thinice_reader *reader, const struct cell_line *line)
{
    return line->cells == reader->board.columns && !line->has_header;
}

static void count_word(struct line_layout *layout, const struct input_token *word)
{
    if (layout->line.cells == 0) {
        layout->line.at = word->at;
    }
    if (layout->first_cell_at.line == 0) {
        layout->first_cell_at = word->at;
    }
    layout->line.cells += word->length;
    layout->last_word_cells = word->length;
    memcpy(layout->last_word, word->text,
           word->length <= MOST_SIDE_DIGITS ? (size_t)word->length : 0);
}

static void end_line(thinice_reader *reader)
{
    struct line_layout *layout = &reader->layout;
    struct cell_line line = layout->line;
    layout->line = (struct cell_line){0};
    if (line.cells == 0) {
        layout->header_stands_alone |= line.has_header && layout->header_is_one_line;
        return;
    }
    layout->last_line = line;
    layout->lines++;
    if (is_one_row(reader, &line)) {
        layout->has_row_line = true;
    } else if (layout->first_odd.cells == 0) {
        layout->first_odd = line;
    }
    layout->run_ended |= line.has_header || line.cells != layout->first_odd.cells;
    layout->like_first += !layout->run_ended;
}

static bool lines_disagree(const struct line_layout *layout)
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
        return reader_case_fault(
            reader, reader->at,
            reader_tr(reader, "the header says %d rows of %d, but %d rows of %d follow: the "
                              "sides are swapped; bone gives the rows first"),
            rows, columns, columns, rows);
    }
    return reader_case_fault(
        reader, reader->at,
        reader_tr(reader, "the header says %d wide and %d high, but %d rows of %d follow: the "
                          "sides are swapped; curling gives the width first"),
        columns, rows, columns, rows);
}

static enum step refuse_cut_short(thinice_reader *reader)
{
    return reader_case_fault(
        reader, reader->at,
        reader_tr(reader, "the input is cut short: it ends after %d of this board's %d row%s"),
        reader->next_cell.row, reader->board.rows, PLURAL(reader->board.rows));
}

/* When a board's worth of lines are all too short, what follows them is taken for its cells and
 * soon causes a fault. The lines are the real cause. */
static bool ran_past_short_rows(const thinice_reader *reader)
{
    const struct line_layout *layout = &reader->layout;
    return layout->like_first >= reader->board.rows &&
           (layout->first_odd.cells > 1 || layout->header_stands_alone) &&
           layout->first_odd.cells < reader->board.columns && !lines_fit_swapped(reader);
}

static enum step name_misfit(thinice_reader *reader)
{
    const struct line_layout *layout = &reader->layout;
    /* A curling header such as "2 2" can pass for one more line of two cells. */
    bool may_overrun = reader->puzzle == THINICE_CURLING && reader->board.rows == 2;
    if (lines_fit_swapped(reader) &&
        (layout->like_first == reader->board.columns ||
         (may_overrun && layout->like_first > reader->board.columns))) {
        return refuse_swapped(reader);
    }
    const struct cell_line *odd = &layout->first_odd;
    /* A lone cell on a line is more likely a file with a token on each line than a short row. */
    bool odd_is_row = odd->cells > 1 || layout->header_stands_alone ||
                      layout->misfit.length == reader->board.columns;
    if (odd_is_row && odd->cells > 0 && !odd->has_header &&
        odd->at.line <= layout->misfit.at.line) {
        return refuse_line(reader, odd);
    }
    return reader_case_fault(
        reader, layout->misfit.at,
        reader_tr(reader, "%d cells run together here, which is neither one cell nor a whole row "
                          "of %d"),
        layout->misfit.length, reader->board.columns);
}

/* A fault is certain. Counts the rest of the line, and more lines while the sides may be swapped.
 */
static enum step measure_misfit(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    struct line_layout *layout = &reader->layout;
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

static enum step enter_misfit(thinice_reader *reader, const struct input_token *word)
{
    reader->layout.misfit = *word;
    return reader_enter(reader, measure_misfit);
}

static enum step end_board(thinice_reader *reader)
{
    return !board_is_complete(&reader->board) && ran_past_short_rows(reader)
               ? refuse_line(reader, &reader->layout.first_odd)
               : check_boundary(reader);
}

static enum step judge_last_line(thinice_reader *reader)
{
    struct line_layout *layout = &reader->layout;
    end_line(reader);
    if (lines_disagree(layout)) {
        return refuse_line(reader, &layout->first_odd);
    }
    if (lines_fit_swapped(reader) && !layout->run_ended) {
        return refuse_swapped(reader);
    }
    return end_board(reader);
}

/* The board is full, but the rest of its last line may yet show that it was misread. The look-ahead
 * is at most a row long, so a whole file on one line still streams. */
static enum step close_board(thinice_reader *reader)
{
    struct line_layout *layout = &reader->layout;
    if (!lexer_can_peek(&reader->lexer, reader->looked)) {
        lexer_make_room(&reader->lexer);
    }
    const struct input_token *token = lexer_peek(&reader->lexer, reader->looked);
    if (!token) {
        return STEP_STARVED;
    }
    int cells = layout->line.cells + reader->looked;
    if (token->kind != TOKEN_WORD) {
        if (reader->looked > 0 && cells != reader->board.columns) {
            return end_board(reader);
        }
        layout->line.cells = cells;
        return judge_last_line(reader);
    }
    bool is_cells = token_is_cells(token, reader->puzzle);
    bool row_runs_on = layout->header_stands_alone && layout->lines == 0 &&
                       reader->board.rows == 1 && !board_is_complete(&reader->board);
    if (layout->has_row_line || (is_cells && (reader->puzzle == THINICE_BONE || row_runs_on))) {
        return is_cells
                   ? enter_misfit(reader, token)
                   : reader_case_fault(
                         reader, token->at,
                         reader_tr(reader, "%s shares a line with the board's last row, though "
                                           "the other rows have lines of their own"),
                         quote_token(reader, token).text);
    }
    /* After a long row, the true last row runs past the end of the board. */
    bool may_be_last_row = layout->lines < reader->board.rows && !layout->line.has_header &&
                           !layout->first_odd.has_header;
    if (may_be_last_row && is_cells && token->length == 1 && cells < reader->board.columns) {
        reader->looked++;
        return STEP_ON;
    }
    return end_board(reader);
}

static enum step refuse_letter(thinice_reader *reader, const struct input_token *word, int index)
{
    struct position at = {word->at.line, word->at.column + (uint64_t)index};
    const struct cell_line *line = &reader->layout.line;
    bool untouched = reader->next_cell.row == 0 && reader->next_cell.column == 0;
    const char *hint = "";
    if (reader->puzzle == THINICE_CURLING) {
        if ((token_is_cells(word, THINICE_BONE) && word->length > 1) ||
            (line->has_header && untouched)) {
            hint = reader_tr(reader, "; it looks like bone input, not curling");
        } else if (token_is_digits(word) && line->cells < 2 && reader->layout.has_row_line) {
            hint = reader_tr(reader, "; if this is the next header, a row is missing");
        }
    } else if (token_is_digits(word) && untouched) {
        hint = reader_tr(reader, "; it looks like curling input, not bone");
    } else if (token_is_digits(word) && line->cells == 0) {
        hint = reader_tr(reader, "; if this is the next header, a row is missing");
    }
    return reader_case_fault(reader, at, reader_tr(reader, "unknown cell: %s is not one of %s%s"),
                             reader_name_character(reader, token_character(word, index)).text,
                             reader->puzzle == THINICE_BONE ? ". X S D" : "0 1 2 3", hint);
}

static enum step take_word(thinice_reader *reader, const struct input_token *word)
{
    for (int i = 0; i < word->length; i++) {
        if (cell_of_letter(reader->puzzle, word->text[i]) < 0) {
            return refuse_letter(reader, word, i);
        }
    }
    struct line_layout *layout = &reader->layout;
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
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    struct line_layout *layout = &reader->layout;
    if (token->kind == TOKEN_LINE_END) {
        lexer_drop(&reader->lexer);
        end_line(reader);
        return lines_disagree(layout) ? refuse_line(reader, &layout->first_odd) : STEP_ON;
    }
    struct position header_at = reader->at;
    enum step step = token->kind == TOKEN_END ? refuse_cut_short(reader) : take_word(reader, token);
    /* The surplus cell of a long first row may be what made this start or goal the second. */
    bool after_long_row = layout->header_stands_alone && layout->lines == 1 &&
                          layout->first_odd.cells == reader->board.columns + 1;
    if (step == STEP_STOP && (after_long_row || ran_past_short_rows(reader))) {
        reader->at = header_at;
        return refuse_line(reader, &layout->first_odd);
    }
    return step;
}
