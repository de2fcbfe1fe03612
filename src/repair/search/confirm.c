#include "repair/search/confirm.h"

#include "run/languages/languages.h"

enum {
    SLOW_STEPS = 400000, /* that mutants get for cases on which one of them ran out of time */
    FRESH_GROUPS = 10,
    FRESH_GROUPS_IF_SLOW = 2 /* where each run is slow to start */
};

static struct judge judge_for_candidate(const struct subject *subject)
{
    struct judge judge = {.task = subject->request->task,
                          .runner = subject->request->runner,
                          .deadline = subject->deadline};
    judge.runner.kind = BUILD_CANDIDATE;
    return judge;
}

static bool passes_group(struct judge *judge, const struct case_group *group)
{
    bool passed = true;
    for (size_t file = 0; passed && file < group->file_count; file++) {
        passed = judge_file(judge, &(struct test_file){.cases = cases_of_file(group, file)});
    }
    return passed;
}

/* The shrunk failure is quick, and is in no file of the test. The thorough groups put cases in
 * another order, in which what one leaves behind meets other cases. */
static bool passes_fresh_cases(const struct subject *subject, struct judge *judge)
{
    size_t most = judge->runner.slow_start ? FRESH_GROUPS_IF_SLOW : FRESH_GROUPS;
    bool passed = passes_group(judge, subject->failure);
    for (size_t index = 0;
         passed && judge->task->join && index < most && index < subject->groups.thorough_count;
         index++) {
        passed = passes_group(judge, subject->groups.thorough[index]);
    }
    return passed;
}

static bool passes_test_files(const struct subject *subject, struct judge *judge)
{
    const struct locate_request *request = subject->request;
    bool passed = true;
    for (size_t index = 0; passed && index < request->given_count; index++) {
        passed = judge_file(judge, &request->given[index]);
    }
    return passed && judge_task(judge);
}

/* Returns how many cases of the whole test the candidate's build passed, or 0 if it did not pass
 * them all. A failure is stored as a new group. */
static size_t take_whole_test(struct subject *subject, struct case_group **counterexample)
{
    struct judge judge = judge_for_candidate(subject);
    bool passed = passes_fresh_cases(subject, &judge);
    judge.cases_tried = 0;
    judge.spent = 0;
    passed = passed && passes_test_files(subject, &judge) && judge.status == THINICE_OK;
    if (judge.status == THINICE_OK) {
        *counterexample = groups_add(&subject->groups, judge.failure.cases);
    } else if (judge.status != THINICE_UNKNOWN || subject_seconds_left(subject) > 0) {
        subject->status = judge.status;
    }
    if (*counterexample) {
        (*counterexample)->kept = judge.failure.cases;
        judge.failure.cases = (struct cases){0};
    }
    if (*counterexample && judge.failure.end == RUN_OUT_OF_TIME) {
        (*counterexample)->steps = SLOW_STEPS;
        (*counterexample)->too_slow = true;
    }
    size_t cases = passed ? judge.cases_tried : 0;
    judge_release(&judge);
    return cases;
}

static const struct case_group *fails_in_schemata(struct subject *subject, struct mutant mutant)
{
    const struct case_groups *groups = &subject->groups;
    for (size_t index = 0; index < groups->thorough_count; index++) {
        if (subject_score_one(subject, groups->thorough[index], mutant).wrong > 0) {
            return groups->thorough[index];
        }
    }
    return NULL;
}

static const struct case_group *fails_compiled(struct subject *subject, struct candidate *candidate)
{

    struct buffer text = {0}, messages = {0};
    struct case_group *counterexample = NULL;
    bool small = mutant_apply(&subject->mutations, candidate->mutant, &text) <= MOST_CHANGED_LINES;
    if (small && !text.failed && subject_goes_on(subject) &&
        build_text(subject->build, BUILD_CANDIDATE, &text, subject_seconds_left(subject),
                   &messages)) {
        candidate->cases_passed = take_whole_test(subject, &counterexample);
    }
    buffer_release(&text);
    buffer_release(&messages);
    return counterexample;
}

bool confirm_candidate(struct subject *subject, struct candidates *candidates,
                       struct candidate *candidate)
{
    bool switched = !subject->mutations.items[candidate->mutant.mutations[0]].standalone;
    subject->stage = STAGE_CONFIRMING;
    const struct case_group *counterexample =
        switched ? fails_in_schemata(subject, candidate->mutant) : NULL;
    if (!counterexample) {
        counterexample = fails_compiled(subject, candidate);
        candidate->nearly_fix =
            switched && (counterexample ? counterexample->too_slow : !subject_goes_on(subject));
    }
    if (candidate->cases_passed > 0 || !subject_goes_on(subject)) {
        return candidate->cases_passed > 0;
    }
    if (counterexample && switched) {
        candidates_filter(subject, candidates, counterexample);
    }
    candidate->dismissed = !candidate->fails_on;
    return false;
}
