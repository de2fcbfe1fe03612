/* Between us and each child stands a helper that starts it, adopts its orphans, and ends them all
 * when the child ends or our lifeline closes. So nothing outlives us, even if we are killed. */
#ifndef THINICE_OS_POSIX_SUPERVISOR_H
#define THINICE_OS_POSIX_SUPERVISOR_H

#include "os/child.h"

enum {
    PIPE_OUTPUT,
    PIPE_ERRORS,
    PIPE_OUTCOME, /* carries one child_outcome, after the last descendant has ended */
    PIPE_LAUNCH,  /* closes when the program starts, or carries the errno that kept it from that */
    PIPE_LIFELINE,
    PIPES
};

struct child_outcome {
    int exit_code, signal;
    struct process_usage total;
};

/* The helper runs this, with its end of each pipe, and then exits. */
_Noreturn void supervise(const struct process *process, char *const *environment,
                         const int ends[PIPES]);

#endif
