/* Gathering the cases of one test after another, with none repeated and none unfairly slow.
 *
 * The first error sticks, and later calls then do nothing, so that a recipe need not check each. */
#ifndef THINICE_JUDGE_EXPORT_TEST_BUILDER_H
#define THINICE_JUDGE_EXPORT_TEST_BUILDER_H

#include "generate/cases/generate.h"
#include "judge/export/suite.h"

enum { DRAFT_MOST_CASES = JUDGE_CURLING_MAX_CASES };

struct draft_case {
    thinice_board board; /* fits the judge, so it holds no memory */
    int answer;
};

struct draft {
    thinice_status status;
    thinice_puzzle puzzle;
    struct generator generator;
    thinice_solver *solver;
    struct case_set seen;

    struct draft_case next; /* the candidate */
    struct draft_case cases[DRAFT_MOST_CASES];
    int count, solvable_count;
    /* Nodes so far, for each exported model and, at MISTAKE_NONE, the textbook search. */
    long costs[MISTAKE_COUNT + 1];
};

void draft_init(struct draft *draft, thinice_puzzle puzzle, uint64_t seed);
void draft_release(struct draft *draft);

/* Each of these makes the candidate and finds its answer, or returns false on an error. The last
 * is for a candidate that the caller has changed. A picture has '/' between rows of ".XSD". */
bool draft_generate(struct draft *draft, enum family family, struct board_size size, bool solvable);
bool draft_picture(struct draft *draft, const char *picture, long steps, int symmetry);
bool draft_solve(struct draft *draft);

/* Keeps the candidate if there is room, it fits the judge and the suite does not have it yet. */
bool draft_keep(struct draft *draft);

/* Likewise, but only if the test then stays quick for the textbook search in every order of
 * directions, and for each exported program that should get a wrong answer. */
bool draft_keep_if_quick(struct draft *draft);

/* Draws until a case is kept by draft_keep_if_quick, or none seems to come. */
bool draft_add(struct draft *draft, enum family family, struct board_size size, bool solvable);

/* A size that the judge allows, with sides in this range where they can be. */
struct board_size draft_size(struct draft *draft, int least, int most);

/* Whether the next case should be solvable, to keep the answers balanced. */
bool draft_needs_route(const struct draft *draft);

/* Adds small random cases until the answers are balanced. */
void draft_balance(struct draft *draft);

void draft_shuffle(struct draft *draft);

/* Writes the input and the answers, and begins the next test. */
void draft_finish(struct draft *draft, struct suite_test *test);

#endif
