/* Boards and limits from the page, and replies to it. */
#include "bridge.h"

#include "messages/messages.h"
#include "text/write.h"

#include <stdlib.h>

/* Phones end a tab that takes much more. */
#define SEARCH_MEMORY_LIMIT (UINT64_C(512) << 20)

struct bridge *bridge_new(void)
{
    struct bridge *bridge = malloc(sizeof *bridge);
    thinice_board *board = thinice_board_new();
    thinice_solver *solver = thinice_solver_new();
    if (!bridge || !board || !solver) {
        free(bridge);
        thinice_board_free(board);
        thinice_solver_free(solver);
        return NULL;
    }
    thinice_solver_set(solver, THINICE_OPTION_MEMORY_LIMIT, SEARCH_MEMORY_LIMIT);
    *bridge = (struct bridge){.board = board, .solver = solver};
    return bridge;
}

thinice_status bridge_set_language(struct bridge *bridge, const char *tag)
{
    thinice_language language;
    if (!language_from_tag(tag, &language)) {
        return THINICE_ERROR_ARGUMENT;
    }
    set_user_language(language);
    return thinice_solver_set(bridge->solver, THINICE_OPTION_LANGUAGE, language);
}

thinice_status bridge_load(struct bridge *bridge, thinice_puzzle puzzle, int rows, int columns,
                           long steps, const char *cells)
{
    thinice_status status = thinice_board_reset(bridge->board, puzzle, rows, columns);
    if (status == THINICE_OK && puzzle == THINICE_BONE) {
        status = thinice_board_set_steps(bridge->board, steps);
    }
    for (int at = 0; status == THINICE_OK && cells[at] != '\0'; at++) {
        thinice_cell cell = (thinice_cell)(cells[at] - '0');
        if (cell != THINICE_FLOOR) {
            status = thinice_board_set_cell(bridge->board, at / columns, at % columns, cell);
        }
    }
    return status;
}

void reply_key(struct bridge *bridge, const char *name)
{
    buffer_add_text(&bridge->reply, bridge->reply.size == 0 ? "{\"" : ",\"");
    buffer_add_text(&bridge->reply, name);
    buffer_add_text(&bridge->reply, "\":");
}

void reply_number(struct bridge *bridge, const char *name, long long value)
{
    reply_key(bridge, name);
    buffer_printf(&bridge->reply, "%lld", value);
}

void reply_flag(struct bridge *bridge, const char *name, bool value)
{
    reply_key(bridge, name);
    buffer_add_text(&bridge->reply, value ? "true" : "false");
}

void reply_text(struct bridge *bridge, const char *name, const char *text)
{
    reply_key(bridge, name);
    if (text) {
        write_json_text(&bridge->reply, text);
    } else {
        buffer_add_text(&bridge->reply, "null");
    }
}

void reply_buffer(struct bridge *bridge, const char *name, const struct buffer *text)
{
    reply_text(bridge, name, buffer_text(text));
    bridge->reply.failed |= text->failed;
}

void reply_board(struct bridge *bridge, const thinice_board *board)
{
    reply_key(bridge, "board");
    buffer_printf(&bridge->reply,
                  "{\"puzzle\":\"%s\",\"rows\":%d,\"columns\":%d,\"steps\":%ld,\"cells\":\"",
                  puzzle_name(board->puzzle), board->rows, board->columns, board->steps);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            buffer_add_char(&bridge->reply, (char)('0' + thinice_board_cell(board, row, column)));
        }
    }
    buffer_add_text(&bridge->reply, "\"}");
}

thinice_status reply_send(struct bridge *bridge)
{
    buffer_add_char(&bridge->reply, '}');
    bool failed = bridge->reply.failed;
    if (!failed) {
        page_receive(bridge->reply.bytes, bridge->reply.size);
    }
    buffer_clear(&bridge->reply);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

uint64_t limit_from_page(double limit)
{
    return limit < 0 ? THINICE_UNLIMITED : (uint64_t)limit;
}

void set_limits(struct bridge *bridge, double max_throws, double work_limit)
{
    thinice_solver_set(bridge->solver, THINICE_OPTION_MAX_THROWS, limit_from_page(max_throws));
    thinice_solver_set(bridge->solver, THINICE_OPTION_WORK_LIMIT, limit_from_page(work_limit));
    thinice_solver_set(bridge->solver, THINICE_OPTION_ROUTE, 1);
    thinice_solver_set(bridge->solver, THINICE_OPTION_REASON, 0);
}

thinice_reader *reader_for(const char *bytes, size_t size)
{
    unsigned flags = user_language() == THINICE_CHINESE ? THINICE_READ_CHINESE : 0;
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, flags);
    if (reader) {
        thinice_reader_feed(reader, bytes, size);
        thinice_reader_finish(reader);
    }
    return reader;
}
