/* Tells which move each event of a visit is about. A value that is computed from the visit's row
 * alone is a row too, and likewise for columns; together they give the cell that it looks at. */
#ifndef THINICE_PUZZLES_WALK_MOVES_H
#define THINICE_PUZZLES_WALK_MOVES_H

#include "puzzles/walk/position.h"

enum { MOST_TESTS = 64 };

/* What a visit did about one direction. */
struct move_attempt {
    int first;                 /* the event at which it turned that way; 0 if it never did */
    int tests[MOST_TESTS];     /* the latest outcomes of conditions */
    int distances[MOST_TESTS]; /* from the visit, of the cell that each was about */
    int test_count;
    int child; /* the first visit that came of it, or 0 */
    int last;  /* event */
    int reach; /* how many cells away it looked before that */
};

struct attempts {
    struct move_attempt ways[4]; /* in the order U, D, L, R */
    struct move_attempt opening; /* what came before any of them */
    struct grid_cell looked_at;  /* the cell that it had reached at the end */
    int goal_reads[2];           /* what it took for the goal's row and column, or 0 */
};

/* Follows a visit that has a cell, up to an event. */
void find_attempts(struct attempts *attempts, const struct recording *recording,
                   const struct visits *visits, const struct position_source *position, int visit,
                   int until);

/* Whether the event gives a row or a column that is computed from its visit's own. */
bool is_coordinate(const struct recording *recording, const struct visits *visits,
                   const struct position_source *position, int event);

/* The statement that made this write on finding the goal's letter in the input; or 0. */
int goal_store(const struct recording *recording, const struct visits *visits, int write);

/* Whether a condition looked at an element of a table, and so perhaps at the cell. */
bool reads_table(const struct recording *recording, int test);

static inline const struct move_attempt *attempt_toward(const struct attempts *attempts,
                                                        char letter)
{
    return &attempts->ways[letter == 'U' ? 0 : letter == 'D' ? 1 : letter == 'L' ? 2 : 3];
}

#endif
