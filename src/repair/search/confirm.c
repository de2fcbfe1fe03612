#include "repair/search/confirm.h"

#include "core/bits.h"
#include "repair/search/sanitize.h"
#include "run/languages/languages.h"

#include <stdatomic.h>

enum {
    SLOW_STEPS = 400000, /* that mutants get for cases on which one of them ran out of time */
    FRESH_GROUPS = 10,
    FRESH_GROUPS_IF_SLOW = 2, /* where each run is slow to start */
    MOST_TIMEOUTS = 8,        /* that are waited for, once a candidate is known to be slow */
    MOST_HANGS = 2            /* that are waited for in scoring one */
};

static bool passes_group(struct judge *judge, const struct case_group *group)
{
    bool passed = true;
    for (size_t file = 0; passed && file < group->file_count; file++) {
        passed = judge_file(judge, &(struct test_file){.cases = cases_of_file(group, file)});
    }
    return passed;
}

/* The thorough groups put cases in another order than the test's, in which what one leaves behind
 * meets other cases. */
static bool passes_fresh_cases(const struct subject *subject, struct judge *judge)
{
    size_t most = judge->runner.slow_start ? FRESH_GROUPS_IF_SLOW : FRESH_GROUPS;
    bool passed = true;
    for (size_t index = 0;
         passed && judge->task->join && index < most && index < subject->groups.thorough_count;
         index++) {
        passed = passes_group(judge, subject->groups.thorough[index]);
    }
    return passed;
}

/* Every other one of the task's files, for one of two cores. */
struct half_test {
    struct judge *judge;
    size_t first;
    atomic_bool *has_failed; /* either half */
};

static void *take_half_test(void *argument)
{
    const struct half_test *half = argument;
    struct judge *judge = half->judge;
    const struct test_file *file;
    for (size_t index = half->first; judge->status == THINICE_OK && !*half->has_failed;
         index += 2) {
        thinice_status status = judge->task->file(judge->task, index, &file);
        if (status != THINICE_OK) {
            judge->status = status == THINICE_END ? THINICE_OK : status;
            break;
        }
        if (!judge_file(judge, file)) {
            *half->has_failed = true;
        }
    }
    return NULL;
}

/* Where each case is a file, starting the program thousands of times takes longer than the search.
 */
static bool passes_on_two_cores(struct subject *subject, struct judge *judge)
{
    struct judge other = subject_judge(subject, BUILD_CANDIDATE);
    atomic_bool has_failed = false;
    subject->build->host->run_both(take_half_test, &(struct half_test){judge, 0, &has_failed},
                                   &(struct half_test){&other, 1, &has_failed});
    judge->cases_tried += other.cases_tried;
    judge->status = judge->status == THINICE_OK ? other.status : judge->status;
    if (judge->failure.cases.count == 0) {
        struct judged_run none = judge->failure;
        judge->failure = other.failure;
        other.failure = none;
    }
    judge_release(&other);
    return !has_failed;
}

static bool passes_test_files(struct subject *subject, struct judge *judge)
{
    const struct locate_request *request = subject->request;
    bool passed = true;
    for (size_t index = 0; passed && index < request->given_count; index++) {
        passed = judge_file(judge, &request->given[index]);
    }
    bool shared = subject->build->host->run_both && !judge->task->join;
    return passed && (shared ? passes_on_two_cores(subject, judge) : judge_task(judge));
}

/* ---- Right, but slow ------------------------------------------------------------------------- */

/* On light cases alone, running out of time means a hang. */
static bool ran_out_on_hard_case(const struct subject *subject, const struct judged_run *run)
{
    const struct task *task = subject->request->task;
    long light = subject->groups.limits->positions;
    for (size_t index = 0;
         task->positions && run->end >= RUN_OUT_OF_TIME && index < run->cases.count; index++) {
        if (task->positions(task, &run->cases.items[index], light) > light) {
            return true;
        }
    }
    return false;
}

/* The whole test stops at the first file that is too slow, so the files are gone through again
 * without waiting long for any. Another kind of failure takes the place of the judge's. */
static bool is_only_slow(const struct subject *subject, struct judge *judge)
{
    const struct locate_request *request = subject->request;
    bool had_wrong_answers =
        request->failure->end < RUN_OUT_OF_TIME || subject->groups.broad->was_wrong > 0;
    if (!had_wrong_answers || subject->groups.has_few_cases ||
        !ran_out_on_hard_case(subject, &judge->failure)) {
        return false;
    }
    const struct test_file *file = request->given;
    for (size_t index = judge->files_tried, timeouts = 0; timeouts < MOST_TIMEOUTS; index++) {
        if (index < request->given_count) {
            file = &request->given[index];
        } else if (judge->task->file(judge->task, index - request->given_count, &file) !=
                   THINICE_OK) {
            break;
        }
        if (file->cases.count == 0 ||
            judge_try(judge, file->cases, judge_short_limit(judge)) == RUN_OK) {
            continue;
        }
        if (!ran_out_on_hard_case(subject, &judge->latest)) {
            judge_keep(judge);
            return false;
        }
        timeouts++;
    }
    return judge->status == THINICE_OK;
}

