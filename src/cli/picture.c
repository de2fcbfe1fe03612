#include "cli/picture.h"

#include "cli/files.h"
#include "cli/report.h"
#include "draw/draw.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/terminal.h"

void write_case_heading(struct buffer *out, uint64_t number, bool follows)
{
    buffer_add_text(out, follows ? "\n" : "");
    buffer_printf(out, tr("Case %llu"), (unsigned long long)number);
    buffer_add_char(out, '\n');
}

/* Writes `heading` and the picture to the path, or to standard output if that is NULL. */
static int put_out(thinice_status status, const char *heading, const char *picture,
                   const char *path)
{
    if (status < THINICE_OK) {
        return report_status(status);
    }
    if (status == THINICE_UNKNOWN && interrupted()) {
        return EXIT_UNKNOWN;
    }
    struct buffer text = {0};
    buffer_add_text(&text, heading);
    buffer_add_text(&text, picture);
    progress_clear();
    int code = !path         ? print_buffer(&text)
               : text.failed ? report_status(THINICE_ERROR_MEMORY)
                             : file_create(path, &text);
    buffer_release(&text);
    return code == EXIT_DONE && status == THINICE_UNKNOWN ? EXIT_UNKNOWN : code;
}

int print_picture(const struct picture_request *request, const char *heading)
{
    int width = stream_width(stdout);
    if (width > 0) {
        thinice_solver_set(request->solver, THINICE_OPTION_TEXT_WIDTH, (uint64_t)width);
    }
    unsigned flags = request->flags | THINICE_DRAW_NAME_FLAGS |
                     (stream_takes_colour(stdout) ? THINICE_DRAW_COLOUR : 0);
    const char *picture = NULL;
    thinice_status status =
        thinice_draw_text(request->solver, request->board, request->route, flags, &picture);
    return put_out(status, heading, picture, NULL);
}

int save_picture(const struct picture_request *request, const char *path)
{
    const char *picture = NULL;
    thinice_status status = thinice_draw_svg(request->solver, request->board, request->route,
                                             request->flags | THINICE_DRAW_NAME_FLAGS, &picture);
    return put_out(status, "", picture, path);
}

int save_sheet(thinice_solver *solver, thinice_board *const *boards, size_t count, unsigned flags,
               const char *path)
{
    const char *picture = NULL;
    thinice_status status = thinice_draw_sheet(solver, boards, count, flags, &picture);
    return put_out(status, "", picture, path);
}

int print_scene_board(const struct scene *scene)
{
    const struct text_style style = {
        .colour = stream_takes_colour(stdout), .board_only = true, .width = stream_width(stdout)};
    struct buffer text = {0};
    draw_text(&text, scene, &style);
    int code = print_buffer(&text);
    buffer_release(&text);
    return code;
}
