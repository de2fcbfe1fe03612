/* Finds by experiment where a program keeps the cell that its search is at. */
#ifndef THINICE_PUZZLES_WALK_POSITION_H
#define THINICE_PUZZLES_WALK_POSITION_H

#include "board/board.h"
#include "tester/trace/tracer.h"
#include "tester/trace/visits.h"

enum position_form {
    POSITION_TWO_NUMBERS,
    POSITION_PAIR,         /* one value such as Python's (row, column) */
    POSITION_SWAPPED_PAIR, /* (column, row) */
    POSITION_ONE_NUMBER    /* row * columns + column */
};

struct position_source {
    const struct node *search; /* the function or the loop; NULL if none was found */
    enum position_form form;
    int row_site, column_site; /* the first value at each in a visit; the same for one value */
    int origin;                /* the number of the first row and column */
    bool visits_each_cell;     /* a stone's slide takes a visit for every cell */
};

/* Runs a tracer that records everything on a board of ours. */
thinice_status find_position(struct run_tracer *tracer, thinice_puzzle puzzle,
                             struct position_source *position);

/* Fills empty visits, with their cells on a board of so many columns. False if memory ran out. */
bool place_visits(struct visits *visits, const struct recording *recording,
                  const struct position_source *position, int columns);

/* Whether two sites are the same, or are the same text in one function. */
bool sites_match(const struct tree *tree, int one, int other);

/* Reads an event's value as a pair of numbers. */
bool read_pair(const struct recording *recording, const struct event *event, int pair[2]);

/* The letter of the move from one cell toward another in its row or column; or 0. */
char direction_between(struct grid_cell from, struct grid_cell to);

static inline bool same_cell(struct grid_cell a, struct grid_cell b)
{
    return a.row == b.row && a.column == b.column;
}

#endif
