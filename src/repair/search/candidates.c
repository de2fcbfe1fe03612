#include "repair/search/candidates.h"

#include <stdlib.h>

enum { PORTION = 4 * MOST_JOBS };

/* Mutants on their way through the groups, with the latest score of each. */
struct contenders {
    struct mutant *mutants;
    struct score *scores;
    bool *passed_filter;
    size_t count;
};

static bool contenders_init(struct subject *subject, struct contenders *contenders, size_t room)
{
    *contenders = (struct contenders){calloc(room + 1, sizeof *contenders->mutants),
                                      calloc(room + 1, sizeof *contenders->scores),
                                      calloc(room + 1, sizeof *contenders->passed_filter), 0};
    bool made = contenders->mutants && contenders->scores && contenders->passed_filter;
    subject->status = made ? subject->status : THINICE_ERROR_MEMORY;
    return made;
}

static void contenders_release(struct contenders *contenders)
{
    free(contenders->mutants);
    free(contenders->scores);
    free(contenders->passed_filter);
}

/* Scores them all, and empties the list for those that are to be kept. Returns how many it held. */
static size_t contend(struct subject *subject, struct contenders *contenders,
                      const struct case_group *group)
{
    size_t count = contenders->count;
    contenders->count = 0;
    return subject_score(subject, group, contenders->mutants, count, contenders->scores);
}

static void keep(struct contenders *contenders, size_t index)
{
    contenders->mutants[contenders->count] = contenders->mutants[index];
    contenders->scores[contenders->count] = contenders->scores[index];
    contenders->passed_filter[contenders->count++] = contenders->passed_filter[index];
}

struct candidate *candidates_add(const struct subject *subject, struct candidates *candidates,
                                 struct mutant mutant)
{
    if (candidates->count == MOST_CANDIDATES) {
        return NULL;
    }
    struct candidate *candidate = &candidates->items[candidates->count++];
    *candidate = (struct candidate){mutant, .cost = mutant_cost(&subject->mutations, mutant)};
    return candidate;
}

/* ---- The mutants of a run -------------------------------------------------------------------- */

/* A mutation to code that does not run changes nothing. Python's `global` acts without running, but
 * it goes before a statement that does run. */
static bool is_reached(const struct tree *tree, const struct mutation *mutation, const int *hits)
{
    for (int index = 0; index < mutation->patch_count; index++) {
        const struct node *site = mutation->patches[index].site;
        if (site && (!hits || hits[node_index(tree, site)] > 0)) {
            return true;
        }
    }
    return false;
}

static void add_contender(const struct subject *subject, struct contenders *contenders,
                          const struct mutation_run *run, struct mutant added, const int *hits)
{
    const struct mutation_list *list = &subject->mutations;
    struct mutant mutant = run->base;
    int cost = list->items[added.mutations[0]].cost;
    bool reached = false, fits = cost >= run->least_cost && cost <= run->most_cost &&
                                 mutant.count + added.count <= MOST_COMBINED &&
                                 subject_can_run(subject, added);
    for (int index = 0; fits && index < added.count; index++) {
        const struct mutation *mutation = &list->items[added.mutations[index]];
        reached |= is_reached(&subject->tree, mutation, hits);
        for (int other = 0; other < run->base.count; other++) {
            fits &= !mutations_clash(list, &list->items[run->base.mutations[other]], mutation);
        }
        mutant.mutations[mutant.count++] = added.mutations[index];
    }
    if (fits && reached) {
        contenders->mutants[contenders->count++] = mutant;
    }
}

/* Returns the base's score on the filter. */
static struct score list_contenders(struct subject *subject, struct contenders *contenders,
                                    const struct mutation_run *run)
{
    struct job_settings settings = {run->filter->steps, subject->strictness, true, 0};
    const struct outcome *watched = run->filter->file_count == 1
                                        ? subject_watch(subject, run->filter, run->base, settings)
                                        : NULL;
    struct score score = {0};
    int *hits = watched ? subject_hits(subject, watched) : NULL;
    if (watched) {
        score_outcome(&subject->groups, run->filter, 0, watched, &score, NULL);
    } else {
        score = subject_score_one(subject, run->filter, run->base);
    }
    for (size_t index = 0; index < subject->schemata.mutation_count; index++) {
        add_contender(subject, contenders, run, (struct mutant){1, {index}}, hits);
    }
    const struct mutant *copies = (const void *)subject->copies.bytes;
    for (size_t index = 0; index < subject->copies.size / sizeof *copies; index++) {
        add_contender(subject, contenders, run, copies[index], hits);
    }
    free(hits);
    return score;
}

