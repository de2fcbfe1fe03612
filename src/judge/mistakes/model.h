/* Runs the textbook solvers in models/, right or with a known mistake, on boards that fit the
 * judge. Nothing here allocates or can fail. */
#ifndef THINICE_JUDGE_MISTAKES_MODEL_H
#define THINICE_JUDGE_MISTAKES_MODEL_H

#include "board/board.h"
#include "judge/mistakes/mistakes.h"

/* An answer is curling's number, -1 included, or one of these. */
enum {
    ANSWER_NO = 0,
    ANSWER_YES = 1,
    ANSWER_MISSPELT_NO = -2, /* "No", "no" and the like */
    ANSWER_MISSPELT_YES = -3,
    ANSWER_GARBLED = -4, /* a line that is no answer at all */
    ANSWER_MISSING = -5  /* no line; from a model, the search passed its cap */
};

/* What one line of output says. Blanks around it do not count. */
int answer_parse(thinice_puzzle puzzle, const char *line, size_t size);

enum { MODEL_ORDERS = 24 };

/* The index is below MODEL_ORDERS, and 0 gives "UDLR". */
const char *model_order(int index);

/* One way to write a program. These four are all that a model's source needs to be told. */
struct model {
    thinice_puzzle puzzle;
    enum mistake mistake; /* or MISTAKE_NONE */
    int style;            /* enum bone_style or enum curling_style */
    const char *order;
};

/* The right method: as the textbook has it, or with the cuts that the fastest published solutions
 * add (in bone, the count of open cells among them). */
struct model model_textbook(thinice_puzzle puzzle, int order);
struct model model_pruned(thinice_puzzle puzzle, int order);

/* The right method with no cut at all, and no stop at the first route: the slowest search that a
 * sane program makes, and the same in every order of directions. */
struct model model_exhaustive(thinice_puzzle puzzle);

/* People make each mistake in several ways, whose answers differ; where the order of directions
 * changes them, every order is a variant. Variant 0 is the plainest. There are none for a mistake
 * of the other puzzle. */
int model_variant_count(thinice_puzzle puzzle, enum mistake mistake);
struct model model_variant(thinice_puzzle puzzle, enum mistake mistake, int variant);

/* A curling search that never reverses a throw. That mistake is not in the table, but is easily
 * taken for visited-cells, so diagnosis must rule it out. */
struct model model_never_reversing(void);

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
long model_textbook_cost(const thinice_board *board, long node_cap);

#endif
