/* Most mistakes are named from the answers to the probes (see diagnose.c). Three need experiments
 * of their own: slowness, a header read the wrong way round by a program that then loses its place
 * in the file, and state that outlives a case, which takes too many forms for any one model. */
#include "judge/test/explain_failure.h"

#include "generate/cases/measures.h"
#include "judge/mistakes/diagnose.h"
#include "judge/test/shrink.h"

#include <string.h>

enum {
    NODE_CAP = 1000000,
    SLOW_NODES = 20000000, /* a fifth of a second in C */
    LEAST_SQUARES = 30,
    OBLONGS = 8
};

struct failure_inquiry {
    struct test_run *test;
    const struct plan *plan;
    struct batch probes;
    int answers[PLAN_PROBES];
    struct explanation *explanation;
};

static double full_limit(const struct failure_inquiry *inquiry)
{
    return inquiry->test->tested->time_limit;
}

/* Runs the first `count` probes, `step` at a time. Answers count only from a run that kept its
 * place. Returns whether every run did. */
static bool ask_probes(struct failure_inquiry *inquiry, size_t count, size_t step)
{
    struct test_run *test = inquiry->test;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        inquiry->answers[index] = ANSWER_MISSING;
    }
    double deadline = test->spent + 2 * full_limit(inquiry);
    bool kept_place = true;
    for (size_t first = 0; first < count; first += step) {
        enum fault fault =
            test_run_try(test, batch_slice(inquiry->probes, first, step), full_limit(inquiry));
        if (test->status != THINICE_OK || fault >= FAULT_FLOOD || test->spent > deadline) {
            return false;
        }
        if (fault == FAULT_FORM) {
            kept_place = false;
        } else {
            memcpy(&inquiry->answers[first], test->latest.answers, step * sizeof(int));
        }
    }
    return kept_place;
}

static bool probe_is_wrong(const struct failure_inquiry *inquiry, size_t index)
{
    return inquiry->answers[index] != ANSWER_MISSING &&
           inquiry->answers[index] != inquiry->probes.truths[index];
}

static bool keep_if_wrong_alone(struct failure_inquiry *inquiry, size_t index)
{
    struct batch alone = batch_slice(inquiry->probes, index, 1);
    if (test_run_try(inquiry->test, alone, full_limit(inquiry)) != FAULT_ANSWER) {
        return false;
    }
    test_run_keep(inquiry->test);
    return true;
}

/* ---- Slowness -------------------------------------------------------------------------------- */

static bool needs_parity_cut(const struct trial *failure)
{
    struct model careless = model_variant(THINICE_BONE, MISTAKE_NO_PARITY_CUT, 0);
    long nodes = 0;
    for (size_t index = 0; index < failure->count && nodes < SLOW_NODES; index++) {
        const thinice_board *board = &failure->boards[index];
        if (board->puzzle == THINICE_BONE && board_fits_judge(board) && has_wrong_parity(board)) {
            nodes += model_run(&careless, board, 1, SLOW_NODES, NULL);
        }
    }
    return nodes >= SLOW_NODES;
}

/* The same boards with a short T of the right parity show that their size is not the trouble. */
static bool is_quick_with_right_parity(struct failure_inquiry *inquiry, struct batch slow)
{
    thinice_board boards[PLAN_FILE_CASES];
    int truths[PLAN_FILE_CASES];
    struct model model = model_pruned(&inquiry->plan->problem, 0);
    for (size_t index = 0; index < slow.count; index++) {
        boards[index] = slow.boards[index];
        boards[index].steps = 7 - slow.boards[index].steps % 2;
        truths[index] = model_answer(&model, &boards[index], NODE_CAP);
    }
    struct batch twins = {boards, truths, slow.count};
    return test_run_try(inquiry->test, twins, full_limit(inquiry)) == FAULT_NONE;
}

