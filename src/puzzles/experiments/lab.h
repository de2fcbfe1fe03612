/* What the experiments on a failing program share. They think in boards and numbers, and this puts
 * those to the judge, which knows only text. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_LAB_H
#define THINICE_PUZZLES_EXPERIMENTS_LAB_H

#include "puzzles/mistakes/model.h"
#include "puzzles/plan/plan.h"
#include "tester/explainer.h"

enum { LAB_NODE_CAP = 1000000 };

struct lab {
    struct judge *judge;
    const struct plan *plan;
    const struct problem *problem;
    struct explanation *explanation;

    struct batch probes;
    int answers[PLAN_PROBES]; /* the program's, or ANSWER_MISSING */
    bool answered;            /* it gave a line for each probe, and no more */

    /* If `modelled` is set, this model answers as the program does. */
    struct model model;
    bool modelled;

    bool searches_past_t; /* it has been seen to lack the depth cut */
};

void lab_init(struct lab *lab, struct judge *judge, const struct plan *plan,
              struct explanation *explanation);

/* Adds a mistake to the explanation, after those that are there. */
void lab_name(struct lab *lab, enum mistake mistake, const char *evidence_format, ...)
    PRINTF_LIKE(3, 4);
bool lab_has_named(const struct lab *lab, enum mistake mistake);

/* Boards that an experiment puts together. It is ready once `count` is 0. */
struct board_file {
    thinice_board boards[PLAN_FILE_CASES];
    int expected[PLAN_FILE_CASES];
    size_t count;
};

/* Does nothing once the file is full. */
void board_file_add(struct board_file *file, const thinice_board *board, int expected);

/* Starts the file anew, with so many copies or as many as it holds. */
void board_file_of_copies(struct board_file *file, const thinice_board *board, int expected,
                          size_t copies);

static inline struct batch board_file_batch(const struct board_file *file)
{
    return (struct batch){file->boards, file->expected, file->count};
}

/* A board whose cells are all `fill`, a floor or a wall, with no start or goal yet. */
thinice_board uniform_board(thinice_puzzle puzzle, int rows, int columns, thinice_cell fill);

/* These run a batch for so long, under the full limit on time, and under the short one. */
enum run_end lab_try_for(struct lab *lab, struct batch batch, double seconds);
enum run_end lab_try(struct lab *lab, struct batch batch);
enum run_end lab_try_briefly(struct lab *lab, struct batch batch);

/* Runs the cases over and over in one file, until it has `count` of them or is full. */
enum run_end lab_try_repeated(struct lab *lab, struct cases cases, size_t count);

/* Stores the first `count` answers that a run printed. */
void lab_read_answers(struct lab *lab, const struct judged_run *judged, int *answers, size_t count);

/* Stores the board of the failure's first case, unless it is past the problem's limits. */
bool lab_failing_board(const struct lab *lab, thinice_board *board);

/* The nodes that a search with no cut takes on the cases, or more than `cap`. */
long lab_count_nodes(const struct lab *lab, struct cases cases, long cap);

/* Runs the first `count` probes, `step` at a time, and sets `answers` and `answered`. Answers count
 * only from a run that printed one line for each case. */
void ask_probes(struct lab *lab, size_t count, size_t step);

bool probe_is_wrong(const struct lab *lab, size_t index);

/* Whether every probe was answered, and rightly. */
bool passes_probes(const struct lab *lab);

/* Makes this probe the failure, if it gets a wrong answer when it is run alone. */
bool keep_if_wrong_alone(struct lab *lab, size_t index);

/* A program may have another fault too, and the board that is shown must show what is named. This
 * makes the failure one that the model gets wrong as well, and returns whether it could. */
bool failure_shows(struct lab *lab, const struct model *model);

#endif
