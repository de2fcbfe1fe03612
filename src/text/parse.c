/* One case from a string, for a caller that has no use for a reader. */
#include "board/board.h"
#include "core/buffer.h"
#include "messages/messages.h"

#include <inttypes.h>
#include <string.h>

/* Stores what fits, with no character cut. */
static void store_message(const struct buffer *text, char *message, size_t size)
{
    if (size == 0) {
        return;
    }
    const char *bytes = buffer_text(text);
    size_t length = text->size < size ? text->size : size - 1;
    while (length > 0 && ((unsigned char)bytes[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(message, bytes, length);
    message[length] = '\0';
}

static thinice_status refuse(struct buffer *fault, uint64_t line, uint64_t column,
                             const char *cause)
{
    buffer_printf(fault, "%" PRIu64 ":%" PRIu64 ": %s", line, column, cause);
    return THINICE_ERROR_INPUT;
}

/* `spare` takes a second case, if there is one. */
static thinice_status read_only_case(thinice_reader *reader, thinice_language language,
                                     thinice_board *board, thinice_board *spare,
                                     struct buffer *fault)
{
    thinice_status status = thinice_reader_next(reader, board);
    if (status == THINICE_END) {
        return refuse(fault, 1, 1, tr_in(language, "the text holds no case"));
    }
    const char *cause = tr_in(language, "a second case begins here, but only one is expected");
    if (status == THINICE_OK) {
        status = thinice_reader_next(reader, spare);
    }
    if (status == THINICE_OK || status == THINICE_ERROR_INPUT) {
        return refuse(fault, thinice_reader_line(reader), thinice_reader_column(reader),
                      status == THINICE_OK ? cause : thinice_reader_message(reader));
    }
    return status == THINICE_END ? THINICE_OK : status;
}

thinice_status thinice_board_parse(thinice_board *board, const char *text, unsigned flags,
                                   char *message, size_t size)
{
    thinice_language language = flags & THINICE_READ_CHINESE ? THINICE_CHINESE : THINICE_ENGLISH;
    struct buffer fault = {0};
    thinice_board parsed, spare;
    board_init(&parsed);
    board_init(&spare);
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, flags);
    thinice_status status =
        reader ? thinice_reader_feed(reader, text, strlen(text)) : THINICE_ERROR_MEMORY;
    if (status == THINICE_OK) {
        thinice_reader_finish(reader);
        status = read_only_case(reader, language, &parsed, &spare, &fault);
    }
    if (status == THINICE_OK) {
        status = thinice_board_copy(board, &parsed);
    }
    store_message(&fault, message, size);
    status = fault.failed ? THINICE_ERROR_MEMORY : status;
    thinice_reader_free(reader);
    board_release(&parsed);
    board_release(&spare);
    buffer_release(&fault);
    return status;
}
