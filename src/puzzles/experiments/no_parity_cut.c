/* A program that is right, and slow on a board that parity alone decides. */
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { SLOW_NODES = 2000000 }; /* for the whole failure: a fiftieth of a second in C */

static bool parity_would_help(const struct lab *lab, const thinice_board *board)
{
    const struct judged_run *failure = &lab->judge->failure;

    if (board->puzzle != THINICE_BONE || !has_wrong_parity(board)) {
        return false;
    }
    struct model careless = model_form(lab->problem, MISTAKE_NO_PARITY_CUT, 0);
    long cap = SLOW_NODES / (long)failure->cases.count;
    return model_run(&careless, board, 1, cap, NULL) > cap;
}

/* The same boards with a short T of the right parity show that their size is not the trouble. A
 * program with no depth cut is slow on those too, but its own experiment has shown as much. */
static bool is_quick_with_right_parity(struct lab *lab, thinice_board twin)
{
    const struct judged_run *failure = &lab->judge->failure;
    struct model model = model_pruned(lab->problem, 0);

    twin.steps = 7 - twin.steps % 2;
    int expected = model_answer(&model, &twin, LAB_NODE_CAP);
    struct board_file twins;
    board_file_of_copies(&twins, &twin, expected, failure->cases.count);
    return lab_try_briefly(lab, board_file_batch(&twins)) == RUN_OK;
}

bool explain_no_parity_cut(struct lab *lab)
{
    thinice_board board;
    if (!lab_failing_board(lab, &board) || !parity_would_help(lab, &board) ||
        !(lab->searches_past_t || is_quick_with_right_parity(lab, board))) {
        return false;
    }
    ask_probes(lab, PLAN_PROBES, PLAN_FILE_CASES);
    if (!passes_probes(lab)) {
        return false;
    }
    lab_name(
        lab, MISTAKE_NO_PARITY_CUT,
        tr("as it answers %d probes rightly and times out on boards that parity alone decides"),
        PLAN_PROBES);
    lab->explanation->wants_picture = true;
    return true;
}
