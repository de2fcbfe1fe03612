/* Backward dynamic slices: the writes, returns and conditions that an event depended on. */
#ifndef THINICE_TESTER_TRACE_SLICE_H
#define THINICE_TESTER_TRACE_SLICE_H

#include "tester/trace/story.h"

enum { LARGEST_SLICE = 400, WHOLE_SLICE = 1000, LONGEST_CHAIN = 1000 };

/* Its events are in the order of their distance from the first. */
struct dynamic_slice {
    struct slice_item {
        int event;
        int read; /* through which the slice reached it; 0 for a condition */
        int depth;
    } items[LARGEST_SLICE];
    int count;
};

/* Goes at most so many dependences deep. WHOLE_SLICE follows more of the conditions too. */
void find_slice(const struct recording *recording, int event, int deepest,
                struct dynamic_slice *slice);

/* Whether the event is a write in the head of a `for`. */
bool is_counting(const struct recording *recording, int event);

#endif
