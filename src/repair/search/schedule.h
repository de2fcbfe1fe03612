/* The order in which one stage of the search tries its mutations. */
#ifndef THINICE_REPAIR_SEARCH_SCHEDULE_H
#define THINICE_REPAIR_SEARCH_SCHEDULE_H

#include "repair/search/attempts.h"

enum { RESERVE_SHARE = 15 }; /* one part in this many of the time is kept for partial fixes */

/* Takes the steps of the present stage, until one finds a fix or plans a better stage. */
void follow_schedule(struct line_search *search);

#endif
