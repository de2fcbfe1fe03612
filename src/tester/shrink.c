/* Starting a program costs far more than a small board does, so candidates go to it in batches,
 * and only one that fails there is run alone. A hang is sought under a short time limit, and what
 * is found is run once more under the full one. */
#include "tester/shrink.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONE_TRIES = 4, /* wrong answers of a batch that are tried alone */
    MOST_SHRUNK = 3 /* boards in a failure that are worth shrinking one by one */
};

struct shrinker {
    struct test_run *test;
    const struct problem *problem;
    const struct model *guide;
    enum verdict verdict;
    double seconds;  /* the limit for each run */
    double deadline; /* for the test run's `spent` */
    int runs_left;
    struct trial sure; /* for a hang: the failure that met the full limit */

    /* Room to put a batch together. */
    thinice_board *boards;
    int *truths;
};

static bool can_go_on(const struct shrinker *shrinker)
{
    return shrinker->test->status == THINICE_OK && shrinker->runs_left > 0 &&
           shrinker->test->spent < shrinker->deadline;
}

/* Whether the batch fails with the same verdict, and as plainly: a wrong answer is never
 * traded for malformed output. The outcome is the test run's latest. */
static bool fails(struct shrinker *shrinker, struct batch batch)
{
    if (!can_go_on(shrinker)) {
        return false;
    }
    shrinker->runs_left--;
    enum run_end fault = test_run_try(shrinker->test, batch, shrinker->seconds);
    return verdict_of(fault) == shrinker->verdict && fault <= shrinker->test->failure.fault;
}

static bool keep_if_fails(struct shrinker *shrinker, struct batch batch)
{
    struct test_run *test = shrinker->test;
    if (!fails(shrinker, batch)) {
        return false;
    }
    test_run_keep(test);
    if (shrinker->verdict == VERDICT_TLE && shrinker->sure.count == 0) {
        shrinker->sure = test->latest;
        test->latest = (struct trial){0};
    }
    return true;
}

static bool begin(struct shrinker *shrinker, struct test_run *test, size_t room)
{
    const struct tested_program *tested = test->tested;
    bool hang = test->failure.fault == RUN_OUT_OF_TIME;
    *shrinker = (struct shrinker){.test = test,
                                  .verdict = verdict_of(test->failure.fault),
                                  .seconds = hang ? test_run_short_limit(test) : tested->time_limit,
                                  .deadline = test->spent + (tested->slow_start ? 5 : 1),
                                  .runs_left = tested->slow_start ? 60 : 400,
                                  .boards = calloc(room, sizeof *shrinker->boards),
                                  .truths = calloc(room, sizeof *shrinker->truths)};
    if (!shrinker->boards || !shrinker->truths) {
        test->status = THINICE_ERROR_MEMORY;
    }
    return test->status == THINICE_OK;
}

static void finish(struct shrinker *shrinker)
{
    struct test_run *test = shrinker->test;
    if (shrinker->sure.count > 0 && test_run_try(test, trial_batch(&test->failure),
                                                 test->tested->time_limit) != RUN_OUT_OF_TIME) {
        struct trial unsure = test->failure;
        test->failure = shrinker->sure;
        shrinker->sure = unsure;
    }
    trial_release(&shrinker->sure);
    free(shrinker->boards);
    free(shrinker->truths);
}

/* ---- Fewer cases ----------------------------------------------------------------------------- */

static bool keep_slice(struct shrinker *shrinker, size_t first, size_t count)
{
    struct batch all = trial_batch(&shrinker->test->failure);
    return count < all.count && keep_if_fails(shrinker, batch_slice(all, first, count));
}

static bool keep_lone_wrong_answer(struct shrinker *shrinker)
{
    const struct trial *failure = &shrinker->test->failure;
    int tries = 0;
    for (size_t index = failure->first_wrong; index < failure->count && tries < LONE_TRIES;
         index++) {
        if (failure->answers[index] != failure->truths[index]) {
            tries++;
            if (keep_slice(shrinker, index, 1)) {
                return true;
            }
        }
    }
    return false;
}

