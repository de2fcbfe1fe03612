/* Lends the program's builds and runs to the search for the faulty line. */
#include "tester/assess.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "tester/running.h"

static enum build_kind kind_of(enum host_build build)
{
    return build == HOST_SWITCHED ? BUILD_SCHEMATA : BUILD_CANDIDATE;
}

static bool build_for_search(void *context, enum host_build kind, const struct buffer *text,
                             double seconds, struct buffer *messages)
{
    struct assessment *assessment = context;
    return build_text(&assessment->build, kind_of(kind), text, seconds, messages);
}

static bool run_for_search(void *context, enum host_build kind, const struct buffer *input,
                           double seconds, struct run *run)
{
    struct running running = running_of(context, kind_of(kind));
    return run_build(&running, input, seconds, run);
}

static double read_clock(void *context)
{
    const struct host *host = ((struct assessment *)context)->build.host;
    return host->clock(host->context);
}

static bool show_progress(void *context, enum locate_stage stage, size_t edits_tried)
{
    static const enum stage STAGES[] = {[LOCATE_BUILDING] = STAGE_PREPARING,
                                        [LOCATE_TRYING] = STAGE_SEARCHING,
                                        [LOCATE_CONFIRMING] = STAGE_CONFIRMING};
    const struct host *host = ((struct assessment *)context)->build.host;
    return host->progress(host->context, STAGES[stage], edits_tried);
}

static void name_mistake(struct assessment *assessment, bool shown, enum mistake mistake)
{
    struct explanation *explanation = &assessment->findings.explanation;
    if (shown && !explanation_names(explanation, mistake)) {
        bool explains_best = explanation_best(explanation) == MISTAKE_STALE_STATE;
        assessment->named_by_search |= UINT64_C(1) << mistake;
        explanation_add(explanation, mistake, explains_best ? RANK_FIRST : RANK_LAST, "%s",
                        tr("as a trace of the failing run shows"));
    }
}

void assess_search(struct assessment *assessment, double seconds)
{
    const struct source *source = &assessment->build.source;
    const struct findings *findings = &assessment->findings;
    if (assessment->status != THINICE_OK || findings->failure.count == 0 || seconds <= 0 ||
        source->language == LANGUAGE_COMMAND) {
        return;
    }
    struct running running = running_of(assessment, assessment->build.ordinary);
    const struct tested_program tested = running_program(&running);
    const struct locate_request request = {.language = assessment->build.compiled_as,
                                           .original = &source->text,
                                           .source = &source->text,
                                           .failure = &findings->failure,
                                           .plan = assessment->exam->plan,
                                           .given = assessment->exam->given,
                                           .given_count = assessment->exam->given_count,
                                           .tested = &tested,
                                           .seconds = seconds};
    const struct locate_host host = {assessment, build_for_search, run_for_search, read_clock,
                                     show_progress};
    struct location *location = &assessment->location;
    assessment->status = locate(&request, &host, location);
    assessment->searched = true;
    name_mistake(assessment, location->outside_board, MISTAKE_OUTSIDE_BOARD);
    name_mistake(assessment, location->never_marks, MISTAKE_NEVER_MARKS);
    name_mistake(assessment, location->extra_output, MISTAKE_EXTRA_OUTPUT);
    name_mistake(assessment, location->newline_as_cell, MISTAKE_NEWLINE_AS_CELL);
}
