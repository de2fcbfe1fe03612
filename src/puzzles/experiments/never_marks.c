/* A start that is shut into a room of six cells has a few dozen routes. A search that marks nothing
 * has millions of walks there if T bounds it, and no end if it does not. */
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { SIDE = JUDGE_BONE_MAX_SIDE, ROOM_ROWS = 2, ROOM_COLUMNS = 3, COPIES = 60 };

/* The room touches no border, and T is the largest that neither parity nor a count of the open
 * cells refutes. So nothing but the search can trouble a program. */
static thinice_board shut_in(int rows, int columns)
{
    thinice_board board = uniform_board(THINICE_BONE, SIDE, SIDE, THINICE_FLOOR);
    for (int line = 1; line <= columns; line++) {
        board_set_wall(&board, 0, line, true);
        board_set_wall(&board, rows + 1, line, true);
    }
    for (int line = 1; line <= rows; line++) {
        board_set_wall(&board, line, 0, true);
        board_set_wall(&board, line, columns + 1, true);
    }
    thinice_board_set_cell(&board, 1, 1, THINICE_START);
    thinice_board_set_cell(&board, ROOM_ROWS + 2, 2, THINICE_GOAL);
    board.steps = open_cells_of(&board) - 2;
    board.steps -= has_wrong_parity(&board);
    return board;
}

static enum run_end try_copies(struct lab *lab, thinice_board board, int expected)
{
    struct board_file file;
    board_file_of_copies(&file, &board, expected, COPIES);
    return lab_try_briefly(lab, board_file_batch(&file));
}

/* The control: the program must be quick on the same board with no room to walk in, and must
 * survive a single step. Otherwise its trouble is something else. */
static bool passes_without_room(struct lab *lab)
{
    const struct judge *judge = lab->judge;
    thinice_board one_step = shut_in(1, 2);
    thinice_board_set_cell(&one_step, 1, 2, THINICE_GOAL);
    one_step.steps = 1;
    return try_copies(lab, shut_in(1, 1), ANSWER_NO) == RUN_OK &&
           2 * judge->latest.run.seconds < judge_short_limit(judge) &&
           try_copies(lab, one_step, ANSWER_YES) <= RUN_WRONG_ANSWER;
}

bool explain_never_marks(struct lab *lab)
{
    thinice_board room = shut_in(ROOM_ROWS, ROOM_COLUMNS);
    if (lab->problem->puzzle != THINICE_BONE || !problem_admits(lab->problem, &room) ||
        !passes_without_room(lab) || try_copies(lab, room, ANSWER_NO) < RUN_CRASHED) {
        return false;
    }
    lab_name(lab, MISTAKE_NEVER_MARKS,
             tr("as it cannot finish searching a closed room of %d cells"),
             ROOM_ROWS * ROOM_COLUMNS);
    return true;
}
