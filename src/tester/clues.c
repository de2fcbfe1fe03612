/* The evidence that needs no search for edits. */
#include "tester/assess.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "tester/checked.h"
#include "tester/clues/file_use.h"
#include "tester/running.h"

/* Whether the program does the same on the failing input as on one with more cases, and so cannot
 * be reading either. */
static bool ignores_input(struct assessment *assessment)
{
    static const double SHARE = 0.25;
    const struct trial *failure = &assessment->findings.failure;
    struct running running = running_of(assessment, assessment->build.ordinary);
    struct batch probes = plan_probes(assessment->exam->plan);
    struct trial other = {0};
    running_try(&running, batch_slice(probes, 0, failure->count % PLAN_FILE_CASES + 2), SHARE,
                &other);
    bool ignores = other.fault == failure->fault && assessment->status == THINICE_OK &&
                   (other.fault == RUN_FLOODED || other.fault == RUN_OUT_OF_TIME ||
                    same_output(failure, &other));
    trial_release(&other);
    return ignores;
}

/* A traceback tells whether it was the file that the program died of. */
static bool died_of_something_else(const struct assessment *assessment, int line)
{
    const struct suspects *suspects = &assessment->location.suspects;
    return suspects->count > 0 && !suspects_find(suspects, line) &&
           !mentions(buffer_text(&assessment->findings.failure.run.errors),
                     "FileNotFound|NoSuchFile|No such file|NullPointer");
}

static bool find_file_use(struct assessment *assessment)
{
    struct file_uses uses = find_file_uses(&assessment->build.source);
    struct suspects *suspects = &assessment->location.suspects;
    struct explanation *explanation = &assessment->findings.explanation;
    bool silent = assessment->findings.failure.lines == 0;
    if ((!uses.reading && !(uses.writing && silent)) ||
        died_of_something_else(assessment, uses.reading) || !ignores_input(assessment)) {
        return false;
    }
    suspects_release(suspects);
    explanation_release(explanation); /* what it seemed to do with our input was an illusion */
    if (uses.reading) {
        explanation_add(explanation, MISTAKE_READS_A_FILE, RANK_FIRST,
                        tr("as it opens one on line %d and ignores what we give it"), uses.reading);
    }
    suspects_add(suspects, uses.reading, EVIDENCE_INPUT, "%s",
                 tr("It opens a file here, but a judge gives the input on standard input."));
    suspects_add(
        suspects, silent ? uses.writing : 0, EVIDENCE_OUTPUT, "%s",
        tr("It writes to a file here, but a judge reads the answers from standard output."));
    return true;
}

/* Of all warnings, only a scanf that is given no address is sure to bear on a crash. */
static void find_bad_scanf(struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    const char *messages = buffer_text(&source->messages);
    for (struct diagnostic warning; next_diagnostic(source, &messages, &warning);) {
        if (mentions(warning.text, "*', but argument|*' but the argument") &&
            mentions(warning.text, "has type 'int' |has type 'char' ")) {
            suspects_add(&assessment->location.suspects, warning.line, EVIDENCE_COMPILER,
                         tr("The compiler warns: %s"), warning.text);
        }
    }
}

/* A mistake that accounts for the answers leaves nothing for a stray access to explain. */
static bool is_accounted_for(const struct findings *findings)
{
    enum mistake mistake = explanation_best(&findings->explanation);
    return findings->verdict != VERDICT_RE && mistake != MISTAKE_NONE &&
           mistake != MISTAKE_STALE_STATE && mistake != MISTAKE_OUTSIDE_BOARD;
}

void assess_clues(struct assessment *assessment)
{
    struct findings *findings = &assessment->findings;
    struct suspects *suspects = &assessment->location.suspects;
    const struct source *source = &assessment->build.source;
    if (assessment->status != THINICE_OK || findings->failure.count == 0) {
        return;
    }
    bool crashed = findings->verdict == VERDICT_RE;
    bool outside =
        crashed && read_crash(source, buffer_text(&findings->failure.run.errors), suspects);
    if (find_file_use(assessment)) {
        return;
    }
    if (is_native_source(assessment) && !is_accounted_for(findings)) {
        outside = find_undefined_behaviour(assessment, &findings->failure, false);
    }
    if (crashed && suspects->count == 0) {
        find_bad_scanf(assessment);
    }
    if (outside && !explanation_names(&findings->explanation, MISTAKE_ROWS_COLUMNS_SWAPPED)) {
        explanation_add(&findings->explanation, MISTAKE_OUTSIDE_BOARD, RANK_FIRST,
                        tr("as line %d uses index -1"), assessment_line(assessment));
    }
}
