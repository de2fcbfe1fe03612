/* Runs every engine on one length, until one of them decides it. */
#ifndef THINICE_BONE_SCHEDULE_H
#define THINICE_BONE_SCHEDULE_H

#include "bone/bounds/quick_bounds.h"

/* The quick bounds has not ruled `steps` out. A route goes to search->route. With THINICE_UNLIMITED
 * rounds the result is unknown only if the budget has stopped. */
thinice_status bone_schedule_run(struct quick_bounds *bounds, long steps, uint64_t most_rounds);

#endif
