/* Most mistakes are named from the answers to the probes (see diagnose.c). Three need experiments
 * of their own: slowness, a header read the wrong way round by a program that then loses its place
 * in the file, and state that outlives a case, which takes too many forms for any one model. */
#include "judge/test/explain_failure.h"

#include "judge/mistakes/diagnose.h"
#include "judge/test/shrink.h"

#include <string.h>

enum {
    NODE_CAP = 1000000,
    SLOW_NODES = 20000000, /* a fifth of a second in C */
    LEAST_SQUARES = 30,
    OBLONGS = 8
};

struct inquiry {
    struct bench *bench;
    const struct plan *plan;
    struct batch probes;
    int answers[PLAN_PROBES];
    struct blame *blame;
};

static double full_limit(const struct inquiry *inquiry)
{
    return inquiry->bench->subject->time_limit;
}

/* Runs the first `count` probes, `step` at a time. Answers count only from a run that kept its
 * place. Returns whether every run did. */
static bool ask_probes(struct inquiry *inquiry, size_t count, size_t step)
{
    struct bench *bench = inquiry->bench;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        inquiry->answers[index] = ANSWER_MISSING;
    }
    double deadline = bench->spent + 2 * full_limit(inquiry);
    bool kept_place = true;
    for (size_t first = 0; first < count; first += step) {
        enum fault fault =
            bench_try(bench, batch_slice(inquiry->probes, first, step), full_limit(inquiry));
        if (bench->status != THINICE_OK || fault >= FAULT_FLOOD || bench->spent > deadline) {
            return false;
        }
        if (fault == FAULT_FORM) {
            kept_place = false;
        } else {
            memcpy(&inquiry->answers[first], bench->latest.answers, step * sizeof(int));
        }
    }
    return kept_place;
}

static bool probe_is_wrong(const struct inquiry *inquiry, size_t index)
{
    return inquiry->answers[index] != ANSWER_MISSING &&
           inquiry->answers[index] != inquiry->probes.truths[index];
}

static bool keep_if_wrong_alone(struct inquiry *inquiry, size_t index)
{
    struct batch alone = batch_slice(inquiry->probes, index, 1);
    if (bench_try(inquiry->bench, alone, full_limit(inquiry)) != FAULT_ANSWER) {
        return false;
    }
    bench_keep(inquiry->bench);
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
static bool is_quick_with_right_parity(struct inquiry *inquiry, struct batch slow)
{
    thinice_board boards[PLAN_FILE_CASES];
    int truths[PLAN_FILE_CASES];
    struct model model = model_pruned(THINICE_BONE, 0);
    for (size_t index = 0; index < slow.count; index++) {
        boards[index] = slow.boards[index];
        boards[index].steps = 7 - slow.boards[index].steps % 2;
        truths[index] = model_answer(&model, &boards[index], NODE_CAP);
    }
    struct batch twins = {boards, truths, slow.count};
    return bench_try(inquiry->bench, twins, full_limit(inquiry)) == FAULT_NONE;
}

static bool blame_parity(struct inquiry *inquiry)
{
    struct bench *bench = inquiry->bench;
    if (bench->failure.fault != FAULT_TIME || !needs_parity_cut(&bench->failure) ||
        !ask_probes(inquiry, PLAN_PROBES, PLAN_FILE_CASES) ||
        memcmp(inquiry->answers, inquiry->probes.truths, sizeof inquiry->answers) != 0) {
        return false;
    }
    struct batch slow = plan_file_for(inquiry->plan, ROLE_PARITY);
    bool seen =
        bench->failure.count == slow.count && board_equal(bench->failure.boards, slow.boards);
    if (!is_quick_with_right_parity(inquiry, slow) ||
        (!seen && bench_try(bench, slow, full_limit(inquiry)) != FAULT_TIME)) {
        return false;
    }
    inquiry->blame->mistake = MISTAKE_NO_PARITY_CUT;
    buffer_printf(
        &inquiry->blame->evidence,
        "as it answers %d probes rightly and times out on boards that parity alone decides",
        PLAN_PROBES);
    return true;
}

/* ---- The header ------------------------------------------------------------------------------ */

static size_t count_squares_passed(struct inquiry *inquiry)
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
    return bench_try(inquiry->bench, squares, full_limit(inquiry)) == FAULT_NONE ? count : 0;
}

/* These boards are won by one move inside a walled corner, so only reading them can go wrong. */
static bool misreads_oblongs(struct inquiry *inquiry, bool tall)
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
    return bench_try(inquiry->bench, oblongs, bench_short_limit(inquiry->bench)) > FAULT_ANSWER;
}

/* Such a program fails in a different way on each board, which leaves shrinking little to hold. */
static void keep_small_oblong(struct inquiry *inquiry)
{
    struct bench *bench = inquiry->bench;
    const thinice_board *shown = &bench->failure.boards[bench->failure.count - 1];
    int tries = shown->rows * shown->columns > SMALL_CELLS ? OBLONGS : 0;
    for (size_t index = 0; index < PLAN_PROBES && tries > 0; index++) {
        const thinice_board *board = &inquiry->probes.boards[index];
        if (board->rows != board->columns && board->rows * board->columns <= SMALL_CELLS) {
            tries--;
            enum fault fault =
                bench_try(bench, batch_slice(inquiry->probes, index, 1), bench_short_limit(bench));
            if (fault != FAULT_NONE && fault != FAULT_TIME) {
                bench_keep(bench);
                return;
            }
        }
    }
}

