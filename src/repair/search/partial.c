#include "repair/search/partial.h"

#include "messages/messages.h"
#include "repair/search/blame.h"

enum {
    MEASURED_GROUPS = 3,
    MOST_MEASURED = 5, /* candidates in a stage */

    /* A change that spoils nothing is well founded if it mends two thirds of the failures. A third
       will do for a common slip, where there were many right answers to spoil. */
    FEWEST_MENDED = 5,
    MANY_RIGHT = 50
};

void partial_fixes_release(struct partial_fixes *partials)
{
    while (partials->count > 0) {
        revision_release(&partials->items[--partials->count].revision);
    }
}

/* Below 0 if `a` is the better. A further change must halve the failures to be worth its line. */
static int compare_partials(const struct partial_fix *a, const struct partial_fix *b)
{
    int more_changes = a->revision.change_count - b->revision.change_count;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    if (a->kind == PARTIAL_TOO_SLOW) {
        return a->revision.cost < b->revision.cost ? -1 : 1;
    }
    long left = (long)a->after * b->before, right = (long)b->after * a->before;
    left *= more_changes > 0 ? 2 : 1;
    right *= more_changes < 0 ? 2 : 1;
    return left != right ? (left < right ? -1 : 1) : more_changes;
}

/* Takes over the revision. Returns whether it is now the best. */
static bool add_partial(struct partial_fixes *partials, struct partial_fix *added)
{
    int order = partials->count == 0 ? -1 : compare_partials(added, partials->items);
    if (order < 0) {
        partial_fixes_release(partials);
    }
    if (order <= 0 && partials->count < MOST_SUSPECTS) {
        partials->items[partials->count++] = *added;
    } else {
        revision_release(&added->revision);
    }
    return order < 0;
}

void note_right_answers(struct subject *subject, struct partial_fixes *partials,
                        const struct candidate *candidate)
{
    struct partial_fix partial = {.kind = PARTIAL_TOO_SLOW};
    subject_revise(subject, candidate->mutant, &partial.revision);
    if (add_partial(partials, &partial) && !subject->location->fixed) {
        hand_over(subject, &partials->items[0].revision);
    }
}

/* ---- Measuring ------------------------------------------------------------------------------- */

static struct case_group *measured_group(const struct case_groups *groups, size_t index)
{
    return index < MEASURED_GROUPS && index < groups->thorough_count
               ? groups->thorough[groups->thorough_count - 1 - index]
               : NULL;
}

/* Counts on the thorough groups, or if there is no time for them on the broad one. Returns how many
 * cases there were, or 0 if it spoils any. */
static int measure(struct subject *subject, const struct candidate *candidate,
                   struct partial_fix *partial)
{
    const struct case_group *group, *broad = subject->groups.broad;
    int cases = 0;
    for (size_t index = 0; (group = measured_group(&subject->groups, index)) && group->measured;
         index++) {
        struct score score = subject_score_one(subject, group, candidate->mutant);
        if (!subject_goes_on(subject)) {
            break;
        }
        if (score.broken > 0) {
            return 0;
        }
        cases += (int)group->cases.count;
        partial->before += group->was_wrong;
        partial->after += score.wrong;
    }
    partial->before = cases > 0 ? partial->before : broad->was_wrong;
    partial->after = cases > 0 ? partial->after : candidate->score.wrong;
    return cases > 0 ? cases : (int)broad->cases.count;
}

/* In the broad group no answer is common, so a constant one cannot pass for progress there. */
static bool is_well_founded(const struct subject *subject, const struct candidate *candidate,
                            const struct partial_fix *partial, int cases)
{
    int mended = partial->before - partial->after;
    if (cases - partial->before < MANY_RIGHT) {
        return mended >= FEWEST_MENDED && mended >= 2 * partial->after &&
               3 * candidate->score.wrong <= subject->groups.broad->was_wrong;
    }
    return mended >= FEWEST_MENDED &&
           (mended >= 2 * partial->after ||
            (2 * mended >= partial->after && mended >= 2 * FEWEST_MENDED &&
             partial->revision.guesses == 0));
}

static void note_if_well_founded(struct subject *subject, struct partial_fixes *partials,
                                 const struct candidate *candidate, bool never_searched)
{
    struct partial_fix partial = {PARTIAL_MENDS_MANY, .mends_failure = candidate->mends_failure};
    int cases = measure(subject, candidate, &partial);
    bool fits = cases > 0 && subject_revise(subject, candidate->mutant, &partial.revision);
    if (fits && !is_well_founded(subject, candidate, &partial, cases)) {
        partial.kind = PARTIAL_SKIPS_SHORTCUT;
        fits = never_searched && candidate->mends_failure && partial.revision.change_count == 1 &&
               partial.revision.changes[0].purpose == PURPOSE_REMOVE;
    }
    if (fits) {
        add_partial(partials, &partial);
    } else {
        revision_release(&partial.revision);
    }
}

