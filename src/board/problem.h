/* The problem that is set: a judge's own, or a teacher's variant of it. */
#ifndef THINICE_BOARD_PROBLEM_H
#define THINICE_BOARD_PROBLEM_H

#include "board/board.h"

/* The most that a variant may ask for. */
enum { VARIANT_BONE_MAX_SIDE = 10, VARIANT_CURLING_MAX_SIDE = 50, VARIANT_CURLING_MAX_THROWS = 15 };

struct problem {
    thinice_puzzle puzzle;
    int max_rows, max_columns;
    int max_steps;  /* bone's T; 0 in curling */
    int max_throws; /* curling's limit; 0 in bone */
};

static inline struct problem judge_problem(thinice_puzzle puzzle)
{
    if (puzzle == THINICE_BONE) {
        return (struct problem){puzzle, JUDGE_BONE_MAX_SIDE, JUDGE_BONE_MAX_SIDE,
                                JUDGE_BONE_MAX_STEPS, 0};
    }
    return (struct problem){puzzle, JUDGE_CURLING_MAX_SIDE, JUDGE_CURLING_MAX_SIDE, 0,
                            JUDGE_CURLING_MAX_THROWS};
}

static inline bool problem_is_variant(const struct problem *problem)
{
    const struct problem judges = judge_problem(problem->puzzle);
    return problem->max_rows != judges.max_rows || problem->max_columns != judges.max_columns ||
           problem->max_steps != judges.max_steps || problem->max_throws != judges.max_throws;
}

#endif
