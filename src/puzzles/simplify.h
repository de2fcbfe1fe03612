/* The smaller boards that shrinking tries in place of a failing one. */
#ifndef THINICE_PUZZLES_SIMPLIFY_H
#define THINICE_PUZZLES_SIMPLIFY_H

#include "board/problem.h"
#include "core/random.h"

enum { MOST_SIMPLER_BOARDS = 2048 };

/* Stores boards that are one edit from `board` and simpler, the simplest first, and returns how
 * many. All fit the problem, as `board` must. */
size_t simpler_boards(const struct problem *problem, const thinice_board *board,
                      thinice_board simpler[MOST_SIMPLER_BOARDS]);

/* Stores a board with fewer cells that is a few random edits away. False if there is none. */
bool random_smaller_board(const struct problem *problem, const thinice_board *board,
                          struct random *random, thinice_board *smaller);

#endif
