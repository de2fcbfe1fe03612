/* The public pictures: each fills a scene and renders it. */
#include "draw/draw.h"
#include "draw/svg/sheet.h"
#include "messages/messages.h"
#include "solver/options.h"

enum {
    KNOWN_FLAGS = THINICE_DRAW_UNSOLVED | THINICE_DRAW_COLOUR | THINICE_DRAW_BOARD_ONLY |
                  THINICE_DRAW_NAME_FLAGS
};

static thinice_status fill_scene(struct scene *scene, thinice_solver *solver,
                                 const thinice_board *board, const char *route, unsigned flags)
{
    const struct solver_options options = solver_options_of(solver);
    scene->language = options.language;
    if ((flags & ~(unsigned)KNOWN_FLAGS) != 0) {
        return THINICE_ERROR_ARGUMENT;
    }
    if (route) {
        return scene_replay(scene, board, route);
    }
    if (flags & THINICE_DRAW_UNSOLVED) {
        return scene_unsolved(scene, board);
    }
    struct scene_limits limits = {options.max_throws, options.work_limit, NULL};
    if (flags & THINICE_DRAW_NAME_FLAGS) {
        limits.lift_advice = tr_in(options.language, "To lift the limit, add --max-throws none.");
    }
    return scene_solve(scene, board, solver, &limits);
}

static struct buffer *begin_picture(thinice_solver *solver)
{
    struct buffer *out = solver_picture(solver);
    buffer_clear(out);
    return out;
}

static thinice_status end_picture(const struct buffer *out, struct scene *scene,
                                  thinice_status status, const char **picture)
{
    scene_release(scene);
    status = out->failed ? THINICE_ERROR_MEMORY : status;
    *picture = status < THINICE_OK ? "" : buffer_text(out);
    return status;
}

thinice_status thinice_draw_text(thinice_solver *solver, const thinice_board *board,
                                 const char *route, unsigned flags, const char **picture)
{
    struct scene scene = {0};
    thinice_status status = fill_scene(&scene, solver, board, route, flags);
    struct buffer *out = begin_picture(solver);
    uint64_t width = 0;
    thinice_solver_get(solver, THINICE_OPTION_TEXT_WIDTH, &width);
    if (status >= THINICE_OK) {
        draw_text(out, &scene,
                  &(struct text_style){.colour = flags & THINICE_DRAW_COLOUR,
                                       .board_only = flags & THINICE_DRAW_BOARD_ONLY,
                                       .width = (int)width});
    }
    return end_picture(out, &scene, status, picture);
}

thinice_status thinice_draw_svg(thinice_solver *solver, const thinice_board *board,
                                const char *route, unsigned flags, const char **picture)
{
    struct scene scene = {0};
    thinice_status status = fill_scene(&scene, solver, board, route, flags);
    struct buffer *out = begin_picture(solver);
    if (status >= THINICE_OK) {
        draw_svg(out, &scene);
    }
    return end_picture(out, &scene, status, picture);
}

thinice_status thinice_draw_sheet(thinice_solver *solver, thinice_board *const *boards,
                                  size_t count, unsigned flags, const char **picture)
{
    struct scene scene = {0};
    struct sheet sheet = {.out = begin_picture(solver),
                          .language = solver_options_of(solver).language,
                          .unsolved = flags & THINICE_DRAW_UNSOLVED};
    if (count == 0) {
        return end_picture(sheet.out, &scene, THINICE_ERROR_ARGUMENT, picture);
    }
    sheet_open(&sheet, boards, count);
    thinice_status status = THINICE_OK;
    for (size_t i = 0; i < count && status >= THINICE_OK; i++) {
        thinice_status filled = fill_scene(&scene, solver, boards[i], NULL, flags);
        if (filled >= THINICE_OK) {
            sheet_add(&sheet, &scene, i);
        }
        status = filled < THINICE_OK || filled == THINICE_UNKNOWN ? filled : status;
    }
    sheet_close(&sheet);
    return end_picture(sheet.out, &scene, status, picture);
}
