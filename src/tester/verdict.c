/* A judge of today optimises, so the optimised build gives the verdict. C and C++ that fail are run
 * without optimisation too: if the failure then goes, its cause is undefined behaviour. */
#include "tester/verdict.h"

#include "messages/messages.h"
#include "run/languages/languages.h"

#include "tester/case_loop.h"
#include "tester/explainer.h"
#include "tester/layouts.h"
#include "tester/shrink.h"
#include "tester/unset_trials.h"

#include <stdlib.h>

/* The share of its time limit after which the unoptimised program is taken to hang too. */
static const double HANG_SHARE = 0.2;

/* A file that takes this share of the limit is slow, though it passes. */
static const double SLOW_SHARE = 0.2;

static const struct advice REPAIRED_SOURCE = {
    "repaired-source", TR_LATER("compiled only after a repair, made in a copy"),
    TR_LATER("Make the same change before you submit it.")};

static const struct advice SYSTEM_PAUSE = {
    "system-pause", TR_LATER("calls system(\"pause\")"),
    TR_LATER("Judges can reject that call. Remove it before you submit.")};

struct verdict_request {
    struct build *build;
    const struct test_set *tests;
    early_listener *hear;
    void *context;
};

void findings_release(struct findings *findings)
{
    free(findings->marks.files);
    judge_release(&findings->judge);
    explanation_release(&findings->explanation);
    buffer_release(&findings->notes);
    *findings = (struct findings){0};
}

/* ---- One build ------------------------------------------------------------------------------- */

static void let_task_warn(struct judge *judge)
{
    if (judge->task->explainer) {
        judge->task->explainer->warn(judge);
    }
}

/* Starts the findings' judge anew on this build, and runs the files whose failure may be shown.
 * Returns whether they all pass. */
static bool passes_open_files(const struct verdict_request *request, enum build_kind kind,
                              struct findings *findings)
{
    const struct test_set *tests = request->tests;
    struct judge *judge = &findings->judge;
    judge_release(judge);
    *judge = judge_for(tests, request->build, kind);
    request->build->ordinary = kind;
    if (tests->given_count == 0 || tests->every_file) {
        bool passes = judge_task(judge);
        findings->failed_file = judge->failed_file;
        /* Where the task lays out no files, any blank in an input may mean something. */
        if (passes && !tests->every_file && tests->task->join) {
            try_loose_layouts(judge);
        }
        if (passes && !tests->every_file) {
            let_task_warn(judge);
        }
        return passes;
    }
    for (size_t index = 0; index < tests->given_count; index++) {
        if (!judge_file(judge, &tests->given[index])) {
            findings->failed_file = judge->failed_file = tests->given[index].name;
            return false;
        }
        try_file_as_saved(judge, &tests->given[index]);
    }
    /* The user asked about these files alone, so we look further only if one of them was slow. */
    if (judge->slowest > SLOW_SHARE * judge->runner.time_limit) {
        let_task_warn(judge);
    }
    return true;
}

/* Shrinking is slow for a hang, and where each run starts slowly, so then the verdict is told
 * before it. */
static void tell_early(const struct verdict_request *request, const struct judge *judge)
{
    enum run_end end = judge->failure.end;
    bool may_change = end == RUN_CRASHED && request->build->may_rebuild;
    if (request->hear && judge->status == THINICE_OK && !may_change &&
        (end == RUN_OUT_OF_TIME || judge->runner.slow_start)) {
        request->hear(request->context, verdict_of(end));
    }
}

static void shrink_unexplained(struct judge *judge)
{
    isolate_failure(judge);
    shrink_failure(judge, NULL, NULL);
}

static void explain(const struct verdict_request *request, struct findings *findings)
{
    const struct explainer *explainer = findings->judge.task->explainer;
    tell_early(request, &findings->judge);
    if (explainer) {
        explainer->explain(&findings->judge, &findings->explanation);
    } else {
        shrink_unexplained(&findings->judge);
    }
}

/* ---- Without optimisation -------------------------------------------------------------------- */

/* Whether the plain build passes these cases, on which the optimised one ended so, and then every
 * file. A few given files alone might be passed by luck. */
static bool passes_unoptimised(const struct verdict_request *request, struct cases cases,
                               enum run_end end, thinice_status *status)
{
    const struct test_set *tests = request->tests;
    struct judge plain = judge_for(tests, request->build, BUILD_PLAIN);
    plain.status = *status;
    double seconds = plain.runner.time_limit * (end == RUN_OUT_OF_TIME ? HANG_SHARE : 1);
    bool passes = end != RUN_OUT_OF_MEMORY && is_native_build(request->build) &&
                  ensure_build(request->build, BUILD_PLAIN) &&
                  judge_try(&plain, cases, seconds) == RUN_OK;
    for (size_t index = 0; passes && index < tests->given_count; index++) {
        passes = judge_file(&plain, &tests->given[index]);
    }
    passes = passes && judge_task(&plain);
    *status = plain.status;
    judge_release(&plain);
    return passes && *status == THINICE_OK;
}

/* ---- The verdict ----------------------------------------------------------------------------- */

static void examine_optimised(const struct verdict_request *request, struct findings *findings)
{
    struct judge *judge = &findings->judge;
    const struct explanation *explanation = &findings->explanation;
    if (passes_open_files(request, BUILD_OPTIMISED, findings)) {
        return;
    }
    explain(request, findings);
    /* Another build takes time, which we save where the cause is already clear. */
    findings->only_optimised =
        !explanation_suffices(explanation) && explanation->copies <= 1 &&
        passes_unoptimised(request, judge->failure.cases, judge->failure.end, &judge->status);
    if (findings->only_optimised) {
        explanation_release(&findings->explanation); /* it described the optimiser's doing */
    }
}

