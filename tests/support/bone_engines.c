#include "support/bone_engines.h"

#include "bone/bone.h"
#include "support/boards.h"
#include "support/unit.h"

void search_with_engines(struct search *search, uint64_t engines)
{
    search_init(search);
    search->wants_route = search->wants_reason = true;
    search->switched_off = BONE_EVERY_ENGINE & ~engines;
}

thinice_status solve_checked(struct search *search, thinice_board *board, long steps)
{
    assert_int_equal(thinice_board_set_steps(board, steps), THINICE_OK);
    search_restart(search);
    thinice_status status = bone_solve(search, board);
    assert_int_equal(search->budget.memory_held, 0);
    if (status == THINICE_SOLVED) {
        assert_route_wins(board, buffer_text(&search->route));
        assert_int_equal(search->moves, steps);
    } else if (status == THINICE_IMPOSSIBLE) {
        assert_non_null(reason_id(search->reason_kind));
    } else {
        assert_true(budget_stopped(&search->budget));
        assert_int_equal(search->route.size, 0);
    }
    return status;
}

static void place_on_floor(thinice_board *board, struct random *random, thinice_cell end)
{
    for (;;) {
        int row = random_below(random, thinice_board_rows(board));
        int column = random_below(random, thinice_board_columns(board));
        if (thinice_board_cell(board, row, column) == THINICE_FLOOR) {
            thinice_board_set_cell(board, row, column, end);
            return;
        }
    }
}

void lattice_board(thinice_board *board, struct random *random, int rows, int columns,
                   int open_percent)
{
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, rows, columns), THINICE_OK);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int odd_coordinates = row % 2 + column % 2;
            if (odd_coordinates == 2 ||
                (odd_coordinates == 1 && random_below(random, 100) >= open_percent)) {
                thinice_board_set_cell(board, row, column, THINICE_WALL);
            }
        }
    }
    place_on_floor(board, random, THINICE_START);
    place_on_floor(board, random, THINICE_GOAL);
}

thinice_board *open_board(int rows, int columns, long steps)
{
    thinice_board *board = thinice_board_new();
    assert_non_null(board);
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, rows, columns), THINICE_OK);
    thinice_board_set_cell(board, 0, 0, THINICE_START);
    thinice_board_set_cell(board, rows - 1, columns - 1, THINICE_GOAL);
    thinice_board_set_steps(board, steps);
    return board;
}
