#include "tester/clues.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "tester/checked.h"
#include "tester/clues/file_use.h"
#include "tester/clues/unset.h"

/* Whether the program does the same on the failing input as on another, and so cannot be reading
 * either. */
static bool ignores_input(const struct judge *first, thinice_status *status)
{
    static const double SHARE = 0.25; /* of the time limit, as a hang need not be waited out */
    const struct judged_run *failure = &first->failure;
    const struct task *task = first->task;
    struct judge judge = {.task = task, .runner = first->runner};
    enum run_end end =
        judge_try(&judge, first_samples(task, failure->cases.count % task->cases_in_a_file + 2),
                  SHARE * judge.runner.time_limit);
    bool differs = strcmp(buffer_text(&failure->input), buffer_text(&judge.latest.input)) != 0;
    bool ignores =
        differs && end == failure->end && judge.status == THINICE_OK &&
        (end == RUN_FLOODED || end == RUN_OUT_OF_TIME || same_output(failure, &judge.latest));
    *status = judge.status;
    judge_release(&judge);
    return ignores;
}

/* A traceback tells whether it was the file that the program died of. */
static bool died_of_something_else(const struct run *run, const struct suspects *suspects, int line)
{
    return suspects->count > 0 && !suspects_find(suspects, line) &&
           !mentions(buffer_text(&run->errors), "FileNotFound|NoSuchFile|No such file|NullPointer");
}

static thinice_status find_file_use(const struct source *source, const struct judge *judge,
                                    struct clues *clues)
{
    struct file_uses uses = find_file_uses(source);
    struct suspects *suspects = &clues->suspects;
    bool silent = judge->failure.comparison.answers == 0;
    thinice_status status = THINICE_OK;
    if ((!uses.reading && !(uses.writing && silent)) ||
        died_of_something_else(&judge->failure.run, suspects, uses.reading) ||
        !ignores_input(judge, &status)) {
        return status;
    }
    suspects_release(suspects);
    *clues = (struct clues){.ignores_input = true, .reading_line = uses.reading};
    suspects_add(suspects, uses.reading, EVIDENCE_INPUT, "%s",
                 tr("It opens a file here, but a judge gives the input on standard input."));
    suspects_add(
        suspects, silent ? uses.writing : 0, EVIDENCE_OUTPUT, "%s",
        tr("It writes to a file here, but a judge reads the answers from standard output."));
    return THINICE_OK;
}

/* Of all warnings, only a scanf that is given no address is sure to bear on a crash. */
static void find_bad_scanf(const struct source *source, struct suspects *suspects)
{
    const char *messages = buffer_text(&source->messages);
    for (struct diagnostic warning; next_diagnostic(source, &messages, &warning);) {
        if (mentions(warning.text, "*', but argument|*' but the argument") &&
            mentions(warning.text, "has type 'int' |has type 'char' ")) {
            suspects_add(suspects, warning.line, EVIDENCE_COMPILER, tr("The compiler warns: %s"),
                         warning.text);
        }
    }
}

static void find_missing_returns(const struct source *source, struct suspects *suspects)
{
    const char *messages = buffer_text(&source->messages);
    for (int line; (line = next_missing_return(source, &messages)) > 0;) {
        suspects_add(suspects, line, EVIDENCE_COMPILER, "%s",
                     tr("The function can end here without its `return`."));
    }
}

thinice_status find_clues(struct build *build, const struct test_set *tests,
                          const struct findings *findings, struct clues *clues)
{
    const struct source *source = &build->source;
    const struct judged_run *failure = &findings->judge.failure;
    struct suspects *suspects = &clues->suspects;
    if (findings->verdict == VERDICT_CE) {
        suspects_add(suspects, count_errors(source, buffer_text(&source->messages)).first_line,
                     EVIDENCE_COMPILER, "%s", tr("The compiler's first error is here."));
    } else if (findings->only_optimised && build->can_fall_off) {
        find_missing_returns(source, suspects);
    }
    if (failure->cases.count == 0 || suspects->count > 0) {
        return THINICE_OK;
    }
    bool crashed = failure->end == RUN_CRASHED;
    clues->before_start =
        crashed && read_crash(source, buffer_text(&failure->run.errors), suspects);
    thinice_status status = find_file_use(source, &findings->judge, clues);
    if (status != THINICE_OK || clues->ignores_input) {
        return status;
    }
    if (is_native_build(build) && (crashed || !explanation_suffices(&findings->explanation))) {
        status = find_undefined_behaviour(build, tests, findings, clues);
    }
    if (crashed && suspects->count == 0) {
        find_bad_scanf(source, suspects);
    }
    return status;
}
