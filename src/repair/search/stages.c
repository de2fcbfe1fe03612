#include "repair/search/stages.h"

enum {
    /* These are in the units of a mutation's cost. */
    WHOLE_LOSS = 150,
    FOR_A_BROKEN_CASE = 2,
    FOR_A_SITE_LOST = 3, /* a mutant that cuts code off usually hides a fault */
    MOST_FOR_SITES = 45,
    FOR_ONE_ANSWER = 80,  /* a constant beats a program that is nearly always wrong */
    FOR_A_NEW_STRAY = 40, /* one that leaves an array is usually right by luck */
    LEAST_GAIN = 10,      /* for which a stage is left early */
    MOST_SETBACK = 15     /* with which a candidate still gets a stage, after all others */
};

void plans_release(struct stage_plans *plans)
{
    while (plans->count > 0) {
        revision_release(&plans->items[--plans->count].revision);
    }
}

void plans_add(struct stage_plans *plans, struct stage_plan *plan)
{
    if (plans->count < MOST_PLANS) {
        plans->items[plans->count++] = *plan;
    } else {
        revision_release(&plan->revision);
    }
}

bool plans_take(struct stage_plans *plans, struct stage_plan *plan)
{
    size_t best = 0;
    if (plans->count == 0) {
        return false;
    }
    for (size_t index = 1; index < plans->count; index++) {
        best = plans->items[index].remoteness < plans->items[best].remoteness ? index : best;
    }
    *plan = plans->items[best];
    plans->items[best] = plans->items[--plans->count];
    return true;
}

/* A declaration that looks wrong is worth a stage even if another fault hides what mending it does.
 */
static bool looks_wrong(const struct subject *subject, const struct candidate *candidate)
{
    int cost = subject->mutations.items[candidate->mutant.mutations[0]].cost;
    return cost <= COST_SUSPECT ||
           (cost <= COST_LIKELY && candidate->score.signature != subject->base.signature);
}

static bool answers_vary(const struct score *score)
{
    return (score->answers & (score->answers - 1)) != 0;
}

/* Weighs the share of the stage's loss that is left against the cost. The stage's own revision has
 * WHOLE_LOSS. The square root makes the last few failures count for more than the first. */
static int remoteness_of(const struct subject *subject, const struct candidate *candidate)
{
    const struct score *base = &subject->base;
    int64_t loss = candidate->score.loss, whole = base->loss;
    int root = 0, lost = candidate->standalone ? 0 : base->reached - candidate->score.reached;
    if (candidate->standalone && looks_wrong(subject, candidate) && 2 * loss > whole) {
        loss = whole / 2;
    }
    while (root < 2 * WHOLE_LOSS && root * root * whole < loss * WHOLE_LOSS * WHOLE_LOSS) {
        root++;
    }
    lost = lost < 0 ? 0 : FOR_A_SITE_LOST * lost;
    bool turns_constant =
        answers_vary(base) && candidate->score.answers != 0 && !answers_vary(&candidate->score);
    return root + candidate->cost + (turns_constant ? FOR_ONE_ANSWER : 0) +
           (candidate->score.outside & ~base->outside ? FOR_A_NEW_STRAY : 0) +
           (lost < MOST_FOR_SITES ? lost : MOST_FOR_SITES) +
           FOR_A_BROKEN_CASE * (candidate->standalone ? 0 : candidate->score.broken);
}

static bool can_lead_on(const struct subject *subject, const struct candidate *candidate)
{
    if (!candidate->fails_on || candidate->mutant.count == 0) {
        return false;
    }
    return !candidate->standalone || looks_wrong(subject, candidate) ||
           candidate->score.loss < subject->base.loss ||
           (candidate->score.loss == subject->base.loss && candidate->mends_failure &&
            subject->filter == subject->failure);
}

static bool answer_alike(const struct candidate *a, const struct candidate *b)
{
    return a == b || (!a->standalone && !b->standalone && a->fails_on == b->fails_on &&
                      a->score.signature == b->score.signature);
}

/* `unlike`, unless NULL, rules out the candidates that answer as it does. */
static struct candidate *nearest(const struct subject *subject, struct candidates *candidates,
                                 bool only_unextended, const struct candidate *unlike)
{
    struct candidate *best = NULL;
    int least = 0;
    FOR_EACH_CANDIDATE (candidate, candidates) {
        if (!(only_unextended && candidate->extended) && can_lead_on(subject, candidate) &&
            !(unlike && answer_alike(candidate, unlike)) &&
            (candidate->standalone || subject_can_run(subject, candidate->mutant))) {
            int remoteness = remoteness_of(subject, candidate);
            best = !best || remoteness < least ? candidate : best;
            least = best == candidate ? remoteness : least;
        }
    }
    return best;
}

struct candidate *nearest_unextended(const struct subject *subject, struct candidates *candidates)
{
    return nearest(subject, candidates, true, NULL);
}

void mark_extended(struct candidates *candidates, const struct candidate *extended)
{
    FOR_EACH_CANDIDATE (candidate, candidates) {
        candidate->extended |= answer_alike(candidate, extended);
    }
}

/* Remembers the text. */
static bool is_new(struct stage_plans *plans, const struct buffer *text)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < text->size; at++) {
        hash = random_mix(hash + (unsigned char)text->bytes[at]);
    }
    bool fresh = plans->known_count < COUNT_OF(plans->known);
    for (size_t index = 0; index < plans->known_count; index++) {
        fresh &= plans->known[index] != hash;
    }
    if (fresh) {
        plans->known[plans->known_count++] = hash;
    }
    return fresh;
}

static void plan_stage(struct subject *subject, const struct candidate *candidate,
                       struct stage_plans *plans, int remoteness)
{
    int gain = WHOLE_LOSS - remoteness_of(subject, candidate);
    struct stage_plan plan = {.fails_on = candidate->fails_on, .remoteness = remoteness - gain};
    if (gain > -MOST_SETBACK && subject_revise(subject, candidate->mutant, &plan.revision) &&
        is_new(plans, &plan.revision.text)) {
        plans_add(plans, &plan);
    } else {
        revision_release(&plan.revision);
    }
}

bool plan_next_stages(struct subject *subject, struct candidates *candidates,
                      struct stage_plans *plans, int remoteness)
{
    const struct candidate *best = nearest(subject, candidates, false, NULL);
    const struct candidate *next = best ? nearest(subject, candidates, false, best) : NULL;
    if (best) {
        plan_stage(subject, best, plans, remoteness);
    }
    if (next) {
        plan_stage(subject, next, plans, remoteness);
    }
    bool has_nearer = false;
    for (size_t index = 0; index < plans->count; index++) {
        has_nearer |= plans->items[index].remoteness <= remoteness - LEAST_GAIN;
    }
    return has_nearer;
}
