/* Compares a program's search with the rules of the puzzle. */
#ifndef THINICE_PUZZLES_WALK_FOLLOW_H
#define THINICE_PUZZLES_WALK_FOLLOW_H

#include "board/problem.h"
#include "puzzles/walk/moves.h"
#include "tester/trace/story.h"

/* Tells why the search missed a true route, or what is wrong with the one that it took. */
void follow_search(const struct problem *problem, struct story *story);

/* ---- What the files that do so share --------------------------------------------------------- */

struct walk {
    struct story *story;
    const struct problem *problem;
    thinice_board board;
    struct position position;
};

void tell_missed_route(struct walk *walk);
void tell_false_route(struct walk *walk);

/* Tells why the search of the failing case did not begin at the start, or never began. */
void tell_no_start(const struct walk *walk);

/* Makes the cells on the way to a visit the trace's path. */
void store_path(const struct walk *walk, int visit);

/* Tells the last few calls on the way to a visit. */
void tell_way(const struct walk *walk, int visit);

/* The latest outcome of a condition among a visit's own events, up to this one; or 0. */
int last_test(const struct walk *walk, int visit, int until);

/* Plays a move, and stores the cell at which it ends. False if it is illegal. */
bool play_move(thinice_board *board, char letter, struct grid_cell *end);

/* "up" and so on. */
const char *move_name(char letter);

#endif
