#include "repair/search/attempts.h"

#include "repair/search/confirm.h"

#include <limits.h>

enum {
    MOST_REFUTED = 12, /* candidates that may fail to be confirmed after one mutation run */
    RIVAL_MARGIN = 5   /* a second fix is shown only if it costs at most this much more */
};

/* A second fix is a luxury, so one is sought only while this share of the time would be left. */
static const double RIVAL_SHARE = 0.8;

bool search_is_over(struct line_search *search)
{
    return search->subject.location->fixed || search->is_settled ||
           !subject_goes_on(&search->subject);
}

static size_t count_fixed_lines(const struct suspects *suspects)
{
    size_t count = 0;
    while (count < suspects->count && suspects->items[count].evidence == EVIDENCE_FIX) {
        count++;
    }
    return count;
}

static bool confirm(struct line_search *search, struct candidate *candidate)
{
    confirm_candidate(&search->subject, &search->candidates, candidate);
    if (candidate->cases_passed > 0) {
        blame_fix(&search->subject, candidate);
    } else if (candidate->answers_right) {
        note_right_answers(&search->subject, &search->partials, candidate);
    }
    return candidate->cases_passed > 0;
}

static void confirm_likeliest(struct line_search *search)
{
    struct subject *subject = &search->subject;
    const struct location *location = subject->location;
    int most_cost = INT_MAX;
    for (int refuted = 0; refuted < MOST_REFUTED && subject_goes_on(subject) &&
                          count_fixed_lines(&location->suspects) < MOST_SUSPECTS;) {
        struct candidate *candidate =
            likeliest_fix(subject, &search->seen, &search->candidates, most_cost);
        if (!candidate) {
            return;
        }
        if (!candidate->pared) {
            candidates_pare(subject, &search->candidates, candidate);
            continue;
        }
        double left_before = subject_seconds_left(subject);
        if (!confirm(search, candidate)) {
            refuted += location->answers_fixed ? MOST_REFUTED / 2 : 1;
        } else if (subject->revision.change_count > 0) {
            return; /* a further fix would share the earlier stages, needless or not */
        } else if (most_cost == INT_MAX) {
            most_cost = candidate->cost + RIVAL_MARGIN;
        }
        double left = subject_seconds_left(subject), left_after_next = 2 * left - left_before;
        if (location->fixed && left_after_next < RIVAL_SHARE * subject->request->seconds) {
            return;
        }
    }
}

void try_run(struct line_search *search, struct mutation_run run)
{
    if (run.filter && !search_is_over(search)) {
        run_mutations(&search->subject, &search->candidates, run);
        confirm_likeliest(search);
    }
}

void try_alone(struct line_search *search, size_t mutation)
{
    struct candidate *candidate =
        search_is_over(search)
            ? NULL
            : candidates_add(&search->subject, &search->candidates, (struct mutant){1, {mutation}});
    if (candidate) {
        search->subject.mutants_tried++;
        candidate->standalone = true;
        confirm(search, candidate);
    }
}
