/* The rest of a report: the mistakes, the lines and the fix. */
#include "tester/report/report.h"

#include "messages/messages.h"
#include "tester/explainer.h"
#include "tester/report/difference.h"
#include "tester/report/outputs.h"
#include "tester/report/pieces.h"

enum { TAIL_LINES = 5 };

static void add_mistakes(struct buffer *out, const struct assessment *assessment,
                         bool only_from_search)
{
    const struct named_mistakes mistakes = name_mistakes(assessment);
    for (size_t index = 0; index < mistakes.count; index++) {
        const struct named_mistake *named = &mistakes.items[index];
        if (named->from_search || !only_from_search) {
            /* How a mistake was found is of no use to one who can see it in the steps. */
            if (assessment->trace.step_count > 0) {
                buffer_printf(out, tr("Your program behaves like one that %s (%s)."),
                              tr(named->advice.behaviour), named->advice.id);
            } else {
                write_named_mistake(out, named);
            }
            buffer_printf(out, tr("\nHint: %s\n"), tr(named->advice.hint));
        }
    }
}

static void add_picture(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct judged_run *failure = assessment_failure(assessment);
    const struct task *task = shows_failure(assessment) ? assessment->tests->task : NULL;
    bool is_wrong = failure->end == RUN_WRONG_ANSWER;
    if (task && task->explainer && (is_wrong || trusted_explanation(assessment)->wants_picture)) {
        task->explainer->draw(task,
                              &failure->cases.items[is_wrong ? failure->comparison.first_wrong : 0],
                              &assessment->trace, colour, INDENT, out);
    }
}

static void add_steps(struct buffer *out, const struct assessment *assessment)
{
    const struct trace *trace = &assessment->trace;
    if (trace->step_count == 0) {
        return;
    }
    bool is_set_off = out->size > 1 && strcmp(out->bytes + out->size - 2, "\n\n") == 0;
    buffer_printf(out, "%s%s", is_set_off ? "" : "\n", tr("What your program did:\n"));
    for (const struct told_step *step = trace->steps; step < trace->steps + trace->step_count;
         step++) {
        bool is_blamed =
            step->event == trace->wrong && suspects_find(&assessment->suspects, step->line);
        buffer_printf(out, "%*s", INDENT, is_blamed ? "-> " : "");
        buffer_printf(out, tr("line %d: "), step->line);
        add_foreign_text(out, &assessment->build.source, buffer_text(&step->text), step->text.size);
        buffer_add_char(out, '\n');
    }
}

void write_mistakes(struct buffer *out, const struct assessment *assessment, bool colour)
{
    const struct explanation *explanation = trusted_explanation(assessment);
    bool has_steps = assessment->trace.step_count > 0;
    add_picture(out, assessment, colour);
    add_steps(out, assessment);
    buffer_add_text(
        out, has_steps && (best_mistake(assessment).id || explanation->cause.size > 0) ? "\n" : "");
    add_mistakes(out, assessment, false);
    if (explanation->cause.size > 0) {
        buffer_printf(out, "%s\n", buffer_text(&explanation->cause));
    }
    for (size_t index = 0; index < explanation->pattern_count && !has_steps; index++) {
        const struct pattern *pattern = &explanation->patterns[index];
        buffer_printf(out, tr("Pattern (%s): %s\n"), pattern->id, buffer_text(&pattern->text));
    }
}

static void add_suspect(struct buffer *out, const struct source *source,
                        const struct suspect *suspect, bool colour)
{
    buffer_add_text(out, colour ? "\033[1m" : "");
    add_foreign_text(out, source, source->name, strlen(source->name));
    buffer_printf(out, ":%d:%s ", suspect->line, colour ? "\033[0m" : "");
    add_foreign_text(out, source, buffer_text(&suspect->text), suspect->text.size);
    buffer_printf(out, "\n%*s", INDENT, "");
    add_source_line(out, source, suspect->line);
    buffer_add_char(out, '\n');
}

static void add_last_errors(struct buffer *out, const struct assessment *assessment)
{
    const struct buffer *errors = &assessment_failure(assessment)->run.errors;
    const char *end = errors->bytes + errors->size, *at = end - 1;
    for (int lines = TAIL_LINES; at > errors->bytes && (at[-1] != '\n' || --lines > 0);) {
        at--;
    }
    buffer_add_text(out, tr("Its standard error ends:\n"));
    add_foreign_lines(out, &assessment->build.source, at, (size_t)(end - at), TAIL_LINES);
}

