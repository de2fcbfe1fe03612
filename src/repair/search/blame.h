/* From what the candidates did to the lines that are shown. */
#ifndef THINICE_REPAIR_SEARCH_BLAME_H
#define THINICE_REPAIR_SEARCH_BLAME_H

#include "repair/search/candidates.h"
#include "repair/search/observe.h"

/* The line that the change is chiefly about. */
int change_line(const struct edit_list *edits, struct change change);

/* Of the candidates that have failed nothing and would add a line, the one that is likeliest to
 * undo the author's own slip; NULL if there is none that costs at most `most_cost`. */
struct candidate *likeliest_fix(const struct experiment *experiment, const struct observation *seen,
                                struct candidates *candidates, int most_cost);

/* Adds a confirmed fix to the experiment's location. The first is the one that is handed over. */
void blame_fix(struct experiment *experiment, const struct observation *seen,
               const struct candidate *fix);

/* Where there is no fix: adds the lines of a change that mends most failures and causes none, or of
 * a test that gave the wrong answer before any search. */
void blame_partial_fixes(struct experiment *experiment, const struct observation *seen,
                         struct candidates *candidates);

#endif
