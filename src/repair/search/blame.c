#include "repair/search/blame.h"

#include "messages/messages.h"

enum {
    /* These adjust a candidate's cost, to decide which is confirmed first. */
    SEEN_BONUS = 3,      /* the failure was seen to happen on its line */
    MOST_AGREEMENT = 2,  /* 1 for each other mutant of its line that passes as well */
    OUTSIDE_PENALTY = 4, /* it still reaches outside an array */

    /* These limit the work on partial fixes, and say when one is well founded. */
    MEASURED_GROUPS = 3,
    MOST_MEASURED = 6,
    FEWEST_MENDED = 5
};

static const struct mutation *mutation_of(const struct mutation_list *mutations,
                                          struct mutant mutant, int index)
{
    return &mutations->items[mutant.mutations[index]];
}

/* The line that the mutant is chiefly about. */
static int mutant_line(const struct mutation_list *mutations, struct mutant mutant)
{
    return patch_line(&mutation_of(mutations, mutant, 0)->patches[0]);
}

static bool is_shown_as_fix(const struct suspects *suspects, int line)
{
    const struct suspect *suspect = suspects_find(suspects, line);
    return suspect && suspect->evidence == EVIDENCE_FIX;
}

static bool adds_line(const struct subject *subject, struct mutant mutant)
{
    for (int index = 0; index < mutant.count; index++) {
        const struct mutation *mutation = mutation_of(&subject->mutations, mutant, index);
        if (!is_shown_as_fix(&subject->location->suspects, patch_line(&mutation->patches[0]))) {
            return true;
        }
    }
    return false;
}

static int rank_of(const struct subject *subject, const struct observation *seen,
                   const struct candidates *candidates, const struct candidate *candidate)
{
    int line = mutant_line(&subject->mutations, candidate->mutant), agreement = 0;
    for (const struct candidate *other = candidates->items;
         other < candidates->items + candidates->count; other++) {
        agreement += other != candidate && !other->fails_on && !other->dismissed &&
                     mutant_line(&subject->mutations, other->mutant) == line;
    }
    /* A stray access or a crash is often just a symptom of a slip elsewhere, so its line gets a
     * smaller bonus. */
    const struct suspect *known = suspects_find(&subject->location->suspects, line);
    bool symptom =
        line == seen->outside_line ||
        (known && (known->evidence == EVIDENCE_MEMORY || known->evidence == EVIDENCE_CRASH));
    return candidate->cost - (agreement < MOST_AGREEMENT ? agreement : MOST_AGREEMENT) -
           (symptom ? 1
            : known ? SEEN_BONUS
                    : 0) +
           (candidate->score.outside ? OUTSIDE_PENALTY : 0);
}

struct candidate *likeliest_fix(const struct subject *subject, const struct observation *seen,
                                struct candidates *candidates, int most_cost)
{
    struct candidate *best = NULL;
    int best_rank = 0;
    for (struct candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
        if (candidate->fails_on || candidate->dismissed || candidate->cases_passed > 0 ||
            candidate->cost > most_cost || !adds_line(subject, candidate->mutant)) {
            continue;
        }
        int rank = rank_of(subject, seen, candidates, candidate);
        if (!best || rank < best_rank) {
            best = candidate;
            best_rank = rank;
        }
    }
    return best;
}

/* ---- Fixes ----------------------------------------------------------------------------------- */

static bool spans_lines(const struct mutation_list *mutations, struct mutant mutant)
{
    const struct mutation *mutation = mutation_of(mutations, mutant, 0);
    return mutant.count > 1 || patch_line(&mutation->patches[mutation->patch_count - 1]) !=
                                   patch_line(&mutation->patches[0]);
}

