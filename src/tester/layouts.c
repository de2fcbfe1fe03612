#include "tester/layouts.h"

#include "messages/messages.h"

const struct advice FRAGILE_INPUT = {
    "fragile-input", TR_LATER("breaks on CRLF, trailing blanks or blank lines"),
    TR_LATER("People report this as the cause of their rejection. Read words and numbers, not "
             "single characters or whole lines.")};

static const struct loose_layout {
    const char *line_end, *case_end;
    const char *description;
} LAYOUTS[] = {
    {"\r\n", "", TR_LATER("It fails when lines end in CRLF.")},
    {" \n", "", TR_LATER("It fails when lines end in a blank.")},
    {"\n", "\n", TR_LATER("It fails when a blank line follows each case.")},
};

static void write_in_layout(struct buffer *out, const struct task *task, struct cases cases,
                            const struct loose_layout *layout)
{
    struct cases spaced = {0};
    struct buffer joined = {0};
    cases_add_all(&spaced, cases);
    for (size_t index = 0; index < spaced.count; index++) {
        buffer_add_text(&spaced.items[index].input, layout->case_end);
    }
    if (!spaced.failed) {
        write_input(task, spaced, &joined);
    }
    buffer_clear(out);
    for (size_t at = 0; at < joined.size; at++) {
        if (joined.bytes[at] == '\n') {
            buffer_add_text(out, layout->line_end);
        } else {
            buffer_add_char(out, joined.bytes[at]);
        }
    }
    out->failed |= spaced.failed || joined.failed;
    cases_release(&spaced);
    buffer_release(&joined);
}

static struct buffer *warn(struct judge *judge)
{
    return &warnings_add(&judge->warnings, &FRAGILE_INPUT, &judge->latest.input)->detail;
}

/* A short file is tried first, as it makes the better example. */
void try_loose_layouts(struct judge *judge)
{
    static const size_t COUNTS[] = {2, 40};
    struct buffer text = {0};
    for (size_t turn = 0; turn < COUNT_OF(COUNTS) * COUNT_OF(LAYOUTS); turn++) {
        const struct loose_layout *layout = &LAYOUTS[turn % COUNT_OF(LAYOUTS)];
        struct cases cases = first_samples(judge->task, COUNTS[turn / COUNT_OF(LAYOUTS)]);
        double seconds = judge_short_limit(judge);
        write_in_layout(&text, judge->task, cases, layout);
        if (judge_try(judge, cases, seconds) == RUN_OK &&
            judge_try_text(judge, cases, &text, 2 * seconds) != RUN_OK) {
            buffer_add_text(warn(judge), tr(layout->description));
            break;
        }
    }
    buffer_release(&text);
}

void try_file_as_saved(struct judge *judge, const struct test_file *file)
{
    if (file->as_saved.size > 0 && !warnings_have(&judge->warnings, &FRAGILE_INPUT) &&
        judge_try_text(judge, file->cases, &file->as_saved, judge->runner.time_limit) != RUN_OK) {
        buffer_printf(warn(judge),
                      tr("It fails on %s as that is saved, and passes it in the judge's layout."),
                      file->name);
    }
}
