#include "puzzles/output/lines.h"

#include "board/board.h"
#include "text/write.h"

#include <string.h>

enum { LONGEST_LINE = BOARD_MAX_SIDE * BOARD_MAX_SIDE + 64, CTRL_Z = 0x1A };

size_t read_from_memory(void *context, char *bytes, size_t size)
{
    struct memory_source *unread = context;
    size = size < unread->size ? size : unread->size;
    if (size > 0) {
        memcpy(bytes, unread->bytes, size);
        unread->bytes += size;
        unread->size -= size;
    }
    return size;
}

static int32_t next_character(struct output_lines *lines)
{
    struct decoder *decoder = &lines->decoder;
    int32_t character = decoder_next(decoder);
    while (character == CHARACTER_NEED_MORE) {
        decoder->left = lines->source(lines->context, lines->piece, sizeof lines->piece);
        decoder->next = (const unsigned char *)lines->piece;
        decoder->fed += decoder->left;
        decoder->finished = decoder->left == 0;
        character = decoder_next(decoder);
    }
    return character;
}

/* What an editor or a shell may put at the start or the end of a file. */
static bool is_file_mark(const struct output_lines *lines, int32_t character)
{
    return character == CTRL_Z || (character == CHARACTER_BYTE_ORDER_MARK && lines->text.size == 0);
}

bool output_lines_next(struct output_lines *lines)
{
    struct buffer *text = &lines->text;
    buffer_clear(text);
    bool blank_before = false;
    while (text->size < LONGEST_LINE && !text->failed) {
        int32_t character = next_character(lines);
        bool ends_crlf = character == '\n' && lines->after_return;
        lines->after_return = character == '\r';
        if (character == CHARACTER_END) {
            break;
        }
        if (ends_crlf || is_file_mark(lines, character)) {
            continue;
        }
        bool breaks = character == '\n' || character == '\r';
        lines->line_breaks += breaks;
        if (breaks && text->size > 0) {
            break;
        }
        if (breaks || character == ' ' || character == '\t') {
            blank_before = true;
            continue;
        }
        if (text->size == 0) {
            lines->number = lines->line_breaks + 1;
            lines->loose = blank_before;
        } else if (blank_before) {
            buffer_add_char(text, ' ');
        }
        blank_before = false;
        write_utf8(text, character == 0 ? CHARACTER_INVALID : character);
    }
    return text->size > 0;
}
