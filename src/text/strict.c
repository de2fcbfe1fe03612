/* The strict reader: the judge's limits and layout, a character at a time. Numbers have no leading
 * zeros, single spaces part them, every line ends in one line feed, and the terminator is last. */
#include "text/strict.h"

#include "text/state/reader.h"

void reader_expect_problem(thinice_reader *reader, const struct problem *problem)
{
    if (problem_is_resized(problem)) {
        reader->max_rows = problem->max_rows;
        reader->max_columns = problem->max_columns;
    }
}

/* `wanted` is in English, and is translated here. */
static enum step expect(thinice_reader *reader, const char *wanted, int32_t found)
{
    return reader_case_fault(
        reader, reader->lexer.at,
        found == '\r' ? reader_tr(reader, "expected %s, but found %s; lines must end in LF alone")
                      : reader_tr(reader, "expected %s, but found %s"),
        reader_tr(reader, wanted), reader_name_character(reader, found).text);
}

static enum step pass(thinice_reader *reader, int32_t character)
{
    struct position *at = &reader->lexer.at;
    *at = character == '\n' ? (struct position){at->line + 1, 1}
                            : (struct position){at->line, at->column + 1};
    return STEP_ON;
}

static enum step expect_end(thinice_reader *reader)
{
    int32_t character = decoder_next(&reader->lexer.decoder);
    if (character == CHARACTER_NEED_MORE) {
        return STEP_STARVED;
    }
    if (character == CHARACTER_END) {
        return reader_stop(reader, THINICE_END);
    }
    return reader_fault(reader, reader->lexer.at,
                        reader_tr(reader, "nothing may follow the terminator, but %s does"),
                        character == '\n' ? reader_tr(reader, "an empty line")
                                          : reader_name_character(reader, character).text);
}

static enum step take_separator(thinice_reader *reader, int32_t character)
{
    bool row_is_over = reader->next_cell.column == 0;
    if (character != (row_is_over ? '\n' : ' ')) {
        return expect(reader,
                      row_is_over ? TR_LATER("the end of the row")
                                  : TR_LATER("a space and another cell"),
                      character);
    }
    pass(reader, character);
    reader->wants_separator = false;
    if (reader->next_cell.row < reader->board.rows) {
        return STEP_ON;
    }
    reader_enter(reader, read_strictly);
    return reader_end_board(reader);
}

static enum step expect_cells(thinice_reader *reader)
{
    int32_t character = decoder_next(&reader->lexer.decoder);
    if (character == CHARACTER_NEED_MORE) {
        return STEP_STARVED;
    }
    bool lacks_only_newline = reader->next_cell.row == reader->board.rows;
    if (character == CHARACTER_END && !lacks_only_newline) {
        return reader_case_fault(reader, reader->at, "%s",
                                 reader_tr(reader, "the input is cut short in this board"));
    }
    if (reader->wants_separator) {
        return take_separator(reader, character);
    }
    bool bone = reader->puzzle == THINICE_BONE;
    int cell = cell_of_letter(reader->puzzle, character);
    if (cell < 0 || puzzle_cell_letters(reader->puzzle)[cell] != character) {
        return expect(reader, bone ? TR_LATER("a cell (. X S D)") : TR_LATER("a cell (0 1 2 3)"),
                      character);
    }
    if (reader_put_cell(reader, (thinice_cell)cell, reader->lexer.at) == STEP_STOP) {
        return STEP_STOP;
    }
    reader->wants_separator = !bone || reader->next_cell.column == 0;
    return pass(reader, character);
}

