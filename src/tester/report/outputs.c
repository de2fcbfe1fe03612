#include "tester/report/outputs.h"

#include "messages/messages.h"
#include "source/outline.h"
#include "tester/report/pieces.h"

enum { SHOWN_LINES = 8, LINES_BEFORE = 3, LONGEST_WORD = 40 };

/* Outputs that match within this differ, most likely, in how they were rounded. */
static const double ROUNDING = 1e-2;

/* Shows the text from its start or, if the offset lies too far down, from just before that. */
static void add_excerpt(struct buffer *out, const struct source *source, const struct buffer *text,
                        size_t offset)
{
    const char *start = buffer_text(text), *at = start;
    size_t before = (size_t)line_of(text, start + offset) - 1;
    size_t skipped = before < SHOWN_LINES ? 0 : before - LINES_BEFORE;
    for (size_t left = skipped; left > 0; at++) {
        left -= *at == '\n';
    }
    if (skipped > 0) {
        buffer_printf(out, "%*s", INDENT, "");
        buffer_printf(out, tr("... %zu lines, and then\n"), skipped);
    }
    add_foreign_lines(out, source, at, text->size - (size_t)(at - start), SHOWN_LINES);
}

static bool ends_word(const struct buffer *text, size_t offset)
{
    return offset >= text->size || is_white(text->bytes[offset]);
}

/* Names what stands at the offset, with up to `lead` bytes before it. */
static void describe_place(struct buffer *out, const struct source *source,
                           const struct buffer *text, size_t offset, size_t lead)
{
    const char *bytes = buffer_text(text);
    size_t end = offset;
    while (!ends_word(text, end) &&
           (end < offset + LONGEST_WORD || ((unsigned char)bytes[end] & 0xc0) == 0x80)) {
        end++;
    }
    if (end > offset - lead) {
        buffer_add_char(out, '`');
        add_foreign_text(out, source, bytes + offset - lead, end - offset + lead);
        buffer_add_text(out, ends_word(text, end) ? "`" : "...`");
    } else {
        buffer_add_text(out, offset >= text->size    ? tr("nothing more")
                             : bytes[offset] == '\n' ? tr("the end of the line")
                             : bytes[offset] == '\r' ? tr("a carriage return")
                             : bytes[offset] == '\t' ? tr("a tab")
                                                     : tr("a blank"));
    }
}

static void add_first_difference(struct buffer *out, const struct source *source,
                                 const struct buffer *output, const struct buffer *answer,
                                 struct first_difference where)
{
    const char *bytes = buffer_text(output);
    size_t column = 1, lead = 0;
    for (size_t at = where.in_output; at > 0 && bytes[at - 1] != '\n'; at--) {
        column += ((unsigned char)bytes[at - 1] & 0xc0) != 0x80;
    }
    bool in_word = !ends_word(output, where.in_output) || !ends_word(answer, where.in_answer);
    while (in_word && lead < where.in_output && lead < where.in_answer && lead < LONGEST_WORD &&
           !ends_word(output, where.in_output - lead - 1)) {
        lead++;
    }
    struct buffer given = {0}, right = {0};
    describe_place(&given, source, output, where.in_output, lead);
    describe_place(&right, source, answer, where.in_answer, lead);
    buffer_printf(out,
                  tr("They first differ in line %zu, column %zu: you print %s, and the answer "
                     "has %s.\n"),
                  (size_t)line_of(output, bytes + where.in_output), column, buffer_text(&given),
                  buffer_text(&right));
    buffer_release(&given);
    buffer_release(&right);
}

/* Whether both have the same letters, and several words: they may be one list in two orders. */
static bool is_reordering(const struct buffer *output, const struct buffer *answer)
{
    long counts[256] = {0};
    for (size_t at = 0; at < output->size; at++) {
        counts[(unsigned char)output->bytes[at]]++;
    }
    for (size_t at = 0; at < answer->size; at++) {
        counts[(unsigned char)answer->bytes[at]]--;
    }
    const char *first = skip_blanks(buffer_text(answer));
    bool same = *skip_blanks(first + strcspn(first, " \n")) != '\0';
    for (size_t letter = 0; letter < COUNT_OF(counts); letter++) {
        same &= counts[letter] == 0 || is_white((char)letter);
    }
    return same;
}

/* Some differences are a fault only if the problem says so, which we cannot know. */
static const char *remark_on(const struct buffer *output, const struct buffer *answer)
{
    struct output_matching loose = {.unit = MATCH_WORDS};
    if (outputs_match(&loose, output, answer, NULL)) {
        return tr(
            "Only blanks and line ends differ. Some judges call that a presentation error.\n");
    }
    loose.ignores_case = true;
    if (outputs_match(&loose, output, answer, NULL)) {
        return tr("Only capital and small letters differ.\n");
    }
    loose = (struct output_matching){MATCH_WORDS, .has_tolerance = true, .absolute = ROUNDING,
                                     .relative = ROUNDING};
    if (strchr(buffer_text(answer), '.') && outputs_match(&loose, output, answer, NULL)) {
        return tr("The numbers are close. If the problem allows an error, say how much: "
                  "--tolerance 1e-6.\n");
    }
    return is_reordering(output, answer)
               ? tr("Only the order differs. If the problem allows several answers, it needs a "
                    "--checker.\n")
               : "";
}

void add_how_outputs_differ(struct buffer *out, const struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    const struct judged_run *failure = assessment_failure(assessment);
    const struct comparison *comparison = &failure->comparison;
    const struct buffer *output = &failure->run.output, *answer = &failure->cases.items[0].expected;
    if (!comparison->by_checker) {
        add_first_difference(out, source, output, answer, comparison->mismatch);
        buffer_add_text(out, remark_on(output, answer));
    } else if (*comparison->checker_says) {
        buffer_add_text(out, tr("The checker says: "));
        add_foreign_text(out, source, comparison->checker_says, strlen(comparison->checker_says));
        buffer_add_char(out, '\n');
    } else {
        buffer_add_text(out, tr("The checker refuses yours.\n"));
    }
}

void add_differing_outputs(struct buffer *out, const struct assessment *assessment)
{
    const struct source *source = &assessment->build.source;
    const struct judged_run *failure = assessment_failure(assessment);
    const struct comparison *comparison = &failure->comparison;
    const struct buffer *output = &failure->run.output, *answer = &failure->cases.items[0].expected;
    bool is_silent = comparison->answers == 0, floods = failure->end == RUN_FLOODED;
    buffer_add_text(out, floods      ? tr("You print without end:\n")
                         : is_silent ? tr("You print nothing. A judge gives the input on standard "
                                          "input, and reads standard output.\n")
                                     : tr("You print:\n"));
    if (!is_silent) {
        add_excerpt(out, source, output, comparison->mismatch.in_output);
    }
    buffer_add_text(out, comparison->by_checker ? tr("One right answer is:\n")
                         : answer->size == 0    ? tr("The answer is empty.\n")
                                                : tr("The answer is:\n"));
    add_excerpt(out, source, answer, comparison->mismatch.in_answer);
    if (!is_silent && !floods) {
        add_how_outputs_differ(out, assessment);
    }
}

void add_naming_files(struct buffer *out, const struct assessment *assessment, const char *format)
{
    const struct task *task = assessment->tests->task;
    const char *place = strstr(format, "%s");
    buffer_add(out, format, (size_t)(place - format));
    task->name_files(task, assessment->build.runtime, out);
    buffer_add_text(out, place + strlen("%s"));
}
