/* A header that is read the wrong way round, by a program that then loses its place in the file. */
#include "core/bits.h"
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { LEAST_SQUARES = 30, OBLONGS = 8 };

static size_t count_squares_passed(struct failure_inquiry *inquiry)
{
    struct case_file squares;
    squares.count = 0;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        const thinice_board *board = &inquiry->probes.boards[index];
        if (board->rows == board->columns) {
            case_file_add(&squares, board, inquiry->probes.truths[index]);
        }
    }
    bool passed = squares.count >= LEAST_SQUARES &&
                  inquiry_try_briefly(inquiry, case_file_batch(&squares)) == RUN_OK;
    return passed ? squares.count : 0;
}

/* These boards are won by one move inside a walled corner, so only reading them can go wrong. */
static bool misreads_oblongs(struct failure_inquiry *inquiry, bool tall)
{
    const struct problem *problem = inquiry->problem;
    struct case_file oblongs;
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
        case_file_add(&oblongs, &board, 1);
    }
    return inquiry_try_briefly(inquiry, case_file_batch(&oblongs)) > RUN_WRONG_ANSWER;
}

/* Such a program fails in a different way on each board, which leaves shrinking little to hold. */
static void keep_small_oblong(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    int tries =
        cells_of(&test->failure.boards[test->failure.count - 1]) > SMALL_CELLS ? OBLONGS : 0;
    for (size_t index = 0; index < PLAN_PROBES && tries > 0; index++) {
        const thinice_board *board = &inquiry->probes.boards[index];
        if (board->rows != board->columns && cells_of(board) <= SMALL_CELLS) {
            tries--;
            enum run_end fault =
                inquiry_try_briefly(inquiry, batch_slice(inquiry->probes, index, 1));
            if (fault != RUN_OK && fault != RUN_OUT_OF_TIME) {
                test_run_keep(test);
                return;
            }
        }
    }
}

bool explain_swapped_header(struct failure_inquiry *inquiry)
{
    size_t squares = inquiry->answered ? 0 : count_squares_passed(inquiry);
    if (squares == 0 || !misreads_oblongs(inquiry, false) || !misreads_oblongs(inquiry, true)) {
        return false;
    }
    keep_small_oblong(inquiry);
    explanation_add(inquiry->explanation, MISTAKE_ROWS_COLUMNS_SWAPPED, RANK_LAST,
                    tr("as it is right on %zu square probes, and cannot read wide or tall ones"),
                    squares);
    return true;
}
