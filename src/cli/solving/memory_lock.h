/* Searches share the memory limit equally. One that runs short waits here until it is alone, and
 * starts again with all of it. This is a readers-writer lock that favours the writer. */
#ifndef THINICE_CLI_SOLVING_MEMORY_LOCK_H
#define THINICE_CLI_SOLVING_MEMORY_LOCK_H

#include <pthread.h>
#include <stdbool.h>

struct gate {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int inside;
    int wanting_all; /* waiting to be alone, or alone */
};

#define GATE_INITIALIZER                                                                           \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER                     \
    }

void gate_enter(struct gate *gate, bool alone);
void gate_leave(struct gate *gate, bool alone);

#endif