void write_search_shortfall(struct buffer *out, const struct assessment *assessment)
{
    const struct location *location = &assessment->location;
    if (!assessment->searched || location->fixed) {
        return;
    }
    if (location->answers_fixed) {
        buffer_add_text(
            out,
            tr("What remains is its speed. Mend the answers first, and then test it again.\n"));
    } else if (location->more_remain) {
        buffer_add_text(
            out,
            tr("Some cases still fail after that change, so at least one more fault remains.\n"));
    }
    if (assessment->status == THINICE_UNKNOWN) {
        buffer_add_text(out, tr("The search for the faulty line was stopped.\n"));
    } else if (location->out_of_time) {
        buffer_add_text(out, assessment_line(assessment)
                                 ? tr("The search ran out of time before it found a whole fix, so "
                                      "other lines may need a change too.\n")
                                 : tr("The search for the faulty line ran out of time.\n"));
    } else if (!assessment_line(assessment)) {
        buffer_add_text(out, !best_mistake(assessment).id
                                 ? tr("No known mistake matches, and no line can be blamed with "
                                      "confidence.\n")
                                 : tr("No one line can be blamed with confidence.\n"));
    }
}

static void add_outcome_of_search(struct buffer *out, const struct assessment *assessment,
                                  const struct report_style *style)
{
    const struct location *location = &assessment->location;
    bool says_nothing = !assessment_line(assessment) && !best_mistake(assessment).id;
    bool names_files = location->fixed && assessment->tests->task->name_files;
    if (location->answers_fixed && style->shows_fix) {
        if (!location->fixed) {
            buffer_add_text(out,
                            tr("\nWith this change the answers are right, but it is too slow:\n"));
        } else if (names_files) {
            add_naming_files(out, assessment, tr("\nWith this change it passes %s:\n"));
        } else {
            buffer_add_text(out, tr("\nWith this change it passes the whole test:\n"));
        }
        write_difference(out, &assessment->build.source, &location->mended, style->colour);
    } else if (location->answers_fixed && style->offers_flags) {
        buffer_add_text(out, tr("Try to mend it yourself; --fix FILE shows the change, and writes "
                                "the mended program.\n"));
    }
    if (assessment->searched && !location->fixed) {
        write_search_shortfall(out, assessment);
        if (location->out_of_time && style->offers_flags) {
            buffer_add_text(out, tr("--locate SECONDS gives it more time.\n"));
        }
    } else if (!location->fixed && says_nothing &&
               assessment_failure(assessment)->end == RUN_WRONG_ANSWER) {
        buffer_add_text(out, tr("No known mistake matches.\n"));
    }
}

static void add_lines_and_fix(struct buffer *out, const struct assessment *assessment,
                              const struct report_style *style)
{
    const struct findings *findings = &assessment->findings;
    const struct suspects *suspects = assessment_suspects(assessment);
    if (findings->verdict == VERDICT_CE) {
        return;
    }
    buffer_add_text(out, suspects->count > 0 ? "\n" : "");
    for (size_t index = 0; index < suspects->count; index++) {
        /* The trace shows that a line had a part in the failure, and not that it must change. */
        bool is_lead = suspects->items[index].evidence == EVIDENCE_TRACE;
        if (is_lead && (index == 0 || suspects->items[index - 1].evidence != EVIDENCE_TRACE)) {
            buffer_add_text(out,
                            index == 0 ? tr("Where to look first:\n") : tr("Also worth a look:\n"));
        }
        add_suspect(out, &assessment->build.source, &suspects->items[index], style->colour);
    }
    if (findings->judge.failure.end == RUN_CRASHED && findings->judge.failure.run.errors.size > 0 &&
        suspects->count == 0 && shows_failure(assessment)) {
        add_last_errors(out, assessment);
    }
    add_outcome_of_search(out, assessment, style);
}

void write_suspects(struct buffer *out, const struct assessment *assessment,
                    const struct report_style *style)
{
    add_mistakes(out, assessment, true);
    add_lines_and_fix(out, assessment, style);
}

void write_report(struct buffer *out, const struct assessment *assessment,
                  const struct report_style *style)
{
    write_verdict(out, assessment, style);
    write_mistakes(out, assessment, style->colour);
    add_lines_and_fix(out, assessment, style);
}
