#include "tester/clues.h"

#include "messages/messages.h"
#include "problem/matching.h"
#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "tester/checked.h"
#include "tester/clues/file_use.h"
#include "tester/clues/unset.h"

/* Runs the program on an input that calls for another output than it printed. If there is none,
 * the empty input serves if `may_be_empty`. Returns whether it ran. */
static bool try_other_input(struct judge *judge, const struct judged_run *failure,
                            bool may_be_empty)
{
    static const double SHARE = 0.25; /* of the time limit, as a hang need not be waited out */
    const struct task *task = judge->task;
    double seconds = SHARE * judge->runner.time_limit;
    if (task->join) {
        judge_try(judge, first_samples(task, failure->cases.count % task->cases_in_a_file + 2),
                  seconds);
        return true;
    }
    const struct test_file *file;
    for (size_t index = 0; task->file(task, index, &file) == THINICE_OK; index++) {
        if (file->cases.count > 0 && !same_input(file->cases.items, failure->cases.items) &&
            !outputs_match(&(struct output_matching){0}, &failure->run.output,
                           &file->cases.items[0].expected, NULL)) {
            judge_try(judge, file->cases, seconds);
            return true;
        }
    }
    if (may_be_empty) {
        judge_try_text(judge, failure->cases, &(struct buffer){0}, seconds);
    }
    return may_be_empty;
}

/* A program that never ends may meet the limit on time, output or memory first. */
static bool never_ends(const struct run *run)
{
    return run->end != RUN_OK && run->end != RUN_CRASHED;
}

/* Whether the program does the same on the failing input as on another, and so cannot be reading
 * either. Many a program hangs or stays silent on an empty input, so that is evidence only if the
 * file is sure to be opened. */
static bool ignores_input(const struct judge *first, bool surely_opens, thinice_status *status)
{
    const struct judged_run *failure = &first->failure;
    struct judge judge = {.task = lenient_task(first->task), .runner = first->runner};
    const struct run *other = &judge.latest.run;
    bool ignores = try_other_input(&judge, failure, surely_opens) && judge.status == THINICE_OK &&
                   (never_ends(&failure->run)
                        ? never_ends(other)
                        : other->end == failure->run.end && same_output(failure, &judge.latest));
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
        !ignores_input(judge, is_unconditional(source, uses.reading ? uses.reading : uses.writing),
                       &status)) {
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

void find_missing_returns(const struct source *source, struct suspects *suspects)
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
