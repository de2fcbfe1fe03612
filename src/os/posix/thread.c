#include "os/thread.h"

#include <sched.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 }; /* musl and macOS give far less unless asked */

/* Linux may queue a new thread behind its busy creator for some milliseconds, which is as long as a
 * whole file takes. Barring it from the creator's core for a moment moves it to another. */
static void move_to_another_core(pthread_t thread)
{
#if defined(__linux__) && defined(CPU_COUNT)
    cpu_set_t allowed;
    int core = sched_getcpu();
    if (core < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        return;
    }
    cpu_set_t others = allowed;
    CPU_CLR((size_t)core, &others);
    if (CPU_COUNT(&others) > 0 && pthread_setaffinity_np(thread, sizeof others, &others) == 0) {
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
    }
#else
    (void)thread;
#endif
}

bool thread_start(struct thread *thread, void *(*run)(void *context), void *context)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&thread->native, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    if (started) {
        move_to_another_core(thread->native);
    }
    return started;
}

void thread_join(struct thread *thread)
{
    pthread_join(thread->native, NULL);
}

void mutex_lock(struct mutex *mutex)
{
    pthread_mutex_lock(&mutex->native);
}

bool mutex_try_lock(struct mutex *mutex)
{
    return pthread_mutex_trylock(&mutex->native) == 0;
}

void mutex_unlock(struct mutex *mutex)
{
    pthread_mutex_unlock(&mutex->native);
}

void condition_wait(struct condition *condition, struct mutex *mutex)
{
    pthread_cond_wait(&condition->native, &mutex->native);
}

void condition_wake_all(struct condition *condition)
{
    pthread_cond_broadcast(&condition->native);
}

uint64_t count_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint64_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint64_t)online : 1;
}
