/* The schedule of the search, and its steps. The table is at the end. */
#include "repair/search/blame.h"
#include "repair/search/confirm.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_REFUTED = 12, /* candidates that may fail to be confirmed after one mutation run */
    RIVAL_MARGIN = 8,  /* a second fix is shown only if it costs at most this much more */
    RESERVE_SHARE = 15 /* one part in this many of the time is kept for partial fixes */
};

/* A second fix is a luxury, so one is sought only while this share of the time would be left. */
static const double RIVAL_SHARE = 0.6;

struct line_search {
    struct subject subject;
    struct observation seen;
    struct candidates candidates;
    bool *tried_alone; /* for each mutation */
};

enum step_condition { ALWAYS, IF_REPRODUCED, IF_NOT_REPRODUCED, IF_OUTSIDE_AN_ARRAY };

struct schedule_step {
    void (*take)(struct line_search *search, const struct schedule_step *step);
    enum step_condition condition;
    int least_cost, most_cost; /* of the mutations that it tries */
    int tries;                 /* the most compilations, or the most candidates to extend */
};

void location_release(struct location *location)
{
    suspects_release(&location->suspects);
    buffer_release(&location->mended);
    *location = (struct location){0};
}

static bool is_over(struct line_search *search)
{
    return search->subject.location->fixed || !subject_goes_on(&search->subject);
}

static size_t count_fixed_lines(const struct suspects *suspects)
{
    size_t count = 0;
    while (count < suspects->count && suspects->items[count].evidence == EVIDENCE_FIX) {
        count++;
    }
    return count;
}

static void confirm_likeliest(struct line_search *search)
{
    struct subject *subject = &search->subject;
    int most_cost = INT_MAX;
    for (int refuted = 0; refuted < MOST_REFUTED && subject_goes_on(subject) &&
                          count_fixed_lines(&subject->location->suspects) < MOST_SUSPECTS;) {
        struct candidate *candidate =
            likeliest_fix(subject, &search->seen, &search->candidates, most_cost);
        if (!candidate) {
            return;
        }
        double left_before = subject_seconds_left(subject);
        if (confirm_candidate(subject, &search->candidates, candidate)) {
            most_cost = subject->location->fixed ? most_cost : candidate->cost + RIVAL_MARGIN;
            blame_fix(subject, candidate);
        } else {
            refuted += subject->location->fixed ? MOST_REFUTED / 3 : 1;
        }
        double left = subject_seconds_left(subject), left_after_next = 2 * left - left_before;
        if (subject->location->fixed && left_after_next < RIVAL_SHARE * subject->request->seconds) {
            return;
        }
    }
}

static void try_run(struct line_search *search, struct mutation_run run)
{
    if (!is_over(search)) {
        run_mutations(&search->subject, &search->candidates, run);
        confirm_likeliest(search);
    }
}

static void try_alone(struct line_search *search, size_t mutation)
{
    struct candidate candidate = {.mutant = {1, {mutation}}};
    search->subject.mutants_tried++;
    if (confirm_candidate(&search->subject, &search->candidates, &candidate)) {
        blame_fix(&search->subject, &candidate);
    }
}

/* The weights put mending many cases first, then spoiling few, and then being likely. */
static int promise_of(const struct candidate *candidate)
{
    return -(3 * candidate->score.wrong + 2 * candidate->score.broken + candidate->cost);
}

/* Of candidates that answer alike, only the likeliest is worth extending. */
static struct candidate *most_promising(struct line_search *search)
{
    struct candidate *const first = search->candidates.items, *const end =
                                                                  first + search->candidates.count;
    struct candidate *best = NULL;
    for (struct candidate *candidate = first; candidate < end; candidate++) {
        if (candidate->fails_on && !candidate->extended &&
            candidate->mutant.count < MOST_COMBINED &&
            subject_can_run(&search->subject, candidate->mutant) &&
            (!best || promise_of(candidate) > promise_of(best))) {
            best = candidate;
        }
    }
    for (struct candidate *candidate = first; best && candidate < end; candidate++) {
        candidate->extended |= candidate->score.signature == best->score.signature &&
                               candidate->fails_on == best->fails_on;
    }
    return best;
}

/* ---- The steps ------------------------------------------------------------------------------- */

/* Compiles and tests, one by one, mutations that no switch can make. */
static void try_standalone(struct line_search *search, const struct schedule_step *step)
{
    const struct subject *subject = &search->subject;
    int tried = 0;
    for (size_t index = 0; index < subject->schemata.mutation_count && tried < step->tries;
         index++) {
        const struct mutation *mutation = &subject->mutations.items[index];
        bool could_only_mask = mutation->purpose == PURPOSE_ENLARGE && search->seen.before_array;
        if (mutation->standalone && !could_only_mask && mutation->cost <= step->most_cost &&
            !search->tried_alone[index] && !is_over(search)) {
            search->tried_alone[index] = true;
            tried++;
            try_alone(search, index);
        }
    }
}

/* Several debug prints must all go at once, which no other mutation does. */
static void watch_failure(struct line_search *search, const struct schedule_step *step)
{
    (void)step;
    struct mutation_list *mutations = &search->subject.mutations;
    if (!is_over(search) && subject_build(&search->subject)) {
        search->seen = observe_failure(&search->subject);
    }
    if (search->seen.debug_print_count > 1 && !is_over(search) &&
        mutations_add_removal(mutations, search->seen.debug_prints,
                              search->seen.debug_print_count)) {
        try_alone(search, mutations->count - 1);
    }
}

static void try_singles(struct line_search *search, const struct schedule_step *step)
{
    struct subject *subject = &search->subject;
    subject_measure(subject, subject->groups.quick);
    subject_measure(subject, subject->groups.broad);
    try_run(search,
            (struct mutation_run){{0}, subject->failure, step->least_cost, step->most_cost, 0});
}

