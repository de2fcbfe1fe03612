/* The steps come first, and the table that orders them is near the end. */
#include "repair/search/schedule.h"

#include "repair/search/filters.h"
#include "repair/search/leads.h"
#include "repair/search/printed.h"

enum step_condition {
    ALWAYS,
    UNLESS_REVISITED,
    WITH_SCHEMATA,
    IN_LATER_STAGE,
    IF_OUTSIDE_AN_ARRAY
};

struct schedule_step {
    void (*take)(struct line_search *search, const struct schedule_step *step);
    enum step_condition condition;
    int least_cost, most_cost; /* of the mutations that it tries */
    int tries;                 /* the most compilations, or the most mutants to extend */
};

static void try_reprints(struct line_search *search, const struct schedule_step *step)
{
    (void)step;
    const struct mutation_list *mutations = &search->subject.mutations;
    size_t next = mutations->count;
    for (add_reprints(&search->subject); next < mutations->count; next++) {
        try_alone(search, next);
    }
}

/* No larger array cures a negative index. A later stage tries them only if an index is outside. */
static bool could_need_room(const struct line_search *search)
{
    return search->plan.fails_on ? search->subject.base.outside != 0 : !search->seen.before_array;
}

/* Compiles and tests, one by one, mutations that no switch can make. The cheapest come first. */
static void try_standalone(struct line_search *search, const struct schedule_step *step)
{
    const struct subject *subject = &search->subject;
    for (int tried = 0;
         tried < step->tries && search->next_alone < subject->schemata.mutation_count;
         search->next_alone++) {
        const struct mutation *mutation = &subject->mutations.items[search->next_alone];
        if (mutation->cost > step->most_cost) {
            return;
        }
        if (mutation->standalone &&
            (mutation->purpose != PURPOSE_ENLARGE || could_need_room(search))) {
            tried++;
            try_alone(search, search->next_alone);
        }
    }
}

/* Several debug prints must all go at once, which no other mutation does. */
static void watch_failure(struct line_search *search)
{
    struct subject *subject = &search->subject;
    if (!search->plan.is_second_visit) {
        search->seen = observe_failure(subject);
    }
    search->has_schemata = search->seen.reproduced;
    if (!search->plan.is_second_visit && search->seen.debug_print_count > 1 &&
        mutations_add_removal(&subject->mutations, search->seen.debug_prints,
                              search->seen.debug_print_count)) {
        try_alone(search, subject->mutations.count - 1);
    }
}

/* The revision as it is stands among the candidates, since it may be the best partial fix. */
static void find_next_failure(struct line_search *search)
{
    struct subject *subject = &search->subject;
    const struct mutant none = {0};
    bool mends_failure = subject_score_one(subject, subject->failure, none).wrong == 0;
    const struct case_group *failed = !mends_failure            ? subject->failure
                                      : subject->base.wrong > 0 ? subject->groups.broad
                                                                : search->plan.fails_on;
    subject->filter = isolate_next_failure(subject, failed, none);
    search->has_schemata =
        subject->filter && subject_score_one(subject, subject->filter, none).wrong > 0;
    struct candidate *itself = candidates_add(subject, &search->candidates, none);
    if (itself) {
        *itself = (struct candidate){
            .score = subject->base, .fails_on = failed, .mends_failure = mends_failure};
    }
}

static void build_schemata(struct line_search *search, const struct schedule_step *step)
{
    (void)step;
    struct subject *subject = &search->subject;
    if (!subject_build(subject)) {
        return;
    }
    if (!search->plan.fails_on) {
        watch_failure(search);
    }
    if (!search_is_over(search)) {
        fit_groups_to_program(subject);
        subject_measure(subject, subject->groups.quick);
        subject->base = subject_measure(subject, subject->groups.broad);
    }
    if (search->plan.fails_on) {
        find_next_failure(search);
    }
}

static void try_singles(struct line_search *search, const struct schedule_step *step)
{
    try_run(search, (struct mutation_run){search->subject.filter, step->least_cost,
                                          .most_cost = step->most_cost});
}

