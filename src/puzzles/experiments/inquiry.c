#include "puzzles/experiments/inquiry.h"

#include <string.h>

static void forget_answers(struct failure_inquiry *inquiry)
{
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        inquiry->answers[index] = ANSWER_MISSING;
    }
}

void inquiry_init(struct failure_inquiry *inquiry, struct test_run *test, const struct plan *plan,
                  struct explanation *explanation)
{
    *inquiry = (struct failure_inquiry){.test = test,
                                        .plan = plan,
                                        .problem = &plan->problem,
                                        .explanation = explanation,
                                        .probes = plan_probes(plan)};
    forget_answers(inquiry);
}

void case_file_add(struct case_file *file, const thinice_board *board, int truth)
{
    if (file->count < PLAN_FILE_CASES) {
        file->boards[file->count] = *board;
        file->truths[file->count++] = truth;
    }
}

void case_file_of_copies(struct case_file *file, const thinice_board *board, int truth,
                         size_t copies)
{
    for (file->count = 0; file->count < copies && file->count < PLAN_FILE_CASES;) {
        case_file_add(file, board, truth);
    }
}

thinice_board uniform_board(thinice_puzzle puzzle, int rows, int columns, thinice_cell fill)
{
    thinice_board board;
    board_init(&board);
    thinice_board_reset(&board, puzzle, rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
        board_set_wall(&board, cell / columns, cell % columns, fill == THINICE_WALL);
    }
    return board;
}

enum run_end inquiry_try(struct failure_inquiry *inquiry, struct batch batch)
{
    return test_run_try(inquiry->test, batch, inquiry->test->tested->time_limit);
}

enum run_end inquiry_try_briefly(struct failure_inquiry *inquiry, struct batch batch)
{
    return test_run_try(inquiry->test, batch, test_run_short_limit(inquiry->test));
}

void ask_probes(struct failure_inquiry *inquiry, size_t count, size_t step)
{
    struct test_run *test = inquiry->test;
    forget_answers(inquiry);
    double deadline = test->spent + 2 * test->tested->time_limit;
    inquiry->answered = true;
    for (size_t first = 0; first < count; first += step) {
        enum run_end fault = inquiry_try(inquiry, batch_slice(inquiry->probes, first, step));
        bool broke = test->status != THINICE_OK || fault >= RUN_FLOODED || test->spent > deadline;
        inquiry->answered &= !broke && fault != RUN_MALFORMED;
        if (broke) {
            return;
        }
        if (fault != RUN_MALFORMED) {
            memcpy(&inquiry->answers[first], test->latest.answers, step * sizeof(int));
        }
    }
}

bool probe_is_wrong(const struct failure_inquiry *inquiry, size_t index)
{
    return inquiry->answers[index] != ANSWER_MISSING &&
           inquiry->answers[index] != inquiry->probes.truths[index];
}

bool passes_probes(const struct failure_inquiry *inquiry)
{
    return memcmp(inquiry->answers, inquiry->probes.truths, sizeof inquiry->answers) == 0;
}

bool keep_if_wrong_alone(struct failure_inquiry *inquiry, size_t index)
{
    if (inquiry_try(inquiry, batch_slice(inquiry->probes, index, 1)) != RUN_WRONG_ANSWER) {
        return false;
    }
    test_run_keep(inquiry->test);
    return true;
}
