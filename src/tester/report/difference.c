#include "tester/report/difference.h"

#include "tester/report/pieces.h"

enum { LONGEST_HUNK = 16 }; /* lines on both sides together; a fix changes far fewer */

struct diff_side {
    const char *at;
    int line;
};

static bool same_line(const char *a, const char *b)
{
    size_t length = strcspn(a, "\n");
    return length == strcspn(b, "\n") && strncmp(a, b, length) == 0 && !*a == !*b;
}

static const char *skip_lines(const char *at, int count)
{
    for (; count > 0; count--) {
        at = next_line_start(at);
    }
    return at;
}

/* Finds the fewest lines to drop from each side so that they agree again. Of equally few it takes
 * the most even split, which shows a changed line as one. */
static void measure_hunk(const char *old, const char *new, int *removed, int *added)
{
    for (int total = 1; total <= LONGEST_HUNK; total++) {
        for (int skew = 0; skew <= total; skew++) {
            *removed = total / 2 + (skew % 2 ? (skew + 1) / 2 : -skew / 2);
            *added = total - *removed;
            const char *a = skip_lines(old, *removed), *b = skip_lines(new, *added);
            if (*removed >= 0 && *added >= 0 && same_line(a, b)) {
                return;
            }
        }
    }
    *removed = *added = 1;
}

static void add_side(struct buffer *out, const struct source *source, struct diff_side *side,
                     int count, const char *sign, const char *end)
{
    for (; count > 0 && *side->at; count--, side->line++) {
        buffer_add_text(out, sign);
        add_foreign_text(out, source, side->at, strcspn(side->at, "\r\n"));
        buffer_add_text(out, end);
        side->at = next_line_start(side->at);
    }
}

void write_difference(struct buffer *out, const struct source *source, const struct buffer *mended,
                      bool colour)
{
    struct diff_side old = {buffer_text(&source->written), 1}, new = {buffer_text(mended), 1};
    const char *end = colour ? "\033[0m\n" : "\n";
    while (*old.at || *new.at) {
        if (same_line(old.at, new.at)) {
            old = (struct diff_side){next_line_start(old.at), old.line + 1};
            new = (struct diff_side){next_line_start(new.at), new.line + 1};
            continue;
        }
        int removed, added;
        measure_hunk(old.at, new.at, &removed, &added);
        buffer_printf(out, "@@ -%d,%d +%d,%d @@\n", old.line - (removed == 0), removed,
                      new.line - (added == 0), added);
        add_side(out, source, &old, removed, colour ? "\033[31m-" : "-", end);
        add_side(out, source, &new, added, colour ? "\033[32m+" : "+", end);
    }
}
