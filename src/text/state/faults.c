/* How a reader stops, and the wording that its messages share. */
#include "text/state/reader.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum step reader_stop(thinice_reader *reader, thinice_status verdict)
{
    reader->verdict = verdict;
    return STEP_STOP;
}

void reader_note(thinice_reader *reader, uint64_t line, const char *text)
{
    assert(reader->note_count < READER_MAX_NOTES);
    reader->notes[reader->note_count++] = (struct note){text, line};
}

enum step reader_fault(thinice_reader *reader, struct position at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->message, sizeof reader->message, format, arguments);
    va_end(arguments);
    reader->at = at;
    return reader_stop(reader, THINICE_ERROR_INPUT);
}

enum step reader_case_fault(thinice_reader *reader, struct position at, const char *format, ...)
{
    char cause[READER_MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return reader_fault(reader, at, reader_tr(reader, "case %" PRIu64 ": %s"), reader->cases + 1,
                        cause);
}

enum step refuse_line(thinice_reader *reader, const struct cell_line *line)
{
    bool bone = reader->puzzle == THINICE_BONE;
    if (line->has_header) {
        return reader_case_fault(
            reader, line->at,
            reader_tr(reader, "cells share the header's line, though other rows have lines of "
                              "their own; %s"),
            bone ? reader_tr(reader, "start the first row on a new line")
                 : reader_tr(reader, "curling's header is two numbers (bone's is three)"));
    }
    bool may_be_header = !bone && line->cells == 2 && reader->board.columns > 3;
    return reader_case_fault(
        reader, line->at,
        line->cells < reader->board.columns
            ? reader_tr(reader,
                        "this row is too short: it has %s%d cell%s, but the header on line %" PRIu64
                        " says %d%s")
            : reader_tr(reader,
                        "this row is too long: it has %s%d cell%s, but the header on line %" PRIu64
                        " says %d%s"),
        line->cells >= MAX_COUNTED_CELLS ? reader_tr(reader, "at least ") : "", line->cells,
        PLURAL(line->cells), reader->at.line, reader->board.columns,
        may_be_header ? reader_tr(reader, "; if this is the next header, a row is missing") : "");
}

const char *header_field_name(thinice_puzzle puzzle, int index)
{
    if (puzzle == THINICE_BONE) {
        return index == 0   ? TR_LATER("the number of rows")
               : index == 1 ? TR_LATER("the number of columns")
                            : "T";
    }
    return index == 0 ? TR_LATER("the width") : TR_LATER("the height");
}

static const char *special_name(int32_t character)
{
    switch (character) {
    case CHARACTER_END:
        return TR_LATER("the end of the input");
    case CHARACTER_INVALID:
        return TR_LATER("a byte that is not valid text");
    case CHARACTER_BYTE_ORDER_MARK:
        return TR_LATER("a byte order mark");
    case '\0':
        return TR_LATER("a NUL byte");
    case '\t':
        return TR_LATER("a tab");
    case '\n':
        return TR_LATER("the end of the line");
    case '\r':
        return TR_LATER("a carriage return");
    case 0x1A:
        return TR_LATER("a Ctrl-Z");
    case ' ':
        return TR_LATER("a space");
    case 0x2026:
        return TR_LATER("an ellipsis (three dots made one)");
    default:
        return NULL;
    }
}

struct reader_wording reader_name_character(const thinice_reader *reader, int32_t character)
{
    struct reader_wording name;
    if (special_name(character)) {
        snprintf(name.text, sizeof name.text, "%s", reader_tr(reader, special_name(character)));
    } else if (character > ' ' && character <= '~') {
        snprintf(name.text, sizeof name.text, "'%c'", (char)character);
    } else {
        snprintf(name.text, sizeof name.text, "U+%04" PRIX32, (uint32_t)character);
    }
    return name;
}

struct reader_wording quote_token(const thinice_reader *reader, const struct input_token *token)
{
    enum { LONGEST_SHOWN = 24 };
    if (token->foreign_at >= 0) {
        return reader_name_character(reader, token->foreign);
    }
    struct reader_wording quote;
    bool clipped = token->length > LONGEST_SHOWN;
    snprintf(quote.text, sizeof quote.text, "'%.*s'%s", clipped ? LONGEST_SHOWN : token->length,
             token->text, clipped ? reader_tr(reader, " (and more)") : "");
    return quote;
}
