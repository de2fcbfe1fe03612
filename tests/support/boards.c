#include "support/boards.h"

#include "support/unit.h"
#include "text/write.h"

#include <string.h>

static thinice_board *pictured_board(thinice_puzzle puzzle, const char *picture)
{
    int columns = (int)strcspn(picture, "/");
    int rows = ((int)strlen(picture) + 1) / (columns + 1);
    assert_int_equal(rows * (columns + 1), strlen(picture) + 1);
    thinice_board *board = thinice_board_new();
    assert_non_null(board);
    assert_int_equal(thinice_board_reset(board, puzzle, rows, columns), THINICE_OK);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            static const char LETTERS[] = ".XSD.#SG";
            const char *letter = strchr(LETTERS, picture[row * (columns + 1) + column]);
            assert_non_null(letter);
            thinice_board_set_cell(board, row, column, (thinice_cell)((letter - LETTERS) % 4));
        }
    }
    return board;
}

thinice_board *bone_board(const char *picture, long steps)
{
    thinice_board *board = pictured_board(THINICE_BONE, picture);
    assert_int_equal(thinice_board_set_steps(board, steps), THINICE_OK);
    return board;
}

thinice_board *curling_board(const char *picture)
{
    return pictured_board(THINICE_CURLING, picture);
}

void scatter_board(thinice_board *board, struct random *random, thinice_puzzle puzzle, int rows,
                   int columns, int wall_percent)
{
    int cells = rows * columns;
    assert_true(cells >= 2);
    assert_int_equal(thinice_board_reset(board, puzzle, rows, columns), THINICE_OK);
    for (int cell = 0; cell < cells; cell++) {
        if (random_below(random, 100) < wall_percent) {
            thinice_board_set_cell(board, cell / columns, cell % columns, THINICE_WALL);
        }
    }
    int start = random_below(random, cells);
    int goal = random_below(random, cells - 1);
    goal += goal >= start;
    thinice_board_set_cell(board, start / columns, start % columns, THINICE_START);
    thinice_board_set_cell(board, goal / columns, goal % columns, THINICE_GOAL);
}

void for_each_board(thinice_puzzle puzzle, int rows, int columns,
                    void (*visit)(thinice_board *board, void *context), void *context)
{
    int cells = rows * columns;
    thinice_board *board = thinice_board_new();
    assert_non_null(board);
    for (int ends = 0; ends < cells * cells; ends++) {
        int start = ends / cells;
        int goal = ends % cells;
        for (unsigned walls = 0; start != goal && walls < 1U << cells; walls++) {
            if ((walls >> start | walls >> goal) & 1) {
                continue;
            }
            assert_int_equal(thinice_board_reset(board, puzzle, rows, columns), THINICE_OK);
            for (int cell = 0; cell < cells; cell++) {
                thinice_board_set_cell(board, cell / columns, cell % columns,
                                       (walls >> cell) & 1 ? THINICE_WALL : THINICE_FLOOR);
            }
            thinice_board_set_cell(board, start / columns, start % columns, THINICE_START);
            thinice_board_set_cell(board, goal / columns, goal % columns, THINICE_GOAL);
            visit(board, context);
        }
    }
    thinice_board_free(board);
}

void print_board(const thinice_board *board)
{
    struct buffer text = {0};
    write_case(&text, board);
    print_error("%s", buffer_text(&text));
    buffer_release(&text);
}

void assert_route_wins(const thinice_board *board, const char *route)
{
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    assert_non_null(route);
    assert_int_equal(thinice_replay(board, route, &verdict, NULL, NULL), THINICE_OK);
    if (verdict != THINICE_ROUTE_WINS) {
        print_board(board);
        fail_msg("route %s has verdict %d", route, (int)verdict);
    }
}
