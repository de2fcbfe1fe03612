/* bone's kernel as a whole program. cmake/amalgamate.cmake makes one file of it. */
#include "puzzles/export/programs/fast/judge.h"

#include "bone/small/kernel.h"

static void read_maze(struct input *input, thinice_board *board)
{
    int stride = board->columns + 1;
    uint64_t walls = 0;
    board->start.row = board->goal.row = NOWHERE;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            int letter = peek_past_blanks(input);
            require(letter != EOF);
            input->at++;
            walls |= (uint64_t)(letter == 'X') << (row * stride + column);
            if (UNLIKELY((letter == 'S') | (letter == 'D'))) {
                *(letter == 'S' ? &board->start : &board->goal) = (struct place){row, column};
            }
        }
    }
    board->packed = walls;
}

int main(void)
{
    static thinice_board board;
    struct input input = read_more();
    while ((board.rows = read_number(&input)) != 0) {
        board.columns = read_number(&input);
        board.steps = read_number(&input);
        require(board.rows < 64 && board.columns < 63 && board.rows * (board.columns + 1) <= 64);
        read_maze(&input, &board);
        require(board_is_complete(&board));
        int nodes = INT_MAX;
        thinice_status status = solve_small_bone(&board, &nodes, NULL);
        require(status != THINICE_UNKNOWN);
        fputs(status == THINICE_SOLVED ? "YES\n" : "NO\n", stdout);
    }
    return 0;
}
