/* How a reader stops, and the wording that its messages share. */
#include "text/reader.h"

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
    if (reader->may_be_extra_row) {
        return reader_fault(reader, reader->at,
                            "this looks like an extra row: case %" PRIu64
                            " already has all the rows that its header says",
                            reader->cases);
    }
    char cause[READER_MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return reader_fault(reader, at, "case %" PRIu64 ": %s", reader->cases + 1, cause);
}

const char *header_field_name(thinice_puzzle puzzle, int index)
{
    if (puzzle == THINICE_BONE) {
        return index == 0 ? "the number of rows" : index == 1 ? "the number of columns" : "T";
    }
    return index == 0 ? "the width" : "the height";
}

static const char *special_name(int32_t character)
{
    switch (character) {
    case CHARACTER_END:
        return "the end of the input";
    case CHARACTER_INVALID:
        return "a byte that is not valid text";
    case CHARACTER_BYTE_ORDER_MARK:
        return "a byte order mark";
    case '\0':
        return "a NUL byte";
    case '\t':
        return "a tab";
    case '\n':
        return "the end of the line";
    case '\r':
        return "a carriage return";
    case 0x1A:
        return "a Ctrl-Z";
    case ' ':
        return "a space";
    case 0x2026:
        return "an ellipsis (three dots made one)";
    default:
        return NULL;
    }
}

struct wording name_character(int32_t character)
{
    struct wording name;
    if (special_name(character)) {
        snprintf(name.text, sizeof name.text, "%s", special_name(character));
    } else if (character > ' ' && character <= '~') {
        snprintf(name.text, sizeof name.text, "'%c'", (char)character);
    } else {
        snprintf(name.text, sizeof name.text, "U+%04" PRIX32, (uint32_t)character);
    }
    return name;
}

struct wording quote_token(const struct token *token)
{
    enum { LONGEST_SHOWN = 24 };
    if (token->foreign_at >= 0) {
        return name_character(token->foreign);
    }
    struct wording quote;
    bool clipped = token->length > LONGEST_SHOWN;
    snprintf(quote.text, sizeof quote.text, "'%.*s'%s", clipped ? LONGEST_SHOWN : token->length,
             token->text, clipped ? " (and more)" : "");
    return quote;
}
