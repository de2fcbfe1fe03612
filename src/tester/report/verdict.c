/* The first part of a report: the warnings, the verdict, and what happened on which input. */
#include "tester/report/report.h"

#include "messages/messages.h"
#include "source/traceback.h"
#include "tester/explainer.h"
#include "tester/report/outputs.h"
#include "tester/report/pieces.h"
#include "text/write.h"

enum { SHOWN_INPUT_LINES = 55, SHOWN_OUTPUT_LINES = 6, SHOWN_MESSAGE_LINES = 20 };

static void add_lines(struct buffer *out, const struct assessment *assessment,
                      const struct buffer *text, size_t most)
{
    add_foreign_lines(out, &assessment->build.source, buffer_text(text), text->size, most);
}

static void add_assumption(struct buffer *out, const struct assessment *assessment)
{
    if (assessment->origin == TASK_GIVEN || !assessment->tests) {
        return;
    }

    buffer_printf(out,
                  assessment->origin == TASK_FROM_ANSWERS
                      ? tr("Tested as %s, the puzzle whose input it answers.\n\n")
                      : tr("Tested as %s, to judge by its text: it answers neither puzzle.\n\n"),
                  assessment->tests->task->title);
}

static void add_warnings(struct buffer *out, const struct assessment *assessment)
{
    struct buffer text = {0};
    const struct warnings *warnings = &assessment->findings.judge.warnings;
    for (size_t index = 0; index < warnings->count; index++) {
        const struct weak_point *warning = &warnings->items[index];
        buffer_clear(&text);
        add_warning_text(&text, warning);
        buffer_printf(out, tr("Warning (%s): "), warning->advice->id);
        add_foreign_text(out, &assessment->build.source, buffer_text(&text), text.size);
        buffer_add_text(out, "\n\n");
    }
    buffer_release(&text);
}

static const char *coverage(const struct test_set *tests)
{
    if (tests->given_count > 0) {
        return tests->every_file ? "" : tr("Only the cases of --input were tried.\n");
    }
    return tr(tests->task->coverage);
}

static void add_pass(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct findings *findings = &assessment->findings;
    add_verdict_colour(out, VERDICT_AC, verdict_title(VERDICT_AC), colour);
    buffer_printf(out,
                  tr(": %zu case%s in %zu file%s, the slowest in %.2f s of the %g s allowed.\n"),
                  findings->judge.cases_tried, PLURAL(findings->judge.cases_tried),
                  findings->judge.files_tried, PLURAL(findings->judge.files_tried),
                  findings->judge.slowest, assessment->findings.judge.runner.time_limit);
    if (assessment->tests->task->name_files && !findings->marks.files) {
        add_naming_files(out, assessment, tr("It was tried on %s.\n"));
    } else {
        buffer_add_text(out, coverage(assessment->tests));
    }
    if (!assessment->findings.marks.files) {
        buffer_add_text(
            out, tr("That is no promise of acceptance: a judge has its own data and compiler.\n"));
    }
}

static void add_compile_error(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct source *source = &assessment->build.source;
    add_verdict_colour(out, VERDICT_CE, verdict_title(VERDICT_CE), colour);
    buffer_add_text(out, tr(":\n"));
    add_lines(out, assessment, &source->messages, SHOWN_MESSAGE_LINES);
    if (source->repairs.size > 0) {
        buffer_add_text(out, tr("That is after these repairs, made in a copy: "));
        add_foreign_text(out, source, source->repairs.bytes, source->repairs.size);
        buffer_add_char(out, '\n');
    }
}

/* ---- A failure ------------------------------------------------------------------------------- */

