/* Boards for tests. Any failure here fails the test. */
#ifndef THINICE_TESTS_BOARDS_H
#define THINICE_TESTS_BOARDS_H

#include "core/random.h"
#include "thinice.h"

/* A picture has '/' between rows, '.' for floor, 'X' or '#' for a wall, 'S', and 'D' or 'G'.
 * The caller frees the board. */
thinice_board *bone_board(const char *picture, long steps);
thinice_board *curling_board(const char *picture);

/* Each cell is a wall with the given chance; the start and goal go anywhere. T is 0. */
void scatter_board(thinice_board *board, struct random *random, thinice_puzzle puzzle, int rows,
                   int columns, int wall_percent);

/* Visits every board of exactly this size, with T at 0. The visitor may change T. */
void for_each_board(thinice_puzzle puzzle, int rows, int columns,
                    void (*visit)(thinice_board *board, void *context), void *context);

void assert_route_wins(const thinice_board *board, const char *route);

/* Shows the board, to go with a failure. */
void print_board(const thinice_board *board);

#endif
