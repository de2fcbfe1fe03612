/* What a child and its descendants are doing, read from Linux's /proc. Each child leads a session
 * of its own. Without /proc nothing is seen, and the limits are checked once the child has ended.
 */
#ifndef THINICE_OS_LINUX_PROCESS_USAGE_H
#define THINICE_OS_LINUX_PROCESS_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct process_usage {
    double cpu_seconds;
    uint64_t resident_bytes; /* of them all */
    bool asleep;             /* some were seen, and none is running or waiting for its turn */
};

struct process_usage process_usage_read(pid_t session);

/* From now on a descendant whose parent dies becomes our child, so that it can be found. */
void process_adopt_orphans(void);

/* Ends every such child. Call it when no child is being waited for. */
void process_end_orphans(void);

#endif