static void try_other_failures(struct line_search *search, const struct schedule_step *step)
{
    if (!search->subject.location->answers_fixed) {
        try_run(search, (struct mutation_run){gather_failures(&search->subject),
                                              .most_cost = step->most_cost});
    }
}

/* Measures the partial fixes while the build that holds them is still there, for which it may use
 * the time that was kept in reserve. Returns whether a later stage promises more than this one. */
static bool take_stock(struct line_search *search)
{
    struct subject *subject = &search->subject;
    double reserve = subject->request->seconds / RESERVE_SHARE;
    subject->deadline += reserve;
    if (search->has_schemata) {
        note_partial_fixes(subject, &search->partials, &search->candidates,
                           search->seen.never_searched && !search->plan.fails_on);
    }
    subject->deadline -= reserve;
    return plan_next_stages(subject, &search->candidates, &search->plans, search->plan.remoteness);
}

/* The rest of this stage's schedule waits for a second visit. */
static void leave_stage(struct line_search *search)
{
    struct stage_plan again = search->plan;
    again.is_second_visit = search->is_left = true;
    subject_revise(&search->subject, (struct mutant){0}, &again.revision);
    plans_add(&search->plans, &again);
}

static void leave_if_bettered(struct line_search *search, const struct schedule_step *step)
{
    (void)step;
    if (!search->plan.is_second_visit && take_stock(search)) {
        leave_stage(search);
    }
}

/* Among thousands of blind mutants, some would pass a few cases by luck. Their builds replace the
 * one that the rest of the schedule needs, so the stage is then left. */
static void try_blind(struct line_search *search, const struct schedule_step *step)
{
    struct subject *subject = &search->subject;
    const struct mutation_list *mutations = &subject->mutations;
    if (search->plan.is_second_visit || subject->groups.has_few_cases ||
        subject->schemata.mutation_count == 0 ||
        mutations->items[subject->schemata.mutation_count - 1].cost <= COST_ANY) {
        return;
    }
    take_stock(search);
    subject->schemata.wants_blind = true;
    for (int built = 0; built < step->tries && !search_is_over(search) && subject_build(subject);
         built++) {
        try_singles(search, step);
        take_stock(search);
    }
    leave_stage(search);
}

static void leave_if_helped(struct line_search *search, const struct schedule_step *step)
{
    const struct candidate *best = nearest_unextended(&search->subject, &search->candidates);
    if (best && best->score.loss < search->subject.base.loss) {
        leave_if_bettered(search, step);
    }
}

/* Adds a mutation to each of the most helpful candidates, with a case that it still fails as the
 * filter. The first also gets the mutations above the step's cost. A standalone candidate can only
 * be extended by a stage of its own. */
static void extend_candidates(struct line_search *search, const struct schedule_step *step)
{
    struct subject *subject = &search->subject;
    for (int tried = 0; tried < step->tries && !search_is_over(search) && !search->is_left;
         tried++) {
        const struct candidate *partial = nearest_unextended(subject, &search->candidates);
        if (!partial) {
            return;
        }
        mark_extended(&search->candidates, partial);
        if (partial->standalone) {
            leave_if_bettered(search, step);
            continue;
        }
        struct mutation_run run = {
            isolate_next_failure(subject, partial->fails_on, partial->mutant), 0, step->most_cost,
            partial->mutant, &partial->score};
        size_t known = search->candidates.count;
        try_run(search, run);
        run.least_cost = step->most_cost + 1;
        run.most_cost = COST_ANY;
        if (partial->answers_right || (tried == 0 && known == search->candidates.count)) {
            try_run(search, run);
        }
        search->is_settled =
            partial->answers_right && search->partials.items[0].revision.guesses == 0;
    }
}

static void follow_leads(struct line_search *search, const struct schedule_step *step)
{
    struct subject *subject = &search->subject;
    size_t count = choose_leads(subject, &search->candidates, (size_t)step->tries);
    for (size_t index = 0; index < count && !search_is_over(search); index++) {
        struct mutant lead = search->candidates.leads[index];
        bool passes = subject_score_one(subject, subject->filter, lead).wrong == 0;
        try_run(search, (struct mutation_run){
                            passes ? isolate_next_failure(subject, subject->groups.broad, lead)
                                   : subject->filter,
                            0, step->most_cost, lead, NULL});
    }
}

