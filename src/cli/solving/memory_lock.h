/* Searches share the memory limit equally. One that runs short waits here until it is alone, and
 * starts again with all of it. This is a readers-writer lock that favours the writer. */
#ifndef THINICE_CLI_SOLVING_MEMORY_LOCK_H
#define THINICE_CLI_SOLVING_MEMORY_LOCK_H

#include "os/thread.h"
#include <stdbool.h>

struct memory_lock {
    struct mutex lock;
    struct condition changed;
    int inside;
    int wanting_all; /* waiting to be alone, or alone */
};

#define MEMORY_LOCK_INITIALIZER                                                                    \
    {                                                                                              \
        .lock = MUTEX_INITIALIZER, .changed = CONDITION_INITIALIZER                                \
    }

void memory_lock_enter(struct memory_lock *memory_lock, bool alone);
void memory_lock_leave(struct memory_lock *memory_lock, bool alone);

#endif
