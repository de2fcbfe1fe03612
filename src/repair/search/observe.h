/* Watches the unchanged program fail, and adds the lines that this shows. */
#ifndef THINICE_REPAIR_SEARCH_OBSERVE_H
#define THINICE_REPAIR_SEARCH_OBSERVE_H

#include "repair/search/subject.h"

struct observation {
    bool reproduced; /* the schemata fails too, so mutations can be tried on it */

    int outside_line;    /* of the first index outside its array, harmful or not; or 0 */
    bool before_array;   /* that index was negative, so no larger array can be the cure */
    bool never_searched; /* the function that searches was not called */

    /* These statements print what is no answer, or open files, so they should all go. */
    const struct node *debug_prints[MOST_PATCHES];
    int debug_print_count;
};

/* This also sets the subject's strictness, and the steps that mutants get on its failure. */
struct observation observe_failure(struct subject *subject);

#endif
