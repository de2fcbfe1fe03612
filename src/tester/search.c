/* Starts the search for the faulty line, and names the mistakes that it saw. */
#include "tester/assess.h"

#include "messages/messages.h"
#include "tester/running.h"

#include <stdlib.h>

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
    const struct exam *exam = assessment->exam;
    struct run_limits limits = exam->task->limits;
    limits.same_time_for_all = exam->time_limit > 0;
    limits.seconds = limits.same_time_for_all ? exam->time_limit : limits.seconds;
    struct judged_run failure = {.end = findings->failure.fault,
                                 .comparison.answers = findings->failure.lines};
    cases_add_boards(&failure.cases, trial_batch(&findings->failure));
    struct test_file *given = calloc(exam->given_count + 1, sizeof *given);
    bool failed = !given || failure.cases.failed;
    for (size_t index = 0; given && index < exam->given_count; index++) {
        cases_add_boards(&given[index].cases, exam->given[index].batch);
        failed |= given[index].cases.failed;
    }
    const struct locate_request request = {
        exam->task,        runner_for(&assessment->build, assessment->build.ordinary, limits),
        &failure,          given,
        exam->given_count, seconds};
    assessment->status = failed ? THINICE_ERROR_MEMORY : locate(&request, &assessment->location);
    assessment->searched = true;
    for (size_t index = 0; given && index < exam->given_count; index++) {
        cases_release(&given[index].cases);
    }
    free(given);
    judged_run_release(&failure);

    const struct sightings *seen = &assessment->location.seen;
    bool fixed = assessment->location.fixed;
    name_mistake(assessment,
                 fixed ? seen->fix_tests_bounds || (seen->fix_moves_statement && seen->left_grid)
                       : seen->left_grid,
                 MISTAKE_OUTSIDE_BOARD);
    name_mistake(assessment,
                 fixed ? seen->fix_marks_cell
                       : seen->recursed_unmarked && exam->task->constants.moves_are_in_input,
                 MISTAKE_NEVER_MARKS);
    name_mistake(assessment, seen->printed_extra, MISTAKE_EXTRA_OUTPUT);
    name_mistake(assessment, seen->fix_skips_line_end, MISTAKE_NEWLINE_AS_CELL);
}
