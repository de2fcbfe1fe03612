/* The descendants of a process, as Linux's /proc shows them. Without /proc none is seen: the limits
 * are then checked once the child has ended, and only its process group is killed. Neither call
 * allocates, so both are safe after a fork. */
#ifndef THINICE_OS_LINUX_PROCESS_USAGE_H
#define THINICE_OS_LINUX_PROCESS_USAGE_H

#include "os/child.h"

#include <sys/types.h>

/* Leaves out the root's own time and memory, but not the time of those it has reaped. The caller
 * itself never counts as awake. */
struct process_usage usage_of_descendants(pid_t root);

/* Returns false if it found no descendant that it could kill. */
bool kill_descendants(pid_t root);

#endif
