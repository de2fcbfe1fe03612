/* A report as JSON. */
#include "tester/report/report.h"

#include "tester/report/difference.h"
#include "tester/report/pieces.h"
#include "text/write.h"

enum { MOST_ACTUAL_BYTES = 1 << 16 };

/* NULL is null. */
static void add_member(struct buffer *out, const char *key, const char *text)
{
    buffer_printf(out, ",\"%s\":", key);
    if (text) {
        write_json_text(out, text);
    } else {
        buffer_add_text(out, "null");
    }
}

/* Releases the text. */
static void add_made_member(struct buffer *out, const char *key, struct buffer *text)
{
    write_json_member(out, key, text);
    buffer_release(text);
}

static void add_decoded_member(struct buffer *out, const char *key, const struct source *source,
                               const struct buffer *text)
{
    struct buffer decoded = {0};
    source_decode(source, &decoded, buffer_text(text),
                  text->size < MOST_ACTUAL_BYTES ? text->size : MOST_ACTUAL_BYTES);
    add_made_member(out, key, &decoded);
}

/* What goes before an element of the array that is being written. */
static const char *separator(const struct buffer *out)
{
    return out->size > 0 && out->bytes[out->size - 1] == '[' ? "" : ",";
}

static void add_warnings(struct buffer *out, const struct assessment *assessment)
{
    buffer_add_text(out, ",\"warnings\":[");
    const struct warnings *warnings = &assessment->findings.judge.warnings;
    for (size_t index = 0; index < warnings->count; index++) {
        const struct weak_point *warning = &warnings->items[index];
        struct buffer text = {0};
        add_warning_text(&text, warning);
        buffer_printf(out, "%s{\"id\":\"%s\"", separator(out), warning->advice->id);
        add_made_member(out, "text", &text);
        if (warning->input.size > 0) {
            add_member(out, "input", warning->input.bytes);
        }
        if (warning->line) {
            buffer_printf(out, ",\"line\":%d", warning->line);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_failing_input(struct buffer *out, const struct assessment *assessment)
{
    const struct findings *findings = &assessment->findings;
    const struct judged_run *failure = assessment_failure(assessment);
    struct buffer text = {0};
    if (!shows_failure(assessment)) {
        buffer_add_text(out, ",\"input\":null,\"expected\":null,\"actual\":null");
        return;
    }
    add_member(out, "input", buffer_text(&failure->input));
    write_expected(&text, failure->cases);
    add_made_member(out, "expected", &text);
    add_decoded_member(out, "actual", &assessment->build.source, &failure->run.output);
    if (trusted_explanation(assessment)->copies > 0) {
        add_member(out, "board", buffer_text(&failure->cases.items[0].input));
        buffer_printf(out, ",\"copies\":%zu", trusted_explanation(assessment)->copies);
    }
    if (findings->failed_file) {
        add_member(out, "file", findings->failed_file);
    }
}

static void add_explanation(struct buffer *out, const struct assessment *assessment)
{
    const struct explanation *explanation = trusted_explanation(assessment);
    const struct named_mistakes mistakes = name_mistakes(assessment);
    add_member(out, "mistake", best_mistake(assessment).id);
    buffer_add_text(out, ",\"mistakes\":[");
    for (size_t index = 0; index < mistakes.count; index++) {
        buffer_printf(out, "%s\"%s\"", separator(out), mistakes.items[index].advice.id);
    }
    buffer_add_text(out, "],\"mistake_texts\":[");
    for (size_t index = 0; index < mistakes.count; index++) {
        struct buffer text = {0};
        write_named_mistake(&text, &mistakes.items[index]);
        buffer_add_text(out, separator(out));
        write_json_text(out, buffer_text(&text));
        buffer_release(&text);
    }
    buffer_add_text(out, "],\"patterns\":[");
    for (size_t index = 0; index < explanation->pattern_count; index++) {
        buffer_printf(out, "%s{\"id\":\"%s\"", separator(out), explanation->patterns[index].id);
        add_member(out, "text", buffer_text(&explanation->patterns[index].text));
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_suspects(struct buffer *out, const struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    const struct suspects *suspects = assessment_suspects(assessment);
    buffer_add_text(out, ",\"lines\":[");
    for (const struct suspect *suspect = suspects->items;
         suspect < suspects->items + suspects->count; suspect++) {
        struct buffer quoted = {0};
        buffer_printf(out, "%s{\"line\":%d", separator(out), suspect->line);
        add_member(out, "evidence", evidence_id(suspect->evidence));
        add_decoded_member(out, "text", source, &suspect->text);
        add_source_line(&quoted, source, suspect->line);
        add_made_member(out, "source", &quoted);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_trace(struct buffer *out, const struct assessment *assessment)
{
    const struct trace *trace = &assessment->trace;
    buffer_add_text(out, ",\"steps\":[");
    for (const struct told_step *step = trace->steps; step < trace->steps + trace->step_count;
         step++) {
        buffer_printf(out, "%s{\"line\":%d", separator(out), step->line);
        add_decoded_member(out, "text", &assessment->build.source, &step->text);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    for (size_t index = 0; index < trace->path_length; index++) {
        buffer_printf(out, "%s[%d,%d]%s", index == 0 ? ",\"path\":[" : ",",
                      trace->path[index].row + 1, trace->path[index].column + 1,
                      index + 1 == trace->path_length ? "]" : "");
    }
}

void write_report_json(struct buffer *out, const struct assessment *assessment, bool shows_fix)
{
    const struct findings *findings = &assessment->findings;
    const struct location *location = &assessment->location;

    enum verdict verdict = assessment->findings.verdict;
    struct buffer text = {0};
    buffer_add_text(out, "{\"program\":");
    write_json_text(out, assessment->build.source.name);
    add_member(out, "puzzle", assessment->tests ? assessment->tests->task->name : NULL);
    buffer_printf(out, ",\"verdict\":\"%s\",\"cases_tried\":%zu,\"seconds\":%.3f",
                  verdict_code(verdict), findings->judge.cases_tried, findings->judge.slowest);
    add_warnings(out, assessment);
    if (verdict != VERDICT_AC) {
        add_failing_input(out, assessment);
        add_explanation(out, assessment);
        buffer_printf(out, ",\"fixed\":%s", location->fixed ? "true" : "false");
        buffer_printf(out, ",\"answers_fixed\":%s", location->answers_fixed ? "true" : "false");
        buffer_printf(out, ",\"search_out_of_time\":%s", location->out_of_time ? "true" : "false");
        add_suspects(out, assessment);
    }
    if (verdict == VERDICT_WA || verdict == VERDICT_RE) {
        add_trace(out, assessment);
    }
    if (location->answers_fixed && shows_fix) {
        write_difference(&text, &assessment->build.source, &location->mended, false);
        add_made_member(out, "difference", &text);
    }
    write_report(&text, assessment, &(struct report_style){.shows_fix = shows_fix});
    add_made_member(out, "text", &text);
    buffer_add_text(out, "}\n");
}
