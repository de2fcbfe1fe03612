/* One running child, with all its descendants. Each system provides the child_ calls. */
#ifndef THINICE_OS_CHILD_H
#define THINICE_OS_CHILD_H

#include "os/process.h"

struct child;

struct process_usage {
    double cpu_seconds;
    uint64_t resident_bytes;
    int tasks;
    bool asleep; /* some were seen, and none is running or waiting for its turn */
};

enum { TICK_MILLISECONDS = 10 }; /* between two looks at a running child */

/* Measures a child's time as `struct process` defines it. Set `last_look` to the clock to start. */
struct stopwatch {
    struct process_usage usage; /* at the last look */
    double last_look, wall_seconds, idle_seconds;
};

/* Whether a tick has gone by since the last look. */
bool stopwatch_is_due(const struct stopwatch *watch);

/* Records a look at the child, and returns whether its time is past the limit. */
bool stopwatch_passes(struct stopwatch *watch, struct process_usage usage, double limit);

/* Drops the middle of a child's standard error once that has grown long. A compiler's first error
 * matters most, and so do a crash's last words. */
void trim_errors(struct buffer *text);

/* Returns 0 once the program runs, or an errno. */
int child_start(const struct process *process, struct child **child);

/* Waits at most so long for output or the child's end, and appends any. False once it has ended. */
bool child_collect(struct child *child, struct run *result, int milliseconds);

struct process_usage child_usage(struct child *child);

/* Ends whatever still runs, appends the last output, and frees the child. Stores its exit code or
 * signal, and the total time and the peak of memory as far as they are known. Returns 0, or an
 * errno if the program proves never to have started. */
int child_finish(struct child *child, struct run *result, struct process_usage *total);

#endif
