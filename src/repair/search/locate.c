/* Searches in stages. Each stage starts from a revision of the source that an earlier one left. */
#include "repair/search/schedule.h"

#include <stdlib.h>

enum { MOST_STAGES = 5 };

static void go_through_stages(struct line_search *search)
{
    struct subject *subject = &search->subject;
    subject->deadline -= subject->request->seconds / RESERVE_SHARE;
    subject->filter = subject->failure;
    follow_schedule(search);
    for (int stage = 1; stage < MOST_STAGES && !search_is_over(search) &&
                        plans_take(&search->plans, &search->plan);
         stage++) {
        if (subject_take(subject, &search->plan.revision)) {
            subject->filter = subject->failure;
            follow_schedule(search);
        }
    }
    if (!subject->location->fixed) {
        blame_partial_fixes(subject, &search->partials);
    }
}

thinice_status locate(const struct locate_request *request, struct location *location)
{
    struct line_search *search = calloc(1, sizeof *search);
    if (!search) {
        return THINICE_ERROR_MEMORY;
    }
    struct subject *subject = &search->subject;
    if (subject_open(subject, request, location)) {
        go_through_stages(search);
    }
    location->out_of_time = !location->fixed && subject_seconds_left(subject) <= 0;
    thinice_status status = subject_close(subject);
    plans_release(&search->plans);
    partial_fixes_release(&search->partials);
    free(search);
    return status;
}

void location_release(struct location *location)
{
    suspects_release(&location->suspects);
    buffer_release(&location->mended);
    *location = (struct location){0};
}
