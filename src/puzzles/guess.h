/* Tells which puzzle a program is for. */
#ifndef THINICE_PUZZLES_GUESS_H
#define THINICE_PUZZLES_GUESS_H

#include "tester/assessment.h"

struct puzzle_guess {
    thinice_puzzle puzzle; /* THINICE_ANY_PUZZLE if nothing tells */
    enum task_origin origin;
    thinice_status status; /* THINICE_UNKNOWN if the host called the test off, or an error */
};

/* Runs the program on a few cases of each puzzle to see which it answers. If it answers neither,
 * and so will fail whichever is chosen, its text may tell. */
struct puzzle_guess guess_puzzle(struct build *build, struct run_limits limits);

#endif
