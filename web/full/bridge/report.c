/* The JSON of `thinice test`, and beside it the pieces of its text that the page lays out itself.
 */
#include "bridge.h"

#include "source/diagnostics.h"
#include "tester/report/report.h"
#include "text/write.h"

void IMPORTED(page_report)(const char *json);

static void add_errors(struct buffer *out, const struct source *source)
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

static void add_mistakes(struct buffer *out, const struct explanation *explanation,
                         const struct problem *problem)
{
    struct buffer text = {0};
    buffer_add_text(out, ",\"mistakes\":[");
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        const struct named_mistake *named = &explanation->mistakes[index];
        buffer_clear(&text);
        write_named_mistake(&text, named, problem);
        buffer_printf(out, "%s{\"hint\":", index > 0 ? "," : "");
        write_json_text(out, mistake_hint(named->mistake, problem));
        write_json_member(out, "text", &text);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    buffer_release(&text);
}

static void add_failure(struct buffer *out, const struct assessment *assessment)
{
    static const char *const FAULTS[] = {[RUN_OK] = "none",
                                         [RUN_WRONG_ANSWER] = "answer",
                                         [RUN_MALFORMED] = "form",
                                         [RUN_FLOODED] = "flood",
                                         [RUN_CRASHED] = "crash",
                                         [RUN_OUT_OF_TIME] = "time",
                                         [RUN_OUT_OF_MEMORY] = "memory"};
    const struct trial *failure = &assessment->findings.failure;
    const struct explanation *explanation = &assessment->findings.explanation;
    size_t shown = failure->first_wrong < failure->count ? failure->first_wrong : 0;
    struct buffer crash = {0};
    if (failure->run.signal) {
        PAGE_HOST.describe_crash(&crash, failure->run.signal);
    }
    buffer_printf(out, ",\"failure\":{\"fault\":\"%s\",\"cases\":%zu,\"shownCase\":%zu",
                  FAULTS[failure->fault], failure->count, shown);
    buffer_printf(out, ",\"exitCode\":%d,\"timeLimit\":%g,\"memoryMebibytes\":%d",
                  failure->run.exit_code, assessment->time_limit,
                  (int)(assessment->memory_bytes >> 20));
    write_json_member(out, "crash", &crash);
    write_json_member(out, "cause", &explanation->cause);
    add_mistakes(out, explanation, &assessment->exam->plan->problem);
    buffer_add_char(out, '}');
    buffer_release(&crash);
}

void send_early_verdict(void *context)
{
    const struct assessment *assessment = context;
    struct buffer out = {0};
    buffer_printf(&out, "{\"test\":{\"puzzle\":\"%s\",\"verdict\":\"%s\",",
                  puzzle_name(assessment->exam->plan->problem.puzzle),
                  verdict_code(assessment->early_verdict));
    buffer_add_text(&out, "\"cases_tried\":0,\"seconds\":0,\"warnings\":[]},\"searched\":false,"
                          "\"notes\":\"\",\"messages\":\"\",\"errors\":[],\"title\":");
    write_json_text(&out, verdict_title(assessment->early_verdict));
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
    buffer_printf(&out, ",\"searched\":%s", assessment->searched ? "true" : "false");
    write_json_member(&out, "notes", &source->notes);
    write_json_member(&out, "messages", &source->messages);
    add_errors(&out, source);
    if (assessment->findings.failure.count > 0) {
        add_failure(&out, assessment);
    }
    if (assessment->location.fixed) {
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
