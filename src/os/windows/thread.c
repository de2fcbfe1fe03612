#include "os/thread.h"

#include "os/windows/wide.h"

#include <process.h>
#include <stdlib.h>

enum { STACK_BYTES = 8 << 20 };

_Static_assert(sizeof(SRWLOCK) == sizeof(struct mutex) &&
                   sizeof(CONDITION_VARIABLE) == sizeof(struct condition),
               "each is one pointer, which starts as NULL");

struct thread_job {
    void *(*run)(void *context);
    void *context;
};

static unsigned __stdcall run_job(void *owned)
{
    struct thread_job job = *(struct thread_job *)owned;
    free(owned);
    job.run(job.context);
    return 0;
}

bool thread_start(struct thread *thread, void *(*run)(void *context), void *context)
{
    struct thread_job *job = malloc(sizeof *job);
    if (!job) {
        return false;
    }
    *job = (struct thread_job){run, context};
    thread->native = (void *)_beginthreadex(NULL, STACK_BYTES, run_job, job,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->native) {
        free(job);
    }
    return thread->native;
}

void thread_join(struct thread *thread)
{
    WaitForSingleObject(thread->native, INFINITE);
    close_handle(&thread->native);
}

void mutex_lock(struct mutex *mutex)
{
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

bool mutex_try_lock(struct mutex *mutex)
{
    return TryAcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void mutex_unlock(struct mutex *mutex)
{
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

void condition_wait(struct condition *condition, struct mutex *mutex)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, INFINITE, 0);
}

void condition_wake_all(struct condition *condition)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}

uint64_t count_cores(void)
{
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    uint64_t cores = 0;
    for (; allowed; allowed &= allowed - 1) {
        cores++;
    }
    return cores ? cores : 1;
}
