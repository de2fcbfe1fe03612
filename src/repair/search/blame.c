#include "repair/search/blame.h"

#include "messages/messages.h"

enum {
    SEEN_BONUS = 3,     /* for a line on which the failure was seen to happen */
    MOST_AGREEMENT = 2, /* for other edits of the same line that pass as well */
    OUTSIDE_PENALTY = 4,
    MEASURED_FILES = 3,
    MOST_MEASURED = 6,
    FEWEST_MENDED = 5
};

static const struct edit *edit_of(const struct edit_list *edits, struct change change, int index)
{
    return &edits->items[change.edits[index]];
}

int change_line(const struct edit_list *edits, struct change change)
{
    return patch_line(&edit_of(edits, change, 0)->patches[0]);
}

static bool is_shown_as_fix(const struct suspects *suspects, int line)
{
    const struct suspect *suspect = suspects_find(suspects, line);
    return suspect && suspect->evidence == EVIDENCE_FIX;
}

static bool adds_line(const struct experiment *experiment, struct change change)
{
    for (int index = 0; index < change.count; index++) {
        const struct edit *edit = edit_of(&experiment->edits, change, index);
        if (!is_shown_as_fix(&experiment->location->suspects, patch_line(&edit->patches[0]))) {
            return true;
        }
    }
    return false;
}

static int rank_of(const struct experiment *experiment, const struct observation *seen,
                   const struct candidates *candidates, const struct candidate *candidate)
{
    int line = change_line(&experiment->edits, candidate->change), agreement = 0;
    for (const struct candidate *other = candidates->items;
         other < candidates->items + candidates->count; other++) {
        agreement += other != candidate && !other->fails_on && !other->dismissed &&
                     change_line(&experiment->edits, other->change) == line;
    }
    /* A stray access or a crash is as often a symptom of a slip elsewhere. */
    const struct suspect *known = suspects_find(&experiment->location->suspects, line);
    bool symptom =
        line == seen->outside_line ||
        (known && (known->evidence == EVIDENCE_MEMORY || known->evidence == EVIDENCE_CRASH));
    return candidate->cost - (agreement < MOST_AGREEMENT ? agreement : MOST_AGREEMENT) -
           (symptom ? 1
            : known ? SEEN_BONUS
                    : 0) +
           (candidate->score.outside ? OUTSIDE_PENALTY : 0);
}

struct candidate *likeliest_fix(const struct experiment *experiment, const struct observation *seen,
                                struct candidates *candidates, int most_cost)
{
    struct candidate *best = NULL;
    int best_rank = 0;
    for (struct candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
        if (candidate->fails_on || candidate->dismissed || candidate->cases_passed > 0 ||
            candidate->cost > most_cost || !adds_line(experiment, candidate->change)) {
            continue;
        }
        int rank = rank_of(experiment, seen, candidates, candidate);
        if (!best || rank < best_rank) {
            best = candidate;
            best_rank = rank;
        }
    }
    return best;
}

/* ---- Fixes ----------------------------------------------------------------------------------- */

static bool spans_lines(const struct edit_list *edits, struct change change)
{
    const struct edit *edit = edit_of(edits, change, 0);
    return change.count > 1 ||
           patch_line(&edit->patches[edit->patch_count - 1]) != patch_line(&edit->patches[0]);
}

static void add_fixed_line(struct experiment *experiment, const struct candidate *fix,
                           const struct patch *patch)
{
    struct suspects *suspects = &experiment->location->suspects;
    int line = patch_line(patch);
    if (spans_lines(&experiment->edits, fix->change)) {
        suspects_add(
            suspects, line, EVIDENCE_FIX,
            tr("A change on this line, together with one elsewhere, passes all %zu cases."),
            fix->cases_passed);
    } else if (patch->kind == PATCH_BEFORE) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("With one more statement just before this one, it passes all %zu cases."),
                     fix->cases_passed);
    } else if (patch->kind == PATCH_AFTER) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("With one more statement just after this one, it passes all %zu cases."),
                     fix->cases_passed);
    } else {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("A change on this line passes all %zu cases."), fix->cases_passed);
    }
}

static void name_mistakes(struct location *location, const struct observation *seen,
                          const struct edit *edit)
{
    bool moves = edit->patch_count == 2 && edit->patches[0].kind == PATCH_DELETE;
    location->outside_board |= edit->purpose == PURPOSE_GUARD || (moves && seen->outside_board);
    location->never_marks |= edit->purpose == PURPOSE_MARK;
    location->newline_as_cell |= edit->purpose == PURPOSE_SKIP_NEWLINE;
}

void blame_fix(struct experiment *experiment, const struct observation *seen,
               const struct candidate *fix)
{
    struct location *location = experiment->location;
    const struct edit_list *edits = &experiment->edits;
    bool first = !location->fixed;
    if (first) {
        change_apply_to_original(edits, fix->change, experiment->request->original,
                                 &location->mended);
        location->fixed = !location->mended.failed;
        experiment->samples.failed |= location->mended.failed;
    }
    for (int index = 0; index < fix->change.count; index++) {
        const struct edit *edit = edit_of(edits, fix->change, index);
        add_fixed_line(experiment, fix, &edit->patches[0]);
        if (first) {
            name_mistakes(location, seen, edit);
        }
    }
    for (int index = 0; first && index < fix->change.count; index++) {
        const struct edit *edit = edit_of(edits, fix->change, index);
        add_fixed_line(experiment, fix, &edit->patches[edit->patch_count - 1]);
    }
}

