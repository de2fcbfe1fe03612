/* Which boards a failing program gets wrong and which right, as far as a second or so can tell.
 * That is about 2,000 boards, and fewer for a program that is slow to start. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_SURVEY_H
#define THINICE_PUZZLES_EXPERIMENTS_SURVEY_H

#include "puzzles/experiments/lab.h"

enum { ENOUGH_FAILING = 12 };

struct survey {
    struct lab *lab;
    double deadline; /* for the judge's `spent` */

    /* The boards that fail, beginning with the judge's failure. Those that do not fit are only
     * counted. */
    struct board_file failing;
    size_t tried, too_few_routes, too_many_routes; /* the last two count wrong answers */
    bool breaks; /* some run was malformed, crashed or met a limit */
};

/* Takes the answers to the probes, and runs more of the plan. */
void survey_begin(struct survey *survey, struct lab *lab);

bool survey_has_time(const struct survey *survey);

typedef bool board_filter(const thinice_board *board, int parameter);

/* Runs the plan's light cases that the filter takes, and returns how many there were before the
 * time ran out; or 0 if any fails. */
size_t survey_count_passing(struct survey *survey, board_filter *takes, int parameter);

/* Runs the cases, and returns how many fail: all of them, if the program breaks. */
size_t survey_count_failing(struct survey *survey, const struct board_file *file);

#endif