/* Of mutants that do about as well, the likelier slip comes first. */
static int badness(const struct candidate *candidate)
{
    return 3 * candidate->score.wrong + candidate->cost;
}

void note_partial_fixes(struct subject *subject, struct partial_fixes *partials,
                        struct candidates *candidates, bool never_searched)
{
    /* Where slowness is the failure, passing the small cases shows nothing. */
    bool was_only_slow =
        subject->groups.broad->was_wrong == 0 && subject->request->failure->end >= RUN_OUT_OF_TIME;
    if (subject->location->answers_fixed || was_only_slow) {
        return;
    }
    FOR_EACH_CANDIDATE (candidate, candidates) {
        struct partial_fix partial = {.kind = PARTIAL_UNTESTED};
        if (candidate->nearly_fix) {
            subject_revise(subject, candidate->mutant, &partial.revision);
            add_partial(partials, &partial);
            return;
        }
    }
    struct case_group *group;
    for (size_t index = 0; (group = measured_group(&subject->groups, index)); index++) {
        if (!group->measured && subject->revision.change_count == 0) {
            subject_measure(subject, group);
        }
    }
    for (int turn = 0; turn < MOST_MEASURED; turn++) {
        struct candidate *best = NULL;
        FOR_EACH_CANDIDATE (candidate, candidates) {
            if (!candidate->measured && !candidate->dismissed && candidate->score.broken == 0 &&
                (candidate->score.wrong == 0 ||
                 !(candidate->score.outside & ~subject->groups.own_strays)) &&
                subject_can_run(subject, candidate->mutant) &&
                (!best || badness(candidate) < badness(best))) {
                best = candidate;
            }
        }
        if (!best) {
            return;
        }
        FOR_EACH_CANDIDATE (candidate, candidates) {
            candidate->measured |=
                candidate->score.signature == best->score.signature &&
                first_line(subject, candidate->mutant) == first_line(subject, best->mutant);
        }
        note_if_well_founded(subject, partials, best, never_searched);
    }
}

/* ---- Blaming --------------------------------------------------------------------------------- */

static void describe(struct buffer *text, const struct partial_fix *partial, bool alone)
{
    int mended = partial->before - partial->after;
    if (partial->kind == PARTIAL_SKIPS_SHORTCUT) {
        buffer_add_text(text, tr("On this input, this line settles the answer before any search "
                                 "has run. Without it, the answer is right."));
        return;
    }
    const char *change = alone ? tr("A change on this line")
                               : tr("A change on this line, together with more elsewhere,");
    if (partial->kind == PARTIAL_TOO_SLOW) {
        buffer_printf(text,
                      tr("%s mends every wrong answer that we saw, though the program is "
                         "still too slow on large cases."),
                      change);
    } else if (partial->kind == PARTIAL_UNTESTED) {
        buffer_printf(text,
                      tr("%s mends this input and every small case; there was no time for "
                         "the whole test."),
                      change);
    } else if (partial->mends_failure) {
        buffer_printf(text,
                      tr("%s mends this input and %d of %d other failing cases, and spoils "
                         "none."),
                      change, mended, partial->before);
    } else {
        buffer_printf(text,
                      tr("%s mends %d of %d other failing cases and spoils none, but does "
                         "not mend this input."),
                      change, mended, partial->before);
    }
}

void blame_partial_fixes(struct subject *subject, const struct partial_fixes *partials)
{
    struct location *location = subject->location;
    struct buffer text = {0};
    for (const struct partial_fix *partial = partials->items;
         partial < partials->items + partials->count; partial++) {
        int lines[2 * MOST_CHANGES], count = lines_to_blame(&partial->revision, lines);
        buffer_clear(&text);
        describe(&text, partial, count == 1);
        for (int index = 0; index < count; index++) {
            suspects_add(&location->suspects, lines[index],
                         partial->kind == PARTIAL_SKIPS_SHORTCUT ? EVIDENCE_TRACE
                                                                 : EVIDENCE_PARTIAL_FIX,
                         "%s", buffer_text(&text));
        }
        location->suspects.failed |= text.failed;
        location->more_remain |=
            partial->kind == PARTIAL_MENDS_MANY && (partial->after > 0 || !partial->mends_failure);
    }
    buffer_release(&text);
}
