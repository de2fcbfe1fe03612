/* What the files that compare a search with the rules share. */
#ifndef THINICE_PUZZLES_WALK_WALK_H
#define THINICE_PUZZLES_WALK_WALK_H

#include "board/problem.h"
#include "puzzles/walk/moves.h"
#include "tester/trace/story.h"

enum { NEAR = 2 }; /* the dependences that are followed back from a condition */

struct route_check {
    struct story *story;
    const struct problem *problem;
    thinice_board board;
    struct position_source position;
};

void tell_missed_route(struct route_check *walk);
void tell_false_route(struct route_check *walk);

/* Tells why the search of the failing case did not begin at the start, or never began. */
void tell_no_start(const struct route_check *walk);

/* The visit is at the end of a true route, or one move from it. */
void tell_arrival(const struct route_check *walk, int visit, const struct move_attempt *attempt,
                  const char *reason);

/* The visit went in other directions, and was not seen to consider the right one. */
void tell_untried(const struct route_check *walk, int visit, const struct attempts *attempts,
                  const char *reason);

/* Tells a condition. Blames a wrong value that it used, or else the condition and its formulas. */
void blame_test(const struct route_check *walk, int test, const char *reason);

/* Blames what computed an event's values, but for the position and the goal's place, which the
 * caller has seen to be right. */
void blame_formulas(const struct route_check *walk, int event);

/* Finds the cause, if the visit took another cell for the goal. */
void blame_false_goal(const struct route_check *walk, int visit);

/* Whether the visit belongs to the case that failed. */
bool is_in_case(const struct story *story, int visit);

/* Makes the cells on the way to a visit the trace's path. */
void store_path(const struct route_check *walk, int visit);

/* Adds the moves that led to a visit; nothing unless every one is known, and there are few. */
void write_way(struct buffer *out, const struct visits *visits, int visit);

/* Tells the last few calls on the way to a visit. */
void tell_way(const struct route_check *walk, int visit);

/* The call that began a visit, or the statement that put it in the queue. */
int move_into(const struct route_check *walk, int visit);

/* The latest outcome of a condition among a visit's own events, up to this one; or 0. */
int last_test(const struct route_check *walk, int visit, int until);

/* Plays a move, and stores the cell at which it ends. False if it is illegal. */
bool play_move(thinice_board *board, char letter, struct grid_cell *end);

/* "up" and so on. */
const char *move_name(char letter);

#endif
