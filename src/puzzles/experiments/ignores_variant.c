/* A right solution of the judge's own problem, handed in where a variant was set. */
#include "core/bits.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/experiments/survey.h"

/* So many answers must tell the two limits apart, and so many of the judge's sizes must pass. */
enum { LEAST_TELLING = 8, LEAST_PASSED = 300 };

/* Every probe must get just the answer that the judge's limit gives it. */
bool explain_original_limit(struct lab *lab)
{
    const struct problem judges = judge_problem(lab->problem->puzzle);
    if (lab->problem->max_throws == judges.max_throws || !lab->answered ||
        lab->judge->failure.end != RUN_WRONG_ANSWER) {
        return false;
    }
    const struct model model = model_pruned(&judges, 0);
    int telling = 0;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        int answer = model_answer(&model, &lab->probes.boards[index], LAB_NODE_CAP);
        if (answer != ANSWER_MISSING && answer != lab->answers[index]) {
            return false;
        }
        telling += answer != ANSWER_MISSING && probe_is_wrong(lab, index);
    }
    if (telling < LEAST_TELLING || !failure_shows(lab, &model)) {
        return false;
    }
    lab->model = model;
    lab->modelled = true;
    lab_name(lab, MISTAKE_IGNORES_VARIANT,
             tr("as it answers all %d probes as if the limit were %d throws"), PLAN_PROBES,
             judges.max_throws);
    /* Where the limits are one apart, a slip of one gives the very same answers. */
    int gap = judges.max_throws - lab->problem->max_throws;
    if (gap == 1 || gap == -1) {
        lab_name(lab, gap == 1 ? MISTAKE_LIMIT_11 : MISTAKE_LIMIT_9, tr("on %d of %d probes"),
                 telling, telling);
    }
    return true;
}

static bool has_judges_size(const thinice_board *board, int unused)
{
    (void)unused;
    const struct problem judges = judge_problem(board->puzzle);
    return board->rows <= judges.max_rows && board->columns <= judges.max_columns;
}

/* Shrinking has not got the failure down to the judge's sizes, and on those nothing fails. */
void describe_original_size(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    thinice_board board;
    if (lab->explanation->mistake_count > 0 || failure->end >= RUN_OUT_OF_TIME ||
        !lab_failing_board(lab, &board) || has_judges_size(&board, 0)) {
        return;
    }
    struct survey survey;
    survey_begin(&survey, lab);
    size_t passed = survey_count_passing(&survey, has_judges_size, 0);
    if (passed >= LEAST_PASSED) {
        lab_name(lab, MISTAKE_IGNORES_VARIANT,
                 tr("as it is right on %zu boards of the judge's sizes, and fails on a larger one"),
                 passed);
        /* The checked build may yet show which array is too small. */
        lab->explanation->mistakes[0].is_symptom = true;
        lab->explanation->mistakes[0].upsets_indices = true;
    }
}
