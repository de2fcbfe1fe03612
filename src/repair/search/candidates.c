#include "repair/search/candidates.h"

#include <stdlib.h>

enum { COST_OF_ANOTHER_EDIT = 10 };

/* Changes on their way through the samples, with the latest score of each. */
struct contenders {
    struct change *changes;
    struct score *scores;
    size_t count;
};

static bool contenders_init(struct experiment *experiment, struct contenders *contenders,
                            size_t room)
{
    *contenders = (struct contenders){calloc(room + 1, sizeof *contenders->changes),
                                      calloc(room + 1, sizeof *contenders->scores), 0};
    experiment->samples.failed |= !contenders->changes || !contenders->scores;
    return !experiment->samples.failed;
}

static void contenders_release(struct contenders *contenders)
{
    free(contenders->changes);
    free(contenders->scores);
}

/* Keeps those with no wrong case, or with fewer than `wrong`. */
static void keep_better(struct experiment *experiment, struct contenders *contenders,
                        const struct search_sample *sample, int wrong)
{
    size_t scored = experiment_score(experiment, sample, contenders->changes, contenders->count,
                                     contenders->scores);
    contenders->count = 0;
    for (size_t index = 0; index < scored; index++) {
        if (contenders->scores[index].wrong == 0 || contenders->scores[index].wrong < wrong) {
            contenders->changes[contenders->count] = contenders->changes[index];
            contenders->scores[contenders->count++] = contenders->scores[index];
        }
    }
}

struct candidate *candidates_add(struct candidates *candidates, const struct edit_list *edits,
                                 struct change change)
{
    if (candidates->count == MOST_CANDIDATES) {
        return NULL;
    }
    struct candidate *candidate = &candidates->items[candidates->count++];
    *candidate = (struct candidate){.change = change};
    for (int index = 0; index < change.count; index++) {
        candidate->cost +=
            edits->items[change.edits[index]].cost + (index ? COST_OF_ANOTHER_EDIT : 0);
    }
    return candidate;
}

/* An edit to code that does not run changes nothing. Python's `global` acts without running, but it
 * goes before a statement that does run. */
static bool is_reached(const struct tree *tree, const struct edit *edit, const int *hits)
{
    for (int index = 0; index < edit->patch_count; index++) {
        const struct node *site = edit->patches[index].site;
        if (site && (!hits || hits[node_index(tree, site)] > 0)) {
            return true;
        }
    }
    return false;
}

static bool can_join(const struct edit_list *edits, struct change base, const struct edit *edit)
{
    for (int index = 0; index < base.count; index++) {
        if (edits_clash(edits, &edits->items[base.edits[index]], edit)) {
            return false;
        }
    }
    return true;
}

static void list_contenders(struct experiment *experiment, struct contenders *contenders,
                            struct sweep sweep)
{

    struct job_settings settings = {sweep.gate->steps, experiment->strictness, true, 0};
    const struct outcome *watched = experiment_watch(experiment, sweep.gate, sweep.base, settings);
    int *hits = watched ? experiment_hits(experiment, watched) : NULL;
    for (size_t index = 0; index < experiment->program.edit_count; index++) {
        const struct edit *edit = &experiment->edits.items[index];
        if (experiment->program.states[index] == EDIT_INCLUDED && edit->cost >= sweep.least_cost &&
            edit->cost <= sweep.most_cost && is_reached(&experiment->tree, edit, hits) &&
            can_join(&experiment->edits, sweep.base, edit)) {
            struct change *change = &contenders->changes[contenders->count++];
            *change = sweep.base;
            change->edits[change->count++] = index;
        }
    }
    free(hits);
}

static bool is_listed(const struct candidates *candidates, struct change change)
{
    for (const struct candidate *candidate = candidates->items;
         candidate < candidates->items + candidates->count; candidate++) {
        int shared = 0;
        for (int index = 0; index < change.count * candidate->change.count; index++) {
            shared +=
                change.edits[index % change.count] == candidate->change.edits[index / change.count];
        }
        if (shared == change.count && shared == candidate->change.count) {
            return true;
        }
    }
    return false;
}

