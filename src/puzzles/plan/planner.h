/* Filling a plan, file by file. */
#ifndef THINICE_PUZZLES_PLAN_PLANNER_H
#define THINICE_PUZZLES_PLAN_PLANNER_H

#include "generate/cases/generate.h"
#include "puzzles/plan/plan.h"

enum { CASE_SHARE = 10 }; /* no case takes more than a tenth of its file's nodes */

struct planner {
    struct plan *plan;
    struct generator generator;
    thinice_solver *solver;
    struct case_list heavy; /* drawn, but too much for a light file */
    int sizes_drawn;
    thinice_status status; /* the first error; nothing is added after it */
};

/* Remembers an error, and says whether there has been none. */
bool planner_succeeds(struct planner *planner, thinice_status status);

bool planner_draw(struct planner *planner, enum family family, struct board_size size,
                  bool solvable, thinice_board *board);

void planner_begin_file(struct planner *planner, enum file_role role);
bool planner_has_room(const struct planner *planner);

/* False for a repeat, which is left out. */
bool planner_add(struct planner *planner, const thinice_board *board, int expected);

void planner_solve_and_add(struct planner *planner, const thinice_board *board);

/* Adds the board, and takes its nodes from `nodes_left`, if model_exhaustive needs no more than a
 * case's share of `file_nodes`. Returns whether it does. */
bool planner_add_within(struct planner *planner, const thinice_board *board, long file_nodes,
                        long *nodes_left);

/* Files of random and edge boards: of every size, or only small ones. */
void planner_add_light_files(struct planner *planner, enum file_role role, int files, bool small);

#endif
