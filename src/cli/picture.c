#include "cli/picture.h"

#include "cli/files.h"
#include "cli/report.h"
#include "draw/draw.h"

#include <sys/ioctl.h>
#include <unistd.h>

int picture_solve(struct scene *scene, const thinice_board *board, thinice_solver *solver,
                  const struct limits *limits)
{
    const struct scene_limits scene_limits = {limits->max_throws, THINICE_UNLIMITED,
                                              "To lift the limit, add --max-throws none."};
    thinice_status status = scene_solve(scene, board, solver, &scene_limits);
    return status < THINICE_OK ? report_status(status) : EXIT_DONE;
}

/* 0 unless standard output is a terminal that knows its size. */
static int terminal_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

int picture_print(const struct scene *scene, bool board_only)
{
    const struct text_style style = {
        .colour = stream_takes_colour(stdout), .board_only = board_only, .width = terminal_width()};
    struct buffer text = {0};
    draw_text(&text, scene, &style);
    int code = print_buffer(&text);
    buffer_release(&text);
    return code;
}

int picture_save(const struct scene *scene, const char *path)
{
    struct buffer svg = {0};
    draw_svg(&svg, scene);
    int code = svg.failed ? report_status(THINICE_ERROR_MEMORY) : file_create(path, &svg);
    buffer_release(&svg);
    return code;
}
