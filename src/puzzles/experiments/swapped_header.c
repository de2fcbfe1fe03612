/* A header that is read the wrong way round, by a program that then loses its place in the file. */
#include "core/bits.h"
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { LEAST_SQUARES = 30, OBLONGS = 8 };

static size_t count_squares_passed(struct lab *lab)
{
    struct board_file squares;
    squares.count = 0;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        const thinice_board *board = &lab->probes.boards[index];
        if (board->rows == board->columns) {
            board_file_add(&squares, board, lab->probes.expected[index]);
        }
    }
    bool passed = squares.count >= LEAST_SQUARES &&
                  lab_try_briefly(lab, board_file_batch(&squares)) == RUN_OK;
    return passed ? squares.count : 0;
}

/* These boards are won by one move inside a walled corner, so only reading them can go wrong. */
static bool misreads_oblongs(struct lab *lab, bool tall)
{
    const struct problem *problem = lab->problem;
    struct board_file oblongs;
    oblongs.count = 0;
    for (int index = 0; index < OBLONGS; index++) {
        int shorter = 2 + index % 2;
        int longer =
            min_int(shorter + 1 + index % 3, tall ? problem->max_rows : problem->max_columns);
        thinice_board board = uniform_board(problem->puzzle, tall ? longer : shorter,
                                            tall ? shorter : longer, THINICE_WALL);
        thinice_board_set_cell(&board, 0, 0, THINICE_START);
        thinice_board_set_cell(&board, 0, 1, THINICE_GOAL);
        board.steps = problem->puzzle == THINICE_BONE;
        board_file_add(&oblongs, &board, 1);
    }
    return lab_try_briefly(lab, board_file_batch(&oblongs)) > RUN_WRONG_ANSWER;
}

/* Such a program fails in a different way on each board, so shrinking seldom gets far. */
static void keep_small_oblong(struct lab *lab)
{
    struct judge *judge = lab->judge;
    int tries = judge->failure.cases.items[judge->failure.cases.count - 1].is_tiny ? 0 : OBLONGS;
    for (size_t index = 0; index < PLAN_PROBES && tries > 0; index++) {
        const thinice_board *board = &lab->probes.boards[index];
        if (board->rows != board->columns && cells_of(board) <= SMALL_CELLS) {
            tries--;
            enum run_end end = lab_try_briefly(lab, batch_slice(lab->probes, index, 1));
            if (end != RUN_OK && end != RUN_OUT_OF_TIME) {
                judge_keep(judge);
                return;
            }
        }
    }
}

bool explain_swapped_header(struct lab *lab)
{
    size_t squares = lab->answered ? 0 : count_squares_passed(lab);
    if (squares == 0 || !misreads_oblongs(lab, false) || !misreads_oblongs(lab, true)) {
        return false;
    }
    keep_small_oblong(lab);
    lab_name(lab, MISTAKE_ROWS_COLUMNS_SWAPPED,
             tr("as it is right on %zu square probes, and cannot read wide or tall ones"), squares);
    return true;
}
