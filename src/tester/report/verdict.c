/* The first part of a report: the warnings, the verdict, and what happened on which input. */
#include "tester/report/report.h"

#include "draw/draw.h"
#include "messages/messages.h"
#include "puzzles/output/answer.h"
#include "source/traceback.h"
#include "tester/report/pieces.h"
#include "text/write.h"

enum {
    SHOWN_INPUT_LINES = 55,
    SHOWN_OUTPUT_LINES = 6,
    SHOWN_MESSAGE_LINES = 20,
    DRAWING_WORK = 20000000
};

static void add_lines(struct buffer *out, const struct assessment *assessment,
                      const struct buffer *text, size_t most)
{
    add_foreign_lines(out, &assessment->build.source, buffer_text(text), text->size, most);
}

static void add_assumption(struct buffer *out, const struct assessment *assessment)
{
    if (assessment->puzzle_source == PUZZLE_GIVEN || !assessment->exam) {
        return;
    }
    bool bone = assessment->exam->plan->problem.puzzle == THINICE_BONE;
    buffer_printf(out,
                  assessment->puzzle_source == PUZZLE_FROM_ANSWERS
                      ? tr("Tested as %s, the puzzle whose input it answers.\n\n")
                      : tr("Tested as %s, to judge by its text: it answers neither puzzle.\n\n"),
                  bone ? "bone (HDU 1010)" : "curling (POJ 3009)");
}

static void add_warnings(struct buffer *out, const struct assessment *assessment)
{
    struct buffer text = {0};
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        const struct weakness *weakness = &assessment->findings.weaknesses[warning];
        if (!weakness->found) {
            continue;
        }
        buffer_clear(&text);
        add_warning_text(&text, warning, weakness);
        buffer_printf(out, tr("Warning (%s): "), warning_entry(warning)->id);
        add_foreign_text(out, &assessment->build.source, buffer_text(&text), text.size);
        buffer_add_char(out, '\n');
        if (warning == WARNING_UNDEFINED_BEHAVIOUR && weakness->input.size > 0) {
            buffer_add_text(out, tr("Optimised, it fails on this input:\n"));
            add_lines(out, assessment, &weakness->input, SHOWN_INPUT_LINES);
        }
        buffer_add_char(out, '\n');
    }
    buffer_release(&text);
}

static const char *coverage(const struct exam *exam)
{
    const struct problem *problem = &exam->plan->problem;
    if (exam->given_count > 0) {
        return exam->every_file ? "" : tr("Only the cases of --input were tried.\n");
    }
    if (problem->puzzle == THINICE_BONE) {
        return tr("They cover every size, the fullest and emptiest boards, the shortest and "
                  "longest\nroutes, and every known mistake.\n");
    }
    return problem_is_variant(problem)
               ? tr("They cover the smallest and largest boards, the longest slides, optima round\n"
                    "the limit on throws, and every known mistake.\n")
               : tr("They cover every size, the fullest and emptiest boards, the longest slides,\n"
                    "optima of 9, 10 and 11 throws, and every known mistake.\n");
}

