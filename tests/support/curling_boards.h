/* Boards that the tests of the large-board curling engines share. The caller frees them. */
#ifndef THINICE_TESTS_CURLING_BOARDS_H
#define THINICE_TESTS_CURLING_BOARDS_H

#include "core/random.h"
#include "thinice.h"

/* Any sides up to `most_side`, and any share of blocks. */
void scatter_curling(thinice_board *board, struct random *random, int most_side);

/* The forward pass's bound, which may be NEVER. */
int forward_bound(const thinice_board *board);

/* A small, dense board that the forward pass takes long to cross. One in eight is about 32 wide. */
void scatter_dense_curling(thinice_board *board, struct random *random);

/* A staircase of forks, each with two ways of four throws: 2^forks shortest routes. */
thinice_board *forked_board(int forks);

/* The forward pass reaches the goal and the stone can wander for long, but there is no route. */
thinice_board *wandering_board(void);

/* The fewest throws are HARD_BOARD_THROWS, far above the first bound. */
thinice_board *hard_board(void);

enum { HARD_BOARD_THROWS = 41 };

#endif
