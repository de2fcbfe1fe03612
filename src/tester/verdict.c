/* From a built program to its verdict and its warnings. */
#include "tester/assess.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "tester/checked.h"
#include "tester/clues/unset.h"
#include "tester/marks.h"
#include "tester/running.h"

#include <stdlib.h>

/* The share of its time limit after which the unoptimised program is taken to hang too. */
static const double HANG_SHARE = 0.2;

static void add_first_error(struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    suspects_add(&assessment->location.suspects,
                 count_errors(source, buffer_text(&source->messages)).first_line, EVIDENCE_COMPILER,
                 "%s", tr("The compiler's first error is here."));
}

static void set_limits(struct assessment *assessment)
{
    struct running running = running_of(assessment, assessment->build.ordinary);
    assessment->time_limit = running_program(&running).time_limit;
    assessment->memory_bytes = running_memory(&running);
}

static bool hangs_unoptimised(struct assessment *assessment, const struct buffer *input)
{
    struct running plain = running_of(assessment, BUILD_PLAIN);
    struct run run = {0};
    bool hangs = ensure_build(assessment, BUILD_PLAIN) &&
                 run_build(&plain, input, HANG_SHARE * running_program(&plain).time_limit, &run) &&
                 run.end == RUN_OUT_OF_TIME;
    run_release(&run);
    return hangs;
}

/* Shrinking is slow for a hang, and where each run starts slowly. The verdict is told before it,
 * unless it may yet be taken back. */
static void tell_early(void *context, enum verdict verdict)
{
    const struct running *running = context;
    struct assessment *assessment = running->assessment;
    bool tells = !is_native_source(assessment)
                     ? (verdict == VERDICT_TLE || assessment->build.runtime != RUNTIME_NATIVE) &&
                           !(verdict == VERDICT_RE && assessment->build.may_rebuild)
                     : verdict == VERDICT_TLE && hangs_unoptimised(assessment, running->last_input);
    if (tells) {
        assessment->early_verdict = verdict;
        assessment->on_early_verdict(assessment->context);
    }
}

static void examine_build(struct assessment *assessment, enum build_kind kind,
                          struct findings *findings)
{
    const struct exam *exam = assessment->exam;
    struct running running = running_of(assessment, kind);
    struct tested_program tested = running_program(&running);
    struct buffer last_input = {0};
    if (assessment->on_early_verdict && kind == assessment->build.ordinary) {
        running.last_input = &last_input;
        tested.on_failure = tell_early;
    }
    if (assessment->status == THINICE_OK) {
        assessment->status = examine(&tested, exam->plan, exam->given,
                                     exam->every_file ? 0 : exam->given_count, findings);
    }
    buffer_release(&last_input);
}

/* ---- Undefined behaviour --------------------------------------------------------------------- */

static void warn_of_undefined_behaviour(struct assessment *assessment, const struct trial *failure)
{
    struct weakness *weakness = &assessment->findings.weaknesses[WARNING_UNDEFINED_BEHAVIOUR];
    const struct suspects *suspects = &assessment->location.suspects;
    weakness->found = true;
    buffer_add(&weakness->input, buffer_text(&failure->input), failure->input.size);
    if (suspects->count > 0) {
        buffer_printf(&weakness->detail, tr("See line %d."), suspects->items[0].line);
    }
}

/* Whether the failure may be the optimiser's doing. Code with undefined behaviour, such as a read
 * just past an array, often works as its author meant on a judge that does not optimise. */
static bool may_pass_unoptimised(struct assessment *assessment)
{
    const struct findings *findings = &assessment->findings;
    enum mistake mistake = explanation_best(&findings->explanation);
    if (!is_native_source(assessment) || assessment->build.ordinary != BUILD_OPTIMISED ||
        findings->verdict == VERDICT_AC || findings->verdict == VERDICT_MLE ||
        findings->explanation.copies > 1 || assessment->early_verdict != VERDICT_AC ||
        (mistake != MISTAKE_NONE && mistake != MISTAKE_STALE_STATE &&
         mistake != MISTAKE_OUTSIDE_BOARD && mistake != MISTAKE_EXTRA_OUTPUT) ||
        !ensure_build(assessment, BUILD_PLAIN)) {
        return false;
    }
    struct running plain = running_of(assessment, BUILD_PLAIN);
    struct trial trial = {0};
    enum run_end fault = running_try(&plain, trial_batch(&findings->failure),
                                     findings->verdict == VERDICT_TLE ? HANG_SHARE : 1, &trial);
    trial_release(&trial);
    return fault == RUN_OK && assessment->status == THINICE_OK;
}

