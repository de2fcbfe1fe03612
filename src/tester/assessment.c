#include "tester/assessment.h"

#include "tester/optimised_fix.h"

struct listening {
    struct assessment *assessment;
    step_listener *hear;
    void *context;
};

static void pass_on_early_verdict(void *context, enum verdict verdict)
{
    const struct listening *listening = context;
    listening->assessment->early_verdict = verdict;
    listening->hear(listening->context, listening->assessment, STEP_EARLY_VERDICT);
}

/* The search runs its mutants unoptimised, where a failure of the optimised build does not show. */
static bool can_search(const struct assessment *assessment)
{
    return assessment_failure(assessment)->cases.count > 0 &&
           !assessment->findings.only_optimised &&
           assessment->build.source.language != LANGUAGE_COMMAND;
}

/* A secret input must not show through the steps. */
static bool can_trace(const struct assessment *assessment)
{
    enum verdict verdict = verdict_of(assessment_failure(assessment)->end);
    return can_search(assessment) && !assessment->findings.withheld &&
           (verdict == VERDICT_WA || verdict == VERDICT_RE);
}

static void add_suspects(struct suspects *suspects, const struct suspects *added)
{
    for (size_t index = 0; index < added->count; index++) {
        const struct suspect *suspect = &added->items[index];
        suspects_add(suspects, suspect->line, suspect->evidence, "%s", buffer_text(&suspect->text));
    }
}

/* The trace's lines are added last, so that they take no room from those that the search finds. */
static void rank_suspects(struct assessment *assessment)
{
    suspects_release(&assessment->suspects);
    add_suspects(&assessment->suspects, assessment->searched ? &assessment->location.suspects
                                                             : &assessment->clues.suspects);
    if (!assessment->clues.ignores_input) {
        add_suspects(&assessment->suspects, &assessment->trace.suspects);
    }
    /* The cause of a crash comes before the place where it showed. */
    struct suspect *items = assessment->suspects.items;
    if (assessment->trace.explains_crash && assessment->suspects.count > 1 &&
        items[0].evidence > EVIDENCE_OUTPUT &&
        items[1].line == assessment->trace.suspects.items[0].line) {
        struct suspect symptom = items[0];
        items[0] = items[1];
        items[1] = symptom;
    }
}

static thinice_status search(const struct assessment *assessment, double seconds,
                             struct location *location)
{
    const struct test_set *tests = assessment->tests;
    add_suspects(&location->suspects, &assessment->clues.suspects);
    const struct locate_request request = {.task = lenient_task(tests->task),
                                           .runner = assessment->findings.judge.runner,
                                           .failure = assessment_failure(assessment),
                                           .given = tests->given,
                                           .given_count = tests->given_count,
                                           .traced = &assessment->trace.suspects,
                                           .seconds = seconds};
    thinice_status status = locate(&request, location);
    if (location->answers_fixed && request.runner.kind == BUILD_PLAIN) {
        withdraw_unless_optimisable(request.runner.build, tests, location);
    }
    return status;
}

void assess(struct assessment *assessment, double search_seconds, step_listener *hear,
            void *context)
{
    struct build *build = &assessment->build;
    struct listening listening = {assessment, hear, context};
    early_listener *hear_early = assessment->wants_early_verdict ? pass_on_early_verdict : NULL;
    assessment->status =
        find_verdict(build, assessment->tests, hear_early, &listening, &assessment->findings);
    assessment->has_verdict = assessment->status == THINICE_OK;
    if (assessment->has_verdict) {
        hear(context, assessment, STEP_VERDICT);
        assessment->status =
            find_clues(build, assessment->tests, &assessment->findings, &assessment->clues);
        if (assessment->status == THINICE_OK && can_trace(assessment)) {
            assessment->status = trace_failure(&assessment->findings.judge, assessment->wants_run,
                                               &assessment->trace);
        }
        rank_suspects(assessment);
        hear(context, assessment, STEP_CLUES);
    }
    if (assessment->status == THINICE_OK && search_seconds > 0 && can_search(assessment)) {
        assessment->status = search(assessment, search_seconds, &assessment->location);
        assessment->searched = true;
        rank_suspects(assessment);
    }
    hear(context, assessment, STEP_DONE);
}

void assessment_release(struct assessment *assessment)
{
    build_release(&assessment->build);
    findings_release(&assessment->findings);
    suspects_release(&assessment->clues.suspects);
    trace_release(&assessment->trace);
    suspects_release(&assessment->suspects);
    location_release(&assessment->location);
}