static bool blame_header(struct inquiry *inquiry)
{
    size_t squares = count_squares_passed(inquiry);
    if (squares < LEAST_SQUARES || !misreads_oblongs(inquiry, false) ||
        !misreads_oblongs(inquiry, true)) {
        return false;
    }
    keep_small_oblong(inquiry);
    inquiry->blame->mistake = MISTAKE_ROWS_COLUMNS_SWAPPED;
    buffer_printf(&inquiry->blame->evidence,
                  "as it is right on %zu square probes, and cannot read wide or tall ones",
                  squares);
    return true;
}

/* ---- Stale state ----------------------------------------------------------------------------- */

static bool last_passes_alone(struct inquiry *inquiry)
{
    struct bench *bench = inquiry->bench;
    size_t last = bench->failure.count - 1;
    struct batch alone = batch_slice(trial_batch(&bench->failure), last, 1);
    return bench_try(bench, alone, full_limit(inquiry)) == FAULT_NONE;
}

/* Tries probes alone, first those that were wrong in company. One that is wrong alone too becomes
 * the failure. */
static bool blame_stale_state(struct inquiry *inquiry)
{
    struct bench *bench = inquiry->bench;
    if (bench->failure.count < 2 || !last_passes_alone(inquiry)) {
        return false;
    }
    int tried = 0, most = bench->subject->slow_start ? 12 : 100;
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < PLAN_PROBES && tried < most; index++) {
            if (probe_is_wrong(inquiry, index) != wrong) {
                continue;
            }
            tried++;
            if (keep_if_wrong_alone(inquiry, index) || bench->latest.fault != FAULT_NONE) {
                return false;
            }
        }
    }
    /* A program whose answers are left to chance would pass all of that now and then. */
    for (int repeat = 0; repeat < 3; repeat++) {
        if (bench_try(bench, trial_batch(&bench->failure), full_limit(inquiry)) != FAULT_ANSWER) {
            return false;
        }
    }
    inquiry->blame->mistake = MISTAKE_STALE_STATE;
    buffer_printf(&inquiry->blame->evidence, "on %d of %d probes run alone", tried, tried);
    return true;
}

/* ---- The rest -------------------------------------------------------------------------------- */

static struct diagnosis diagnose_answers(const struct inquiry *inquiry)
{
    struct diagnosis diagnosis =
        diagnose(inquiry->probes.boards, inquiry->probes.truths, inquiry->answers, PLAN_PROBES);
    if (diagnosis.mistake == MISTAKE_STALE_STATE) {
        diagnosis.mistake = MISTAKE_NONE; /* the experiment above has the last word on that */
    }
    return diagnosis;
}

/* A program may have two faults, and the board that is shown must show the one that is named. */
static bool failure_shows(struct inquiry *inquiry, const struct model *model)
{
    const struct trial *failure = &inquiry->bench->failure;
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

static bool blame_model(struct inquiry *inquiry, struct model *model)
{
    struct diagnosis diagnosis = diagnose_answers(inquiry);
    /* What earlier cases leave behind can blur a mistake that each case shows clearly alone. */
    if (diagnosis.mistake == MISTAKE_NONE && !inquiry->bench->subject->slow_start) {
        ask_probes(inquiry, PLAN_PROBES / 2, 1);
        diagnosis = diagnose_answers(inquiry);
    }
    if (diagnosis.mistake == MISTAKE_NONE || !failure_shows(inquiry, &diagnosis.model)) {
        return false;
    }
    *model = diagnosis.model;
    inquiry->blame->mistake = diagnosis.mistake;
    buffer_printf(&inquiry->blame->evidence, "on %d of %d probes", diagnosis.agreed,
                  diagnosis.probes);
    return true;
}

void explain_failure(struct bench *bench, const struct plan *plan, struct blame *blame)
{
    struct inquiry inquiry = {
        .bench = bench, .plan = plan, .probes = plan_probes(plan), .blame = blame};
    blame->mistake = MISTAKE_NONE;
    if (blame_parity(&inquiry)) {
        return; /* one board would fail by too thin a margin to show it on another machine */
    }
    isolate_failure(bench);
    struct model model;
    bool guided = false;
    bool answered =
        bench->failure.fault != FAULT_TIME && ask_probes(&inquiry, PLAN_PROBES, PLAN_FILE_CASES);
    if ((answered || !blame_header(&inquiry)) && bench->failure.fault == FAULT_ANSWER &&
        !blame_stale_state(&inquiry)) {
        guided = blame_model(&inquiry, &model);
    }
    shrink_failure(bench, guided ? &model : NULL);
    if (blame->mistake == MISTAKE_STALE_STATE && bench->failure.count == 1) {
        blame->mistake = MISTAKE_NONE;
    }
}
