#include "cli/solving/answers.h"

#include "board/board.h"
#include "text/write.h"

#include <inttypes.h>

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
