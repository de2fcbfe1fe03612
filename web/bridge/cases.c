/* Reading, writing, answering and explaining cases. */
#include "bridge.h"

#include "board/problem.h"
#include "explain/scene.h"
#include "messages/messages.h"
#include "text/write.h"

static void reply_case_text(struct bridge *bridge)
{
    struct buffer text = {0};
    write_case(&text, bridge->board);
    reply_buffer(bridge, "text", &text);
    buffer_release(&text);
    const struct problem problem = judge_problem(bridge->board->puzzle);
    reply_flag(bridge, "fitsJudge", problem_admits(&problem, bridge->board));
}

static void reply_notes(struct bridge *bridge, thinice_reader *reader)
{
    reply_key(bridge, "notes");
    buffer_add_char(&bridge->reply, '[');
    uint64_t line = 0;
    const char *separator = "";
    for (const char *note; (note = thinice_reader_take_note(reader, &line)); separator = ",") {
        buffer_printf(&bridge->reply, "%s{\"line\":%llu,\"text\":", separator,
                      (unsigned long long)line);
        write_json_text(&bridge->reply, note);
        buffer_add_char(&bridge->reply, '}');
    }
    buffer_add_char(&bridge->reply, ']');
}

static void reply_fault(struct bridge *bridge, const thinice_reader *reader)
{
    reply_key(bridge, "fault");
    buffer_printf(&bridge->reply, "{\"line\":%llu,\"column\":%llu,\"text\":",
                  (unsigned long long)thinice_reader_line(reader),
                  (unsigned long long)thinice_reader_column(reader));
    write_json_text(&bridge->reply, thinice_reader_message(reader));
    buffer_add_char(&bridge->reply, '}');
}

thinice_status bridge_read(struct bridge *bridge, const char *bytes, size_t size)
{
    thinice_reader *reader = reader_for(bytes, size);
    thinice_status status = reader ? THINICE_OK : THINICE_ERROR_MEMORY;
    while (status == THINICE_OK) {
        status = thinice_reader_next(reader, bridge->board);
        if (status == THINICE_OK) {
            reply_board(bridge, bridge->board);
            reply_case_text(bridge);
            reply_number(bridge, "line", (long long)thinice_reader_line(reader));
            reply_number(bridge, "column", (long long)thinice_reader_column(reader));
            status = reply_send(bridge);
        }
    }
    if (status == THINICE_END || status == THINICE_ERROR_INPUT) {
        if (status == THINICE_ERROR_INPUT) {
            reply_fault(bridge, reader);
        }
        reply_notes(bridge, reader);
        status = reply_send(bridge);
    }
    thinice_reader_free(reader);
    return status;
}

thinice_status bridge_format(struct bridge *bridge)
{
    struct buffer terminator = {0};
    write_terminator(&terminator, bridge->board->puzzle);
    reply_case_text(bridge);
    reply_buffer(bridge, "terminator", &terminator);
    buffer_release(&terminator);
    return reply_send(bridge);
}

static void reply_answer(struct bridge *bridge, thinice_status status, long moves,
                         const char *reason_kind)
{
    struct buffer line = {0};
    write_answer(&line, bridge->board->puzzle, status, moves);
    reply_buffer(bridge, "line", &line);
    buffer_release(&line);
    const char *unsolved = status == THINICE_IMPOSSIBLE ? "impossible" : "unknown";
    reply_text(bridge, "status", status == THINICE_SOLVED ? "solved" : unsolved);
    reply_text(bridge, "reason", reason_kind);
}

thinice_status bridge_answer(struct bridge *bridge, double max_throws, double work_limit)
{
    set_limits(bridge, max_throws, work_limit);
    thinice_status status = thinice_solve(bridge->solver, bridge->board);
    if (status < 0) {
        return status;
    }
    reply_answer(bridge, status, thinice_result_moves(bridge->solver),
                 thinice_result_reason_kind(bridge->solver));
    const char *route = thinice_result_route(bridge->solver);
    reply_text(bridge, "route", route ? route : "");
    reply_number(bridge, "lower", thinice_result_lower(bridge->solver));
    return reply_send(bridge);
}

static void reply_explanation(struct bridge *bridge, const struct scene *scene)
{
    reply_answer(bridge, scene->status, (long)scene->move_count, reason_id(scene->reason_kind));
    reply_number(bridge, "lower", scene->lower);
    reply_buffer(bridge, "explanation", &scene->explanation);
    reply_text(bridge, "role", scene_role_name(scene->role));
    reply_buffer(bridge, "route", &scene->route);
    reply_flag(bridge, "chessboard", scene->chessboard);
    reply_key(bridge, "marks");
    buffer_add_char(&bridge->reply, '"');
    for (int at = 0; scene->marks && at < scene->board.rows * scene->board.columns; at++) {
        buffer_add_char(&bridge->reply, scene->marks[at] == SCENE_IN_REACH ? '1' : '0');
    }
    buffer_add_char(&bridge->reply, '"');
}

thinice_status bridge_explain(struct bridge *bridge, double max_throws, double work_limit)
{
    struct scene scene = {.language = user_language()};
    struct scene_limits limits = {.max_throws = limit_from_page(max_throws),
                                  .work_limit = limit_from_page(work_limit)};
    thinice_status status = scene_solve(&scene, bridge->board, bridge->solver, &limits);
    if (status >= 0) {
        reply_explanation(bridge, &scene);
        status = reply_send(bridge);
    }
    scene_release(&scene);
    return status;
}

thinice_status bridge_picture(struct bridge *bridge, double max_throws, double work_limit,
                              bool unsolved)
{
    set_limits(bridge, max_throws, work_limit);
    const char *svg = NULL;
    unsigned flags = unsolved ? THINICE_DRAW_UNSOLVED : 0;
    thinice_status status = thinice_draw_svg(bridge->solver, bridge->board, NULL, flags, &svg);
    if (status < 0) {
        return status;
    }
    reply_text(bridge, "svg", svg);
    return reply_send(bridge);
}
