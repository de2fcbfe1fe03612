/* The tolerant reader between boards: headers, the terminator and what follows it. */
#include "text/state/reader.h"

/* We read on after the terminator, so that a program that pipes to us gets no broken pipe. We stop
 * after this much, since its output may be endless. */
enum { MAX_TRAILING_BYTES = 1 << 20 };

/* Whether the word is the first cell after what looks like a header of either puzzle. */
static bool shows_a_case(thinice_reader *reader, const struct input_token *token)
{
    struct input_token word = *token;
    if (word.foreign_at == 0 && word.foreign == CHARACTER_BYTE_ORDER_MARK) { /* the second file's */
        word.text++;
        word.length--;
    }
    int numbers = reader->trailing_numbers;
    if (word.kind != TOKEN_WORD) {
        reader->trailing_numbers = numbers >= 2 ? numbers : 0;
        return false;
    }
    bool is_field = token_is_digits(&word) && (numbers >= 2 || token_value(&word) > 0);
    reader->trailing_numbers = is_field && numbers >= 0 ? numbers + 1 : -1;
    return numbers >= 3 &&
           (token_is_cells(&word, THINICE_BONE) || token_is_cells(&word, THINICE_CURLING));
}

static enum step end_trailing_text(thinice_reader *reader)
{
    if (reader->trailing_line != 0) {
        reader_note(
            reader, reader->trailing_line,
            reader->cases_were_dropped
                ? reader_tr(reader,
                            "more cases follow the terminator, as when two files are joined, "
                            "and they were dropped; remove the terminator above to read them")
                : reader_tr(reader, "ignored the text after the terminator"));
    }
    return reader_stop(reader, THINICE_END);
}

static enum step skip_trailing_text(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_WORD && reader->trailing_line == 0) {
        reader->terminator_offset = token->end_offset;
        reader->trailing_line = token->at.line;
    }
    reader->cases_were_dropped |= shows_a_case(reader, token);
    if (token->kind == TOKEN_END ||
        (token->kind == TOKEN_WORD &&
         token->end_offset - reader->terminator_offset > MAX_TRAILING_BYTES)) {
        return end_trailing_text(reader);
    }
    lexer_drop(&reader->lexer);
    return STEP_ON;
}

static enum step end_terminator_line(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind != TOKEN_WORD) {
        reader->terminated = true;
        return reader_enter(reader, skip_trailing_text);
    }
    const char *cause = reader_tr(reader, "put any text on a later line");
    if (token_is_number(token)) {
        cause =
            reader->puzzle == THINICE_BONE
                ? reader_tr(reader, "it looks like an extra row, or like curling input")
                : reader_tr(reader,
                            "it looks like an extra row (curling ends with two zeros, not three)");
    }
    return reader_fault(reader, token->at,
                        reader_tr(reader, "%s follows the terminator on its line; %s"),
                        quote_token(reader, token).text, cause);
}

static const char *field_name(const thinice_reader *reader, int index)
{
    return reader_tr(reader, header_field_name(reader->puzzle, index));
}

static enum step end_header(thinice_reader *reader, uint64_t last_line)
{
    const long *header = reader->header;
    bool bone = reader->puzzle == THINICE_BONE;
    if (header[0] == 0 && header[1] == 0 && (!bone || header[2] == 0)) {
        return reader_enter(reader, end_terminator_line);
    }
    if (header[0] == 0 || header[1] == 0) {
        return reader_case_fault(
            reader, reader->at,
            reader_tr(reader, "%s is 0, but sides go from 1 to %d; the terminator is '%s'"),
            field_name(reader, header[0] != 0), BOARD_MAX_SIDE, bone ? "0 0 0" : "0 0");
    }
    reader->layout = (struct line_layout){.line.has_header = true,
                                          .header_is_one_line = last_line == reader->at.line};
    reader_enter(reader, read_cells);
    return reader_begin_board(reader);
}

static enum step refuse_field(thinice_reader *reader, const struct input_token *token)
{
    const char *field = field_name(reader, reader->header_count);
    bool is_row = token_is_cells(token, THINICE_BONE);
    if (is_row && reader->puzzle == THINICE_BONE && reader->header_count > 0) {
        return reader_case_fault(
            reader, reader->at,
            reader_tr(reader, "the header lacks a number; bone's is rows, columns and T"));
    }
    return reader_case_fault(
        reader, token->at,
        token_is_number(token)
            ? reader_tr(reader, "%s must be a whole number with no sign, but this is %s%s")
            : reader_tr(reader, "%s must be a whole number, but this is %s%s"),
        field, quote_token(reader, token).text,
        is_row && reader->puzzle == THINICE_CURLING
            ? reader_tr(reader, "; it looks like bone input, not curling")
            : "");
}

static enum step read_header(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_END) {
        return reader_case_fault(
            reader, reader->at,
            reader_tr(reader, "the input is cut short in this header, before %s"),
            field_name(reader, reader->header_count));
    }
    if (token->kind == TOKEN_WORD) {
        if (!token_is_digits(token)) {
            return refuse_field(reader, token);
        }
        long most = reader->header_count < 2 ? BOARD_MAX_SIDE : BOARD_MAX_STEPS;
        if (token_value(token) > most) {
            return reader_case_fault(
                reader, token->at, reader_tr(reader, "%s is %s, which is past the limit of %ld"),
                field_name(reader, reader->header_count), quote_token(reader, token).text, most);
        }
        reader->header[reader->header_count++] = token_value(token);
    }
    uint64_t line = token->at.line;
    lexer_drop(&reader->lexer);
    return reader->header_count < header_size(reader->puzzle) ? STEP_ON : end_header(reader, line);
}

enum step read_between_cases(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind == TOKEN_LINE_END) {
        lexer_drop(&reader->lexer);
        return STEP_ON;
    }
    if (token->kind == TOKEN_END) {
        reader_note(reader, token->at.line - (token->at.column == 1),
                    reader->puzzle == THINICE_BONE
                        ? reader_tr(reader, "the input ends without the terminator '0 0 0'")
                        : reader_tr(reader, "the input ends without the terminator '0 0'"));
        return reader_stop(reader, THINICE_END);
    }
    reader->at = token->at;
    reader->header_count = 0;
    return reader_enter(reader, read_header);
}