static void try_later_builds(struct line_search *search, const struct schedule_step *step)
{
    take_stock(search);
    while (!search->plan.fails_on && !search_is_over(search) && subject_build(&search->subject)) {
        try_singles(search, step);
    }
}

/* The search stops at the first step that finds a fix. A mutation run tries a thousand mutants in
 * about the time of one compilation, so standalone mutations come a few at a time, between runs. */
static const struct schedule_step SCHEDULE[] = {
    /* These are so often the fault that they are worth trying before the schemata are built. */
    {try_reprints, UNLESS_REVISITED, 0, 0, 0},
    {try_standalone, UNLESS_REVISITED, 0, COST_SUSPECT, 4},
    {try_standalone, IN_LATER_STAGE, 0, COST_LIKELY, 4},
    {build_schemata, ALWAYS, 0, 0, 0},
    /* A shared counter or a bare macro is likelier than the mutations that would make up for it. */
    {try_standalone, WITH_SCHEMATA, 0, COST_LIKELY, 4},
    /* If one of those has helped, every mutant of this stage would still have its fault. */
    {leave_if_helped, WITH_SCHEMATA, 0, 0, 0},
    /* Most fixes are found in the first of these two, which spares the work of the second. */
    {try_singles, WITH_SCHEMATA, 0, COST_USUAL, 0},
    {try_singles, WITH_SCHEMATA, COST_USUAL + 1, COST_ANY, 0},
    /* One change to a declaration is likelier than two slips. Larger arrays come this early only if
       an index was seen outside one. */
    {try_standalone, IF_OUTSIDE_AN_ARRAY, 0, COST_RARE, 4},
    {try_standalone, WITH_SCHEMATA, 0, COST_USUAL, 4},
    /* If there are several faults, the mutation that mends one is usually among the best two. */
    {extend_candidates, WITH_SCHEMATA, 0, COST_USUAL, 3},
    /* The filter case may need two mutations at once. Then only other cases show the first, and the
       next step adds the second. */
    {try_other_failures, WITH_SCHEMATA, 0, COST_USUAL, 0},
    {extend_candidates, WITH_SCHEMATA, 0, COST_USUAL, 3},
    /* The rarer declarations are still cheaper to try than another stage. */
    {try_standalone, WITH_SCHEMATA, 0, COST_RARE, 4},
    /* One wrong formula or test is likelier than three slips. */
    {try_blind, WITH_SCHEMATA, 0, COST_BLIND, 3},
    {leave_if_bettered, WITH_SCHEMATA, 0, 0, 0},
    /* Nothing helps much alone, so two faults may be hiding each other. */
    {follow_leads, WITH_SCHEMATA, 0, COST_LIKELY + 4, 10},
    {extend_candidates, WITH_SCHEMATA, 0, COST_USUAL, 2},
    /* The least likely come last. If the schemata were of no use, these are all that is left. */
    {try_standalone, ALWAYS, 0, COST_ANY, 8},
    /* A long program has more mutations than one build holds. */
    {try_later_builds, WITH_SCHEMATA, 0, COST_ANY, 0}};

void follow_schedule(struct line_search *search)
{
    const struct subject *subject = &search->subject;
    search->candidates.count = search->candidates.lead_count = search->next_alone = 0;
    search->has_schemata = search->is_left = false;
    const struct schedule_step *step = SCHEDULE, *const end = step + COUNT_OF(SCHEDULE);
    for (; step < end && !search->is_left && !search_is_over(search); step++) {
        const bool holds[] = {[ALWAYS] = true,
                              [UNLESS_REVISITED] = !search->plan.is_second_visit,
                              [WITH_SCHEMATA] = search->has_schemata,
                              [IN_LATER_STAGE] = search->plan.fails_on != NULL,
                              [IF_OUTSIDE_AN_ARRAY] =
                                  search->has_schemata && subject->base.outside != 0};
        if (holds[step->condition]) {
            step->take(search, step);
        }
    }
    if (!subject->location->fixed && !search->is_left && (step < end || !search->has_schemata)) {
        take_stock(search);
    }
}