/* A crash loses buffered output, so the case that caused it is found by bisection. */
static void keep_shortest_prefix(struct shrinker *shrinker)
{
    const struct trial *failure = &shrinker->test->failure;
    keep_slice(shrinker, 0, failure->first_wrong + 1);
    for (size_t passing = 0; passing + 1 < failure->count && can_go_on(shrinker);) {
        size_t middle = (passing + failure->count) / 2;
        if (!keep_slice(shrinker, 0, middle)) {
            passing = middle;
        }
    }
}

static bool keep_without(struct shrinker *shrinker, size_t first, size_t count)
{
    struct batch all = trial_batch(&shrinker->test->failure);
    size_t kept = 0;
    for (size_t index = 0; index < all.count; index++) {
        if (index < first || index >= first + count) {
            shrinker->boards[kept] = all.boards[index];
            shrinker->truths[kept++] = all.truths[index];
        }
    }
    return keep_if_fails(shrinker, (struct batch){shrinker->boards, shrinker->truths, kept});
}

/* Drops runs of the cases before the last, in ever shorter runs. */
static void drop_earlier_cases(struct shrinker *shrinker)
{
    const struct trial *failure = &shrinker->test->failure;
    for (size_t run = failure->count / 2; run > 0; run /= 2) {
        for (size_t first = 0; first + run < failure->count && can_go_on(shrinker);) {
            if (!keep_without(shrinker, first, run)) {
                first += run;
            }
        }
    }
}

void isolate_failure(struct test_run *test)
{
    struct shrinker shrinker;
    if (test->failure.count < 2) {
        return;
    }
    if (begin(&shrinker, test, test->failure.count) &&
        !(test->failure.fault == RUN_WRONG_ANSWER && keep_lone_wrong_answer(&shrinker))) {
        keep_shortest_prefix(&shrinker);
        shrinker.deadline += shrinker.seconds;
        if (!keep_slice(&shrinker, test->failure.count - 1, 1)) {
            drop_earlier_cases(&shrinker);
        }
    }
    finish(&shrinker);
}

/* ---- Smaller boards -------------------------------------------------------------------------- */

/* Solves a candidate and returns the work that took, or 0 if it will not do. Slowness is to be the
 * program's fault, so there a candidate must be light. */
static long weigh(const struct shrinker *shrinker, const thinice_board *board, bool last,
                  int *truth)
{
    bool strict = shrinker->verdict == VERDICT_TLE || shrinker->verdict == VERDICT_MLE;
    struct model model =
        strict ? model_exhaustive(shrinker->problem) : model_pruned(shrinker->problem, 0);
    long cap = plan_light_nodes(board->puzzle) * (strict ? 1 : 5);
    long nodes = model_run(&model, board, 1, cap, truth);
    if (*truth == ANSWER_MISSING ||
        (last && shrinker->guide && model_answer(shrinker->guide, board, cap) == *truth)) {
        return 0;
    }
    return nodes + 1;
}

/* Keeps the first of the batch's boards that fails alone, as far as a few runs can tell. */
static bool keep_one_of(struct shrinker *shrinker, struct batch batch)
{
    const struct trial *latest = &shrinker->test->latest;
    while (batch.count > 1 && can_go_on(shrinker)) {
        if (!fails(shrinker, batch) && latest->fault == RUN_OK) {
            return false;
        }
        if (latest->fault != RUN_WRONG_ANSWER) {
            size_t half = batch.count / 2;
            if (keep_one_of(shrinker, batch_slice(batch, 0, half))) {
                return true;
            }
            batch = batch_slice(batch, half, batch.count - half);
            continue;
        }
        size_t suspect = latest->first_wrong;
        if (keep_if_fails(shrinker, batch_slice(batch, suspect, 1))) {
            return true;
        }
        batch = batch_slice(batch, suspect + 1, batch.count - suspect - 1);
    }
    return batch.count == 1 && keep_if_fails(shrinker, batch);
}

