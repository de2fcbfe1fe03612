/* The problem that is set: a judge's own, or a teacher's variant of it. */
#ifndef THINICE_BOARD_PROBLEM_H
#define THINICE_BOARD_PROBLEM_H

#include "board/board.h"

/* The most that a variant may ask for. */
enum { VARIANT_BONE_MAX_SIDE = 10, VARIANT_CURLING_MAX_SIDE = 50, VARIANT_CURLING_MAX_THROWS = 15 };

struct board_size {
    int rows, columns;
};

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

/* The judge's problem on boards of up to another size. Bone's T then runs up to their cells. */
static inline struct problem resized_problem(thinice_puzzle puzzle, int max_rows, int max_columns)
{
    struct problem problem = judge_problem(puzzle);
    problem.max_rows = max_rows;
    problem.max_columns = max_columns;
    problem.max_steps = puzzle == THINICE_BONE ? max_rows * max_columns : 0;
    return problem;
}

static inline bool problem_is_resized(const struct problem *problem)
{
    const struct problem judges = judge_problem(problem->puzzle);
    return problem->max_rows != judges.max_rows || problem->max_columns != judges.max_columns ||
           problem->max_steps != judges.max_steps;
}

static inline bool problem_is_variant(const struct problem *problem)
{
    return problem_is_resized(problem) ||
           problem->max_throws != judge_problem(problem->puzzle).max_throws;
}

static inline struct board_size problem_smallest(const struct problem *problem)
{
    return problem->puzzle == THINICE_BONE
               ? (struct board_size){JUDGE_BONE_MIN_SIDE, JUDGE_BONE_MIN_SIDE}
               : (struct board_size){JUDGE_CURLING_MIN_HEIGHT, JUDGE_CURLING_MIN_WIDTH};
}

static inline struct board_size problem_largest(const struct problem *problem)
{
    return (struct board_size){problem->max_rows, problem->max_columns};
}

/* The sizes that the problem allows are numbered from the smallest to the largest, row by row. */
static inline int problem_size_count(const struct problem *problem)
{
    struct board_size least = problem_smallest(problem);
    return (problem->max_rows - least.rows + 1) * (problem->max_columns - least.columns + 1);
}

static inline struct board_size problem_size(const struct problem *problem, int index)
{
    struct board_size least = problem_smallest(problem);
    int widths = problem->max_columns - least.columns + 1;
    return (struct board_size){least.rows + index / widths, least.columns + index % widths};
}

/* Whether the sides, and bone's T, are within the problem's limits. */
static inline bool problem_admits(const struct problem *problem, const thinice_board *board)
{
    struct board_size least = problem_smallest(problem);
    return board->rows >= least.rows && board->rows <= problem->max_rows &&
           board->columns >= least.columns && board->columns <= problem->max_columns &&
           (problem->puzzle != THINICE_BONE ||
            (board->steps >= JUDGE_BONE_MIN_STEPS && board->steps <= problem->max_steps));
}

/* curling: whether the boards are so large that the generators can be relied on for optima at the
 * limit on throws, and one past it. */
static inline bool problem_reaches_limit(const struct problem *problem)
{
    enum { CELLS_FOR_A_THROW = 4 };
    return problem->max_rows * problem->max_columns >=
           CELLS_FOR_A_THROW * (problem->max_throws + 1);
}

#endif
