/* Turns what the candidates did into the lines that are shown. */
#ifndef THINICE_REPAIR_SEARCH_BLAME_H
#define THINICE_REPAIR_SEARCH_BLAME_H

#include "repair/search/candidates.h"
#include "repair/search/observe.h"

/* Of the candidates that have failed nothing and would add a line, the one that is likeliest to
 * undo the author's own slip; NULL if there is none that costs at most `most_cost`. */
struct candidate *likeliest_fix(const struct subject *subject, const struct observation *seen,
                                struct candidates *candidates, int most_cost);

/* Adds a confirmed fix to the subject's location. The first is the one that is handed over. */
void blame_fix(struct subject *subject, const struct candidate *fix);

/* Makes the revision the change that the user gets. */
void hand_over(struct subject *subject, const struct revision *revision);

/* Stores the different lines of a revision's changes, the most telling first. Returns how many. */
int lines_to_blame(const struct revision *revision, int lines[2 * MOST_CHANGES]);

#endif
