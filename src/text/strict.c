/* The strict reader: the judge's limits and layout, a character at a time. Numbers have no leading
 * zeros, single spaces part them, every line ends in one line feed, and the terminator is last. */
#include "text/reader.h"

static enum step expect(thinice_reader *reader, const char *wanted, int32_t found)
{
    return reader_case_fault(reader, reader->lexer.at, "expected %s, but found %s%s", wanted,
                             name_character(found).text,
                             found == '\r' ? "; lines must end in LF alone" : "");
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
    return reader_fault(reader, reader->lexer.at, "nothing may follow the terminator, but %s does",
                        character == '\n' ? "an empty line" : name_character(character).text);
}

static enum step take_separator(thinice_reader *reader, int32_t character)
{
    bool row_is_over = reader->next_cell.column == 0;
    if (character != (row_is_over ? '\n' : ' ')) {
        return expect(reader, row_is_over ? "the end of the row" : "a space and another cell",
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
        return reader_case_fault(reader, reader->at, "the input is cut short in this board");
    }
    if (reader->wants_separator) {
        return take_separator(reader, character);
    }
    bool bone = reader->puzzle == THINICE_BONE;
    int cell = cell_of_letter(reader->puzzle, character);
    if (cell < 0 || puzzle_cell_letters(reader->puzzle)[cell] != character) {
        return expect(reader, bone ? "a cell (. X S D)" : "a cell (0 1 2 3)", character);
    }
    if (reader_put_cell(reader, (thinice_cell)cell, reader->lexer.at) == STEP_STOP) {
        return STEP_STOP;
    }
    reader->wants_separator = !bone || reader->next_cell.column == 0;
    return pass(reader, character);
}

static enum step check_limits(thinice_reader *reader)
{
    static const struct {
        long least, most;
    } LIMITS[2][3] = {{{JUDGE_BONE_MIN_SIDE, JUDGE_BONE_MAX_SIDE},
                       {JUDGE_BONE_MIN_SIDE, JUDGE_BONE_MAX_SIDE},
                       {JUDGE_BONE_MIN_STEPS, JUDGE_BONE_MAX_STEPS}},
                      {{JUDGE_CURLING_MIN_WIDTH, JUDGE_CURLING_MAX_SIDE},
                       {JUDGE_CURLING_MIN_HEIGHT, JUDGE_CURLING_MAX_SIDE}}};
    bool curling = reader->puzzle == THINICE_CURLING;
    struct position at = reader->at;
    if (curling && reader->cases == JUDGE_CURLING_MAX_CASES) {
        return reader_case_fault(reader, at, "the judge allows at most %d cases in a file",
                                 JUDGE_CURLING_MAX_CASES);
    }
    for (int field = 0; field < header_size(reader->puzzle); field++) {
        long value = reader->header[field];
        if (value < LIMITS[curling][field].least || value > LIMITS[curling][field].most) {
            return reader_case_fault(reader, at, "%s is outside the judge's limits, %ld to %ld",
                                     header_field_name(reader->puzzle, field),
                                     LIMITS[curling][field].least, LIMITS[curling][field].most);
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
        return reader_case_fault(reader, zero, "a number must not have a leading zero");
    }
    *value = *value < PAST_EVERY_LIMIT ? *value * 10 + (digit - '0') : *value;
    return pass(reader, digit);
}

/* The first header tells the puzzle by its length, once what follows its second number is seen. */
static enum step tell_puzzle(thinice_reader *reader, int32_t character)
{
    if (character != ' ' && character != '\n') {
        return expect(reader, "a space or the end of the line", character);
    }
    reader->puzzle = character == ' ' ? THINICE_BONE : THINICE_CURLING;
    return STEP_ON;
}

static enum step expect_number(thinice_reader *reader, int32_t found)
{
    if (found == CHARACTER_END && reader->header_count == 0) {
        return reader_fault(reader, reader->lexer.at, "the input %s",
                            reader->cases == 0               ? "is empty: it needs a terminator"
                            : reader->puzzle == THINICE_BONE ? "lacks its terminator, '0 0 0'"
                                                             : "lacks its terminator, '0 0'");
    }
    if (reader->cases == 0 && reader->header_count == 2 && found == '\n') {
        struct position space = {reader->lexer.at.line, reader->lexer.at.column - 1};
        return reader_case_fault(reader, space, "a line must not end in a space");
    }
    return expect(reader, reader->header_count == 0 ? "a header" : "a number", found);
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
        return expect(reader, last ? "the end of the line" : "a space and another number",
                      character);
    }
    pass(reader, character);
    return last ? end_header(reader) : STEP_ON;
}
