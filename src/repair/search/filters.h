/* Chooses cases for a mutation run, above all its filter. The simpler its case, the fewer faults
 * have a part in it, and the likelier it is that one mutation mends it. */
#ifndef THINICE_REPAIR_SEARCH_FILTERS_H
#define THINICE_REPAIR_SEARCH_FILTERS_H

#include "repair/search/subject.h"

/* The few cases that it takes to fail the mutant, from a group that it fails. NULL if memory ran
 * out. */
const struct case_group *isolate_next_failure(struct subject *subject,
                                              const struct case_group *whole, struct mutant mutant);

/* Several of the broad group's cases that the present revision fails; NULL if it fails none. */
const struct case_group *gather_failures(struct subject *subject);

/* Where the steps are guessed, fits the quick and broad groups to the user's program: it gets what
 * it needs for most cases, and the cases that need more are left to the thorough groups. */
void fit_groups_to_program(struct subject *subject);

#endif
