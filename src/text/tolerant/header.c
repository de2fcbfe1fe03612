/* The tolerant reader between boards: headers, the terminator and what follows it. */
#include "text/reader.h"

/* Reading on spares a program that pipes to us a broken pipe; stopping spares us an endless one. */
enum { MAX_TRAILING_BYTES = 1 << 20 };

static enum step skip_trailing_text(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_END) {
        return reader_stop(reader, THINICE_END);
    }
    if (token->kind == TOKEN_WORD) {
        if (reader->terminator_offset == 0) {
            reader->terminator_offset = token->end_offset;
            reader_note(reader, token->at.line, "ignored the text after the terminator");
        }
        if (token->end_offset - reader->terminator_offset > MAX_TRAILING_BYTES) {
            return reader_stop(reader, THINICE_END);
        }
    }
    lexer_drop(&reader->lexer);
    return STEP_ON;
}

static enum step end_terminator_line(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind != TOKEN_WORD) {
        reader->terminated = true;
        return reader_enter(reader, skip_trailing_text);
    }
    const char *cause = "put any text on a later line";
    if (token_is_number(token)) {
        cause = reader->puzzle == THINICE_BONE
                    ? "it looks like an extra row, or like curling input"
                    : "it looks like an extra row (curling ends with two zeros, not three)";
    }
    return reader_fault(reader, token->at, "%s follows the terminator on its line; %s",
                        quote_token(token).text, cause);
}

static enum step end_header(thinice_reader *reader)
{
    const long *header = reader->header;
    bool bone = reader->puzzle == THINICE_BONE;
    if (header[0] == 0 && header[1] == 0 && (!bone || header[2] == 0)) {
        return reader_enter(reader, end_terminator_line);
    }
    if (header[0] == 0 || header[1] == 0) {
        return reader_case_fault(reader, reader->at,
                                 "%s is 0, but sides go from 1 to %d; the terminator is '%s'",
                                 header_field_name(reader->puzzle, header[0] != 0), BOARD_MAX_SIDE,
                                 bone ? "0 0 0" : "0 0");
    }
    reader->layout = (struct layout){.line.has_header = true};
    reader_enter(reader, read_cells);
    return reader_begin_board(reader);
}

static enum step refuse_field(thinice_reader *reader, const struct token *token)
{
    const char *field = header_field_name(reader->puzzle, reader->header_count);
    bool is_row = token_is_cells(token, THINICE_BONE);
    if (is_row && reader->puzzle == THINICE_BONE && reader->header_count > 0) {
        return reader_case_fault(reader, reader->at,
                                 "the header lacks a number; bone's is rows, columns and T");
    }
    reader->may_be_extra_row |= is_row && reader->puzzle == THINICE_BONE && reader->cases > 0;
    return reader_case_fault(
        reader, token->at, "%s must be a whole number%s, but this is %s%s", field,
        token_is_number(token) ? " with no sign" : "", quote_token(token).text,
        is_row && reader->puzzle == THINICE_CURLING ? "; it looks like bone input, not curling"
                                                    : "");
}

static enum step read_header(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_END) {
        return reader_case_fault(reader, reader->at,
                                 "the input is cut short in this header, before %s",
                                 header_field_name(reader->puzzle, reader->header_count));
    }
    if (token->kind == TOKEN_WORD) {
        if (!token_is_digits(token)) {
            return refuse_field(reader, token);
        }
        long most = reader->header_count < 2 ? BOARD_MAX_SIDE : BOARD_MAX_STEPS;
        if (token_value(token) > most) {
            return reader_case_fault(reader, token->at, "%s is %s, which is past the limit of %ld",
                                     header_field_name(reader->puzzle, reader->header_count),
                                     quote_token(token).text, most);
        }
        reader->header[reader->header_count++] = token_value(token);
    }
    lexer_drop(&reader->lexer);
    return reader->header_count < header_size(reader->puzzle) ? STEP_ON : end_header(reader);
}

/* Curling's cells are numbers too, so a row too many reads as a header. That nearly always ends in
 * a fault; to name the real cause then, note whether this line is just like the rows before it. */
static enum step look_for_extra_row(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, reader->looked);
    if (!token) {
        return STEP_STARVED;
    }
    int columns = reader->previous_columns;
    bool is_cells = token_is_cells(token, THINICE_CURLING);
    if (is_cells && token->length == 1 && reader->looked < columns) {
        reader->looked++;
        return STEP_ON;
    }
    if (is_cells && token->length == columns && reader->looked == 0) {
        if (token->text[0] == '0' && columns > 1) { /* such as 000, which must not end the input */
            reader->may_be_extra_row = true;
            return reader_case_fault(reader, reader->at, "an extra row");
        }
        reader->may_be_extra_row = columns > 2;
    } else {
        reader->may_be_extra_row =
            token->kind != TOKEN_WORD && reader->looked == columns && columns > 2;
    }
    return reader_enter(reader, read_header);
}

enum step read_between_cases(thinice_reader *reader)
{
    const struct token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_LINE_END) {
        lexer_drop(&reader->lexer);
        return STEP_ON;
    }
    if (token->kind == TOKEN_END) {
        reader_note(reader, token->at.line - (token->at.column == 1),
                    reader->puzzle == THINICE_BONE ? "the input ends without the terminator '0 0 0'"
                                                   : "the input ends without the terminator '0 0'");
        return reader_stop(reader, THINICE_END);
    }
    reader->at = token->at;
    reader->header_count = 0;
    reader->may_be_extra_row = false;
    bool rows_before = reader->puzzle == THINICE_CURLING && reader->previous_columns > 0;
    return reader_enter(reader, rows_before ? look_for_extra_row : read_header);
}
