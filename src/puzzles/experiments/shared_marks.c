/* No small edit mends a search whose branches share their marks, so the failing board is used to
 * show why the method itself cannot work. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/mistakes/queue_model.h"

static void describe_bone(struct buffer *out, const thinice_board *board, const char *route)
{
    struct queue_conflict conflict;
    if (!route) {
        buffer_add_text(
            out, tr("Why it cannot work here: only a walk that enters some cell twice reaches the "
                    "door at second T. To rule that out, a branch must know which cells it has "
                    "used itself, and marks that all branches share cannot tell it."));
    } else if (find_bone_conflict(board, route, &conflict)) {
        buffer_printf(
            out,
            tr("Why it cannot work here: the route %s enters row %d, column %d at second %d. A "
               "breadth-first search gets there at second %d by another branch, and marks the cell "
               "for all branches, so the longer way to it is never tried."),
            route, conflict.place.row + 1, conflict.place.column + 1, conflict.move,
            conflict.earlier_move);
    }
}

static void describe_curling(struct buffer *out, const struct model *model,
                             const thinice_board *board, const char *route)
{
    struct queue_conflict conflict;
    const struct queue_search search = {board, model->style, model->order, model->max_throws};
    int row, column;
    if (find_false_route(&search, &conflict)) {
        row = conflict.place.row + 1;
        column = conflict.place.column + 1;
        buffer_printf(
            out,
            tr("Why it cannot work here: one branch breaks the block at row %d, column %d. With "
               "one board for all, throw %d of another branch then slides through that cell, where "
               "its own block still stands, and wins by a route that does not exist."),
            row, column, conflict.move);
    } else if (route && find_curling_conflict(&search, route, &conflict)) {
        row = conflict.place.row + 1;
        column = conflict.place.column + 1;
        buffer_printf(
            out,
            conflict.at_mark
                ? tr("Why it cannot work here: throw %d of the route %s stops at row %d, column "
                     "%d. The search has been there before, with other blocks broken, and has "
                     "marked the cell for all branches, so it drops this one.")
                : tr("Why it cannot work here: throw %d of the route %s must hit the block at row "
                     "%d, column %d. Another branch has already broken it on the one board that "
                     "they share, so the stone slides on."),
            conflict.move, route, row, column);
    }
}

void describe_shared_marks(struct lab *lab)
{
    struct judge *judge = lab->judge;
    thinice_board board;
    if (!lab_has_named(lab, MISTAKE_SHARED_MARKS) || lab->model.mistake != MISTAKE_SHARED_MARKS ||
        judge->failure.cases.count != 1 || judge->status != THINICE_OK ||
        !lab_failing_board(lab, &board)) {
        return;
    }
    thinice_solver *solver = problem_solver_new(lab->problem);
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_ROUTE, 1);
    }
    thinice_status status = solver ? thinice_solve(solver, &board) : THINICE_ERROR_MEMORY;
    const char *route = status == THINICE_SOLVED ? thinice_result_route(solver) : NULL;
    if (status < THINICE_OK) {
        judge->status = status;
    } else if (board.puzzle == THINICE_BONE) {
        describe_bone(&lab->explanation->cause, &board, route);
    } else {
        describe_curling(&lab->explanation->cause, &lab->model, &board, route);
    }
    thinice_solver_free(solver);
}
