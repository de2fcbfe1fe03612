/* With T = 2, a search that stops when its time is up makes a dozen calls on any board. One that
 * goes on walks the millions of routes that an open board holds. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { SIDE = JUDGE_BONE_MAX_SIDE, STEPS = 2 };

/* The door is two steps away, behind a wall. So the answer is NO, and neither parity, distance nor
 * a count of the open cells can say so. */
static thinice_board door_behind_wall(bool is_shut_in)
{
    thinice_board board = uniform_board(THINICE_BONE, SIDE, SIDE, THINICE_FLOOR);
    thinice_board_set_cell(&board, 0, 0, THINICE_GOAL);
    board_set_wall(&board, 0, 1, true);
    thinice_board_set_cell(&board, 0, 2, THINICE_START);
    board_set_wall(&board, 0, 3, is_shut_in);
    board_set_wall(&board, 1, 2, is_shut_in);
    board.steps = STEPS;
    return board;
}

static enum run_end try_copies(struct lab *lab, bool is_shut_in, double seconds)
{
    thinice_board board = door_behind_wall(is_shut_in);
    struct board_file file;
    board_file_of_copies(&file, &board, ANSWER_NO, PLAN_FILE_CASES);
    return lab_try_for(lab, board_file_batch(&file), seconds);
}

/* The control is the same board with the start shut in. The program must answer that in a third of
 * the time, or its trouble is something other than the search. */
bool searches_past_t(struct lab *lab)
{
    double seconds = judge_short_limit(lab->judge);
    thinice_board board = door_behind_wall(false);
    return lab->problem->puzzle == THINICE_BONE && problem_admits(lab->problem, &board) &&
           try_copies(lab, true, seconds) == RUN_OK &&
           try_copies(lab, false, 3 * seconds) == RUN_OUT_OF_TIME;
}

void warn_of_no_depth_cut(struct lab *lab)
{
    struct judge *judge = lab->judge;
    if (searches_past_t(lab)) {
        buffer_printf(&warnings_add(&judge->warnings, &NO_DEPTH_CUT, &judge->latest.input)->detail,
                      tr("It is slow on an open %d by %d board where T is only %d."), SIDE, SIDE,
                      STEPS);
    }
}

bool depth_cut_would_help(const struct lab *lab)
{
    enum { FAR_MORE = 10 };
    thinice_board board;
    if (!lab->searches_past_t || !lab_failing_board(lab, &board)) {
        return false;
    }
    struct model with_cut = model_exhaustive(lab->problem),
                 without = model_without_depth_cut(lab->problem);
    long cap = FAR_MORE * model_run(&with_cut, &board, 1, LAB_NODE_CAP, NULL);
    return model_run(&without, &board, 1, cap, NULL) > cap;
}

void name_no_depth_cut(struct lab *lab)
{
    buffer_printf(&explanation_add(lab->explanation, NO_DEPTH_CUT)->evidence,
                  tr("as it is slow on an open %d by %d board where T is only %d"), SIDE, SIDE,
                  STEPS);
}
