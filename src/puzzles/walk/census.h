/* Counts how often a program's search enters each cell of a board, for `show --program`. */
#ifndef THINICE_PUZZLES_WALK_CENSUS_H
#define THINICE_PUZZLES_WALK_CENSUS_H

#include "draw/draw.h"
#include "puzzles/walk/position.h"

enum { LARGEST_CENSUS_SIDE = 50 };

/* It must not move once it is open. */
struct census_taker {
    struct runner runner;
    struct run_tracer tracer;
    struct position_source position; /* its `search` is NULL if the program cannot be followed */
    bool knows_cells;
};

struct census {
    const thinice_board *board;
    enum run_end end;
    struct buffer answer; /* what it printed, as UTF-8 and with no line end */
    bool has_calls, has_visits;
    bool is_cut; /* the search went on beyond what is counted */
    int calls;
    int visits[LARGEST_CENSUS_SIDE * LARGEST_CENSUS_SIDE]; /* row by row */
};

/* Both return THINICE_OK, even for a program that cannot be followed, or an error. Close the taker
 * and release the census's answer in either case. */
thinice_status census_open(struct census_taker *taker, struct build *build, thinice_puzzle puzzle,
                           struct run_limits limits);
thinice_status census_take(struct census_taker *taker, const thinice_board *board,
                           struct census *census);
void census_close(struct census_taker *taker);

void write_census_text(struct buffer *out, const struct census *census);
void write_census_svg(struct buffer *out, const struct census *census);
void write_census_json(struct buffer *out, const struct census *census, uint64_t case_number);

#endif
