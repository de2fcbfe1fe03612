#include "cli/solving/answers.h"

#include "board/board.h"
#include "text/write.h"

#include <inttypes.h>
#include <string.h>

static void write_reason(struct buffer *out, const thinice_solver *solver, bool timed_out)
{
    const char *kind = thinice_result_reason_kind(solver);
    const char *text = thinice_result_reason_text(solver);
    if (timed_out) {
        kind = "time-limit";
        text = "The search ran out of time.";
    }
    if (kind && text) {
        buffer_printf(out, ",\"reason\":{\"kind\":\"%s\",\"text\":", kind);
        write_json_text(out, text);
        buffer_add_char(out, '}');
    }
}

static void write_json(struct buffer *out, thinice_puzzle puzzle, thinice_status status,
                       const thinice_solver *solver, const struct watch *watch)
{
    buffer_printf(out, "{\"case\":%" PRIu64 ",\"puzzle\":\"%s\",\"status\":\"%s\",\"answer\":\"",
                  watch->case_number, puzzle_name(puzzle), thinice_status_text(status));
    write_answer(out, puzzle, status, thinice_result_moves(solver));
    buffer_add_char(out, '"');
    if (thinice_result_route(solver)) {
        buffer_printf(out, ",\"route\":\"%s\"", thinice_result_route(solver));
    }
    if (status != THINICE_SOLVED) {
        write_reason(out, solver, status == THINICE_UNKNOWN && watch->timed_out);
        if (thinice_result_lower(solver) >= 0) {
            buffer_printf(out, ",\"lower\":%ld", thinice_result_lower(solver));
        }
        if (thinice_result_upper(solver) >= 0) {
            buffer_printf(out, ",\"upper\":%ld", thinice_result_upper(solver));
        }
    }
    buffer_add_char(out, '}');
}

void write_answer_line(struct buffer *out, enum answer_style style, thinice_puzzle puzzle,
                       thinice_status status, const thinice_solver *solver,
                       const struct watch *watch)
{
    if (style == ANSWER_AS_JSON) {
        write_json(out, puzzle, status, solver, watch);
    } else {
        write_answer(out, puzzle, status, thinice_result_moves(solver));
    }
    if (style == ANSWER_WITH_ROUTE && status == THINICE_SOLVED) {
        buffer_add_char(out, ' ');
        buffer_add_text(out, thinice_result_route(solver));
    }
    buffer_add_char(out, '\n');
}

/* A line comes from a table and is copied with its padding, so that no branch depends on it. */
size_t write_bare_lines(struct buffer *out, bool bone, const long *moves, size_t count)
{
    enum { PADDED_SIZE = 4, FIRST_NUMBER = 3 };
    static const struct {
        char text[PADDED_SIZE + 1];
        unsigned char size;
    } LINES[] = {{"NO\n", 3}, {"YES\n", 4}, {"-1\n", 3}, {"0\n", 2}, {"1\n", 2},
                 {"2\n", 2},  {"3\n", 2},   {"4\n", 2},  {"5\n", 2}, {"6\n", 2},
                 {"7\n", 2},  {"8\n", 2},   {"9\n", 2},  {"10\n", 3}};
    size_t solved = 0;
    for (size_t i = 0; i < count; i++) {
        char *room = buffer_reserve(out, (count - i) * PADDED_SIZE);
        if (!room) {
            break;
        }
        size_t size = 0;
        for (; i < count; i++) {
            size_t line = (size_t)(bone ? moves[i] >= 0 : moves[i] + FIRST_NUMBER);
            solved += moves[i] >= 0;
            if (UNLIKELY(line >= COUNT_OF(LINES))) {
                break;
            }
            memcpy(room + size, LINES[line].text, PADDED_SIZE);
            size += LINES[line].size;
        }
        buffer_commit(out, size);
        if (i < count) {
            buffer_printf(out, "%ld\n", moves[i]);
        }
    }
    return solved;
}
