/* Shares the threads that --jobs allows between the cases in hand, and lends those that are left
 * over to a solver that can use several on one case. */
#ifndef THINICE_CLI_CORES_H
#define THINICE_CLI_CORES_H

#include "os/thread.h"
#include "thinice.h"

enum { MOST_THREADS = 128 };

struct cores {
    int allowed;
    struct mutex lock; /* guards the rest */
    struct condition freed;
    int busy;      /* the threads that are solving now */
    int most_busy; /* at any one time so far */
};

#define CORES_INITIALIZER(threads)                                                                 \
    {                                                                                              \
        .allowed = (threads), .lock = MUTEX_INITIALIZER, .freed = CONDITION_INITIALIZER            \
    }

/* A thread holds a core while it solves. Taking one waits until one is free. */
void cores_take(struct cores *cores);
void cores_give_back(struct cores *cores);

/* Lets the solver use up to `threads` threads, its caller's included. It gets only those that
 * `cores` has free, or all of them if that is NULL. */
void cores_lend(struct cores *cores, thinice_solver *solver, int threads);

#endif