/* Tries the candidates, in their order, as the failure's only board. */
static bool keep_lone_candidate(struct shrinker *shrinker, const thinice_board *candidates,
                                size_t count)
{
    /* Each batch that hangs costs its time limit, and so does each half of it that does. */
    size_t most = shrinker->verdict == VERDICT_TLE ? 1 : PLAN_FILE_CASES;
    for (size_t next = 0; next < count && can_go_on(shrinker);) {
        struct batch batch = {shrinker->boards, shrinker->truths, 0};
        long nodes_left = plan_light_nodes(candidates[0].puzzle);
        for (; next < count && batch.count < most && nodes_left > 0; next++) {
            long nodes = weigh(shrinker, &candidates[next], true, &shrinker->truths[batch.count]);
            shrinker->boards[batch.count] = candidates[next];
            batch.count += nodes > 0;
            nodes_left -= nodes;
        }
        if (keep_one_of(shrinker, batch)) {
            return true;
        }
    }
    return false;
}

/* Tries the candidates, in their order, in the place of one board among several. */
static bool keep_candidate_at(struct shrinker *shrinker, size_t place,
                              const thinice_board *candidates, size_t count)
{
    struct batch all = trial_batch(&shrinker->test->failure);
    memcpy(shrinker->boards, all.boards, all.count * sizeof *all.boards);
    memcpy(shrinker->truths, all.truths, all.count * sizeof *all.truths);
    for (size_t index = 0; index < count && can_go_on(shrinker); index++) {
        shrinker->boards[place] = candidates[index];
        if (weigh(shrinker, &candidates[index], false, &shrinker->truths[place]) &&
            keep_if_fails(shrinker,
                          (struct batch){shrinker->boards, shrinker->truths, all.count})) {
            return true;
        }
    }
    return false;
}

/* Where no single edit helps and the board is still large, several at once may. */
static bool keep_random_candidate(struct shrinker *shrinker, struct random *random,
                                  thinice_board *candidates)
{
    const thinice_board *board = &shrinker->test->failure.boards[0];
    if (board->rows * board->columns <= SMALL_CELLS) {
        return false;
    }
    size_t count = 0;
    int draws = MOST_SIMPLER_BOARDS / (shrinker->test->tested->slow_start ? 4 : 1);
    for (int draw = 0; draw < draws; draw++) {
        count += random_smaller_board(shrinker->problem, board, random, &candidates[count]);
    }
    return keep_lone_candidate(shrinker, candidates, count);
}

static bool shrink_once(struct shrinker *shrinker, struct random *random, thinice_board *candidates)
{
    const struct trial *failure = &shrinker->test->failure;
    if (failure->count == 1) {
        size_t count = simpler_boards(shrinker->problem, &failure->boards[0], candidates);
        return keep_lone_candidate(shrinker, candidates, count) ||
               keep_random_candidate(shrinker, random, candidates);
    }
    bool shrunk = false;
    for (size_t place = 0; place < failure->count; place++) {
        size_t count = simpler_boards(shrinker->problem, &failure->boards[place], candidates);
        shrunk |= keep_candidate_at(shrinker, place, candidates, count);
    }
    return shrunk;
}

void shrink_failure(struct test_run *test, const struct problem *problem, const struct model *guide)
{
    for (size_t index = 0; index < test->failure.count; index++) {
        if (index >= MOST_SHRUNK || !problem_admits(problem, &test->failure.boards[index])) {
            return;
        }
    }
    thinice_board *candidates = malloc(MOST_SIMPLER_BOARDS * sizeof *candidates);
    struct random random = {0};
    struct shrinker shrinker;
    if (!candidates) {
        test->status = THINICE_ERROR_MEMORY;
    }
    bool going = begin(&shrinker, test, PLAN_FILE_CASES) && candidates;
    shrinker.problem = problem;
    shrinker.guide = guide;
    while (going) {
        going = shrink_once(&shrinker, &random, candidates) && can_go_on(&shrinker);
    }
    finish(&shrinker);
    free(candidates);
    isolate_failure(test); /* a smaller board may fail without the ones before it */
}