static bool explain_parity(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    if (test->failure.fault != FAULT_TIME || !needs_parity_cut(&test->failure) ||
        !ask_probes(inquiry, PLAN_PROBES, PLAN_FILE_CASES) ||
        memcmp(inquiry->answers, inquiry->probes.truths, sizeof inquiry->answers) != 0) {
        return false;
    }
    struct batch slow = plan_file_for(inquiry->plan, ROLE_PARITY);
    bool seen = test->failure.count == slow.count && board_equal(test->failure.boards, slow.boards);
    if (!is_quick_with_right_parity(inquiry, slow) ||
        (!seen && test_run_try(test, slow, full_limit(inquiry)) != FAULT_TIME)) {
        return false;
    }
    explanation_add(
        inquiry->explanation, MISTAKE_NO_PARITY_CUT, RANK_LAST,
        "as it answers %d probes rightly and times out on boards that parity alone decides",
        PLAN_PROBES);
    return true;
}

/* ---- The header ------------------------------------------------------------------------------ */

static size_t count_squares_passed(struct failure_inquiry *inquiry)
{
    thinice_board boards[PLAN_FILE_CASES];
    int truths[PLAN_FILE_CASES];
    size_t count = 0;
    for (size_t index = 0; index < PLAN_PROBES && count < PLAN_FILE_CASES; index++) {
        boards[count] = inquiry->probes.boards[index];
        truths[count] = inquiry->probes.truths[index];
        count += boards[count].rows == boards[count].columns;
    }
    struct batch squares = {boards, truths, count};
    return test_run_try(inquiry->test, squares, full_limit(inquiry)) == FAULT_NONE ? count : 0;
}

/* These boards are won by one move inside a walled corner, so only reading them can go wrong. */
static bool misreads_oblongs(struct failure_inquiry *inquiry, bool tall)
{
    thinice_board boards[OBLONGS];
    int truths[OBLONGS];
    for (int index = 0; index < OBLONGS; index++) {
        int shorter = 2 + index % 2, longer = shorter + 1 + index % 3;
        thinice_board *board = &boards[index];
        board_init(board);
        thinice_board_reset(board, inquiry->plan->puzzle, tall ? longer : shorter,
                            tall ? shorter : longer);
        for (int cell = 0; cell < shorter * longer; cell++) {
            board_set_wall(board, cell / board->columns, cell % board->columns, true);
        }
        thinice_board_set_cell(board, 0, 0, THINICE_START);
        thinice_board_set_cell(board, 0, 1, THINICE_GOAL);
        board->steps = board->puzzle == THINICE_BONE;
        truths[index] = 1;
    }
    struct batch oblongs = {boards, truths, OBLONGS};
    return test_run_try(inquiry->test, oblongs, test_run_short_limit(inquiry->test)) > FAULT_ANSWER;
}

/* Such a program fails in a different way on each board, which leaves shrinking little to hold. */
static void keep_small_oblong(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    const thinice_board *shown = &test->failure.boards[test->failure.count - 1];
    int tries = shown->rows * shown->columns > SMALL_CELLS ? OBLONGS : 0;
    for (size_t index = 0; index < PLAN_PROBES && tries > 0; index++) {
        const thinice_board *board = &inquiry->probes.boards[index];
        if (board->rows != board->columns && board->rows * board->columns <= SMALL_CELLS) {
            tries--;
            enum fault fault = test_run_try(test, batch_slice(inquiry->probes, index, 1),
                                            test_run_short_limit(test));
            if (fault != FAULT_NONE && fault != FAULT_TIME) {
                test_run_keep(test);
                return;
            }
        }
    }
}

static bool explain_header(struct failure_inquiry *inquiry)
{
    size_t squares = count_squares_passed(inquiry);
    if (squares < LEAST_SQUARES || !misreads_oblongs(inquiry, false) ||
        !misreads_oblongs(inquiry, true)) {
        return false;
    }
    keep_small_oblong(inquiry);
    explanation_add(inquiry->explanation, MISTAKE_ROWS_COLUMNS_SWAPPED, RANK_LAST,
                    "as it is right on %zu square probes, and cannot read wide or tall ones",
                    squares);
    return true;
}

/* ---- Stale state ----------------------------------------------------------------------------- */

static bool last_passes_alone(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    size_t last = test->failure.count - 1;
    struct batch alone = batch_slice(trial_batch(&test->failure), last, 1);
    return test_run_try(test, alone, full_limit(inquiry)) == FAULT_NONE;
}

/* Tries probes alone, first those that were wrong in company. One that is wrong alone too becomes
 * the failure. */
