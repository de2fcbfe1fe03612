/* State that outlives a case takes too many forms for any one model. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

static bool last_passes_alone(struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    return inquiry_try(inquiry, batch_slice(trial_batch(failure), failure->count - 1, 1)) == RUN_OK;
}

/* Tries probes alone, first those that were wrong in company, and returns how many; or 0 if one
 * fails. One that is wrong alone too becomes the failure. */
static int count_passed_alone(struct failure_inquiry *inquiry)
{
    int tried = 0, most = inquiry->test->tested->slow_start ? 12 : 100;
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < PLAN_PROBES && tried < most; index++) {
            if (probe_is_wrong(inquiry, index) != wrong) {
                continue;
            }
            tried++;
            if (keep_if_wrong_alone(inquiry, index) || inquiry->test->latest.fault != RUN_OK) {
                return 0;
            }
        }
    }
    return tried;
}

bool explain_stale_state(struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    if (failure->fault != RUN_WRONG_ANSWER || failure->count < 2 || !last_passes_alone(inquiry)) {
        return false;
    }
    int passed = count_passed_alone(inquiry);
    /* A program whose answers are left to chance would pass all of that now and then. */
    for (int repeat = 0; repeat < 3; repeat++) {
        if (passed == 0 || inquiry_try(inquiry, trial_batch(failure)) != RUN_WRONG_ANSWER) {
            return false;
        }
    }
    explanation_add(inquiry->explanation, MISTAKE_STALE_STATE, RANK_LAST,
                    tr("on %d of %d probes run alone"), passed, passed);
    return true;
}
