#include "puzzles/export/suite/stale_door.h"

#include "puzzles/mistakes/expected.h"

enum { WORK_LIMIT = 100000 };

/* Whether the program says YES, even if it has the usual cuts on parity and on open cells. */
static bool is_misled(thinice_solver *solver, const thinice_board *board, int door_column)
{
    thinice_board taller = {0};
    long open_cells = 0;
    thinice_board_reset(&taller, THINICE_BONE, board->rows + 1, board->columns);
    for (int row = 0; row <= board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            thinice_cell cell =
                row < board->rows ? thinice_board_cell(board, row, column) : THINICE_WALL;
            open_cells += cell == THINICE_FLOOR;
            thinice_board_set_cell(&taller, row, column,
                                   cell == THINICE_GOAL ? THINICE_WALL : cell);
        }
    }
    thinice_board_set_cell(&taller, board->rows, door_column, THINICE_GOAL);
    thinice_board_set_steps(&taller, board->steps);
    bool same_colour = (board->goal.row + board->goal.column + board->rows + door_column) % 2 == 0;
    return same_colour && board->steps <= open_cells + 1 &&
           thinice_solve(solver, &taller) == THINICE_SOLVED;
}

static bool test_catches(thinice_solver *solver, const struct suite_test *test)
{
    bool is_door[VARIANT_BONE_MAX_SIDE + 1][VARIANT_BONE_MAX_SIDE] = {{false}};
    for (size_t i = 0; i < test->case_count; i++) {
        const thinice_board *board = &test->boards[i];
        for (int column = 0; column < board->columns; column++) {
            if (is_door[board->rows][column] && test->answers[i] <= 0 &&
                is_misled(solver, board, column)) {
                return true;
            }
            for (int row = 0; row < board->rows; row++) {
                is_door[row][column] = same_place(board->goal, (struct place){row, column});
            }
        }
    }
    return false;
}

bool catches_stale_door(const struct suite *suite, const struct problem *problem)
{
    thinice_solver *solver = problem_solver_new(problem);
    bool catches = false;
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, WORK_LIMIT);
    }
    for (int i = 0; solver && i < suite->count && !catches; i++) {
        catches = test_catches(solver, &suite->tests[i]);
    }
    thinice_solver_free(solver);
    return catches;
}
