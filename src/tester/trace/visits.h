/* A search as a tree of visits. A visit is one call of the search function, or one round of the
 * loop that takes from a queue or a stack. */
#ifndef THINICE_TESTER_TRACE_VISITS_H
#define THINICE_TESTER_TRACE_VISITS_H

#include "tester/trace/recording.h"
#include "tester/trace/trace.h"

/* Visit 0 means none. */
struct visit {
    int first, last; /* of its own events, which include those of the helpers that it calls */
    int parent, first_child, next_sibling;
    int stored;    /* for a round, the event that put its position in the queue */
    bool has_cell; /* the task fills in this and the cell */
    struct grid_cell cell;
};

/* All zeros is an empty one. */
struct visits {
    const struct node *search; /* the function or the loop */
    struct visit *items;
    int count;
    int *owners; /* for each event, its visit */
};

/* Fills empty visits. The rounds of a loop have no parents yet. False if memory ran out. */
bool visits_find(struct visits *visits, const struct recording *recording,
                 const struct node *search);
void visits_release(struct visits *visits);

/* Makes a round the child of the earlier one that stored the value which this event of it holds. */
void adopt_round(struct visits *visits, const struct recording *recording, int event);

/* Whether the first is the second, or an ancestor of it. */
bool leads_to(const struct visits *visits, int ancestor, int visit);

/* Whether a write that this read depends on was made for a branch that the search has left. */
bool is_abandoned(const struct visits *visits, const struct recording *recording, int write,
                  int read);

#endif