static void add_fixed_line(struct subject *subject, const struct candidate *fix,
                           const struct patch *patch)
{
    struct suspects *suspects = &subject->location->suspects;
    int line = patch_line(patch);
    if (spans_lines(&subject->mutations, fix->mutant)) {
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

static void describe_fix(struct sightings *seen, const struct mutation *mutation)
{
    seen->fix_moves_statement |=
        mutation->patch_count == 2 && mutation->patches[0].kind == PATCH_DELETE;
    seen->fix_tests_bounds |= mutation->purpose == PURPOSE_GUARD;
    seen->fix_marks_cell |= mutation->purpose == PURPOSE_MARK;
    seen->fix_skips_line_end |= mutation->purpose == PURPOSE_NEWLINE;
}

void blame_fix(struct subject *subject, const struct candidate *fix)
{
    struct location *location = subject->location;
    const struct mutation_list *mutations = &subject->mutations;
    bool first = !location->fixed;
    if (first) {
        mutant_apply(mutations, fix->mutant, &location->mended);
        location->fixed = !location->mended.failed;
        subject->status = location->fixed ? subject->status : THINICE_ERROR_MEMORY;
    }
    for (int index = 0; index < fix->mutant.count; index++) {
        const struct mutation *mutation = mutation_of(mutations, fix->mutant, index);
        add_fixed_line(subject, fix, &mutation->patches[0]);
        if (first) {
            describe_fix(&location->seen, mutation);
        }
    }
    for (int index = 0; first && index < fix->mutant.count; index++) {
        const struct mutation *mutation = mutation_of(mutations, fix->mutant, index);
        add_fixed_line(subject, fix, &mutation->patches[mutation->patch_count - 1]);
    }
}

/* ---- Partial fixes --------------------------------------------------------------------------- */

struct improvement {
    int before, after, broken; /* wrong cases */
};

static struct improvement measure(struct subject *subject, const struct candidate *candidate)
{
    struct case_groups *groups = &subject->groups;
    struct improvement total = {groups->broad->was_wrong, candidate->score.wrong,
                                candidate->score.broken};
    bool can_run = subject_can_run(subject, candidate->mutant);
    for (size_t index = 0; can_run && index < MEASURED_GROUPS && index < groups->thorough_count;
         index++) {
        struct case_group *group = groups->thorough[groups->thorough_count - 1 - index];
        subject_measure(subject, group);
        struct score score = subject_score_one(subject, group, candidate->mutant);
        if (subject_goes_on(subject)) {
            total.before += group->was_wrong;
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

static void blame_if_well_founded(struct subject *subject, const struct observation *seen,
                                  const struct candidate *candidate)
{
    struct suspects *suspects = &subject->location->suspects;
    const struct mutation *first = mutation_of(&subject->mutations, candidate->mutant, 0);
    struct improvement total = measure(subject, candidate);
    int mended = total.before - total.after;
    if (total.broken > 0) {
        return;
    }
    if (mended >= FEWEST_MENDED && mended >= 2 * total.after) {
        for (int index = 0; index < candidate->mutant.count; index++) {
            suspects_add(
                suspects,
                patch_line(mutation_of(&subject->mutations, candidate->mutant, index)->patches),
                EVIDENCE_PARTIAL_FIX,
                candidate->mutant.count > 1
                    ? tr("A change on this line, together with one elsewhere, mends this input "
                         "and %d of %d other failing cases, and spoils none.")
                    : tr("A change on this line mends this input and %d of %d other failing "
                         "cases, and spoils none."),
                mended, total.before);
        }
    } else if (seen->never_searched && first->purpose == PURPOSE_REMOVE &&
               candidate->mutant.count == 1) {
        suspects_add(suspects, patch_line(first->patches), EVIDENCE_TRACE, "%s",
                     tr("On this input, this line settles the answer before any search has run. "
                        "Without it, the answer is right."));
    }
}

static void add_near_fix(struct subject *subject, const struct candidate *near)
{
    for (int index = 0; index < near->mutant.count; index++) {
        suspects_add(&subject->location->suspects,
                     patch_line(mutation_of(&subject->mutations, near->mutant, index)->patches),
                     EVIDENCE_PARTIAL_FIX, "%s",
                     near->fails_on
                         ? tr("A change on this line mends this input and every small case, though "
                              "the program is still too slow on large ones.")
                         : tr("A change on this line mends this input and every small case; there "
                              "was no time for the whole test."));
    }
}

static bool blame_near_fix(struct subject *subject, const struct candidates *candidates)
{
    const struct candidate *near = candidates->items, *const end = near + candidates->count;
    while (near < end && !near->nearly_fix) {
        near++;
    }
    /* Where slowness is the failure, passing the small cases shows nothing. */
    if (near == end || (subject->groups.broad->was_wrong == 0 &&
                        subject->request->failure->end == RUN_OUT_OF_TIME)) {
        return false;
    }
    add_near_fix(subject, near);
    return true;
}

void blame_partial_fixes(struct subject *subject, const struct observation *seen,
                         struct candidates *candidates)
{
    const struct suspects *suspects = &subject->location->suspects;
    int fewest_wrong = -1;
    if (blame_near_fix(subject, candidates)) {
        return;
    }
    for (int turn = 0; turn < MOST_MEASURED && suspects->count < MOST_SUSPECTS; turn++) {
        struct candidate *best = NULL;
        for (struct candidate *candidate = candidates->items;
             candidate < candidates->items + candidates->count; candidate++) {
            if (candidate->mends_failure && !candidate->dismissed && candidate->score.broken == 0 &&
                !suspects_find(suspects, mutant_line(&subject->mutations, candidate->mutant)) &&
                (!best || is_better(candidate, best))) {
                best = candidate;
            }
        }
        if (!best || (fewest_wrong >= 0 && best->score.wrong > fewest_wrong)) {
            return;
        }
        size_t shown = suspects->count;
        blame_if_well_founded(subject, seen, best);
        best->dismissed = true;
        fewest_wrong = suspects->count > shown ? best->score.wrong : fewest_wrong;
    }
}