/* ---- The compiled candidate ------------------------------------------------------------------ */

/* Takes the judge's failure for a new group. */
static const struct case_group *keep_counterexample(struct subject *subject, struct judge *judge)
{
    struct case_group *group = groups_add(&subject->groups, judge->failure.cases);
    if (group) {
        group->kept = judge->failure.cases;
        judge->failure.cases = (struct cases){0};
        group->too_slow = judge->failure.end >= RUN_OUT_OF_TIME;
        group->steps = group->too_slow ? SLOW_STEPS : group->steps;
    }
    return group;
}

/* A standalone candidate has no other way to a score. Starting a JVM for each case would take too
 * long, so there the shown input must speak for all. */
static void score_compiled(struct subject *subject, struct judge *judge,
                           struct candidate *candidate)
{
    const struct case_group *broad = subject->groups.broad;
    bool affordable = broad->file_count == 1 || subject->build->runtime != RUNTIME_JVM;
    size_t file = 0;
    for (int hangs = 0; affordable && file < broad->file_count && hangs < MOST_HANGS; file++) {
        enum run_end end = judge_try(judge, cases_of_file(broad, file), judge_short_limit(judge));
        const struct outcome outcome = {end >= RUN_FLOODED ? ENDED_CRASHING : ENDED_WELL,
                                        .output = judge->latest.run.output};
        score_outcome(&subject->groups, broad, file, &outcome, &candidate->score, NULL);
        hangs += end == RUN_OUT_OF_TIME;
    }
    if (file < broad->file_count && (affordable || !candidate->mends_failure)) {
        candidate->score.wrong += (int)(broad->file_count - file);
        candidate->score.loss += (int)(broad->file_count - file) * 2 * LOSS_OF_A_CASE;
    }
}

/* Returns the cases on which the candidate's build fails, if there are any. */
static const struct case_group *take_whole_test(struct subject *subject,
                                                struct candidate *candidate)
{
    struct judge judge = subject_judge(subject, BUILD_CANDIDATE);
    bool was_slow = subject->request->failure->end >= RUN_OUT_OF_TIME;
    candidate->mends_failure = passes_group(&judge, subject->failure);
    bool passed = candidate->mends_failure && passes_fresh_cases(subject, &judge);
    if (passed) {
        bool is_likelier = !subject->location->answers_fixed ||
                           subject->revision.cost + candidate->cost < subject->handed_cost;
        judge.files_tried = judge.cases_tried = 0;
        judge.spent = 0;
        passed = passes_test_files(subject, &judge);
        candidate->cases_passed = passed && judge.status == THINICE_OK ? judge.cases_tried : 0;
        candidate->answers_right = !passed && is_likelier && is_only_slow(subject, &judge);
    }
    const struct case_group *counterexample = judge.status != THINICE_OK ? NULL
                                              : !candidate->mends_failure && !was_slow
                                                  ? subject->failure
                                                  : keep_counterexample(subject, &judge);
    if (counterexample && candidate->standalone) {
        score_compiled(subject, &judge, candidate);
    }
    subject_end_judge(subject, &judge);
    return counterexample;
}

struct candidate_build {
    struct build *build;
    enum build_kind kind;
    const struct buffer *text;
    double seconds;
    bool tried, built;
};

static void *compile(void *argument)
{
    struct candidate_build *job = argument;
    struct buffer messages = {0};
    job->tried = true;
    job->built = build_text(job->build, job->kind, job->text, job->seconds, &messages);
    buffer_release(&messages);
    return NULL;
}

/* Only a change that is handed over needs the sanitizers. A candidate that has come through the
 * schemata will probably pass, so a spare core builds it with them meanwhile. */
static const struct case_group *fails_compiled(struct subject *subject, struct candidate *candidate,
                                               const struct buffer *text)
{
    const struct host *host = subject->build->host;
    const struct location *location = subject->location;
    struct candidate_build ordinary = {subject->build, BUILD_CANDIDATE, text,
                                       .seconds = subject_seconds_left(subject)};
    struct candidate_build checked = ordinary;
    bool sanitizes = !location->fixed && may_have_sanitizers(subject->build);
    checked.kind = BUILD_CHECKED;
    bool is_promising = !candidate->standalone && candidate->mutant.count > 0;
    if (sanitizes && host->run_both && is_promising && !location->answers_fixed) {
        host->run_both(compile, &ordinary, &checked);
    } else {
        compile(&ordinary);
    }
    const struct case_group *counterexample =
        ordinary.built ? take_whole_test(subject, candidate) : NULL;
    if (sanitizes && (candidate->cases_passed > 0 || candidate->answers_right)) {
        if (!checked.tried) {
            compile(&checked);
        }
        if ((checked.built && adds_sanitizer_report(subject)) || !subject_goes_on(subject)) {
            candidate->cases_passed = 0;
            candidate->answers_right = false;
        }
    }
    string_list_release(&subject->build->commands[BUILD_CHECKED]);
    return counterexample;
}

