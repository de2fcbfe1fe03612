#include "tester/report/pieces.h"

#include "messages/messages.h"
#include "messages/width.h"
#include "tester/report/report.h"
#include "text/write.h"

enum { WIDEST_LINE = 200 };

const char *verdict_title(enum verdict verdict)
{
    static const char *const TITLES[] = {[VERDICT_AC] = TR_LATER("Passed"),
                                         [VERDICT_WA] = TR_LATER("Wrong answer"),
                                         [VERDICT_RE] = TR_LATER("Runtime error"),
                                         [VERDICT_TLE] = TR_LATER("Time limit exceeded"),
                                         [VERDICT_MLE] = TR_LATER("Memory limit exceeded"),
                                         [VERDICT_CE] = TR_LATER("Compile error")};
    return tr(TITLES[verdict]);
}

void add_verdict_colour(struct buffer *out, enum verdict verdict, const char *text, bool colour)
{
    const char *start = verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m";
    buffer_printf(out, "%s%s%s", colour ? start : "", text, colour ? "\033[0m" : "");
}

void add_foreign_text(struct buffer *out, const struct source *source, const char *text,
                      size_t size)
{
    struct buffer decoded = {0};
    source_decode(source, &decoded, text, size);
    for (size_t at = 0; at < decoded.size; at++) {
        decoded.bytes[at] = (char)(decoded.bytes[at] == '\t' ? ' ' : decoded.bytes[at]);
    }
    write_printable(out, buffer_text(&decoded), decoded.size);
    out->failed |= decoded.failed;
    buffer_release(&decoded);
}

static void add_clipped(struct buffer *out, const struct source *source, const char *line,
                        size_t size)
{
    struct buffer text = {0};
    size -= size > 0 && line[size - 1] == '\r';
    add_foreign_text(&text, source, line, size);
    size_t fitting = text_fitting(buffer_text(&text), WIDEST_LINE);
    buffer_add(out, buffer_text(&text), fitting);
    buffer_add_text(out, fitting < text.size ? "..." : "");
    buffer_release(&text);
}

void add_foreign_lines(struct buffer *out, const struct source *source, const char *text,
                       size_t size, size_t most)
{
    size_t lines = 0;
    for (size_t at = 0; at < size; lines++) {
        const char *newline = memchr(text + at, '\n', size - at);
        size_t length = newline ? (size_t)(newline - text) - at : size - at;
        if (lines < most) {
            buffer_printf(out, "%*s", INDENT, "");
            add_clipped(out, source, text + at, length);
            buffer_add_char(out, '\n');
        }
        at += length + 1;
    }
    if (lines > most) {
        buffer_printf(out, "%*s", INDENT, "");
        buffer_printf(out, tr("... and %zu more line%s\n"), lines - most, PLURAL(lines - most));
    }
}

void add_source_line(struct buffer *out, const struct source *source, int line)
{
    const char *text = skip_spaces(line_start(&source->written, line));
    add_clipped(out, source, text, strcspn(text, "\n"));
}

void add_warning_text(struct buffer *out, const struct weak_point *warning)
{
    const struct advice *entry = warning->advice;
    if (warning->detail.size > 0) {
        buffer_printf(out, tr("Your program %s. %s %s"), tr(entry->behaviour),
                      buffer_text(&warning->detail), tr(entry->hint));
    } else {
        buffer_printf(out, tr("Your program %s. %s"), tr(entry->behaviour), tr(entry->hint));
    }
}
