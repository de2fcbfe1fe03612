#include "text/write.h"

#include "board/board.h"
#include "text/state/decoder.h"

#include <stdio.h>
#include <string.h>

/* Counts every character, and stores those that fit before a NUL. */
struct clipped_text {
    char *text;
    size_t size, length;
};

static void put(struct clipped_text *out, char letter)
{
    if (out->length + 1 < out->size) {
        out->text[out->length] = letter;
        out->text[out->length + 1] = '\0';
    }
    out->length++;
}

size_t thinice_board_format(const thinice_board *board, char *text, size_t size)
{
    bool bone = board->puzzle == THINICE_BONE;
    int header =
        bone ? snprintf(text, size, "%d %d %ld\n", board->rows, board->columns, board->steps)
             : snprintf(text, size, "%d %d\n", board->columns, board->rows);
    struct clipped_text out = {text, size, (size_t)header};
    const char *letters = puzzle_cell_letters(board->puzzle);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (!bone && column > 0) {
                put(&out, ' ');
            }
            put(&out, letters[thinice_board_cell(board, row, column)]);
        }
        put(&out, '\n');
    }
    return out.length;
}

void write_case(struct buffer *out, const thinice_board *board)
{
    enum { LONGEST_HEADER = 32 };
    size_t most = LONGEST_HEADER + (size_t)board->rows * (2 * (size_t)board->columns + 1);
    char *room = buffer_reserve(out, most);
    if (room) {
        buffer_commit(out, thinice_board_format(board, room, most + 1));
    }
}

void write_terminator(struct buffer *out, thinice_puzzle puzzle)
{
    buffer_add_text(out, puzzle == THINICE_BONE ? "0 0 0\n" : "0 0\n");
}

void write_answer(struct buffer *out, thinice_puzzle puzzle, thinice_status status, long moves)
{
    if (status == THINICE_IMPOSSIBLE) {
        buffer_add_text(out, puzzle == THINICE_BONE ? "NO" : "-1");
    } else if (status != THINICE_SOLVED) {
        buffer_add_text(out, "UNKNOWN");
    } else if (puzzle == THINICE_BONE) {
        buffer_add_text(out, "YES");
    } else {
        buffer_add_number(out, (uint64_t)moves);
    }
}

/* The length of the well-formed UTF-8 character that starts these bytes, or 0. */
static size_t character_length(const unsigned char *bytes, size_t size)
{
    size_t length = utf8_length(bytes, size);
    return length <= size ? length : 0;
}

void write_utf8(struct buffer *out, int32_t character)
{
    static const unsigned char LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(out, (char)(LEADS[more] | character >> 6 * more));
    while (more-- > 0) {
        buffer_add_char(out, (char)(0x80 | (character >> 6 * more & 0x3F)));
    }
}

/* How many of the first bytes are ASCII that JSON takes as it is. */
static size_t count_plain_bytes(const char *bytes, size_t size)
{
    size_t count = 0;
    while (count < size && bytes[count] >= ' ' && bytes[count] <= '~' && bytes[count] != '"' &&
           bytes[count] != '\\') {
        count++;
    }
    return count;
}

void write_json_string(struct buffer *out, const char *bytes, size_t size)
{
    buffer_add_char(out, '"');
    for (size_t at = 0; at < size;) {
        unsigned char byte = (unsigned char)bytes[at];
        size_t length = count_plain_bytes(bytes + at, size - at);
        if (length == 0) {
            length = character_length((const unsigned char *)bytes + at, size - at);
        }
        if (length == 0) {
            buffer_add_text(out, "\\ufffd");
        } else if (byte == '\n') {
            buffer_add_text(out, "\\n");
        } else if (byte == '"' || byte == '\\') {
            buffer_printf(out, "\\%c", byte);
        } else if (byte < ' ' || byte == 0x7F) {
            buffer_printf(out, "\\u%04x", byte);
        } else {
            buffer_add(out, bytes + at, length);
        }
        at += length ? length : 1;
    }
    buffer_add_char(out, '"');
}

void write_json_text(struct buffer *out, const char *text)
{
    write_json_string(out, text, strlen(text));
}

void write_json_member(struct buffer *out, const char *key, const struct buffer *text)
{
    buffer_printf(out, ",\"%s\":", key);
    write_json_string(out, buffer_text(text), text->size);
    out->failed |= text->failed;
}

/* These characters reorder the text round them, as U+202E does, or break its line. */
static bool is_layout_control(const unsigned char *bytes, size_t length)
{
    if (length == 2) {
        return bytes[0] == 0xD8 && bytes[1] == 0x9C; /* U+061C */
    }
    int character =
        length == 3 ? (bytes[0] & 0xF) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F) : 0;
    return character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x206F);
}

void write_printable(struct buffer *out, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        const unsigned char *next = (const unsigned char *)bytes + at;
        size_t length = character_length(next, size - at);
        bool high_control = length == 2 && next[0] == 0xC2 && next[1] < 0xA0;
        if (length == 0 || high_control || is_layout_control(next, length) || next[0] < ' ' ||
            next[0] == 0x7F) {
            buffer_printf(out, "\\x%02x", next[0]);
            at++;
        } else {
            buffer_add(out, next, length);
            at += length;
        }
    }
}
