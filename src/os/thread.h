/* Starting a thread that gets to work at once. */
#ifndef THINICE_OS_THREAD_H
#define THINICE_OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* As pthread_create, and true if it started. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

#endif