/* ---- A mutation run -------------------------------------------------------------------------- */

static bool is_listed(struct candidates *candidates, struct mutant mutant)
{
    FOR_EACH_CANDIDATE (candidate, candidates) {
        int shared = 0;
        for (int index = 0; index < mutant.count * candidate->mutant.count; index++) {
            shared += mutant.mutations[index % mutant.count] ==
                      candidate->mutant.mutations[index / mutant.count];
        }
        if (shared == mutant.count && shared == candidate->mutant.count) {
            return true;
        }
    }
    return false;
}

/* The contenders' scores are those on the broad group. */
static void add_survivors(struct subject *subject, struct candidates *candidates,
                          struct contenders *contenders, const struct case_group *filter)
{
    struct buffer text = {0};
    size_t first = candidates->count, count = contenders->count;
    int spare_lines = MOST_CHANGED_LINES - subject->revision.changed_lines;
    contenders->count = 0;
    for (size_t index = 0; index < count; index++) {
        struct mutant mutant = contenders->mutants[index];
        bool wanted = !is_listed(candidates, mutant) &&
                      mutant_apply(&subject->mutations, mutant, &text) <= spare_lines;
        struct candidate *candidate = wanted ? candidates_add(subject, candidates, mutant) : NULL;
        if (candidate) {
            candidate->score = contenders->scores[index];
            candidate->mends_failure = contenders->passed_filter[index];
            const struct case_groups *groups = &subject->groups;
            candidate->fails_on = is_refuting(groups, groups->broad, &candidate->score)
                                      ? groups->broad
                                  : contenders->passed_filter[index] ? NULL
                                                                     : filter;
            keep(contenders, index);
        }
    }
    buffer_release(&text);
    if (filter == subject->failure) {
        return;
    }
    size_t scored = contend(subject, contenders, subject->failure);
    for (size_t index = 0; first + index < candidates->count; index++) {
        struct candidate *candidate = &candidates->items[first + index];
        candidate->mends_failure = index < scored && contenders->scores[index].wrong == 0;
        if (!candidate->mends_failure && !candidate->fails_on) {
            candidate->fails_on = subject->failure;
        }
    }
}

/* What the mutants of a run must beat, on each group. */
struct bars {
    struct score filter, quick, broad;
    bool must_pass_filter, keeps_leads;
};

static void add_lead(struct candidates *candidates, const struct bars *bars, struct mutant mutant)
{
    if (bars->keeps_leads && candidates->lead_count < MOST_LEADS) {
        candidates->leads[candidates->lead_count++] = mutant;
    }
}

static void run_portion(struct subject *subject, struct candidates *candidates,
                        struct contenders *portion, const struct case_group *filter,
                        const struct bars *bars)
{
    for (size_t index = 0, count = contend(subject, portion, filter); index < count; index++) {
        const struct score *score = &portion->scores[index], *bar = &bars->filter;
        portion->passed_filter[index] = score->wrong == 0;
        if (score->wrong == 0 || (score->loss < bar->loss && !bars->must_pass_filter)) {
            keep(portion, index);
        } else if (score->reached > bar->reached || (bar->outside & ~score->outside) ||
                   (score->signature != bar->signature && score->loss == bar->loss)) {
            add_lead(candidates, bars, portion->mutants[index]);
        }
    }
    /* A tie is enough, as a mutation may mend a failure that is too rare to be in these groups. */
    for (size_t index = 0, count = contend(subject, portion, subject->groups.quick); index < count;
         index++) {
        const struct score *score = &portion->scores[index];
        if (score->loss <= bars->quick.loss || score->wrong < bars->quick.wrong) {
            keep(portion, index);
        } else {
            add_lead(candidates, bars, portion->mutants[index]);
        }
    }
    for (size_t index = 0, count = contend(subject, portion, subject->groups.broad); index < count;
         index++) {
        const struct score *score = &portion->scores[index], *bar = &bars->broad;
        bool ties = score->loss == bar->loss && score->broken <= bar->broken;
        if (score->loss < bar->loss || score->wrong < bar->wrong ||
            (ties && portion->passed_filter[index])) {
            keep(portion, index);
        } else {
            add_lead(candidates, bars, portion->mutants[index]);
        }
    }
    add_survivors(subject, candidates, portion, filter);
}

