/* Starting a program costs far more than a small case does, so candidates go to it many at a time,
 * and only one that fails there is run alone. A hang is sought under a short time limit, and what
 * is found is run once more under the full one. */
#include "tester/shrink.h"

#include <stdlib.h>

enum {
    LONE_TRIES = 4, /* wrong answers of a file that are tried alone */
    MORE_RUNS_IF_ALONE = 3,
    MOST_SHRUNK = 3 /* cases in a failure that are worth shrinking one by one */
};

struct shrinking {
    struct judge *judge;
    case_filter *wanted;
    void *context;
    enum verdict verdict;
    double seconds;  /* the limit for each run */
    double deadline; /* for the judge's `spent` */
    int runs_left;
    struct judged_run sure; /* for a hang: the failure that met the full limit */

    struct cases candidates, file; /* the second is room to put a run together */
};

static bool can_go_on(const struct shrinking *shrinker)
{
    return shrinker->judge->status == THINICE_OK && shrinker->runs_left > 0 &&
           shrinker->judge->spent < shrinker->deadline;
}

/* Whether the cases fail with the same verdict, and as plainly: a wrong answer is never
 * traded for malformed output. The outcome is the judge's latest. */
static bool fails(struct shrinking *shrinker, struct cases cases)
{
    if (!can_go_on(shrinker)) {
        return false;
    }
    shrinker->runs_left--;
    enum run_end end = judge_try(shrinker->judge, cases, shrinker->seconds);
    return verdict_of(end) == shrinker->verdict && end <= shrinker->judge->failure.end;
}

static bool keep_if_fails(struct shrinking *shrinker, struct cases cases)
{
    struct judge *judge = shrinker->judge;
    if (!fails(shrinker, cases)) {
        return false;
    }
    judge_keep(judge);
    if (shrinker->verdict == VERDICT_TLE && shrinker->sure.cases.count == 0) {
        shrinker->sure = judge->latest;
        judge->latest = (struct judged_run){0};
    }
    return true;
}

/* Shrinking stops after about a second of runs, or five where each run starts slowly. */
static struct shrinking begin(struct judge *judge)
{
    const struct runner *runner = &judge->runner;
    bool hang = judge->failure.end == RUN_OUT_OF_TIME;
    return (struct shrinking){.judge = judge,
                              .verdict = verdict_of(judge->failure.end),
                              .seconds = hang ? judge_short_limit(judge) : runner->time_limit,
                              .deadline = judge->spent + (runner->slow_start ? 5 : 1),
                              .runs_left = runner->slow_start ? 60 : 400};
}

static void finish(struct shrinking *shrinker)
{
    struct judge *judge = shrinker->judge;
    if (shrinker->sure.cases.count > 0 &&
        judge_try(judge, judge->failure.cases, judge->runner.time_limit) != RUN_OUT_OF_TIME) {
        struct judged_run unsure = judge->failure;
        judge->failure = shrinker->sure;
        shrinker->sure = unsure;
    }
    judged_run_release(&shrinker->sure);
    cases_release(&shrinker->candidates);
    cases_release(&shrinker->file);
}

/* ---- Fewer cases ----------------------------------------------------------------------------- */

static bool keep_slice(struct shrinking *shrinker, size_t first, size_t count)
{
    struct cases all = shrinker->judge->failure.cases;
    return count < all.count && keep_if_fails(shrinker, cases_slice(all, first, count));
}

static bool keep_lone_wrong_answer(struct shrinking *shrinker)
{
    struct judge *judge = shrinker->judge;
    const struct judged_run *failure = &judge->failure;
    struct comparison comparison;
    bool *right = calloc(failure->cases.count, sizeof *right), kept = false;
    judge->status = right ? judge->task->compare(judge->task, failure->cases, &failure->run.output,
                                                 &comparison, right)
                          : THINICE_ERROR_MEMORY;
    for (size_t index = 0, tries = 0;
         right && !kept && index < failure->cases.count && tries < LONE_TRIES; index++) {
        tries += !right[index];
        kept = !right[index] && keep_slice(shrinker, index, 1);
    }
    free(right);
    return kept;
}

