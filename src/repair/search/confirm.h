/* Decides whether a candidate is a fix. Only the whole test of the changed source, compiled in the
 * ordinary way, can say that it is. */
#ifndef THINICE_REPAIR_SEARCH_CONFIRM_H
#define THINICE_REPAIR_SEARCH_CONFIRM_H

#include "repair/search/candidates.h"

/* If it is, sets its `cases_passed`. If not, marks it, and every other candidate that fails on the
 * same input. */
bool confirm_candidate(struct experiment *experiment, struct candidates *candidates,
                       struct candidate *candidate);

#endif
