/* Finds a program that is right on each case alone, and wrong after another. State can outlive a
 * case in too many ways for a model, so this runs the cases both ways instead. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

static bool last_passes_alone(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    return lab_try_repeated(lab, cases_slice(failure->cases, failure->cases.count - 1, 1), 1) ==
           RUN_OK;
}

/* Tries probes alone, first those that were wrong among others, and returns how many; or 0 if one
 * fails. One that is wrong alone too becomes the failure. */
static int count_passed_alone(struct lab *lab)
{
    int tried = 0, most = lab->judge->runner.slow_start ? 12 : 100;
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < PLAN_PROBES && tried < most; index++) {
            if (probe_is_wrong(lab, index) != wrong) {
                continue;
            }
            tried++;
            if (keep_if_wrong_alone(lab, index) || lab->judge->latest.end != RUN_OK) {
                return 0;
            }
        }
    }
    return tried;
}

static bool same_size(const thinice_board *a, const thinice_board *b)
{
    return a->rows == b->rows && a->columns == b->columns;
}

/* Runs all the probes of this one's size, twice over, so that each comes after others. Returns how
 * many of them were wrong among probes of all sizes, or -1 if any is wrong now. */
static int count_mended_by_one_size(struct lab *lab, size_t first, bool tried[PLAN_PROBES])
{
    struct board_file file;
    int mended = 0;
    file.count = 0;
    for (size_t turn = 0; turn < 2 * (size_t)PLAN_PROBES && file.count < PLAN_FILE_CASES; turn++) {
        size_t index = (first + turn) % PLAN_PROBES;
        if (same_size(&lab->probes.boards[index], &lab->probes.boards[first])) {
            board_file_add(&file, &lab->probes.boards[index], lab->probes.expected[index]);
            mended += !tried[index] && probe_is_wrong(lab, index);
            tried[index] = true;
        }
    }
    return lab_try(lab, board_file_batch(&file)) == RUN_OK ? mended : -1;
}

/* A board of the same size overwrites every cell of the one before it, but resets no flag or mark.
 * So if earlier boards do harm only when they are larger, what is stale lies outside the board. */
static bool only_larger_boards_harm(struct lab *lab)
{
    enum { LEAST_MENDED = 8, MOST_RUNS = 12 };
    const struct cases failing = lab->judge->failure.cases;
    const struct test_case *last = &failing.items[failing.count - 1];
    bool tried[PLAN_PROBES] = {false}, follows_larger = false;
    for (const struct test_case *earlier = failing.items; earlier < last; earlier++) {
        follows_larger |= earlier->rows > last->rows || earlier->columns > last->columns;
    }
    int mended = 0, runs = 0;
    for (size_t index = 0; follows_larger && index < PLAN_PROBES && runs < MOST_RUNS; index++) {
        if (probe_is_wrong(lab, index) && !tried[index]) {
            int count = count_mended_by_one_size(lab, index, tried);
            if (count < 0) {
                return false;
            }
            mended += count;
            runs++;
        }
    }
    return mended >= LEAST_MENDED;
}

bool explain_stale_state(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    if (failure->end != RUN_WRONG_ANSWER || failure->cases.count < 2 || !last_passes_alone(lab)) {
        return false;
    }
    int passed = count_passed_alone(lab);
    /* A program whose answers are left to chance would pass all of that now and then. */
    for (int repeat = 0; repeat < 3; repeat++) {
        if (passed == 0 || judge_try(lab->judge, failure->cases, lab->judge->runner.time_limit) !=
                               RUN_WRONG_ANSWER) {
            return false;
        }
    }
    if (only_larger_boards_harm(lab)) {
        lab_name(lab, MISTAKE_OUTSIDE_BOARD, "%s",
                 tr("as it goes wrong after a larger board, and never after one of the same size"));
    }
    lab_name(lab, MISTAKE_STALE_STATE, tr("on %d of %d probes run alone"), passed, passed);
    return true;
}
