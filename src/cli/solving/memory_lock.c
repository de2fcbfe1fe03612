#include "cli/solving/memory_lock.h"

void gate_enter(struct gate *gate, bool alone)
{
    pthread_mutex_lock(&gate->lock);
    gate->wanting_all += alone;
    while (alone ? gate->inside > 0 : gate->wanting_all > 0) {
        pthread_cond_wait(&gate->changed, &gate->lock);
    }
    gate->inside++;
    pthread_mutex_unlock(&gate->lock);
}

void gate_leave(struct gate *gate, bool alone)
{
    pthread_mutex_lock(&gate->lock);
    gate->inside--;
    gate->wanting_all -= alone;
    pthread_cond_broadcast(&gate->changed);
    pthread_mutex_unlock(&gate->lock);
}