/* The mutations go through in portions, so that what the first have found outlives the deadline. */
void run_mutations(struct subject *subject, struct candidates *candidates, struct mutation_run run)
{
    struct contenders all;
    struct bars bars = {.broad = run.base_score ? *run.base_score : subject->base,
                        .must_pass_filter = run.base.count > 0 && !run.base_score,
                        .keeps_leads = run.base.count == 0 && run.most_cost <= COST_USUAL};
    size_t room = subject->schemata.mutation_count + subject->copies.size / sizeof(struct mutant);
    subject->stage = STAGE_SEARCHING;
    if (contenders_init(subject, &all, room)) {
        bars.filter = list_contenders(subject, &all, &run);
        bars.quick = subject_score_one(subject, subject->groups.quick,
                                       run.base_score ? run.base : (struct mutant){0});
    }
    for (size_t first = 0; first < all.count && subject_goes_on(subject); first += PORTION) {
        struct contenders portion = {all.mutants + first, all.scores + first,
                                     all.passed_filter + first,
                                     all.count - first < PORTION ? all.count - first : PORTION};
        subject->mutants_tried += portion.count;
        run_portion(subject, candidates, &portion, run.filter, &bars);
    }
    contenders_release(&all);
}

void candidates_pare(struct subject *subject, struct candidates *candidates,
                     struct candidate *candidate)
{
    struct mutant parts[MOST_COMBINED] = {{0}}, whole = candidate->mutant;
    struct score scores[MOST_COMBINED];
    bool passed[MOST_COMBINED] = {false};
    struct contenders contenders = {parts, scores, passed,
                                    whole.count > 1 ? (size_t)whole.count : 0};
    candidate->pared = true;
    for (int dropped = 0; dropped < whole.count; dropped++) {
        for (int index = 0; index < whole.count; index++) {
            parts[dropped].mutations[parts[dropped].count] = whole.mutations[index];
            parts[dropped].count += index != dropped;
        }
        passed[dropped] = true;
    }
    size_t count = contend(subject, &contenders, subject->groups.broad);
    for (size_t index = 0; index < count; index++) {
        size_t place = 0;
        for (size_t other = 0; other < count; other++) {
            int more = scores[other].loss - scores[index].loss;
            place += more > 0 || (more == 0 && other < index);
        }
        candidate->mutant.mutations[place] = whole.mutations[index];
    }
    for (size_t index = 0; index < count; index++) {
        if (!is_refuting(&subject->groups, subject->groups.broad, &scores[index])) {
            keep(&contenders, index);
        }
    }
    add_survivors(subject, candidates, &contenders, subject->groups.broad);
}

static bool is_unrefuted(const struct subject *subject, const struct candidate *candidate)
{
    return !candidate->fails_on && !candidate->dismissed && candidate->cases_passed == 0 &&
           subject_can_run(subject, candidate->mutant);
}

void candidates_filter(struct subject *subject, struct candidates *candidates,
                       const struct case_group *group)
{
    struct contenders contenders;
    if (contenders_init(subject, &contenders, candidates->count)) {
        FOR_EACH_CANDIDATE (candidate, candidates) {
            if (is_unrefuted(subject, candidate)) {
                contenders.mutants[contenders.count++] = candidate->mutant;
            }
        }
        size_t scored = contend(subject, &contenders, group), index = 0;
        for (struct candidate *candidate = candidates->items; index < scored; candidate++) {
            if (is_unrefuted(subject, candidate) &&
                is_refuting(&subject->groups, group, &contenders.scores[index++])) {
                candidate->fails_on = group;
            }
        }
    }
    contenders_release(&contenders);
}
