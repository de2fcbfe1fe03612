#include "cli/solving/answers.h"

#include "board/board.h"
#include "cli/report.h"
#include "curling/small/small.h"
#include "messages/messages.h"
#include "text/write.h"

#include <inttypes.h>
#include <string.h>

/* `opening` is all that stands before the value, and `word` needs no escapes. Nothing here uses
 * printf, which would take longer than the search. */
static void write_word(struct buffer *out, const char *opening, const char *word)
{
    if (word) {
        buffer_add_text(out, opening);
        buffer_add_text(out, word);
        buffer_add_char(out, '"');
    }
}

static void write_bound(struct buffer *out, const char *opening, long bound)
{
    if (bound >= 0) {
        buffer_add_text(out, opening);
        buffer_add_number(out, (uint64_t)bound);
    }
}

static void write_reason(struct buffer *out, const thinice_solver *solver, bool timed_out)
{
    const char *kind = thinice_result_reason_kind(solver);
    const char *text = thinice_result_reason_text(solver);
    if (timed_out) {
        kind = "time-limit";
        text = tr("The search ran out of time.");
    }
    if (kind && text) {
        write_word(out, ",\"reason\":{\"kind\":\"", kind);
        buffer_add_text(out, ",\"text\":");
        write_json_text(out, text);
        buffer_add_char(out, '}');
    }
}

static void write_json(struct buffer *out, thinice_puzzle puzzle, thinice_status status,
                       const thinice_solver *solver, const struct case_timer *timer)
{
    buffer_add_text(out, "{\"case\":");
    buffer_add_number(out, timer->case_number);
    write_word(out, ",\"puzzle\":\"", puzzle_name(puzzle));
    write_word(out, ",\"status\":\"", thinice_status_text(status));
    buffer_add_text(out, ",\"answer\":\"");
    write_answer(out, puzzle, status, thinice_result_moves(solver));
    buffer_add_char(out, '"');
    write_word(out, ",\"route\":\"", thinice_result_route(solver));
    if (status != THINICE_SOLVED) {
        write_reason(out, solver, status == THINICE_UNKNOWN && timer->timed_out);
        write_bound(out, ",\"lower\":", thinice_result_lower(solver));
        write_bound(out, ",\"upper\":", thinice_result_upper(solver));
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

void report_unknown(thinice_puzzle puzzle, const thinice_solver *solver,
                    const struct case_timer *timer)
{
    long lower = thinice_result_lower(solver), upper = thinice_result_upper(solver);
    const char *limit = timer->timed_out ? "--time-limit" : "--memory-limit";
    char known[256] = "";
    if (puzzle == THINICE_BONE && lower >= 0 && upper >= 0) {
        snprintf(known, sizeof known, tr("; every route takes from %ld to %ld steps"), lower,
                 upper);
    } else if (puzzle == THINICE_CURLING && upper >= 0) {
        snprintf(known, sizeof known, tr("; the shortest route takes from %ld to %ld throws"),
                 lower, upper);
    } else if (lower >= 0) {
        snprintf(known, sizeof known,
                 puzzle == THINICE_BONE
                     ? tr("; a route, if there is one, takes at least %ld step%s")
                     : tr("; a route, if there is one, takes at least %ld throw%s"),
                 lower, PLURAL(lower));
    }
    report(EXIT_UNKNOWN, tr("case %" PRIu64 ": the search was stopped by %s%s"), timer->case_number,
           limit, known);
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
#pragma GCC unroll 4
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
