#include "cli/solving/memory_lock.h"

void memory_lock_enter(struct memory_lock *memory_lock, bool alone)
{
    mutex_lock(&memory_lock->lock);
    memory_lock->wanting_all += alone;
    while (alone ? memory_lock->inside > 0 : memory_lock->wanting_all > 0) {
        condition_wait(&memory_lock->changed, &memory_lock->lock);
    }
    memory_lock->inside++;
    mutex_unlock(&memory_lock->lock);
}

void memory_lock_leave(struct memory_lock *memory_lock, bool alone)
{
    mutex_lock(&memory_lock->lock);
    memory_lock->inside--;
    memory_lock->wanting_all -= alone;
    condition_wake_all(&memory_lock->changed);
    mutex_unlock(&memory_lock->lock);
}
