#include "repair/search/confirm.h"

enum { SLOW_STEPS = 400000, FRESH_FILES = 10 };

/* A `runner`. A run that the deadline cuts short says nothing, so it calls the test off. */
static bool run_ordinary(void *context, const struct buffer *input, double seconds, struct run *run)
{
    struct experiment *experiment = context;
    const struct locate_host *host = experiment->host;
    if (!experiment_goes_on(experiment)) {
        return false;
    }
    double left = experiment_seconds_left(experiment);
    if (!host->run(host->context, HOST_ORDINARY, input, left < seconds ? left : seconds, run)) {
        experiment->status = THINICE_UNKNOWN;
        return false;
    }
    return run->end != RUN_OUT_OF_TIME || left >= seconds;
}

/* Examines the ordinary build on these files, or else on the plan. Returns the cases that it
 * passed; 0 if it did not pass them all, and then `counterexample` may hear on what. */
static size_t passes(struct experiment *experiment, const struct given_file *files, size_t count,
                     struct search_sample **counterexample)
{
    struct tested_program tested = *experiment->request->tested;
    tested.run = run_ordinary;
    tested.context = experiment;
    tested.verdict_only = true;
    tested.on_failure = NULL;
    struct findings findings = {0};
    thinice_status status = examine(&tested, experiment->request->plan, files, count, &findings);
    if (status != THINICE_OK && status != THINICE_UNKNOWN) {
        experiment->status = status;
    }
    if (status == THINICE_OK && findings.failure.count > 0) {
        *counterexample = samples_add(&experiment->samples, trial_batch(&findings.failure));
        if (*counterexample && findings.verdict == VERDICT_TLE) {
            (*counterexample)->steps = SLOW_STEPS;
            (*counterexample)->too_slow = true;
        }
    }
    size_t passed =
        status == THINICE_OK && findings.verdict == VERDICT_AC ? findings.cases_tried : 0;
    findings_release(&findings);
    return passed;
}

static size_t passes_whole_test(struct experiment *experiment,
                                struct search_sample **counterexample)
{
    const struct locate_request *request = experiment->request;
    /* The failure first, which is quick, and is in no file of the plan once it has been shrunk.
     * Then some cases in another order, in which other leftovers meet other boards. */
    struct given_file files[1 + FRESH_FILES] = {{.batch = sample_batch(experiment->failure)}};
    size_t count = 1, most = request->tested->slow_start ? 2 : FRESH_FILES;
    for (; count <= most && count <= experiment->samples.thorough_count; count++) {
        files[count].batch = sample_batch(experiment->samples.thorough[count - 1]);
    }
    if (passes(experiment, files, count, counterexample) == 0) {
        return 0;
    }
    size_t given = 0;
    if (request->given_count > 0) {
        given = passes(experiment, request->given, request->given_count, counterexample);
    }
    size_t planned =
        given > 0 || request->given_count == 0 ? passes(experiment, NULL, 0, counterexample) : 0;
    return planned > 0 ? planned + given : 0;
}

static const struct search_sample *fails_switched(struct experiment *experiment,
                                                  struct change change)
{
    const struct samples *samples = &experiment->samples;
    for (size_t index = 0; index < samples->thorough_count; index++) {
        if (experiment_score_one(experiment, samples->thorough[index], change).wrong > 0) {
            return samples->thorough[index];
        }
    }
    return NULL;
}

static const struct search_sample *fails_compiled(struct experiment *experiment,
                                                  struct candidate *candidate)
{
    const struct locate_host *host = experiment->host;
    struct buffer text = {0}, messages = {0};
    struct search_sample *counterexample = NULL;
    bool small = change_apply(&experiment->edits, candidate->change, &text) <= MOST_CHANGED_LINES;
    if (small && !text.failed && experiment_goes_on(experiment) &&
        host->build(host->context, HOST_ORDINARY, &text, experiment_seconds_left(experiment),
                    &messages)) {
        candidate->cases_passed = passes_whole_test(experiment, &counterexample);
    }
    buffer_release(&text);
    buffer_release(&messages);
    return counterexample;
}

bool confirm_candidate(struct experiment *experiment, struct candidates *candidates,
                       struct candidate *candidate)
{
    bool switched = !experiment->edits.items[candidate->change.edits[0]].standalone;
    experiment->stage = LOCATE_CONFIRMING;
    const struct search_sample *counterexample =
        switched ? fails_switched(experiment, candidate->change) : NULL;
    if (!counterexample) {
        counterexample = fails_compiled(experiment, candidate);
        candidate->nearly_fix = switched && (counterexample ? counterexample->too_slow
                                                            : !experiment_goes_on(experiment));
    }
    if (candidate->cases_passed > 0 || !experiment_goes_on(experiment)) {
        return candidate->cases_passed > 0;
    }
    if (counterexample && switched) {
        candidates_filter(experiment, candidates, counterexample);
    }
    candidate->dismissed = !candidate->fails_on;
    return false;
}
