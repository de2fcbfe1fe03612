/* Finds a program that is right on each case alone, and wrong after another. State can outlive a
 * case in too many ways for a model, so this runs the cases both ways instead. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

static bool last_passes_alone(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    return lab_try_repeated(lab, cases_slice(failure->cases, failure->cases.count - 1, 1), 1) ==
           RUN_OK;
}

/* Tries probes alone, first those that were wrong among others, and returns how many; or 0 if one
 * fails. One that is wrong alone too becomes the failure. */
static int count_passed_alone(struct lab *lab)
{
    int tried = 0, most = lab->judge->runner.slow_start ? 12 : 100;
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < PLAN_PROBES && tried < most; index++) {
            if (probe_is_wrong(lab, index) != wrong) {
                continue;
            }
            tried++;
            if (keep_if_wrong_alone(lab, index) || lab->judge->latest.end != RUN_OK) {
                return 0;
            }
        }
    }
    return tried;
}

bool explain_stale_state(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    if (failure->end != RUN_WRONG_ANSWER || failure->cases.count < 2 || !last_passes_alone(lab)) {
        return false;
    }
    int passed = count_passed_alone(lab);
    /* A program whose answers are left to chance would pass all of that now and then. */
    for (int repeat = 0; repeat < 3; repeat++) {
        if (passed == 0 || judge_try(lab->judge, failure->cases, lab->judge->runner.time_limit) !=
                               RUN_WRONG_ANSWER) {
            return false;
        }
    }
    lab_name(lab, MISTAKE_STALE_STATE, tr("on %d of %d probes run alone"), passed, passed);
    return true;
}