static void add_wrong_answer(struct buffer *out, const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    const struct task *task = assessment->tests->task;
    size_t index = failure->comparison.first_wrong;
    const struct test_case *wrong = &failure->cases.items[index];
    struct buffer printed = {0}, right = {0};
    task->explainer->write_printed(failure, &right);
    add_foreign_text(&printed, &assessment->build.source, buffer_text(&right), right.size);
    buffer_clear(&right);
    buffer_add(&right, buffer_text(&wrong->expected), strcspn(buffer_text(&wrong->expected), "\n"));
    if (failure->cases.count > 1) {
        buffer_printf(out, tr("For case %zu you print %s; the answer is %s.\n"), index + 1,
                      buffer_text(&printed), buffer_text(&right));
    } else {
        buffer_printf(out, tr("You print %s; the answer is %s.\n"), buffer_text(&printed),
                      buffer_text(&right));
    }
    buffer_release(&printed);
    buffer_release(&right);
}

static void add_both_outputs(struct buffer *out, const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    add_lines(out, assessment, &failure->run.output, SHOWN_OUTPUT_LINES);
    buffer_add_text(out, tr("The judge expects a line for each case, and nothing else:\n"));
    struct buffer expected = {0};
    write_expected(&expected, failure->cases);
    add_lines(out, assessment, &expected, SHOWN_OUTPUT_LINES);
    buffer_release(&expected);
}

static void add_crash(struct buffer *out, const struct assessment *assessment)
{
    const struct run *run = &assessment_failure(assessment)->run;
    if (run->signal) {
        struct buffer cause = {0};
        assessment->build.host->describe_crash(&cause, run->signal);
        buffer_printf(out, tr("Your program is killed by %s.\n"), buffer_text(&cause));
        buffer_release(&cause);
    } else if (has_traceback(buffer_text(&run->errors))) {
        buffer_add_text(out, tr("Your program throws an exception that nothing catches.\n"));
    } else {
        buffer_printf(out, tr("Your program exits with code %d.\n"), run->exit_code);
    }
}

static void add_bad_output(struct buffer *out, const struct judged_run *failure)
{
    if (failure->comparison.answers == 0) {
        buffer_add_text(out, tr("You print nothing. A judge gives the input on standard input, and "
                                "reads standard output.\n"));
    } else if (failure->end == RUN_FLOODED) {
        buffer_add_text(out, tr("You print without end. Does reading stop at the terminator, and "
                                "keep its place?\n"));
    } else {
        buffer_add_text(out, tr("Your output is not what the judge expects.\n"));
    }
}

void write_what_happened(struct buffer *out, const struct assessment *assessment)
{
    size_t copies = trusted_explanation(assessment)->copies;
    switch (assessment_failure(assessment)->end) {
    case RUN_WRONG_ANSWER:
        if (assessment->tests->task->explainer) {
            add_wrong_answer(out, assessment);
        } else {
            add_bad_output(out, assessment_failure(assessment));
        }
        break;
    case RUN_CRASHED:
        add_crash(out, assessment);
        break;
    case RUN_OUT_OF_TIME:
        if (copies > 1) {
            buffer_printf(
                out, tr("On %zu copies of this board, your program is still running after %g s.\n"),
                copies, assessment->findings.judge.runner.time_limit);
        } else {
            buffer_printf(out, tr("Your program is still running after %g s.\n"),
                          assessment->findings.judge.runner.time_limit);
        }
        if (assessment->tests->task->time_is_unstated) {
            buffer_add_text(out,
                            tr("No time limit was stated. If the problem allows more than that, "
                               "give it with --time-limit.\n"));
        }
        break;
    case RUN_OUT_OF_MEMORY:
        buffer_printf(out, tr("Your program needs more than %d MiB.\n"),
                      (int)(assessment->findings.judge.runner.memory_bytes >> 20));
        break;
    default:
        add_bad_output(out, assessment_failure(assessment));
    }
}

