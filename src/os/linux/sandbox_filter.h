/* The system calls that a sandbox refuses. Each would let a program keep data in the kernel, where
 * it counts toward no limit on memory, or where the next run could find it. */
#ifndef THINICE_OS_LINUX_SANDBOX_FILTER_H
#define THINICE_OS_LINUX_SANDBOX_FILTER_H

#include <stdbool.h>

/* Makes those calls fail with ENOSYS, in this process and all that it starts. False if the kernel
 * cannot do that. */
bool filter_system_calls(void);

#endif