/* A crash loses buffered output, so the case that caused it is found by bisection. */
static void keep_shortest_prefix(struct shrinking *shrinker)
{
    const struct judged_run *failure = &shrinker->judge->failure;
    keep_slice(shrinker, 0, failure->comparison.first_wrong + 1);
    for (size_t passing = 0; passing + 1 < failure->cases.count && can_go_on(shrinker);) {
        size_t middle = (passing + failure->cases.count) / 2;
        if (!keep_slice(shrinker, 0, middle)) {
            passing = middle;
        }
    }
}

static bool keep_without(struct shrinking *shrinker, size_t first, size_t count)
{
    struct cases all = shrinker->judge->failure.cases;
    cases_clear(&shrinker->file);
    cases_add_all(&shrinker->file, cases_slice(all, 0, first));
    cases_add_all(&shrinker->file, cases_slice(all, first + count, all.count - first - count));
    return keep_if_fails(shrinker, shrinker->file);
}

/* Drops stretches of the cases before the last: long ones first, then ever shorter ones. */
static void drop_earlier_cases(struct shrinking *shrinker)
{
    const struct judged_run *failure = &shrinker->judge->failure;
    for (size_t run = failure->cases.count / 2; run > 0; run /= 2) {
        for (size_t first = 0; first + run < failure->cases.count && can_go_on(shrinker);) {
            if (!keep_without(shrinker, first, run)) {
                first += run;
            }
        }
    }
}

void isolate_failure(struct judge *judge)
{
    if (judge->failure.cases.count < 2 || judge->status != THINICE_OK) {
        return;
    }
    struct shrinking shrinker = begin(judge);
    if (judge->failure.end != RUN_WRONG_ANSWER || !keep_lone_wrong_answer(&shrinker)) {
        keep_shortest_prefix(&shrinker);
        shrinker.deadline += shrinker.seconds;
        if (!keep_slice(&shrinker, judge->failure.cases.count - 1, 1)) {
            drop_earlier_cases(&shrinker);
        }
    }
    finish(&shrinker);
}

/* ---- Smaller cases --------------------------------------------------------------------------- */

/* Has the task answer a candidate, and returns the share of a file that it takes, or 0 if it will
 * not do. If the verdict is for time or memory, that must be the program's fault, so the candidate
 * must be easy for any right program. */
static double weigh(struct shrinking *shrinker, struct test_case *candidate)
{
    struct judge *judge = shrinker->judge;
    bool for_slowest = shrinker->verdict == VERDICT_TLE || shrinker->verdict == VERDICT_MLE;
    double share = 0;
    thinice_status status = judge->task->answer(judge->task, candidate, for_slowest, &share);
    judge->status = status < THINICE_OK ? status : judge->status;
    return status == THINICE_OK ? share : 0;
}

static void list_candidates(struct shrinking *shrinker, size_t place, struct random *random)
{
    struct judge *judge = shrinker->judge;
    cases_clear(&shrinker->candidates);
    if (judge->status == THINICE_OK) {
        judge->status = judge->task->smaller(judge->task, &judge->failure.cases.items[place],
                                             random, &shrinker->candidates);
    }
    if (random && judge->runner.slow_start) {
        shrinker->candidates.count /= 4; /* there are no runs to spare for the rest */
    }
}

/* Keeps the first of the cases that fails alone, as far as a few runs can tell. */
static bool keep_one_of(struct shrinking *shrinker, struct cases cases)
{
    const struct judged_run *latest = &shrinker->judge->latest;
    while (cases.count > 1 && can_go_on(shrinker)) {
        if (!fails(shrinker, cases) && latest->end == RUN_OK) {
            return false;
        }
        if (latest->end != RUN_WRONG_ANSWER) {
            size_t half = cases.count / 2;
            if (keep_one_of(shrinker, cases_slice(cases, 0, half))) {
                return true;
            }
            cases = cases_slice(cases, half, cases.count - half);
            continue;
        }
        size_t suspect = latest->comparison.first_wrong;
        if (keep_if_fails(shrinker, cases_slice(cases, suspect, 1))) {
            return true;
        }
        cases = cases_slice(cases, suspect + 1, cases.count - suspect - 1);
    }
    return cases.count == 1 && keep_if_fails(shrinker, cases);
}