/* Keeps the first findings unless the unoptimised program passes everything. */
static void examine_unoptimised(struct assessment *assessment)
{
    struct findings other = {0};
    examine_build(assessment, BUILD_PLAIN, &other);
    if (other.verdict == VERDICT_AC && assessment->status == THINICE_OK) {
        struct findings first = assessment->findings;
        assessment->findings = other;
        other = first;
        assessment->build.ordinary = BUILD_PLAIN;
        find_undefined_behaviour(assessment, &first.failure, true);
        warn_of_undefined_behaviour(assessment, &first.failure);
    }
    findings_release(&other);
}

/* A program that can fall off the end of a function was never run optimised. */
static void try_optimised(struct assessment *assessment)
{
    static const size_t COUNTS[] = {1, PLAN_FILE_CASES};
    static const double SHARE = 0.5;
    struct running optimised = running_of(assessment, BUILD_OPTIMISED);
    struct trial trial = {0};
    for (size_t index = 0; index < COUNT_OF(COUNTS) && trial.fault == RUN_OK; index++) {
        running_try(&optimised, batch_slice(plan_probes(assessment->exam->plan), 0, COUNTS[index]),
                    SHARE, &trial);
    }
    if (trial.fault != RUN_OK) {
        const char *messages = buffer_text(&assessment->build.source.messages);
        suspects_add(&assessment->location.suspects,
                     next_missing_return(&assessment->build.source, &messages), EVIDENCE_COMPILER,
                     "%s", tr("The function can end here without its `return`."));
        warn_of_undefined_behaviour(assessment, &trial);
    }
    trial_release(&trial);
}

/* ---- The verdict ----------------------------------------------------------------------------- */

static void examine_leniently(struct assessment *assessment)
{
    findings_release(&assessment->findings);
    examine_build(assessment, assessment->build.ordinary, &assessment->findings);
    if (assessment->status == THINICE_OK && may_pass_unoptimised(assessment)) {
        examine_unoptimised(assessment);
    } else if (assessment->findings.verdict == VERDICT_AC && assessment->build.can_fall_off) {
        try_optimised(assessment);
    }
}

/* The plan may hold the very cases that the given files were made from. */
static void withhold_secrets(struct assessment *assessment)
{
    struct findings *findings = &assessment->findings;
    if (reveals_given_file(assessment->exam, trial_batch(&findings->failure))) {
        assessment->withheld = true;
        buffer_clear(&findings->explanation.cause);
    }
    for (int warning = 0; warning < WARNING_COUNT; warning++) {
        buffer_clear(&findings->weaknesses[warning].input);
    }
}

static void add_remarks(struct assessment *assessment)
{
    struct build *build = &assessment->build;
    struct findings *findings = &assessment->findings;
    if (build->source.repairs.size > 0 && findings->verdict != VERDICT_CE) {
        struct weakness *weakness = &findings->weaknesses[WARNING_REPAIRED_SOURCE];
        weakness->found = true;
        buffer_add_text(&weakness->detail, buffer_text(&build->source.repairs));
    }
    struct weakness *pause = &findings->weaknesses[WARNING_SYSTEM_PAUSE];
    pause->found = build->pause_line || assessment->has_paused;
    if (build->pause_line) {
        buffer_printf(&pause->detail, tr("See line %d."), build->pause_line);
    }
    if (assessment_verdict(assessment) == VERDICT_AC && assessment->first_exit_code != 0) {
        source_add_note(&build->source,
                        tr("It exits with code %d, which some judges call a runtime error; end "
                           "`int main` with `return 0`."),
                        assessment->first_exit_code);
    }
}

void assess_verdict(struct assessment *assessment)
{
    const struct exam *exam = assessment->exam;
    if (assessment->build.commands[assessment->build.ordinary].count == 0) {
        assessment->findings.verdict = VERDICT_CE;
        add_first_error(assessment);
        return;
    }
    if (exam->every_file) {
        mark_files(assessment);
    }
    if (!exam->every_file || assessment->files_passed < exam->given_count) {
        examine_leniently(assessment);
    }
    struct findings *findings = &assessment->findings;
    if (findings->verdict == VERDICT_RE &&
        build_again(&assessment->build, buffer_text(&findings->failure.run.errors))) {
        findings_release(findings);
        free(assessment->marks);
        assessment->marks = NULL;
        assessment->files_passed = 0;
        assess_verdict(assessment);
        return;
    }
    if (exam->every_file) {
        withhold_secrets(assessment);
    }
    set_limits(assessment);
    add_remarks(assessment);
}
