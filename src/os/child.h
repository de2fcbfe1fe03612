/* What each system provides for process.c: one running child, with all its descendants. */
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

/* Returns 0 once the program runs, or an errno. */
int child_start(const struct process *process, struct child **child);

/* Waits at most so long for output or the child's end, and appends any. False once it has ended. */
bool child_collect(struct child *child, struct process_result *result, int milliseconds);

struct process_usage child_usage(struct child *child);

/* Ends whatever still runs, appends the last output, and frees the child. Stores its exit code or
 * signal, and the total time and the peak of memory as far as they are known. Returns 0, or an
 * errno if the program proves never to have started. */
int child_finish(struct child *child, struct process_result *result, struct process_usage *total);

#endif