/* Tries smaller cases, in their order, in place of the failure's only one. */
static bool shrink_lone_case(struct shrinking *shrinker, struct random *random)
{
    struct judge *judge = shrinker->judge;
    struct cases *candidates = &shrinker->candidates, *file = &shrinker->file;
    /* Each file that hangs costs its time limit, and so does each half of it that does. */
    size_t most = shrinker->verdict == VERDICT_TLE ? 1 : judge->task->cases_in_a_file;
    list_candidates(shrinker, 0, random);
    for (size_t next = 0; next < candidates->count && can_go_on(shrinker);) {
        cases_clear(file);
        for (double filled = 0; next < candidates->count && file->count < most && filled < 1;
             next++) {
            struct test_case *candidate = &candidates->items[next];
            double share = weigh(shrinker, candidate);
            if (share > 0 &&
                (!shrinker->wanted || shrinker->wanted(shrinker->context, candidate))) {
                cases_add(file, candidate);
                filled += share;
            }
        }
        judge->status = file->failed ? THINICE_ERROR_MEMORY : judge->status;
        if (keep_one_of(shrinker, *file)) {
            return true;
        }
    }
    return false;
}

/* Tries smaller cases, in their order, in the place of one among several. */
static bool shrink_case_at(struct shrinking *shrinker, size_t place)
{
    const struct cases all = shrinker->judge->failure.cases;
    struct cases *candidates = &shrinker->candidates, *file = &shrinker->file;
    list_candidates(shrinker, place, NULL);
    for (size_t next = 0; next < candidates->count && can_go_on(shrinker); next++) {
        if (weigh(shrinker, &candidates->items[next]) > 0) {
            cases_clear(file);
            for (size_t index = 0; index < all.count; index++) {
                cases_add(file, index == place ? &candidates->items[next] : &all.items[index]);
            }
            if (keep_if_fails(shrinker, *file)) {
                return true;
            }
        }
    }
    return false;
}

static bool shrink_once(struct shrinking *shrinker, struct random *random)
{
    size_t count = shrinker->judge->failure.cases.count;
    if (count == 1) {
        return shrink_lone_case(shrinker, NULL) || shrink_lone_case(shrinker, random);
    }
    bool shrunk = false;
    for (size_t place = 0; place < count; place++) {
        shrunk |= shrink_case_at(shrinker, place);
    }
    return shrunk;
}

static enum trial_result try_offered_case(void *context, const struct test_case *candidate)
{
    struct shrinking *shrinker = context;
    struct test_case only = *candidate;
    if (keep_if_fails(shrinker, (struct cases){.items = &only, .count = 1})) {
        shrinker->judge->has_shrunk = true;
        return TRIAL_FAILS;
    }
    return can_go_on(shrinker) ? TRIAL_PASSES : TRIAL_STOP;
}

/* Such a task has one case in a run, so it needs more runs. */
static void let_task_shrink(struct judge *judge)
{
    struct shrinking shrinker = begin(judge);
    shrinker.runs_left *= MORE_RUNS_IF_ALONE;
    shrinker.deadline += 1;
    thinice_status status =
        judge->task->shrink(judge->task, judge->failure.cases.items, try_offered_case, &shrinker);
    judge->status = judge->status == THINICE_OK ? status : judge->status;
    finish(&shrinker);
}

void shrink_failure(struct judge *judge, case_filter *wanted, void *context)
{
    if (judge->task->shrink && judge->status == THINICE_OK) {
        let_task_shrink(judge);
    }
    if (!judge->task->smaller || judge->failure.cases.count > MOST_SHRUNK) {
        return;
    }
    struct random random = {0};
    struct shrinking shrinker = begin(judge);
    shrinker.wanted = wanted;
    shrinker.context = context;
    for (bool going = true; going;) {
        going = can_go_on(&shrinker) && shrink_once(&shrinker, &random);
    }
    finish(&shrinker);
    isolate_failure(judge); /* a smaller case may fail without the ones before it */
}