void drop_needless_changes(struct subject *subject, struct revision *fix)
{
    /* Where the stage began with no wrong answer in sight, its own change is in doubt too. */
    int doubted = subject->revision.change_count;
    doubted = doubted > 0 && subject->base.wrong == 0 ? fix->change_count : doubted;
    for (int index = doubted; index-- > 0 && subject_goes_on(subject);) {
        struct revision smaller = {0};
        struct candidate trial = {0};
        if (revise_back(&smaller, fix, &subject->build->source.text, index)) {
            fails_compiled(subject, &trial, &smaller.text);
        }
        revision_release(trial.cases_passed > 0 ? fix : &smaller);
        *fix = trial.cases_passed > 0 ? smaller : *fix;
    }
}

/* ---- The candidate in the schemata ----------------------------------------------------------- */

/* Returns the cases on which the mutant fails, or leaves an array that the user's program keeps to.
 */
static const struct case_group *fails_in_group(struct subject *subject, struct case_group *group,
                                               struct score score)
{
    if (is_refuting(&subject->groups, group, &score)) {
        return group;
    }
    if (score.outside & ~subject->groups.own_strays) {
        subject_measure(subject, group);
    }
    struct case_group *strict = score.outside & ~subject->groups.own_strays
                                    ? groups_add(&subject->groups, group->cases)
                                    : NULL;
    if (strict) {
        strict->forbids_strays = true;
        strict->steps = group->steps;
    }
    return strict;
}

/* A fix may search where the program gave up, and so need more steps than were foreseen. */
static struct score score_patiently(struct subject *subject, const struct case_group *group,
                                    struct mutant mutant)
{
    struct score score = subject_score_one(subject, group, mutant);
    struct case_group longer = *group;
    longer.steps = min_int(MORE_STEPS * group->steps, subject->groups.limits->most);
    bool retries = score.slow > 0 && longer.steps > group->steps && group->file_count == 1 &&
                   subject->request->failure->end < RUN_OUT_OF_TIME;
    return retries ? subject_score_one(subject, &longer, mutant) : score;
}

static const struct case_group *fails_in_schemata(struct subject *subject,
                                                  const struct candidate *candidate)
{
    const struct case_groups *groups = &subject->groups;
    const struct case_group *failed = fails_in_group(subject, groups->broad, candidate->score);
    for (size_t index = 0; !failed && index < groups->thorough_count; index++) {
        struct case_group *group = groups->thorough[index];
        failed = fails_in_group(subject, group, score_patiently(subject, group, candidate->mutant));
    }
    return failed;
}

/* A few tests are easily passed by a special case for each that failed, or by cutting off the code
 * that gets it wrong. So there must be fewer such changes than tests that they mend. */
static bool merely_fits_tests(const struct subject *subject, const struct candidate *candidate,
                              const struct revision *revision)
{
    bool cuts_code_off = !candidate->standalone && candidate->score.reached < subject->base.reached;
    int guesses = revision->guesses > 0 ? revision->guesses : cuts_code_off;
    return subject->groups.has_few_cases && guesses > 0 &&
           guesses >= subject->groups.broad->was_wrong;
}

void confirm_candidate(struct subject *subject, struct candidates *candidates,
                       struct candidate *candidate)
{
    struct revision revision = {0};
    const struct case_group *counterexample = NULL;
    subject->stage = STAGE_CONFIRMING;
    if (subject_revise(subject, candidate->mutant, &revision) &&
        !merely_fits_tests(subject, candidate, &revision)) {
        counterexample = candidate->standalone ? NULL : fails_in_schemata(subject, candidate);
        if (!counterexample && subject_goes_on(subject)) {
            counterexample = fails_compiled(subject, candidate, &revision.text);
            candidate->nearly_fix = !candidate->standalone && !counterexample &&
                                    candidate->cases_passed == 0 && !subject_goes_on(subject);
            candidate->mends_failure |= candidate->nearly_fix;
        }
    }
    revision_release(&revision);
    if (candidate->cases_passed > 0 || !subject_goes_on(subject)) {
        return;
    }
    if (candidate->standalone) {
        candidate->fails_on = counterexample;
    } else if (counterexample) {
        candidates_filter(subject, candidates, counterexample);
    }
    candidate->dismissed = !candidate->fails_on;
}
