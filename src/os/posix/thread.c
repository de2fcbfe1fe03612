#include "os/thread.h"

#include <sched.h>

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

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    if (pthread_create(thread, NULL, run, context) != 0) {
        return false;
    }
    move_to_another_core(*thread);
    return true;
}
