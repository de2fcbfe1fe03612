/* Pictures as `show` and `check` put them out. Each call returns an exit code, and has reported the
 * cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_PICTURE_H
#define THINICE_CLI_PICTURE_H

#include "cli/limits.h"
#include "explain/scene.h"

/* Fills the scene with the solver's result, whether or not that is unknown. */
int picture_solve(struct scene *scene, const thinice_board *board, thinice_solver *solver,
                  const struct limits *limits);

/* On standard output, in colour and to its width if that is a terminal. */
int picture_print(const struct scene *scene, bool board_only);

/* As SVG, in a new file. */
int picture_save(const struct scene *scene, const char *path);

#endif
