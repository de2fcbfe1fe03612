/* Runs the textbook solvers, right or with known mistakes, on boards that fit some variant.
 * Nothing here allocates or can fail. */
#ifndef THINICE_PUZZLES_MISTAKES_MODEL_H
#define THINICE_PUZZLES_MISTAKES_MODEL_H

#include "puzzles/mistakes/mistakes.h"
#include "puzzles/output/answer.h"

enum { MODEL_ORDERS = 24 };

/* The index is below MODEL_ORDERS, and 0 gives "UDLR". */
const char *model_order(int index);

/* One way to write a program. */
struct model {
    thinice_puzzle puzzle;
    enum mistake mistake; /* or MISTAKE_NONE */
    int switches;         /* of models/: the mistake's, and those of any others added to it */
    int style;            /* enum bone_style, curling_style or queue_style */
    const char *order;
    int max_throws;
};

/* The right method: as the textbook has it, or with the cuts that the fastest published solutions
 * add (in bone, the count of open cells among them). */
struct model model_textbook(const struct problem *problem, int order);
struct model model_pruned(const struct problem *problem, int order);

/* The right method with no cut at all, and no stop at the first route: the slowest search that a
 * sane program makes, and the same in every order of directions. */
struct model model_exhaustive(const struct problem *problem);

/* bone: the same, but it does not even stop at T steps. */
struct model model_without_depth_cut(const struct problem *problem);

/* People make each mistake in several forms, whose answers differ; where the order of directions
 * changes them, every order is a form. Form 0 is the plainest. There are none for a mistake that
 * has no model in this puzzle. */
int model_form_count(thinice_puzzle puzzle, enum mistake mistake);
struct model model_form(const struct problem *problem, enum mistake mistake, int form);

/* The count with the further forms that only diagnosis tries. */
int model_diagnosed_form_count(thinice_puzzle puzzle, enum mistake mistake);

/* A program that makes both. False if the two forms try the directions in different orders. */
bool model_of_two(const struct problem *problem, enum mistake first, int first_form,
                  enum mistake second, int second_form, struct model *model);

/* A curling search that never reverses a throw. That mistake is not in the table, but is easily
 * taken for visited-cells, so diagnosis must rule it out. */
struct model model_never_reversing(const struct problem *problem);

/* The mistake's enumerator in the model's source, such as "BONE_AT_MOST_T". */
const char *model_switch_name(const struct model *model);

/* Answers the boards in order, as one run of a program would, and returns the nodes searched.
 * Once that is past `node_cap` (positive, and at most 2,000,000,000), this and all later answers
 * are ANSWER_MISSING. `answers` may be NULL. */
long model_run(const struct model *model, const thinice_board *boards, size_t count, long node_cap,
               int *answers);

/* The same for one board alone. */
int model_answer(const struct model *model, const thinice_board *board, long node_cap);

/* The most nodes that the textbook method takes on the board in any order of directions, or
 * something past `node_cap`. */
long textbook_cost(const struct problem *problem, const thinice_board *board, long node_cap);

#endif
