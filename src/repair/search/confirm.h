/* Decides whether a candidate is a fix. Only the whole test of the changed source, compiled in the
 * ordinary way, can say that it is. */
#ifndef THINICE_REPAIR_SEARCH_CONFIRM_H
#define THINICE_REPAIR_SEARCH_CONFIRM_H

#include "repair/search/candidates.h"

/* Sets the `cases_passed` of a fix, or `answers_right`. A candidate that is no fix is marked as
 * failing, and so is every other one that fails on the same cases. A standalone one gets its score.
 */
void confirm_candidate(struct subject *subject, struct candidates *candidates,
                       struct candidate *candidate);

/* Takes each change of an earlier stage out of a confirmed fix, if that passes without it. */
void drop_needless_changes(struct subject *subject, struct revision *fix);

#endif