static bool explain_stale_state(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    if (test->failure.count < 2 || !last_passes_alone(inquiry)) {
        return false;
    }
    int tried = 0, most = test->tested->slow_start ? 12 : 100;
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < PLAN_PROBES && tried < most; index++) {
            if (probe_is_wrong(inquiry, index) != wrong) {
                continue;
            }
            tried++;
            if (keep_if_wrong_alone(inquiry, index) || test->latest.fault != FAULT_NONE) {
                return false;
            }
        }
    }
    /* A program whose answers are left to chance would pass all of that now and then. */
    for (int repeat = 0; repeat < 3; repeat++) {
        if (test_run_try(test, trial_batch(&test->failure), full_limit(inquiry)) != FAULT_ANSWER) {
            return false;
        }
    }
    explanation_add(inquiry->explanation, MISTAKE_STALE_STATE, RANK_LAST,
                    "on %d of %d probes run alone", tried, tried);
    return true;
}

/* ---- The rest -------------------------------------------------------------------------------- */

static struct diagnosis diagnose_answers(const struct failure_inquiry *inquiry)
{
    struct diagnosis diagnosis =
        diagnose(inquiry->probes.boards, inquiry->probes.truths, inquiry->answers, PLAN_PROBES);
    if (diagnosis.mistake == MISTAKE_STALE_STATE) {
        diagnosis.mistake = MISTAKE_NONE; /* the experiment above has the last word on that */
    }
    return diagnosis;
}

/* A program may have two faults, and the board that is shown must show the one that is named. */
static bool failure_shows(struct failure_inquiry *inquiry, const struct model *model)
{
    const struct trial *failure = &inquiry->test->failure;
    if (failure->count == 1 && failure->fault == FAULT_ANSWER &&
        board_fits_judge(failure->boards) &&
        model_answer(model, failure->boards, NODE_CAP) != failure->truths[0]) {
        return true;
    }
    int tries = 0;
    for (size_t index = 0; index < PLAN_PROBES && tries < 5; index++) {
        if (probe_is_wrong(inquiry, index) &&
            model_answer(model, &inquiry->probes.boards[index], NODE_CAP) !=
                inquiry->probes.truths[index]) {
            tries++;
            if (keep_if_wrong_alone(inquiry, index)) {
                return true;
            }
        }
    }
    return false;
}

static bool explain_model(struct failure_inquiry *inquiry, struct model *model)
{
    struct diagnosis diagnosis = diagnose_answers(inquiry);
    /* What earlier cases leave behind can blur a mistake that each case shows clearly alone. */
    if (diagnosis.mistake == MISTAKE_NONE && !inquiry->test->tested->slow_start) {
        ask_probes(inquiry, PLAN_PROBES / 2, 1);
        diagnosis = diagnose_answers(inquiry);
    }
    if (diagnosis.mistake == MISTAKE_NONE || !failure_shows(inquiry, &diagnosis.model)) {
        return false;
    }
    *model = diagnosis.model;
    explanation_add(inquiry->explanation, diagnosis.mistake, RANK_LAST, "on %d of %d probes",
                    diagnosis.agreed, diagnosis.probes);
    return true;
}

void explain_failure(struct test_run *test, const struct plan *plan,
                     struct explanation *explanation)
{
    struct failure_inquiry inquiry = {
        .test = test, .plan = plan, .probes = plan_probes(plan), .explanation = explanation};
    explanation->mistake = MISTAKE_NONE;
    if (explain_parity(&inquiry)) {
        return; /* one board would fail by too thin a margin to show it on another machine */
    }
    isolate_failure(test);
    struct model model;
    bool guided = false;
    bool answered =
        test->failure.fault != FAULT_TIME && ask_probes(&inquiry, PLAN_PROBES, PLAN_FILE_CASES);
    if ((answered || !explain_header(&inquiry)) && test->failure.fault == FAULT_ANSWER &&
        !explain_stale_state(&inquiry)) {
        guided = explain_model(&inquiry, &model);
    }
    shrink_failure(test, guided ? &model : NULL);
    if (explanation->mistake == MISTAKE_STALE_STATE && test->failure.count == 1) {
        explanation_remove(explanation, MISTAKE_STALE_STATE);
    }
}
