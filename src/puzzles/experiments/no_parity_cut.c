/* A program that is right, and slow on a board that parity alone decides. */
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { SLOW_NODES = 2000000 }; /* for the whole failure: a fiftieth of a second in C */

static bool parity_would_help(const struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    const thinice_board *board = failure->boards;
    if (board->puzzle != THINICE_BONE || !problem_admits(inquiry->problem, board) ||
        !has_wrong_parity(board)) {
        return false;
    }
    struct model careless = model_form(inquiry->problem, MISTAKE_NO_PARITY_CUT, 0);
    long cap = SLOW_NODES / (long)failure->count;
    return model_run(&careless, board, 1, cap, NULL) > cap;
}

/* The same boards with a short T of the right parity show that their size is not the trouble. */
static bool is_quick_with_right_parity(struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    struct model model = model_pruned(inquiry->problem, 0);
    thinice_board twin = failure->boards[0];
    twin.steps = 7 - twin.steps % 2;
    int truth = model_answer(&model, &twin, INQUIRY_NODE_CAP);
    struct case_file twins;
    case_file_of_copies(&twins, &twin, truth, failure->count);
    return inquiry_try_briefly(inquiry, case_file_batch(&twins)) == RUN_OK;
}

bool explain_no_parity_cut(struct failure_inquiry *inquiry)
{
    if (!parity_would_help(inquiry) || !is_quick_with_right_parity(inquiry)) {
        return false;
    }
    ask_probes(inquiry, PLAN_PROBES, PLAN_FILE_CASES);
    if (!passes_probes(inquiry)) {
        return false;
    }
    explanation_add(
        inquiry->explanation, MISTAKE_NO_PARITY_CUT, RANK_LAST,
        tr("as it answers %d probes rightly and times out on boards that parity alone decides"),
        PLAN_PROBES);
    return true;
}
