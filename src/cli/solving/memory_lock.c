#include "cli/solving/memory_lock.h"

void memory_lock_enter(struct memory_lock *memory_lock, bool alone)
{
    pthread_mutex_lock(&memory_lock->lock);
    memory_lock->wanting_all += alone;
    while (alone ? memory_lock->inside > 0 : memory_lock->wanting_all > 0) {
        pthread_cond_wait(&memory_lock->changed, &memory_lock->lock);
    }
    memory_lock->inside++;
    pthread_mutex_unlock(&memory_lock->lock);
}

void memory_lock_leave(struct memory_lock *memory_lock, bool alone)
{
    pthread_mutex_lock(&memory_lock->lock);
    memory_lock->inside--;
    memory_lock->wanting_all -= alone;
    pthread_cond_broadcast(&memory_lock->changed);
    pthread_mutex_unlock(&memory_lock->lock);
}