/* Optimised C++ does anything at all where a function ends without its `return`, which would hide
 * any other fault. So the plain build is examined first. */
static void examine_plain_first(const struct verdict_request *request, struct findings *findings)
{
    struct judge *judge = &findings->judge;
    if (!passes_open_files(request, BUILD_PLAIN, findings)) {
        buffer_printf(&findings->notes, "%s\n",
                      tr("A function can end without its `return`, which crashes optimised C++, "
                         "so it was built without optimisation."));
        explain(request, findings);
    } else if (judge->status == THINICE_OK &&
               !passes_open_files(request, BUILD_OPTIMISED, findings)) {
        shrink_unexplained(judge);
        findings->only_optimised = true;
    }
}

static void examine(const struct verdict_request *request, struct findings *findings)
{
    if (request->build->can_fall_off && ensure_build(request->build, BUILD_PLAIN)) {
        examine_plain_first(request, findings);
    } else {
        examine_optimised(request, findings);
    }
    struct judge *judge = &findings->judge;
    if (judge->status == THINICE_OK && judge->failure.cases.count > 0 &&
        !findings->only_optimised && findings->explanation.mistake_count == 0) {
        explain_case_loop(judge, &findings->explanation);
    }
    findings->verdict = verdict_of(judge->failure.end);
}

/* The marks come from the secret files, and all that is shown from the task's own. */
static void mark_and_examine(const struct verdict_request *request, struct findings *findings)
{
    const struct test_set *tests = request->tests;
    struct judge *judge = &findings->judge;
    *judge = judge_for(tests, request->build, BUILD_OPTIMISED);
    findings->marks = mark_files(judge, tests);
    size_t failed = findings->marks.first_failed;
    if (judge->status != THINICE_OK || failed == tests->given_count) {
        return;
    }
    enum run_end end = findings->marks.files[failed].end;
    examine(request, findings);
    findings->verdict = verdict_of(end);
    if (judge->failure.cases.count == 0) {
        findings->only_optimised =
            passes_unoptimised(request, tests->given[failed].cases, end, &judge->status);
    }
    /* The task's own files may hold the very cases that the secret ones were made from. */
    findings->withheld = reveals_given_file(tests, judge->failure.cases);
    if (findings->withheld) {
        buffer_clear(&findings->explanation.cause);
    }
    for (size_t index = 0; index < judge->warnings.count; index++) {
        buffer_clear(&judge->warnings.items[index].input);
    }
}

static void add_remarks(const struct build *build, struct findings *findings)
{
    struct judge *judge = &findings->judge;
    if (build->source.repairs.size > 0) {
        buffer_add_buffer(&warnings_add(&judge->warnings, &REPAIRED_SOURCE, NULL)->detail,
                          &build->source.repairs);
    }
    if (build->pause_line || judge->paused) {
        struct weak_point *pause = warnings_add(&judge->warnings, &SYSTEM_PAUSE, NULL);
        pause->line = build->pause_line;
        if (pause->line) {
            buffer_printf(&pause->detail, tr("See line %d."), pause->line);
        }
    }
    if (findings->verdict == VERDICT_AC && judge->first_exit_code != 0) {
        buffer_printf(&findings->notes,
                      tr("It exits with code %d, which some judges call a runtime error; end "
                         "`int main` with `return 0`."),
                      judge->first_exit_code);
        buffer_add_char(&findings->notes, '\n');
    }
}

static bool ran_out_of_memory(const struct findings *findings)
{
    const struct warnings *warnings = &findings->judge.warnings;
    bool failed = findings->notes.failed || explanation_failed(&findings->explanation);
    for (size_t index = 0; index < warnings->count; index++) {
        failed |= warnings->items[index].detail.failed || warnings->items[index].input.failed;
    }
    return failed;
}

/* A crash may show that the source needs another tool, and it may show on a secret file alone. */
static bool builds_again(struct build *build, const struct test_set *tests,
                         struct findings *findings)
{
    struct judge *judge = &findings->judge;
    const struct run *crash = &judge->failure.run;
    if (tests->every_file && build->may_rebuild && judge->failure.end != RUN_CRASHED) {
        judge_try(judge, tests->given[findings->marks.first_failed].cases,
                  judge->runner.time_limit);
        crash = &judge->latest.run;
    }
    return build_again(build, buffer_text(&crash->errors));
}

thinice_status find_verdict(struct build *build, const struct test_set *tests, early_listener *hear,
                            void *context, struct findings *findings)
{
    const struct verdict_request request = {build, tests, hear, context};
    if (build->commands[BUILD_OPTIMISED].count == 0) {
        findings->verdict = VERDICT_CE;
        return THINICE_OK;
    }
    if (tests->every_file) {
        mark_and_examine(&request, findings);
    } else {
        examine(&request, findings);
    }
    if (findings->verdict == VERDICT_RE && builds_again(build, tests, findings)) {
        findings_release(findings);
        return find_verdict(build, tests, hear, context, findings);
    }
    if (findings->verdict == VERDICT_AC && findings->judge.status == THINICE_OK) {
        warn_of_unset_value(tests, &findings->judge);
    }
    add_remarks(build, findings);
    return ran_out_of_memory(findings) ? THINICE_ERROR_MEMORY : findings->judge.status;
}
