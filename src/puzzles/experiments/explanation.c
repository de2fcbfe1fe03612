#include "puzzles/experiments/explanation.h"

#include "messages/messages.h"

#include <string.h>

const char *pattern_id(enum pattern pattern)
{
    static const char *const IDS[PATTERN_COUNT] = {[PATTERN_CONSTANT_ANSWER] = "constant-answer",
                                                   [PATTERN_MISSES_ROUTES] = "misses-routes",
                                                   [PATTERN_INVENTS_ROUTES] = "invents-routes",
                                                   [PATTERN_NON_SQUARE_ONLY] = "non-square-only",
                                                   [PATTERN_LARGE_ONLY] = "large-only",
                                                   [PATTERN_BORDER_ONLY] = "border-only",
                                                   [PATTERN_ONE_DIRECTION] = "one-direction"};
    return IDS[pattern];
}

void explanation_release(struct explanation *explanation)
{
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        buffer_release(&explanation->mistakes[index].evidence);
    }
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        buffer_release(&explanation->patterns[pattern]);
    }
    buffer_release(&explanation->cause);
    *explanation = (struct explanation){0};
}

bool explanation_failed(const struct explanation *explanation)
{
    bool failed = explanation->cause.failed;
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        failed |= explanation->mistakes[index].evidence.failed;
    }
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        failed |= explanation->patterns[pattern].failed;
    }
    return failed;
}

enum mistake explanation_best(const struct explanation *explanation)
{
    return explanation->mistake_count > 0 ? explanation->mistakes[0].mistake : MISTAKE_NONE;
}

/* mistake_count if it is not named. */
static size_t index_of(const struct explanation *explanation, enum mistake mistake)
{
    size_t index = 0;
    while (index < explanation->mistake_count && explanation->mistakes[index].mistake != mistake) {
        index++;
    }
    return index;
}

bool explanation_names(const struct explanation *explanation, enum mistake mistake)
{
    return index_of(explanation, mistake) < explanation->mistake_count;
}

void explanation_add(struct explanation *explanation, enum mistake mistake, enum mistake_rank rank,
                     const char *evidence_format, ...)
{
    struct named_mistake *list = explanation->mistakes;
    size_t index = index_of(explanation, mistake);
    if (index == explanation->mistake_count) {
        list[explanation->mistake_count++] = (struct named_mistake){.mistake = mistake};
        va_list arguments;
        va_start(arguments, evidence_format);
        buffer_vprintf(&list[index].evidence, evidence_format, arguments);
        va_end(arguments);
    }
    if (rank == RANK_FIRST) {
        struct named_mistake best = list[index];
        memmove(list + 1, list, index * sizeof *list);
        list[0] = best;
    }
}

void explanation_remove(struct explanation *explanation, enum mistake mistake)
{
    struct named_mistake *list = explanation->mistakes;
    size_t index = index_of(explanation, mistake);
    if (index < explanation->mistake_count) {
        buffer_release(&list[index].evidence);
        explanation->mistake_count--;
        memmove(list + index, list + index + 1,
                (explanation->mistake_count - index) * sizeof *list);
    }
}

void write_named_mistake(struct buffer *out, const struct named_mistake *named,
                         const struct problem *problem)
{
    buffer_printf(out, tr("Your program behaves like one that %s (%s), %s."),
                  mistake_behaviour(named->mistake, problem), mistake_entry(named->mistake)->id,
                  buffer_text(&named->evidence));
}

void write_explanation(struct buffer *out, const struct explanation *explanation,
                       const struct problem *problem)
{
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        const struct named_mistake *named = &explanation->mistakes[index];
        write_named_mistake(out, named, problem);
        buffer_printf(out, tr("\nHint: %s\n"), mistake_hint(named->mistake, problem));
    }
    if (explanation->cause.size > 0) {
        buffer_printf(out, "%s\n", buffer_text(&explanation->cause));
    }
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if (explanation->patterns[pattern].size > 0) {
            buffer_printf(out, tr("Pattern (%s): %s\n"), pattern_id(pattern),
                          buffer_text(&explanation->patterns[pattern]));
        }
    }
}
