/* Watches the unchanged program fail, and adds the lines that this shows. */
#ifndef THINICE_REPAIR_SEARCH_OBSERVE_H
#define THINICE_REPAIR_SEARCH_OBSERVE_H

#include "repair/search/subject.h"

struct observation {
    bool reproduced;    /* the switched program fails too, so edits can be tried on it */
    bool outside_board; /* it reaches a cell that is not on the board */
    int outside_line;   /* of the first index outside its array, harmful or not; or 0 */
    bool before_array;  /* that index was negative, so no larger array can be the cure */
    bool never_searched;
    bool recursed_endlessly;

    /* Statements that should all go: those that print stray text, or open files. */
    const struct node *strays[MOST_PATCHES];
    int stray_count;
};

/* Also settles the experiment's strictness, and the steps that its failure is given. */
struct observation observe_failure(struct experiment *experiment);

#endif