/* The sentence on a failure, with both outputs unless a picture of the wrong case will follow. */
static void add_what_happened(struct buffer *out, const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    const struct task *task = assessment->tests->task;
    if (!task->explainer && verdict_of(failure->end) == VERDICT_WA) {
        add_differing_outputs(out, assessment);
        return;
    }
    bool draws = failure->end == RUN_WRONG_ANSWER;
    bool quotes =
        !draws && verdict_of(failure->end) == VERDICT_WA && failure->comparison.answers > 0;
    if (quotes && failure->end != RUN_FLOODED) {
        buffer_add_text(out, tr("You print:\n"));
    } else {
        write_what_happened(out, assessment);
    }
    if (quotes) {
        add_both_outputs(out, assessment);
    }
}

static void add_failure(struct buffer *out, const struct assessment *assessment,
                        const struct report_style *style)
{
    const struct findings *findings = &assessment->findings;
    const char *offer = style->offers_saving ? tr(" (add --save FILE to keep it)") : "";
    struct buffer text = {0};
    const struct judged_run *failure = assessment_failure(assessment);
    enum verdict verdict = verdict_of(failure->end);
    bool told = assessment->early_verdict == verdict;
    add_verdict_colour(out, verdict, told ? tr("It fails") : verdict_title(verdict),
                       style->colour && !told);
    if (findings->failed_file) {
        write_printable(&text, findings->failed_file, strlen(findings->failed_file));
        bool is_whole = assessment->tests->task->shrink && !findings->judge.has_shrunk;
        buffer_printf(out, is_whole ? tr(" on %s%s:\n") : tr(" on %s, and on this input%s:\n"),
                      buffer_text(&text), is_whole ? "" : offer);
    } else {
        buffer_printf(out, told ? tr(" on this input%s:\n") : tr(", on this input%s:\n"), offer);
    }
    bool repeats = trusted_explanation(assessment)->copies > 1;
    add_lines(out, assessment, repeats ? &failure->cases.items[0].input : &failure->input,
              SHOWN_INPUT_LINES);
    add_what_happened(out, assessment);
    buffer_release(&text);
}

static void add_failed_marks(struct buffer *out, const struct assessment *assessment, bool colour)
{
    enum verdict verdict = assessment->findings.verdict;
    add_verdict_colour(out, verdict, verdict_title(verdict), colour);
    buffer_printf(out, tr(": %zu of the %zu test files passed.\n"),
                  assessment->findings.marks.passed, assessment->tests->given_count);
    buffer_add_text(out,
                    shows_failure(assessment)
                        ? tr("Those files are secret, so here is a failure on other cases.\n\n")
                        : tr("Those files are secret, and we have no other failing input to "
                             "show.\n"));
}

static void add_notes(struct buffer *out, const struct source *source, const struct buffer *notes)
{
    for (const char *note = buffer_text(notes); *note; note = next_line_start(note)) {
        buffer_add_text(out, tr("Note: "));
        add_foreign_text(out, source, note, strcspn(note, "\n"));
        buffer_add_char(out, '\n');
    }
}

void write_early_verdict(struct buffer *out, const struct assessment *assessment, bool colour)
{
    add_assumption(out, assessment);
    add_verdict_colour(out, assessment->early_verdict, verdict_title(assessment->early_verdict),
                       colour);
    buffer_add_text(out, tr(". Making the input small takes a moment.\n"));
}

void write_verdict(struct buffer *out, const struct assessment *assessment,
                   const struct report_style *style)
{
    if (assessment->findings.verdict == VERDICT_CE) {
        add_compile_error(out, assessment, style->colour);
        return;
    }
    if (assessment->early_verdict == VERDICT_AC) {
        add_assumption(out, assessment);
    }
    add_warnings(out, assessment);
    if (assessment->findings.verdict == VERDICT_AC) {
        add_pass(out, assessment, style->colour);
    } else if (assessment->findings.marks.files) {
        add_failed_marks(out, assessment, style->colour);
    }
    if (shows_failure(assessment)) {
        add_failure(out, assessment, style);
    }
    add_notes(out, &assessment->build.source, &assessment->build.source.notes);
    add_notes(out, &assessment->build.source, &assessment->findings.notes);
}
