#include "puzzles/experiments/explain_failure.h"

#include "puzzles/experiments/experiments.h"
#include "tester/shrink.h"

/* They run in this order, until one explains the failure. */
static experiment *const EXPERIMENTS[] = {explain_extra_output,     explain_swapped_header,
                                          explain_stale_state,      explain_original_limit,
                                          explain_by_model,         explain_line_ends,
                                          explain_boards_in_memory, explain_hang_by_copying};

static void look_for_mistakes(struct lab *lab)
{
    if (lab->judge->failure.end != RUN_OUT_OF_TIME) {
        ask_probes(lab, PLAN_PROBES, PLAN_FILE_CASES);
    }
    bool explained = false;
    for (size_t index = 0; index < COUNT_OF(EXPERIMENTS) && !explained; index++) {
        explained = EXPERIMENTS[index](lab);
    }
}

/* The board that is shown must show the mistake that is named, so its model must get it wrong. */
static bool model_gets_wrong(void *context, const struct test_case *candidate)
{
    struct lab *lab = context;
    thinice_board board;
    return case_board(candidate, lab->problem, &board) &&
           model_answer(&lab->model, &board, LAB_NODE_CAP) != case_answer(candidate);
}

void explain_failure(struct judge *judge, const struct plan *plan, struct explanation *explanation)
{
    struct lab lab;
    lab_init(&lab, judge, plan, explanation);

    /* A search that marks no cell can pass for several other mistakes, so it is ruled out first. */
    bool never_marks = explain_never_marks(&lab);
    if (!never_marks && explain_slowness(&lab)) {
        return;
    }
    isolate_failure(judge);
    if (!never_marks) {
        look_for_mistakes(&lab);
    }
    shrink_failure(judge, lab.modelled ? model_gets_wrong : NULL, &lab);
    if (explanation->mistake_count > 0 && explanation->mistakes[0].is_symptom &&
        judge->failure.cases.count == 1) {
        explanation_release(
            explanation); /* one case alone fails, so stale state is not the cause */
    }
    describe_original_size(&lab);
    describe_hang(&lab);
    describe_shared_marks(&lab);
    if (!never_marks) {
        find_patterns(&lab);
    }
}
