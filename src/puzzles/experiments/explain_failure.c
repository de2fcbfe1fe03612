#include "puzzles/experiments/explain_failure.h"

#include "puzzles/experiments/experiments.h"
#include "tester/shrink.h"

/* The first that explains the failure is the last to run. */
static experiment *const EXPERIMENTS[] = {
    explain_extra_output, explain_swapped_header,   explain_stale_state,    explain_by_model,
    explain_line_ends,    explain_boards_in_memory, explain_hang_by_copying};

static void look_for_mistakes(struct failure_inquiry *inquiry)
{
    if (inquiry->test->failure.fault != RUN_OUT_OF_TIME) {
        ask_probes(inquiry, PLAN_PROBES, PLAN_FILE_CASES);
    }
    bool explained = false;
    for (size_t index = 0; index < COUNT_OF(EXPERIMENTS) && !explained; index++) {
        explained = EXPERIMENTS[index](inquiry);
    }
}

void explain_failure(struct test_run *test, const struct plan *plan,
                     struct explanation *explanation)
{
    struct failure_inquiry inquiry;
    inquiry_init(&inquiry, test, plan, explanation);

    /* Walks that cross themselves give the answers of other mistakes, and take the time of others.
     */
    bool never_marks = explain_never_marks(&inquiry);
    if (!never_marks && explain_slowness(&inquiry)) {
        return;
    }
    isolate_failure(test);
    if (!never_marks) {
        look_for_mistakes(&inquiry);
    }
    shrink_failure(test, inquiry.problem, inquiry.modelled ? &inquiry.model : NULL);
    if (explanation_best(explanation) == MISTAKE_STALE_STATE && test->failure.count == 1) {
        explanation_remove(explanation, MISTAKE_STALE_STATE);
    }
    describe_hang(&inquiry);
    describe_shared_marks(&inquiry);
    if (!never_marks) {
        find_patterns(&inquiry);
    }
}
