/* Boards with their answers, and the way between them and the tester's cases, which are text. */
#ifndef THINICE_PUZZLES_PLAN_BATCH_H
#define THINICE_PUZZLES_PLAN_BATCH_H

#include "board/problem.h"
#include "problem/cases.h"

enum { SMALL_CELLS = 16 }; /* a board that anyone can work through by hand */

/* The answers are numbers, as in puzzles/output/answer.h. It owns nothing. */
struct batch {
    const thinice_board *boards;
    const int *expected;
    size_t count;
};

static inline struct batch batch_slice(struct batch batch, size_t first, size_t count)
{
    return (struct batch){batch.boards + first, batch.expected + first, count};
}

/* Adds the judge's line for an answer. */
void write_expected_line(struct buffer *out, thinice_puzzle puzzle, int answer);

/* Adds a case for each board. Where the batch has no answers, they get no expected output. */
void cases_add_boards(struct cases *cases, struct batch batch);

/* Stores the board of such a case. False if it is past the problem's limits, as a user's file may
 * be. The board needs no release. */
bool case_board(const struct test_case *read, const struct problem *problem, thinice_board *board);

int case_answer(const struct test_case *read);

#endif
