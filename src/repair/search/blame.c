#include "repair/search/blame.h"

#include "messages/messages.h"
#include "repair/search/confirm.h"

/* These adjust a candidate's cost, to decide which is confirmed first. */
enum {
    SEEN_BONUS = 3,      /* the failure was seen to happen on its line */
    TRACED_BONUS = 4,    /* the recorded run went wrong on its line */
    MOST_AGREEMENT = 2,  /* 1 for each other mutant of its line that passes as well */
    OUTSIDE_PENALTY = 4, /* it still reaches outside an array */
    HIDING_PENALTY = 3,  /* it leaves code unreached that another passing mutant reaches */
    ADDED_SITES = 2 /* that a mutation may itself bring, as the lines of Python are its sites */
};

static bool is_shown_as_fix(const struct suspects *suspects, int line)
{
    const struct suspect *suspect = suspects_find(suspects, line);
    return suspect && suspect->evidence == EVIDENCE_FIX;
}

static bool adds_line(const struct subject *subject, struct mutant mutant)
{
    for (int index = 0; index < mutant.count; index++) {
        int line = first_line(subject, (struct mutant){1, {mutant.mutations[index]}});
        if (!is_shown_as_fix(&subject->location->suspects, line)) {
            return true;
        }
    }
    return false;
}

/* The trace and the search are independent witnesses, so a line that both name is likelier. */
static int cost_to_believe(const struct subject *subject, const struct candidate *candidate)
{
    const struct suspects *traced = subject->request->traced;
    bool agrees =
        traced->count > 0 && traced->items->line == first_line(subject, candidate->mutant);
    return candidate->cost - (agrees ? TRACED_BONUS : 0);
}

static int rank_of(const struct subject *subject, const struct observation *seen,
                   const struct candidates *candidates, const struct candidate *candidate)
{
    int line = first_line(subject, candidate->mutant), agreement = 0;
    bool hides = false;
    for (const struct candidate *other = candidates->items;
         other < candidates->items + candidates->count; other++) {
        if (other != candidate && !other->fails_on && !other->dismissed) {
            agreement += first_line(subject, other->mutant) == line;
            hides |= other->score.reached > candidate->score.reached + ADDED_SITES;
        }
    }
    /* A stray access or a crash is often just a symptom of a slip elsewhere, so its line gets a
     * smaller bonus. */
    const struct suspect *known = suspects_find(&subject->location->suspects, line);
    bool symptom =
        line == seen->outside_line ||
        (known && (known->evidence == EVIDENCE_MEMORY || known->evidence == EVIDENCE_CRASH));
    return cost_to_believe(subject, candidate) -
           (agreement < MOST_AGREEMENT ? agreement : MOST_AGREEMENT) -
           (symptom ? 1
            : known ? SEEN_BONUS
                    : 0) +
           (candidate->score.outside ? OUTSIDE_PENALTY : 0) + (hides ? HIDING_PENALTY : 0);
}

struct candidate *likeliest_fix(const struct subject *subject, const struct observation *seen,
                                struct candidates *candidates, int most_cost)
{
    struct candidate *best = NULL;
    int best_rank = 0, most_mutations = MOST_COMBINED;
    /* A further fix with more mutations may be the first one with needless changes. */
    FOR_EACH_CANDIDATE (fix, candidates) {
        if (fix->cases_passed > 0 && fix->mutant.count < most_mutations) {
            most_mutations = fix->mutant.count;
        }
    }
    for (struct candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
        if (candidate->fails_on || candidate->dismissed || candidate->cases_passed > 0 ||
            cost_to_believe(subject, candidate) > most_cost ||
            candidate->mutant.count > most_mutations || !adds_line(subject, candidate->mutant)) {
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

static int add_new_line(int *lines, int count, int line)
{
    for (int index = 0; index < count; index++) {
        if (lines[index] == line) {
            return count;
        }
    }
    lines[count] = line;
    return count + 1;
}

/* Each fault gets a line before any gets a second. */
int lines_to_blame(const struct revision *revision, int lines[2 * MOST_CHANGES])
{
    const struct change *const end = revision->changes + revision->change_count;
    int count = 0;
    for (const struct change *change = revision->changes; change < end; change++) {
        count = change->is_copy ? count : add_new_line(lines, count, change->line);
    }
    for (const struct change *change = revision->changes; change < end; change++) {
        count = add_new_line(lines, add_new_line(lines, count, change->line), change->last_line);
    }
    return count;
}

void hand_over(struct subject *subject, const struct revision *revision)
{
    struct location *location = subject->location;
    struct sightings *seen = &location->seen;
    revision_as_written(revision, &subject->build->source, &location->mended);
    subject->handed_cost = revision->cost;
    location->answers_fixed = !location->mended.failed;
    subject->status = location->answers_fixed ? subject->status : THINICE_ERROR_MEMORY;
    seen->fix_moves_statement = seen->fix_tests_bounds = false;
    seen->fix_marks_cell = seen->fix_skips_line_end = false;
    for (int index = 0; index < revision->change_count; index++) {
        const struct change *change = &revision->changes[index];
        seen->fix_moves_statement |= change->moves_statement;
        seen->fix_tests_bounds |= change->purpose == PURPOSE_GUARD;
        seen->fix_marks_cell |= change->purpose == PURPOSE_MARK;
        seen->fix_skips_line_end |= change->purpose == PURPOSE_NEWLINE;
    }
}

static void add_fixed_line(struct suspects *suspects, int line, const struct revision *revision,
                           int line_count, const char *cases)
{
    enum patch_kind kind = revision->change_count == 1 ? revision->changes[0].kind : PATCH_REPLACE;
    if (line_count > 2) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("A change on this line, together with changes on %d others, passes %s."),
                     line_count - 1, cases);
    } else if (line_count == 2) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("A change on this line, together with one elsewhere, passes %s."), cases);
    } else if (kind == PATCH_BEFORE) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("With one more statement just before this one, it passes %s."), cases);
    } else if (kind == PATCH_AFTER) {
        suspects_add(suspects, line, EVIDENCE_FIX,
                     tr("With one more statement just after this one, it passes %s."), cases);
    } else {
        suspects_add(suspects, line, EVIDENCE_FIX, tr("A change on this line passes %s."), cases);
    }
}

void blame_fix(struct subject *subject, const struct candidate *fix)
{
    struct location *location = subject->location;
    struct revision revision = {0};
    subject_revise(subject, fix->mutant, &revision);
    if (!location->fixed) {
        drop_needless_changes(subject, &revision);
        hand_over(subject, &revision);
        location->fixed = location->answers_fixed;
    }
    const struct task *task = subject->request->task;
    struct buffer passed = {0};
    if (task->name_files) {
        task->name_files(task, subject->build->runtime, &passed);
    } else {
        buffer_printf(&passed, tr("all %zu cases"), fix->cases_passed);
    }
    int lines[2 * MOST_CHANGES], count = lines_to_blame(&revision, lines);
    for (int index = 0; index < count; index++) {
        add_fixed_line(&location->suspects, lines[index], &revision, count, buffer_text(&passed));
    }
    location->suspects.failed |= passed.failed;
    buffer_release(&passed);
    revision_release(&revision);
}
