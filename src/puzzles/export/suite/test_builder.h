/* Gathering the cases of one test after another, with none repeated and none unfairly slow.
 *
 * The first error sticks, and later calls then do nothing, so that a recipe need not check each. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_TEST_BUILDER_H
#define THINICE_PUZZLES_EXPORT_SUITE_TEST_BUILDER_H

#include "generate/cases/generate.h"
#include "puzzles/export/suite/suite_test.h"

enum { BUILDER_MOST_CASES = JUDGE_CURLING_MAX_CASES };

struct built_case {
    thinice_board board; /* a problem's boards hold no memory of their own */
    int answer;
};

struct test_builder {
    thinice_status status;
    const struct problem *problem;
    struct generator generator;
    thinice_solver *solver;
    struct case_set seen;

    struct built_case next; /* the candidate */
    struct built_case cases[BUILDER_MOST_CASES];
    int count, solvable_count;
    /* Nodes so far, for each exported model and, at MISTAKE_NONE, the textbook search. */
    long costs[MISTAKE_COUNT + 1];
};

void builder_init(struct test_builder *builder, const struct problem *problem, uint64_t seed);
void builder_release(struct test_builder *builder);

/* Each of these makes the candidate and finds its answer, or returns false on an error. The last
 * is for a candidate that the caller has changed. A picture has '/' between rows of ".XSD". */
bool builder_generate(struct test_builder *builder, enum family family, struct board_size size,
                      bool solvable);
bool builder_picture(struct test_builder *builder, const char *picture, long steps, int symmetry);
bool builder_solve(struct test_builder *builder);

/* Keeps the candidate if there is room, the problem admits it and the suite does not have it yet.
 */
bool builder_keep(struct test_builder *builder);

/* Likewise, but only if the test then stays quick for the textbook search in every order of
 * directions, and for each exported program that should get a wrong answer. */
bool builder_keep_if_quick(struct test_builder *builder);

/* Draws until a case is kept by builder_keep_if_quick, or none seems to come. */
bool builder_add(struct test_builder *builder, enum family family, struct board_size size,
                 bool solvable);

/* A size that the problem allows, with sides in this range where they can be. */
struct board_size builder_size(struct test_builder *builder, int least, int most);

/* bone: a size at which an open board is slow without a cut, but can be quick with it. That is the
 * judge's largest, where the problem allows it. */
struct board_size open_board_size(const struct problem *problem);

/* Whether the next case should be solvable, to keep the answers balanced. */
bool builder_needs_route(const struct test_builder *builder);

/* Adds small random cases until the answers are balanced. */
void builder_balance(struct test_builder *builder);

void builder_shuffle(struct test_builder *builder);

/* Moves the cases into the test, and begins the next one. */
void builder_finish(struct test_builder *builder, struct suite_test *test);

#endif
