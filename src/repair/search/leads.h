/* Two faults can hide each other, so that mending either gives no right answer more. A mutation
 * that mends one still changes the run: above all, it makes code run that never did. */
#ifndef THINICE_REPAIR_SEARCH_LEADS_H
#define THINICE_REPAIR_SEARCH_LEADS_H

#include "repair/search/candidates.h"

/* Leaves the best leads in the list, the best first and no two that act alike. Returns how many. */
size_t choose_leads(struct subject *subject, struct candidates *candidates, size_t most);

#endif
