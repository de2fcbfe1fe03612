/* Pictures as the commands put them out, in the solver's language and under its limits. Each call
 * returns an exit code, which is EXIT_UNKNOWN for a picture of an unknown answer, and has reported
 * the cause of any other but EXIT_DONE. */
#ifndef THINICE_CLI_PICTURE_H
#define THINICE_CLI_PICTURE_H

#include "cli/limits.h"
#include "explain/scene.h"

/* The arguments of thinice_draw_text and thinice_draw_svg. */
struct picture_request {
    thinice_solver *solver;
    const thinice_board *board;
    const char *route;
    unsigned flags;
};

/* Adds the line that begins a case, after a blank one if it `follows` another. */
void write_case_heading(struct buffer *out, uint64_t number, bool follows);

/* On standard output after `heading`, in colour and to its width if that is a terminal. A picture
 * whose search Ctrl-C cut short is not put out, here or below. */
int print_picture(const struct picture_request *request, const char *heading);

/* As SVG, in a new file. */
int save_picture(const struct picture_request *request, const char *path);

/* The same for a sheet of boards. */
int save_sheet(thinice_solver *solver, thinice_board *const *boards, size_t count, unsigned flags,
               const char *path);

/* The board of a scene of the caller's own, on standard output. */
int print_scene_board(const struct scene *scene);

#endif