/* ---- Partial fixes --------------------------------------------------------------------------- */

struct improvement {
    int before, after, broken; /* wrong cases */
};

static struct improvement measure(struct experiment *experiment, const struct candidate *candidate)
{
    struct samples *samples = &experiment->samples;
    struct improvement total = {samples->broad->was_wrong, candidate->score.wrong,
                                candidate->score.broken};
    bool can_run = experiment->program.states[candidate->change.edits[0]] == EDIT_INCLUDED;
    for (size_t index = 0; can_run && index < MEASURED_FILES && index < samples->thorough_count;
         index++) {
        struct search_sample *sample = samples->thorough[samples->thorough_count - 1 - index];
        experiment_measure(experiment, sample);
        struct score score = experiment_score_one(experiment, sample, candidate->change);
        if (experiment_goes_on(experiment)) {
            total.before += sample->was_wrong;
            total.after += score.wrong;
            total.broken += score.broken;
        }
    }
    return total;
}

static bool is_better(const struct candidate *a, const struct candidate *b)
{
    return a->score.wrong != b->score.wrong ? a->score.wrong < b->score.wrong : a->cost < b->cost;
}

static void blame_if_well_founded(struct experiment *experiment, const struct observation *seen,
                                  const struct candidate *candidate)
{
    struct suspects *suspects = &experiment->location->suspects;
    const struct edit *first = edit_of(&experiment->edits, candidate->change, 0);
    struct improvement total = measure(experiment, candidate);
    int mended = total.before - total.after;
    if (total.broken > 0) {
        return;
    }
    if (mended >= FEWEST_MENDED && mended >= 2 * total.after) {
        for (int index = 0; index < candidate->change.count; index++) {
            suspects_add(
                suspects,
                patch_line(edit_of(&experiment->edits, candidate->change, index)->patches),
                EVIDENCE_PARTIAL_FIX,
                candidate->change.count > 1
                    ? tr("A change on this line, together with one elsewhere, mends this input "
                         "and %d of %d other failing cases, and spoils none.")
                    : tr("A change on this line mends this input and %d of %d other failing "
                         "cases, and spoils none."),
                mended, total.before);
        }
    } else if (seen->never_searched && first->purpose == PURPOSE_REMOVE &&
               candidate->change.count == 1) {
        suspects_add(suspects, patch_line(first->patches), EVIDENCE_TRACE, "%s",
                     tr("On this input, this line settles the answer before any search has run. "
                        "Without it, the answer is right."));
    }
}

static void add_near_fix(struct experiment *experiment, const struct candidate *near)
{
    for (int index = 0; index < near->change.count; index++) {
        suspects_add(&experiment->location->suspects,
                     patch_line(edit_of(&experiment->edits, near->change, index)->patches),
                     EVIDENCE_PARTIAL_FIX, "%s",
                     near->fails_on
                         ? tr("A change on this line mends this input and every small case, though "
                              "the program is still too slow on large ones.")
                         : tr("A change on this line mends this input and every small case; there "
                              "was no time for the whole test."));
    }
}

static bool blame_near_fix(struct experiment *experiment, const struct candidates *candidates)
{
    const struct candidate *near = candidates->items, *const end = near + candidates->count;
    while (near < end && !near->nearly_fix) {
        near++;
    }
    /* Where slowness is the failure, passing the small cases shows nothing. */
    if (near == end || (experiment->samples.broad->was_wrong == 0 &&
                        experiment->request->failure->fault == RUN_OUT_OF_TIME)) {
        return false;
    }
    add_near_fix(experiment, near);
    return true;
}

void blame_partial_fixes(struct experiment *experiment, const struct observation *seen,
                         struct candidates *candidates)
{
    const struct suspects *suspects = &experiment->location->suspects;
    int fewest_wrong = -1;
    if (blame_near_fix(experiment, candidates)) {
        return;
    }
    for (int turn = 0; turn < MOST_MEASURED && suspects->count < MOST_SUSPECTS; turn++) {
        struct candidate *best = NULL;
        for (struct candidate *candidate = candidates->items;
             candidate < candidates->items + candidates->count; candidate++) {
            if (candidate->mends_failure && !candidate->dismissed && candidate->score.broken == 0 &&
                !suspects_find(suspects, change_line(&experiment->edits, candidate->change)) &&
                (!best || is_better(candidate, best))) {
                best = candidate;
            }
        }
        if (!best || (fewest_wrong >= 0 && best->score.wrong > fewest_wrong)) {
            return;
        }
        size_t shown = suspects->count;
        blame_if_well_founded(experiment, seen, best);
        best->dismissed = true;
        fewest_wrong = suspects->count > shown ? best->score.wrong : fewest_wrong;
    }
}
