/* Threads, locks and conditions. A lock or a condition needs its initializer, and no release. */
#ifndef THINICE_OS_THREAD_H
#define THINICE_OS_THREAD_H

#include <stdbool.h>
#include <stdint.h>

// clang-format off
#ifdef _WIN32
struct thread { void *native; };
struct mutex { void *native; };
struct condition { void *native; };
#define MUTEX_INITIALIZER {0}
#define CONDITION_INITIALIZER {0}
#else
#include <pthread.h>
struct thread { pthread_t native; };
struct mutex { pthread_mutex_t native; };
struct condition { pthread_cond_t native; };
#define MUTEX_INITIALIZER {PTHREAD_MUTEX_INITIALIZER}
#define CONDITION_INITIALIZER {PTHREAD_COND_INITIALIZER}
#endif
// clang-format on

/* True if it started, with a stack of 8 MiB; it must then be joined. */
bool thread_start(struct thread *thread, void *(*run)(void *context), void *context);
void thread_join(struct thread *thread);

void mutex_lock(struct mutex *mutex);
bool mutex_try_lock(struct mutex *mutex);
void mutex_unlock(struct mutex *mutex);

/* May return for no reason, so call it in a loop. */
void condition_wait(struct condition *condition, struct mutex *mutex);
void condition_wake_all(struct condition *condition);

/* Counts the cores that this process may run on, which is at least 1. */
uint64_t count_cores(void);

#endif