static enum step check_limits(thinice_reader *reader)
{
    bool bone = reader->puzzle == THINICE_BONE, resized = reader->max_rows > 0;
    struct problem problem =
        resized ? resized_problem(reader->puzzle, reader->max_rows, reader->max_columns)
                : judge_problem(reader->puzzle);
    struct board_size small = problem_smallest(&problem), large = problem_largest(&problem);
    const int least[] = {bone ? small.rows : small.columns, bone ? small.columns : small.rows,
                         JUDGE_BONE_MIN_STEPS};
    const int most[] = {bone ? large.rows : large.columns, bone ? large.columns : large.rows,
                        problem.max_steps};
    struct position at = reader->at;
    if (!bone && reader->cases == JUDGE_CURLING_MAX_CASES) {
        return reader_case_fault(reader, at,
                                 reader_tr(reader, "the judge allows at most %d cases in a file"),
                                 JUDGE_CURLING_MAX_CASES);
    }
    for (int field = 0; field < header_size(reader->puzzle); field++) {
        long value = reader->header[field];
        if (value < least[field] || value > most[field]) {
            return reader_case_fault(
                reader, at,
                resized ? reader_tr(reader, "%s is outside this variant's limits, %d to %d")
                        : reader_tr(reader, "%s is outside the judge's limits, %d to %d"),
                reader_tr(reader, header_field_name(reader->puzzle, field)), least[field],
                most[field]);
        }
        at.column += value < 10 ? 2 : 3;
    }
    return STEP_ON;
}

static enum step end_header(thinice_reader *reader)
{
    reader->header_count = 0;
    if (reader->header[0] == 0 && reader->header[1] == 0 && reader->header[2] == 0) {
        return reader_enter(reader, expect_end);
    }
    if (check_limits(reader) == STEP_STOP) {
        return STEP_STOP;
    }
    reader_enter(reader, expect_cells);
    return reader_begin_board(reader);
}

static enum step take_digit(thinice_reader *reader, int32_t digit)
{
    enum { PAST_EVERY_LIMIT = 1000 };
    long *value = &reader->header[reader->header_count];
    if (reader->digits == 0) {
        *value = 0;
        reader->digits = 1;
    } else if (*value == 0) {
        struct position zero = {reader->lexer.at.line, reader->lexer.at.column - 1};
        return reader_case_fault(reader, zero, "%s",
                                 reader_tr(reader, "a number must not have a leading zero"));
    }
    *value = *value < PAST_EVERY_LIMIT ? *value * 10 + (digit - '0') : *value;
    return pass(reader, digit);
}

/* The first header tells the puzzle by its length, once what follows its second number is seen. */
static enum step tell_puzzle(thinice_reader *reader, int32_t character)
{
    if (character != ' ' && character != '\n') {
        return expect(reader, TR_LATER("a space or the end of the line"), character);
    }
    reader->puzzle = character == ' ' ? THINICE_BONE : THINICE_CURLING;
    return STEP_ON;
}

static enum step expect_number(thinice_reader *reader, int32_t found)
{
    if (found == CHARACTER_END && reader->header_count == 0) {
        return reader_fault(reader, reader->lexer.at,
                            reader->cases == 0
                                ? reader_tr(reader, "the input is empty: it needs a terminator")
                                : reader_tr(reader, "the input lacks its terminator, '%s'"),
                            reader->puzzle == THINICE_BONE ? "0 0 0" : "0 0");
    }
    if (reader->cases == 0 && reader->header_count == 2 && found == '\n') {
        struct position space = {reader->lexer.at.line, reader->lexer.at.column - 1};
        return reader_case_fault(reader, space, "%s",
                                 reader_tr(reader, "a line must not end in a space"));
    }
    return expect(reader, reader->header_count == 0 ? TR_LATER("a header") : TR_LATER("a number"),
                  found);
}

enum step read_strictly(thinice_reader *reader)
{
    int32_t character = decoder_next(&reader->lexer.decoder);
    if (character == CHARACTER_NEED_MORE) {
        return STEP_STARVED;
    }
    if (reader->lexer.at.column == 1) {
        reader->at = reader->lexer.at;
    }
    if (character >= '0' && character <= '9') {
        return take_digit(reader, character);
    }
    if (reader->digits == 0) {
        return expect_number(reader, character);
    }
    reader->digits = 0;
    if (++reader->header_count == 2 && reader->puzzle == THINICE_ANY_PUZZLE &&
        tell_puzzle(reader, character) == STEP_STOP) {
        return STEP_STOP;
    }
    bool last = reader->header_count == header_size(reader->puzzle);
    if (character != (last ? '\n' : ' ')) {
        return expect(
            reader, last ? TR_LATER("the end of the line") : TR_LATER("a space and another number"),
            character);
    }
    pass(reader, character);
    return last ? end_header(reader) : STEP_ON;
}