static void add_pass(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct findings *findings = &assessment->findings;
    add_verdict_colour(out, VERDICT_AC, verdict_title(VERDICT_AC), colour);
    buffer_printf(out,
                  tr(": %zu case%s in %zu file%s, the slowest in %.2f s of the %g s allowed.\n"),
                  findings->cases_tried, PLURAL(findings->cases_tried), findings->files_tried,
                  PLURAL(findings->files_tried), findings->seconds, assessment->time_limit);
    buffer_add_text(out, coverage(assessment->exam));
    if (!assessment->marks) {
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

static void add_picture(struct buffer *out, const struct problem *problem,
                        const thinice_board *board, bool colour)
{
    const struct scene_limits limits = {
        .max_throws =
            (uint64_t)(problem->max_throws > 0 ? problem->max_throws : JUDGE_CURLING_MAX_THROWS),
        .work_limit = DRAWING_WORK};
    const struct text_style style = {.colour = colour, .indent = INDENT};
    struct scene scene = {.language = user_language()};
    thinice_solver *solver = problem_admits(problem, board) ? thinice_solver_new() : NULL;
    thinice_status status = solver ? scene_solve(&scene, board, solver, &limits) : THINICE_UNKNOWN;
    if (status == THINICE_SOLVED || status == THINICE_IMPOSSIBLE) {
        buffer_add_char(out, '\n');
        draw_text(out, &scene, &style);
        buffer_add_char(out, '\n');
    }
    scene_release(&scene);
    thinice_solver_free(solver);
}

static void add_wrong_answer(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct trial *failure = &assessment->findings.failure;
    size_t index = failure->first_wrong;
    int truth = failure->truths[index];
    struct buffer printed = {0}, right = {0};
    write_output_line(&right, buffer_text(&failure->run.output), failure->run.output.size, index);
    add_foreign_text(&printed, &assessment->build.source, buffer_text(&right), right.size);
    buffer_clear(&right);
    write_answer(&right, failure->boards[0].puzzle, truth > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE,
                 truth);
    if (failure->count > 1) {
        buffer_printf(out, tr("For case %zu you print %s; the answer is %s.\n"), index + 1,
                      buffer_text(&printed), buffer_text(&right));
    } else {
        buffer_printf(out, tr("You print %s; the answer is %s.\n"), buffer_text(&printed),
                      buffer_text(&right));
    }
    add_picture(out, &assessment->exam->plan->problem, &failure->boards[index], colour);
    buffer_release(&printed);
    buffer_release(&right);
}

static void add_bad_form(struct buffer *out, const struct assessment *assessment)
{
    const struct trial *failure = &assessment->findings.failure;
    if (failure->lines == 0) {
        buffer_add_text(out, tr("You print nothing. A judge gives the input on standard input, and "
                                "reads standard output.\n"));
        return;
    }
    buffer_add_text(out, failure->fault == RUN_FLOODED
                             ? tr("You print without end. Does reading stop at the terminator, and "
                                  "keep its place?\n")
                             : tr("You print:\n"));
    add_lines(out, assessment, &failure->run.output, SHOWN_OUTPUT_LINES);
    buffer_add_text(out, tr("The judge expects a line for each case, and nothing else:\n"));
    struct buffer expected = {0};
    add_truths(&expected, failure);
    add_lines(out, assessment, &expected, SHOWN_OUTPUT_LINES);
    buffer_release(&expected);
}

static void add_crash(struct buffer *out, const struct assessment *assessment)
{
    const struct run *run = &assessment->findings.failure.run;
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

static void add_what_happened(struct buffer *out, const struct assessment *assessment, bool colour)
{
    size_t copies = assessment->findings.explanation.copies;
    switch (assessment->findings.failure.fault) {
    case RUN_WRONG_ANSWER:
        add_wrong_answer(out, assessment, colour);
        break;
    case RUN_CRASHED:
        add_crash(out, assessment);
        break;
    case RUN_OUT_OF_TIME:
        if (copies > 1) {
            buffer_printf(
                out, tr("On %zu copies of this board, your program is still running after %g s.\n"),
                copies, assessment->time_limit);
        } else {
            buffer_printf(out, tr("Your program is still running after %g s.\n"),
                          assessment->time_limit);
        }
        break;
    case RUN_OUT_OF_MEMORY:
        buffer_printf(out, tr("Your program needs more than %d MiB.\n"),
                      (int)(assessment->memory_bytes >> 20));
        break;
    default:
        add_bad_form(out, assessment);
    }
}

static void add_failure(struct buffer *out, const struct assessment *assessment,
                        const struct report_style *style)
{
    const struct findings *findings = &assessment->findings;
    const char *offer = style->offers_saving ? tr(" (add --save FILE to keep it)") : "";
    struct buffer text = {0};
    bool told = assessment->early_verdict == findings->verdict;
    add_verdict_colour(out, findings->verdict,
                       told ? tr("It fails") : verdict_title(findings->verdict),
                       style->colour && !told);
    if (findings->failed_file) {
        write_printable(&text, findings->failed_file, strlen(findings->failed_file));
        buffer_printf(out, tr(" on %s, and on this input%s:\n"), buffer_text(&text), offer);
    } else {
        buffer_printf(out, told ? tr(" on this input%s:\n") : tr(", on this input%s:\n"), offer);
    }
    buffer_clear(&text);
    if (findings->explanation.copies > 1) {
        write_case(&text, &findings->failure.boards[0]);
    }
    add_lines(out, assessment, text.size > 0 ? &text : &findings->failure.input, SHOWN_INPUT_LINES);
    add_what_happened(out, assessment, style->colour);
    buffer_release(&text);
}

static void add_failed_marks(struct buffer *out, const struct assessment *assessment, bool colour)
{
    enum verdict verdict = assessment_verdict(assessment);
    add_verdict_colour(out, verdict, verdict_title(verdict), colour);
    buffer_printf(out, tr(": %zu of the %zu test files passed.\n"), assessment->files_passed,
                  assessment->exam->given_count);
    buffer_add_text(out,
                    shows_failure(assessment)
                        ? tr("Those files are secret, so here is a failure on other cases.\n\n")
                        : tr("Those files are secret, and we have no other failing input to "
                             "show.\n"));
}

static void add_notes(struct buffer *out, const struct source *source)
{
    for (const char *note = buffer_text(&source->notes); *note; note = next_line_start(note)) {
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
    if (assessment_verdict(assessment) == VERDICT_AC) {
        add_pass(out, assessment, style->colour);
    } else if (assessment->marks) {
        add_failed_marks(out, assessment, style->colour);
    }
    if (shows_failure(assessment)) {
        add_failure(out, assessment, style);
    }
    add_notes(out, &assessment->build.source);
}
