/* What throws do to the tables of a planning graph. Both add to the cells' growing tables. */
#ifndef THINICE_CURLING_PAIRS_MOVES_H
#define THINICE_CURLING_PAIRS_MOVES_H

#include "curling/pairs/graph.h"

/* Begins a pass: with the board as it is given, or with each position from which one throw wins. */
void allow_first_positions(struct planning_graph *graph);

/* Makes every throw that the cell's table allows, or in a backward pass takes every one back. */
void allow_moves_from(struct planning_graph *graph, int cell);

#endif
