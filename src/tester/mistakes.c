#include "tester/mistakes.h"

#include "messages/messages.h"
#include "tester/explainer.h"

#include <string.h>

/* These can be made in any task. */
const struct advice EXTRA_OUTPUT = {
    "extra-output", TR_LATER("prints more than the answers"),
    TR_LATER("The judge wants one line for each case and nothing else: no prompt, no debugging "
             "text, and no answer twice.")};

static const struct advice READS_A_FILE = {
    "reads-a-file", TR_LATER("takes its input from a file"),
    TR_LATER("The judge has no such file: it gives the input on standard input.")};

static const struct advice UNDEFINED_BEHAVIOUR = {
    "undefined-behaviour", TR_LATER("relies on undefined behaviour"),
    TR_LATER("Look for a missing return, an unset variable or an access outside an array. An old "
             "judge that does not optimise may accept it, but judges of today optimise.")};

const struct explanation *trusted_explanation(const struct assessment *assessment)
{
    static const struct explanation NOTHING = {0};
    return assessment->clues.ignores_input ? &NOTHING : &assessment->findings.explanation;
}

/* A mistake that is there already is left as it is. */
static void add(struct named_mistakes *list, struct named_mistake added, bool first)
{
    for (size_t index = 0; index < list->count; index++) {
        if (strcmp(list->items[index].advice.id, added.advice.id) == 0) {
            return;
        }
    }
    size_t place = first ? 0 : list->count;
    memmove(list->items + place + 1, list->items + place, (list->count++ - place) * sizeof added);
    list->items[place] = added;
}

static void add_from_clues(struct named_mistakes *list, const struct assessment *assessment)
{
    const struct task *task = assessment->tests->task;
    const struct explanation *explanation = trusted_explanation(assessment);
    const struct clues *clues = &assessment->clues;
    bool indexes = clues->before_start && task->explainer;
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        indexes &= !explanation->mistakes[index].upsets_indices;
    }
    if (indexes) {
        add(list,
            (struct named_mistake){task->explainer->name_sign(task, SIGN_OUTSIDE_GRID),
                                   .how = SEEN_INDEXING, .line = clues->suspects.items[0].line},
            true);
    }
    if (clues->reading_line) {
        add(list,
            (struct named_mistake){READS_A_FILE, .how = SEEN_OPENING, .line = clues->reading_line},
            true);
    }
}

/* What the trace shows goes last, unless the best so far is a mere symptom, which it explains. */
static void add_traced(struct named_mistakes *list, const struct explanation *explanation,
                       struct advice advice)
{
    bool explains_best = list->count > 0 && list->items[0].how == SEEN_BY_EXPERIMENT &&
                         !explanation_suffices(explanation);
    add(list, (struct named_mistake){advice, .from_search = true, .how = SEEN_IN_TRACE},
        explains_best);
}

static void add_from_search(struct named_mistakes *list, const struct assessment *assessment)
{
    const struct task *task = assessment->tests->task;
    const struct explanation *explanation = trusted_explanation(assessment);
    const struct sightings *saw = &assessment->location.seen;
    /* Where there is a fix, what it does is better evidence than what the failing run did. */
    bool fixed = assessment->location.answers_fixed;
    /* But a fix that clears the array between cases only hides a read outside the grid. */
    bool is_stale = explanation_has(explanation, "stale-state");
    const bool seen[] = {
        [SIGN_OUTSIDE_GRID] =
            (is_stale && saw->left_grid) ||
            (fixed ? saw->fix_tests_bounds || (saw->fix_moves_statement && saw->left_grid)
                   : saw->left_grid),
        [SIGN_ENDLESS_WALK] = fixed ? saw->fix_marks_cell
                                    : saw->recursed_unmarked && task->constants.moves_are_in_input,
        [SIGN_LINE_END_AS_CELL] = saw->fix_skips_line_end};
    for (enum sign sign = 0; task->explainer && sign < COUNT_OF(seen); sign++) {
        if (seen[sign]) {
            add_traced(list, explanation, task->explainer->name_sign(task, sign));
        }
    }
    if (saw->printed_extra) {
        add_traced(list, explanation, EXTRA_OUTPUT);
    }
}

struct named_mistakes name_mistakes(const struct assessment *assessment)
{
    const struct explanation *explanation = trusted_explanation(assessment);
    struct named_mistakes list = {0};
    if (!assessment->tests) {
        return list;
    }
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        const struct seen_mistake *seen = &explanation->mistakes[index];
        add(&list, (struct named_mistake){seen->advice, .evidence = &seen->evidence}, false);
    }
    add_from_clues(&list, assessment);
    if (assessment->findings.only_optimised) {
        add(&list, (struct named_mistake){UNDEFINED_BEHAVIOUR, .how = SEEN_UNOPTIMISED}, true);
    }
    add_from_search(&list, assessment);
    return list;
}

struct advice best_mistake(const struct assessment *assessment)
{
    const struct named_mistakes list = name_mistakes(assessment);
    return list.items[0].advice;
}

static void write_evidence(struct buffer *out, const struct named_mistake *named)
{
    switch (named->how) {
    case SEEN_BY_EXPERIMENT:
        buffer_add_buffer(out, named->evidence);
        break;
    case SEEN_OPENING:
        buffer_printf(out, tr("as it opens one on line %d and ignores what we give it"),
                      named->line);
        break;
    case SEEN_UNOPTIMISED:
        buffer_add_text(out, tr("as it passes only when built without optimisation"));
        break;
    case SEEN_INDEXING:
        buffer_printf(out, tr("as line %d uses index -1"), named->line);
        break;
    case SEEN_IN_TRACE:
        buffer_add_text(out, tr("as a trace of the failing run shows"));
    }
}

void write_named_mistake(struct buffer *out, const struct named_mistake *named)
{
    struct buffer evidence = {0};
    write_evidence(&evidence, named);
    buffer_printf(out, tr("Your program behaves like one that %s (%s), %s."),
                  tr(named->advice.behaviour), named->advice.id, buffer_text(&evidence));
    out->failed |= evidence.failed;
    buffer_release(&evidence);
}
