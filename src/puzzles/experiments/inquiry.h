/* What the experiments on a failing program share. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_INQUIRY_H
#define THINICE_PUZZLES_EXPERIMENTS_INQUIRY_H

#include "puzzles/experiments/explanation.h"
#include "tester/test_run.h"

enum { INQUIRY_NODE_CAP = 1000000 };

struct failure_inquiry {
    struct test_run *test;
    const struct plan *plan;
    const struct problem *problem;
    struct explanation *explanation;

    struct batch probes;
    int answers[PLAN_PROBES]; /* the program's, or ANSWER_MISSING */
    bool answered;            /* it gave a line for each probe, and no more */

    /* Once `modelled`, a model that answers as the program does. */
    struct model model;
    bool modelled;
};

void inquiry_init(struct failure_inquiry *inquiry, struct test_run *test, const struct plan *plan,
                  struct explanation *explanation);

/* Cases that an experiment puts together. It is ready once `count` is 0. */
struct case_file {
    thinice_board boards[PLAN_FILE_CASES];
    int truths[PLAN_FILE_CASES];
    size_t count;
};

/* Does nothing once the file is full. */
void case_file_add(struct case_file *file, const thinice_board *board, int truth);

/* Starts the file anew, with so many copies or as many as it holds. */
void case_file_of_copies(struct case_file *file, const thinice_board *board, int truth,
                         size_t copies);

static inline struct batch case_file_batch(const struct case_file *file)
{
    return (struct batch){file->boards, file->truths, file->count};
}

/* A board whose cells are all `fill`, a floor or a wall, with no start or goal yet. */
thinice_board uniform_board(thinice_puzzle puzzle, int rows, int columns, thinice_cell fill);

/* These run a batch under the full limit on time, and under the short one. */
enum run_end inquiry_try(struct failure_inquiry *inquiry, struct batch batch);
enum run_end inquiry_try_briefly(struct failure_inquiry *inquiry, struct batch batch);

/* Runs the first `count` probes, `step` at a time, and sets `answers` and `answered`. Answers count
 * only from a run that kept its place. */
void ask_probes(struct failure_inquiry *inquiry, size_t count, size_t step);

bool probe_is_wrong(const struct failure_inquiry *inquiry, size_t index);

/* Whether every probe was answered, and rightly. */
bool passes_probes(const struct failure_inquiry *inquiry);

/* Makes this probe the failure, if it gets a wrong answer when it is run alone. */
bool keep_if_wrong_alone(struct failure_inquiry *inquiry, size_t index);

#endif