static void add_survivors(struct experiment *experiment, struct candidates *candidates,
                          struct contenders *contenders, bool passed_failure)
{
    struct buffer text = {0};
    size_t first = candidates->count, count = 0;
    for (size_t index = 0; index < contenders->count; index++) {
        struct change change = contenders->changes[index];
        bool wanted = !is_listed(candidates, change) &&
                      change_apply(&experiment->edits, change, &text) <= MOST_CHANGED_LINES;
        struct candidate *candidate =
            wanted ? candidates_add(candidates, &experiment->edits, change) : NULL;
        if (candidate) {
            candidate->score = contenders->scores[index];
            candidate->fails_on = candidate->score.wrong > 0 ? experiment->samples.broad : NULL;
            candidate->mends_failure = passed_failure;
            contenders->changes[count++] = change;
        }
    }
    buffer_release(&text);
    size_t scored = passed_failure
                        ? 0
                        : experiment_score(experiment, experiment->failure, contenders->changes,
                                           count, contenders->scores);
    for (size_t index = 0; index < count; index++) {
        struct candidate *candidate = &candidates->items[first + index];
        candidate->mends_failure |= index < scored && contenders->scores[index].wrong == 0;
        if (!candidate->mends_failure && !candidate->fails_on) {
            candidate->fails_on = experiment->failure;
        }
    }
}

/* The edits go through in portions, so that what the first have found outlives the deadline. */
void sweep_edits(struct experiment *experiment, struct candidates *candidates, struct sweep sweep)
{
    struct samples *samples = &experiment->samples;
    struct contenders all;
    experiment->stage = LOCATE_TRYING;
    if (contenders_init(experiment, &all, experiment->program.edit_count)) {
        list_contenders(experiment, &all, sweep);
    }
    int quick_wrong = experiment_score_one(experiment, samples->quick, sweep.base).wrong;
    int broad_wrong = experiment_score_one(experiment, samples->broad, sweep.base).wrong;
    for (size_t first = 0; first < all.count && experiment_goes_on(experiment);) {
        size_t count =
            all.count - first < 2 * (size_t)MOST_JOBS ? all.count - first : 2 * (size_t)MOST_JOBS;
        struct contenders portion = {all.changes + first, all.scores + first, count};
        keep_better(experiment, &portion, sweep.gate, sweep.wrong_at_gate);
        /* The edit may be mending a failure that is too rare to be in this sample. */
        keep_better(experiment, &portion, samples->quick, quick_wrong + 1);
        keep_better(experiment, &portion, samples->broad, broad_wrong);
        add_survivors(experiment, candidates, &portion, sweep.gate == experiment->failure);
        experiment->location->edits_tried += count;
        first += count;
    }
    contenders_release(&all);
}

static bool is_unrefuted(const struct experiment *experiment, const struct candidate *candidate)
{
    return !candidate->fails_on && !candidate->dismissed && candidate->cases_passed == 0 &&
           experiment->program.states[candidate->change.edits[0]] == EDIT_INCLUDED;
}

void candidates_filter(struct experiment *experiment, struct candidates *candidates,
                       const struct search_sample *sample)
{
    struct contenders contenders;
    struct candidate *const end = candidates->items + candidates->count;
    if (contenders_init(experiment, &contenders, candidates->count)) {
        for (const struct candidate *candidate = candidates->items; candidate < end; candidate++) {
            if (is_unrefuted(experiment, candidate)) {
                contenders.changes[contenders.count++] = candidate->change;
            }
        }
        size_t scored = experiment_score(experiment, sample, contenders.changes, contenders.count,
                                         contenders.scores),
               index = 0;
        for (struct candidate *candidate = candidates->items; index < scored; candidate++) {
            if (is_unrefuted(experiment, candidate) && contenders.scores[index++].wrong > 0) {
                candidate->fails_on = sample;
            }
        }
    }
    contenders_release(&contenders);
}

const struct search_sample *isolate_remaining_failure(struct experiment *experiment,
                                                      const struct candidate *candidate)
{
    const struct search_sample *whole = candidate->fails_on;
    struct score score = experiment_score_one(experiment, whole, candidate->change);
    if (whole->count <= 2 || score.wrong == 0) {
        return whole;
    }
    /* One case; then the first wrong one, after more and more of those that may have spoilt it. */
    struct batch batch = batch_slice(sample_batch(whole), score.simplest_wrong, 1);
    for (size_t count = 1; batch.count < whole->count; count *= 2) {
        struct search_sample *part = samples_add(&experiment->samples, batch);
        if (part && whole->too_slow && part->steps > whole->steps / 2) {
            part->steps = whole->steps / 2;
        }
        if (!part || experiment_score_one(experiment, part, candidate->change).wrong > 0) {
            return part;
        }
        size_t end = score.first_wrong + 1;
        batch = count < 2 * end ? batch_slice(sample_batch(whole), count < end ? end - count : 0,
                                              count < end ? count : end)
                                : sample_batch(whole);
    }
    return whole;
}
