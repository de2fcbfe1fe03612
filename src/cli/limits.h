/* The limits that every solving command takes, and the solver callback that holds a case to them.
 */
#ifndef THINICE_CLI_LIMITS_H
#define THINICE_CLI_LIMITS_H

#include "cli/command.h"
#include "os/clock.h"
#include "os/thread.h"

extern const struct flag limit_flags[]; /* --max-throws, --time-limit, --memory-limit, --jobs */

struct limits {
    uint64_t max_throws;
    double seconds; /* for each case; 0 is no limit */
    uint64_t memory_bytes;
    int jobs;
};

/* On false a value was bad, and it has said so. */
bool limits_parse(const struct arguments *arguments, struct limits *limits);

/* Cancels a search at its time limit or on Ctrl-C, and shows its progress. The clock starts at a
 * case's first callback, so that a quick case never reads it. */
struct case_timer {
    double seconds;
    uint64_t case_number;
    double started; /* 0 until the first callback */
    double shown;
    bool timed_out;
};

/* Call this before each case. One case may make several calls to the solver. */
static inline void case_timer_begin_case(struct case_timer *timer, uint64_t case_number)
{
    timer->case_number = case_number;
    timer->started = 0;
    timer->timed_out = false;
}

/* The callback itself; its context is the timer. */
thinice_progress_callback case_timer_poll;

/* A solver under `limits` and `timer`, which must outlive it. NULL if out of memory. */
thinice_solver *limits_new_solver(const struct limits *limits, struct case_timer *timer);

#endif
