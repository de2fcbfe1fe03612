/* Searches share the memory limit equally. One that runs short waits here until it is alone, and
 * starts again with all of it. This is a readers-writer lock that favours the writer. */
#ifndef THINICE_CLI_SOLVING_MEMORY_LOCK_H
#define THINICE_CLI_SOLVING_MEMORY_LOCK_H

#include <pthread.h>
#include <stdbool.h>

struct memory_lock {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int inside;
    int wanting_all; /* waiting to be alone, or alone */
};

#define MEMORY_LOCK_INITIALIZER                                                                    \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER                     \
    }

void memory_lock_enter(struct memory_lock *memory_lock, bool alone);
void memory_lock_leave(struct memory_lock *memory_lock, bool alone);

#endif
