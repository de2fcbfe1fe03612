/* Grades as the rows of a table, and as JSON. */
#include "cli/tester/present.h"

#include "core/bits.h"
#include "text/write.h"

#include <string.h>

enum { MOST_ACTUAL_BYTES = 1 << 16 };

static const char *mistake_id(const struct grade *grade)
{
    enum mistake mistake = grade->findings.explanation.mistake;
    return mistake == MISTAKE_NONE ? NULL : mistake_entry(mistake)->id;
}

/* Stores the escaped name, and returns its width: its characters, not its bytes. */
static int spell_name(struct buffer *name, const struct grade *grade)
{
    buffer_clear(name);
    write_printable(name, grade->program.name, strlen(grade->program.name));
    int width = 0;
    for (size_t at = 0; at < name->size; at++) {
        width += (name->bytes[at] & 0xc0) != 0x80;
    }
    return width;
}

static void add_remarks(struct buffer *out, const struct grade *grade)
{
    const char *separator = "  ";
    if (grade->findings.failed_file) {
        buffer_add_text(out, "  fails ");
        write_printable(out, grade->findings.failed_file, strlen(grade->findings.failed_file));
        separator = ", ";
    }
    if (grade->clues.line && grade->findings.verdict != VERDICT_AC) {
        buffer_printf(out, "%sline %d", separator, grade->clues.line);
        separator = ", ";
    }
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (grade->findings.weaknesses[warning].found) {
            buffer_printf(out, "%s%s", separator, warning_entry(warning)->id);
            separator = ", ";
        }
    }
}

void present_table(struct buffer *out, const struct grade *grades, size_t count, bool colour)
{
    struct buffer name = {0};
    int name_width = (int)strlen("Program"), mistake_width = (int)strlen("Mistake");
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        name_width = max_int(name_width, spell_name(&name, grade));
        if (grade->complete && mistake_id(grade)) {
            mistake_width = max_int(mistake_width, (int)strlen(mistake_id(grade)));
        }
    }
    buffer_printf(out, "%-*s  Verdict  %-*s     Time  Remarks\n", name_width, "Program",
                  mistake_width, "Mistake");
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        enum verdict verdict = grade->findings.verdict;
        int width = spell_name(&name, grade);
        buffer_printf(out, "%s%*s  ", buffer_text(&name), name_width - width, "");
        if (!grade->complete) {
            buffer_add_text(out, "not tested\n");
            continue;
        }
        add_verdict_colour(out, verdict, verdict_code(verdict), colour);
        buffer_printf(out, "%*s  %-*s  ", (int)(strlen("Verdict") - strlen(verdict_code(verdict))),
                      "", mistake_width, mistake_id(grade) ? mistake_id(grade) : "-");
        if (verdict == VERDICT_CE) {
            buffer_add_text(out, "      -");
        } else {
            buffer_printf(out, "%5.2f s", grade->findings.seconds);
        }
        add_remarks(out, grade);
        buffer_add_char(out, '\n');
    }
    out->failed |= name.failed;
    buffer_release(&name);
}

static void add_member(struct buffer *out, const char *key, const char *bytes, size_t size)
{
    buffer_printf(out, ",\"%s\":", key);
    if (bytes) {
        write_json_string(out, bytes, size);
    } else {
        buffer_add_text(out, "null");
    }
}

static void add_text_member(struct buffer *out, const char *key, struct buffer *text)
{
    add_member(out, key, buffer_text(text), text->size);
    out->failed |= text->failed;
    buffer_release(text);
}

static void add_json_warnings(struct buffer *out, const struct findings *findings)
{
    const char *separator = "";
    buffer_add_text(out, ",\"warnings\":[");
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        const struct weakness *weakness = &findings->weaknesses[warning];
        if (weakness->found) {
            struct buffer text = {0};
            add_warning_text(&text, warning, weakness);
            buffer_printf(out, "%s{\"id\":\"%s\"", separator, warning_entry(warning)->id);
            add_text_member(out, "text", &text);
            if (weakness->input.size > 0) {
                add_member(out, "input", weakness->input.bytes, weakness->input.size);
            }
            buffer_add_char(out, '}');
            separator = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void add_json_failure(struct buffer *out, const struct grade *grade)
{
    const struct trial *failure = &grade->findings.failure;
    const struct buffer *actual = &failure->run.output;
    const char *mistake = mistake_id(grade), *file = grade->findings.failed_file;
    if (failure->count == 0) {
        buffer_add_text(out, ",\"input\":null,\"expected\":null,\"actual\":null");
    } else {
        struct buffer expected = {0};
        for (size_t index = 0; index < failure->count; index++) {
            add_truth(&expected, failure->boards[0].puzzle, failure->truths[index]);
            buffer_add_char(&expected, '\n');
        }
        add_member(out, "input", failure->input.bytes, failure->input.size);
        add_text_member(out, "expected", &expected);
        add_member(out, "actual", buffer_text(actual),
                   actual->size < MOST_ACTUAL_BYTES ? actual->size : MOST_ACTUAL_BYTES);
    }
    add_member(out, "mistake", mistake, mistake ? strlen(mistake) : 0);
    if (file) {
        add_member(out, "file", file, strlen(file));
    }
}

void present_json(struct buffer *out, const struct grade *grade, const struct exam *exam)
{
    const struct findings *findings = &grade->findings;
    buffer_add_text(out, "{\"program\":");
    write_json_text(out, grade->program.name);
    buffer_printf(out, ",\"verdict\":\"%s\",\"cases_tried\":%zu,\"seconds\":%.3f",
                  verdict_code(findings->verdict), findings->cases_tried, findings->seconds);
    add_json_warnings(out, findings);
    if (findings->verdict != VERDICT_AC) {
        add_json_failure(out, grade);
    }
    struct buffer report_text = {0};
    present_grade(&report_text, grade, &(struct presentation){.exam = exam});
    add_text_member(out, "text", &report_text);
    buffer_add_text(out, "}\n");
}
