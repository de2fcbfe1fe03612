#include "repair/search/candidates.h"

#include <stdlib.h>

/* One slip is likelier than two. */
enum { COST_OF_ANOTHER_MUTATION = 10 };

/* Mutants on their way through the groups, with the latest score of each. */
struct contenders {
    struct mutant *mutants;
    struct score *scores;
    size_t count;
};

static bool contenders_init(struct subject *subject, struct contenders *contenders, size_t room)
{
    *contenders = (struct contenders){calloc(room + 1, sizeof *contenders->mutants),
                                      calloc(room + 1, sizeof *contenders->scores), 0};
    bool made = contenders->mutants && contenders->scores;
    subject->status = made ? subject->status : THINICE_ERROR_MEMORY;
    return made;
}

static void contenders_release(struct contenders *contenders)
{
    free(contenders->mutants);
    free(contenders->scores);
}

/* Keeps those with no wrong case, or with fewer than `wrong`. */
static void keep_better(struct subject *subject, struct contenders *contenders,
                        const struct case_group *group, int wrong)
{
    size_t scored =
        subject_score(subject, group, contenders->mutants, contenders->count, contenders->scores);
    contenders->count = 0;
    for (size_t index = 0; index < scored; index++) {
        if (contenders->scores[index].wrong == 0 || contenders->scores[index].wrong < wrong) {
            contenders->mutants[contenders->count] = contenders->mutants[index];
            contenders->scores[contenders->count++] = contenders->scores[index];
        }
    }
}

/* NULL if there is no room. */
static struct candidate *candidates_add(struct candidates *candidates,
                                        const struct mutation_list *mutations, struct mutant mutant)
{
    if (candidates->count == MOST_CANDIDATES) {
        return NULL;
    }
    struct candidate *candidate = &candidates->items[candidates->count++];
    *candidate = (struct candidate){.mutant = mutant};
    for (int index = 0; index < mutant.count; index++) {
        candidate->cost +=
            mutations->items[mutant.mutations[index]].cost + (index ? COST_OF_ANOTHER_MUTATION : 0);
    }
    return candidate;
}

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

static bool can_join(const struct mutation_list *mutations, struct mutant base,
                     const struct mutation *mutation)
{
    for (int index = 0; index < base.count; index++) {
        if (mutations_clash(mutations, &mutations->items[base.mutations[index]], mutation)) {
            return false;
        }
    }
    return true;
}

static void list_contenders(struct subject *subject, struct contenders *contenders,
                            struct mutation_run run)
{
    struct job_settings settings = {run.filter->steps, subject->strictness, true, 0};
    const struct outcome *watched =
        run.filter->file_count == 1 ? subject_watch(subject, run.filter, run.base, settings) : NULL;
    int *hits = watched ? subject_hits(subject, watched) : NULL;
    for (size_t index = 0; index < subject->schemata.mutation_count; index++) {
        const struct mutation *mutation = &subject->mutations.items[index];
        if (subject->schemata.states[index] == MUTATION_INCLUDED &&
            mutation->cost >= run.least_cost && mutation->cost <= run.most_cost &&
            is_reached(&subject->tree, mutation, hits) &&
            can_join(&subject->mutations, run.base, mutation)) {
            struct mutant *mutant = &contenders->mutants[contenders->count++];
            *mutant = run.base;
            mutant->mutations[mutant->count++] = index;
        }
    }
    free(hits);
}

