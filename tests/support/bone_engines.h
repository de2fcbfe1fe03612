/* Runs bone's large-board engines directly, with all but some switched off. */
#ifndef THINICE_TESTS_BONE_ENGINES_H
#define THINICE_TESTS_BONE_ENGINES_H

#include "bone/maze/engines.h"
#include "core/random.h"

/* The caller releases the search. */
void search_with_engines(struct search *search, uint64_t engines);

/* Solves the board for `steps`. It fails the test if a route does not win, a NO has no reason, the
 * search gave up with its budget still running, or memory is still held. */
thinice_status solve_checked(struct search *search, thinice_board *board, long steps);

/* A maze on a lattice: junctions on the even rows and columns, of which there are an odd number,
 * and each passage between two open with the given chance. The ends go on any two floor cells. */
void lattice_board(thinice_board *board, struct random *random, int rows, int columns,
                   int open_percent);

/* No walls, and the ends in opposite corners. The caller frees it. */
thinice_board *open_board(int rows, int columns, long steps);

#endif
