/* The JSON of `thinice test`, and beside it the pieces of its text that the page lays out itself.
 */
#include "bridge.h"

#include "messages/messages.h"
#include "source/diagnostics.h"
#include "source/outline.h"
#include "tester/mistakes.h"
#include "tester/report/outputs.h"
#include "tester/report/report.h"
#include "text/write.h"

void IMPORTED(page_report)(const char *json);

void add_errors(struct buffer *out, const struct source *source)
{
    const char *at = buffer_text(&source->messages), *separator = "";
    buffer_add_text(out, ",\"errors\":[");
    for (struct diagnostic error; next_diagnostic(source, &at, &error);) {
        if (error.severity == SEVERITY_ERROR && error.line > 0) {
            buffer_printf(out, "%s{\"line\":%d,\"text\":", separator, error.line);
            write_json_text(out, error.text);
            buffer_add_char(out, '}');
            separator = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void add_mistakes(struct buffer *out, const struct assessment *assessment)
{
    const struct named_mistakes mistakes = name_mistakes(assessment);
    struct buffer text = {0};
    buffer_add_text(out, ",\"mistakes\":[");
    for (size_t index = 0; index < mistakes.count; index++) {
        const struct named_mistake *named = &mistakes.items[index];
        buffer_clear(&text);
        write_named_mistake(&text, named);
        buffer_printf(out, "%s{\"hint\":", index > 0 ? "," : "");
        write_json_text(out, tr(named->advice.hint));
        write_json_member(out, "text", &text);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    buffer_release(&text);
}

static void add_sentence(struct buffer *out, const char *key, const struct assessment *assessment,
                         void (*write)(struct buffer *out, const struct assessment *assessment))
{
    struct buffer text = {0};
    write(&text, assessment);
    write_json_member(out, key, &text);
    buffer_release(&text);
}

/* Whether the failure is told by where two texts differ, as it is for another problem. */
static bool has_mismatch(const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    return !assessment->tests->task->explainer && verdict_of(failure->end) == VERDICT_WA &&
           failure->end != RUN_FLOODED && failure->comparison.answers > 0;
}

static void add_mismatch(struct buffer *out, const struct judged_run *failure)
{
    const struct first_difference where = failure->comparison.mismatch;
    const struct buffer *output = &failure->run.output, *answer = &failure->cases.items[0].expected;
    buffer_printf(out, ",\"mismatch\":{\"actual\":%d,\"expected\":%d}",
                  line_of(output, buffer_text(output) + where.in_output),
                  line_of(answer, buffer_text(answer) + where.in_answer));
}

static void write_files_tried(struct buffer *out, const struct assessment *assessment)
{
    if (assessment->tests && assessment->tests->task->name_files) {
        add_naming_files(out, assessment, "%s");
    }
}

static void add_failure(struct buffer *out, const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    size_t wrong = failure->comparison.first_wrong;
    buffer_printf(out, ",\"failure\":{\"isWrongAnswer\":%s,\"shownCase\":%zu",
                  failure->end == RUN_WRONG_ANSWER ? "true" : "false",
                  wrong < failure->cases.count ? wrong : 0);
    if (has_mismatch(assessment)) {
        add_sentence(out, "text", assessment, add_how_outputs_differ);
        add_mismatch(out, failure);
    } else {
        add_sentence(out, "text", assessment, write_what_happened);
    }
    add_sentence(out, "shortfall", assessment, write_search_shortfall);
    write_json_member(out, "cause", &trusted_explanation(assessment)->cause);
    add_mistakes(out, assessment);
    buffer_add_char(out, '}');
}

void send_early_verdict(const struct assessment *assessment)
{
    struct buffer out = {0};
    const char *puzzle = assessment->tests->task->name;
    buffer_printf(
        &out, "{\"test\":{\"verdict\":\"%s\",\"puzzle\":", verdict_code(assessment->early_verdict));
    if (puzzle) {
        write_json_text(&out, puzzle);
    } else {
        buffer_add_text(&out, "null");
    }
    buffer_add_text(&out, ",\"cases_tried\":0,\"seconds\":0,\"warnings\":[]},"
                          "\"notes\":\"\",\"messages\":\"\",\"errors\":[],\"title\":");
    write_json_text(&out, verdict_title(assessment->early_verdict));
    add_sentence(&out, "files", assessment, write_files_tried);
    buffer_add_char(&out, '}');
    if (!out.failed) { /* else the whole report will tell */
        page_report(out.bytes);
    }
    buffer_release(&out);
}

thinice_status send_report(const struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    struct buffer out = {0};
    buffer_add_text(&out, "{\"test\":");
    write_report_json(&out, assessment, true);
    buffer_add_text(&out, ",\"title\":");
    write_json_text(&out, verdict_title(assessment->findings.verdict));
    add_sentence(&out, "files", assessment, write_files_tried);
    struct buffer notes = {0};
    buffer_add_buffer(&notes, &source->notes);
    buffer_add_buffer(&notes, &assessment->findings.notes);
    write_json_member(&out, "notes", &notes);
    buffer_release(&notes);
    write_json_member(&out, "messages", &source->messages);
    add_errors(&out, source);
    if (assessment_failure(assessment)->cases.count > 0) {
        add_failure(&out, assessment);
    }
    if (assessment->trace.run.size > 0) {
        buffer_add_text(&out, ",\"run\":");
        buffer_add_buffer(&out, &assessment->trace.run);
    }
    if (assessment->location.answers_fixed) {
        write_json_member(&out, "mended", &assessment->location.mended);
    }
    buffer_add_char(&out, '}');

    bool failed = out.failed;
    if (!failed) {
        page_report(out.bytes);
    }
    buffer_release(&out);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}