static bool is_listed(const struct candidates *candidates, struct mutant mutant)
{
    for (const struct candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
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

static void add_survivors(struct subject *subject, struct candidates *candidates,
                          struct contenders *contenders, bool passed_failure)
{
    struct buffer text = {0};
    size_t first = candidates->count, count = 0;
    for (size_t index = 0; index < contenders->count; index++) {
        struct mutant mutant = contenders->mutants[index];
        bool wanted = !is_listed(candidates, mutant) &&
                      mutant_apply(&subject->mutations, mutant, &text) <= MOST_CHANGED_LINES;
        struct candidate *candidate =
            wanted ? candidates_add(candidates, &subject->mutations, mutant) : NULL;
        if (candidate) {
            candidate->score = contenders->scores[index];
            candidate->fails_on = candidate->score.wrong > 0 ? subject->groups.broad : NULL;
            candidate->mends_failure = passed_failure;
            contenders->mutants[count++] = mutant;
        }
    }
    buffer_release(&text);
    size_t scored = passed_failure ? 0
                                   : subject_score(subject, subject->failure, contenders->mutants,
                                                   count, contenders->scores);
    for (size_t index = 0; index < count; index++) {
        struct candidate *candidate = &candidates->items[first + index];
        candidate->mends_failure |= index < scored && contenders->scores[index].wrong == 0;
        if (!candidate->mends_failure && !candidate->fails_on) {
            candidate->fails_on = subject->failure;
        }
    }
}

/* The mutations go through in portions, so that what the first have found outlives the deadline. */
void run_mutations(struct subject *subject, struct candidates *candidates, struct mutation_run run)
{
    struct case_groups *groups = &subject->groups;
    struct contenders all;
    subject->stage = STAGE_SEARCHING;
    if (contenders_init(subject, &all, subject->schemata.mutation_count)) {
        list_contenders(subject, &all, run);
    }
    int quick_wrong = subject_score_one(subject, groups->quick, run.base).wrong;
    int broad_wrong = subject_score_one(subject, groups->broad, run.base).wrong;
    for (size_t first = 0; first < all.count && subject_goes_on(subject);) {
        size_t count =
            all.count - first < 2 * (size_t)MOST_JOBS ? all.count - first : 2 * (size_t)MOST_JOBS;
        struct contenders portion = {all.mutants + first, all.scores + first, count};
        keep_better(subject, &portion, run.filter, run.wrong_in_filter);
        /* A tie is enough here, as the mutation may mend a failure that is too rare to be in so
         * small a group. */
        keep_better(subject, &portion, groups->quick, quick_wrong + 1);
        keep_better(subject, &portion, groups->broad, broad_wrong);
        add_survivors(subject, candidates, &portion, run.filter == subject->failure);
        subject->mutants_tried += count;
        first += count;
    }
    contenders_release(&all);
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
    struct candidate *const end = candidates->items + candidates->count;
    if (contenders_init(subject, &contenders, candidates->count)) {
        for (const struct candidate *candidate = candidates->items; candidate < end; candidate++) {
            if (is_unrefuted(subject, candidate)) {
                contenders.mutants[contenders.count++] = candidate->mutant;
            }
        }
        size_t scored = subject_score(subject, group, contenders.mutants, contenders.count,
                                      contenders.scores),
               index = 0;
        for (struct candidate *candidate = candidates->items; index < scored; candidate++) {
            if (is_unrefuted(subject, candidate) && contenders.scores[index++].wrong > 0) {
                candidate->fails_on = group;
            }
        }
    }
    contenders_release(&contenders);
}

const struct case_group *isolate_remaining_failure(struct subject *subject,
                                                   const struct candidate *candidate)
{
    const struct case_group *whole = candidate->fails_on;
    struct score score = subject_score_one(subject, whole, candidate->mutant);
    if (score.wrong == 0 || (whole->cases.count <= 2 && whole->file_count == 1)) {
        return whole;
    }
    /* The simplest wrong case is tried alone. If it passes so, an earlier case has spoilt it. Then
     * the first wrong case is tried after more and more of those before it. */
    struct cases cases = cases_slice(whole->cases, score.simplest_wrong, 1);
    for (size_t count = 1; cases.count < whole->cases.count; count *= 2) {
        struct case_group *part = groups_add(&subject->groups, cases);
        if (part && whole->too_slow && part->steps > whole->steps / 2) {
            part->steps = whole->steps / 2;
        }
        if (!part || subject_score_one(subject, part, candidate->mutant).wrong > 0) {
            return part;
        }
        size_t end = score.first_wrong + 1, taken = count < end ? count : end;
        cases = count < 2 * end ? cases_slice(whole->cases, end - taken, taken) : whole->cases;
    }
    return whole;
}