/* Adds a mutation to each of the most helpful candidates, with a case that it still fails as the
 * filter. The first also gets the mutations above the step's cost. */
static void extend_candidates(struct line_search *search, const struct schedule_step *step)
{
    for (int tried = 0; tried < step->tries && !is_over(search); tried++) {
        const struct candidate *partial = most_promising(search);
        const struct case_group *filter =
            partial ? isolate_remaining_failure(&search->subject, partial) : NULL;
        if (!filter) {
            return;
        }
        try_run(search, (struct mutation_run){partial->mutant, filter, 0, step->most_cost, 0});
        if (tried == 0) {
            try_run(search, (struct mutation_run){partial->mutant, filter, step->most_cost + 1,
                                                  COST_ANY, 0});
        }
    }
}

static void try_other_failures(struct line_search *search, const struct schedule_step *step)
{
    struct subject *subject = &search->subject;
    struct case_group *failures =
        is_over(search) ? NULL : groups_add_failures(&subject->groups, subject->groups.broad);
    if (failures) {
        subject_measure(subject, failures);
        try_run(search,
                (struct mutation_run){{0}, failures, 0, step->most_cost, failures->was_wrong});
    }
}

/* This step and those after it may use the time that was kept in reserve. */
static void settle_for_partial_fixes(struct line_search *search, const struct schedule_step *step)
{
    (void)step;
    struct subject *subject = &search->subject;
    subject->location->out_of_time = subject_seconds_left(subject) <= 0;
    subject->deadline += subject->request->seconds / RESERVE_SHARE;
    blame_partial_fixes(subject, &search->seen, &search->candidates);
}

static void try_later_builds(struct line_search *search, const struct schedule_step *step)
{
    while (!is_over(search) && subject_build(&search->subject)) {
        try_singles(search, step);
    }
}

/* The search stops at the first step that finds a fix. A mutation run tries a thousand mutants in
 * about the time of one compilation, so standalone mutations come a few at a time, between runs. */
static const struct schedule_step SCHEDULE[] = {
    /* These are so often the fault that they are worth trying before the schemata are built. */
    {try_standalone, ALWAYS, 0, COST_SUSPECT, 4},
    {watch_failure, ALWAYS, 0, 0, 0},
    /* A shared counter or a bare macro is likelier than the mutations that would make up for it. */
    {try_standalone, IF_REPRODUCED, 0, COST_LIKELY, 4},
    /* Most fixes are found in the first of these two, which spares the work of the second. */
    {try_singles, IF_REPRODUCED, 0, COST_USUAL, 0},
    {try_singles, IF_REPRODUCED, COST_USUAL + 1, COST_ANY, 0},
    /* One change to a declaration is likelier than two slips. Larger arrays come this early only if
       an index was seen outside one. */
    {try_standalone, IF_OUTSIDE_AN_ARRAY, 0, COST_RARE, 4},
    {try_standalone, IF_REPRODUCED, 0, COST_USUAL, 4},
    /* If there are two faults, the mutation that mends one is usually among the best two. */
    {extend_candidates, IF_REPRODUCED, 0, COST_USUAL, 2},
    /* The rarer declarations are still cheaper to try than the runs that follow. */
    {try_standalone, IF_REPRODUCED, 0, COST_RARE, 4},
    /* The shrunk failure may need two mutations at once. Then only other cases show the first, and
       the next step adds the second. */
    {try_other_failures, IF_REPRODUCED, 0, COST_USUAL, 0},
    {extend_candidates, IF_REPRODUCED, 0, COST_USUAL, 4},
    /* Partial fixes are measured now, while the build that holds them is still there. */
    {settle_for_partial_fixes, ALWAYS, 0, 0, 0},
    /* A long program has more mutations than one build holds. */
    {try_later_builds, IF_REPRODUCED, 0, COST_ANY, 0},
    /* The least likely come last. If the schemata were of no use, these are all that is left. */
    {try_standalone, IF_REPRODUCED, 0, COST_MASKING, 4},
    {try_standalone, IF_NOT_REPRODUCED, 0, COST_ANY, 4},
    {try_standalone, ALWAYS, 0, COST_ANY, 4}};

static void follow_schedule(struct line_search *search)
{
    struct subject *subject = &search->subject;
    struct location *location = subject->location;
    subject->deadline -= subject->request->seconds / RESERVE_SHARE;
    for (const struct schedule_step *step = SCHEDULE;
         step < SCHEDULE + COUNT_OF(SCHEDULE) && !location->fixed; step++) {
        const bool holds[] = {[ALWAYS] = true,
                              [IF_REPRODUCED] = search->seen.reproduced,
                              [IF_NOT_REPRODUCED] = !search->seen.reproduced,
                              [IF_OUTSIDE_AN_ARRAY] = search->seen.outside_line > 0};
        if (holds[step->condition]) {
            step->take(search, step);
        }
    }
    location->out_of_time =
        !location->fixed && (location->out_of_time || subject_seconds_left(subject) <= 0);
}

thinice_status locate(const struct locate_request *request, struct location *location)
{
    struct line_search *search = calloc(1, sizeof *search);
    if (!search) {
        return THINICE_ERROR_MEMORY;
    }
    struct subject *subject = &search->subject;
    if (subject_open(subject, request, location)) {
        search->tried_alone = calloc(subject->mutations.count + 1, sizeof *search->tried_alone);
        if (search->tried_alone) {
            follow_schedule(search);
        } else {
            subject->status = THINICE_ERROR_MEMORY;
        }
    } else {
        location->out_of_time = subject_seconds_left(subject) <= 0;
    }
    thinice_status status = subject_close(subject);
    free(search->tried_alone);
    free(search);
    return status;
}
