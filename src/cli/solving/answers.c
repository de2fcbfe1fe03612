#include "cli/solving/answers.h"

#include "board/board.h"
#include "curling/small/small.h"
#include "messages/messages.h"
#include "text/write.h"

#include <inttypes.h>
#include <string.h>

static void write_reason(struct buffer *out, const thinice_solver *solver, bool timed_out)
{
    const char *kind = thinice_result_reason_kind(solver);
    const char *text = thinice_result_reason_text(solver);
    if (timed_out) {
        kind = "time-limit";
        text = tr("The search ran out of time.");
    }
    if (kind && text) {
        buffer_printf(out, ",\"reason\":{\"kind\":\"%s\",\"text\":", kind);
        write_json_text(out, text);
        buffer_add_char(out, '}');
    }
}

static void write_json(struct buffer *out, thinice_puzzle puzzle, thinice_status status,
                       const thinice_solver *solver, const struct case_timer *timer)
{
    buffer_printf(out, "{\"case\":%" PRIu64 ",\"puzzle\":\"%s\",\"status\":\"%s\",\"answer\":\"",
                  timer->case_number, puzzle_name(puzzle), thinice_status_text(status));
    write_answer(out, puzzle, status, thinice_result_moves(solver));
    buffer_add_char(out, '"');
    if (thinice_result_route(solver)) {
        buffer_printf(out, ",\"route\":\"%s\"", thinice_result_route(solver));
    }
    if (status != THINICE_SOLVED) {
        write_reason(out, solver, status == THINICE_UNKNOWN && timer->timed_out);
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
                       const struct case_timer *timer)
{
    if (style == ANSWER_AS_JSON) {
        write_json(out, puzzle, status, solver, timer);
    } else {
        write_answer(out, puzzle, status, thinice_result_moves(solver));
    }
    if (style == ANSWER_WITH_ROUTE && status == THINICE_SOLVED) {
        buffer_add_char(out, ' ');
        buffer_add_text(out, thinice_result_route(solver));
    }
    buffer_add_char(out, '\n');
}

/* Each line is copied with its padding, so that no branch depends on the answer. */
static size_t write_bone_lines(struct buffer *out, const long *moves, size_t count)
{
    static const char LINES[][sizeof "YES\n"] = {"YES\n", "NO\n"};
    enum { YES_SIZE = sizeof "YES\n" - 1, NO_SIZE = YES_SIZE - 1 };
    char *room = buffer_reserve(out, count * YES_SIZE);
    size_t size = 0;
    if (!room) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t is_no = moves[i] < 0;
        memcpy(room + size, LINES[is_no], YES_SIZE);
        size += YES_SIZE - is_no;
    }
    buffer_commit(out, size);
    return size - count * NO_SIZE;
}

/* A quick answer is at most the small kernel's limit of throws. */
static size_t write_curling_lines(struct buffer *out, const long *moves, size_t count)
{
    static const char LINES[][sizeof "-1\n"] = {"-1\n", "0\n", "1\n", "2\n", "3\n", "4\n",
                                                "5\n",  "6\n", "7\n", "8\n", "9\n", "10\n"};
    _Static_assert(COUNT_OF(LINES) == SMALL_CURLING_MAX_THROWS + 2, "a line for each answer");
    char *room = buffer_reserve(out, count * sizeof *LINES);
    size_t size = 0, solved = 0;
    if (!room) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        const char *line = LINES[moves[i] + 1];
        memcpy(room + size, line, sizeof *LINES);
        size += 2U + (line[2] != '\0');
        solved += moves[i] >= 0;
    }
    buffer_commit(out, size);
    return solved;
}

size_t write_bare_lines(struct buffer *out, bool bone, const long *moves, size_t count)
{
    return (bone ? write_bone_lines : write_curling_lines)(out, moves, count);
}
