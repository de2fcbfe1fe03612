/* Breadth-first searches that share marks or broken blocks between their branches. */
#ifndef THINICE_PUZZLES_MISTAKES_QUEUE_MODEL_H
#define THINICE_PUZZLES_MISTAKES_QUEUE_MODEL_H

#include "board/board.h"

/* With none of these, there is one board, and each cell is entered once in the whole search. */
enum queue_style {
    QUEUE_START_UNMARKED = 1,

    QUEUE_DOOR_UNMARKED = 2, /* bone: the door may be reached from each side */
    QUEUE_CROSSES_DOOR = 4,  /* bone: the search goes on from a door that it reaches early */
    QUEUE_MARKS_BY_TIME = 8, /* bone: a cell is entered once in each second */
    QUEUE_COUNTS_CELLS = 16, /* bone: a T that the open cells cannot hold is refused */

    QUEUE_NO_MARKS = 32,           /* curling: only the board is shared */
    QUEUE_OWN_BOARDS = 64,         /* curling: only the marks are */
    QUEUE_BREAKS_LATE = 128,       /* curling: a block goes when its throw leaves the queue */
    QUEUE_SEEN_KEEPS_BLOCK = 256,  /* curling: a throw that stops on a mark breaks nothing */
    QUEUE_MARKS_BY_DIRECTION = 512 /* curling: a cell is entered once from each side */
};

/* The board fits some variant. Gives 1 for YES and 0 for NO. */
int queue_model_bone(const thinice_board *board, int style);

struct queue_search {
    const thinice_board *board;
    int style;
    const char *order; /* such as "UDLR" */
    int max_throws;
};

/* Gives the throws, or -1. */
int queue_model_curling(const struct queue_search *search);

/* Where another branch gets in the way of a route. */
struct queue_conflict {
    int move; /* of the route, from 1 */
    struct place place;
    bool at_mark;     /* the place is marked; else its block has been broken */
    int earlier_move; /* bone: when it was marked */
};

/* Each stores the first conflict, and returns whether there is one: on a route that wins by the
 * rules, or, for the last, on the route that the search itself wins by. */
bool find_bone_conflict(const thinice_board *board, const char *route,
                        struct queue_conflict *conflict);
bool find_curling_conflict(const struct queue_search *search, const char *route,
                           struct queue_conflict *conflict);
bool find_false_route(const struct queue_search *search, struct queue_conflict *conflict);

#endif
