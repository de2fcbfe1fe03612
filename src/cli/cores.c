#include "cli/cores.h"

#include "core/bits.h"

/* One thread's part of a call: every job whose index leaves `first` when divided by `stride`. */
struct part {
    struct thread thread;
    thinice_job *job;
    void *argument;
    int first, stride, count;
    bool has_thread;
};

static void *run_part(void *context)
{
    const struct part *part = context;
    for (int index = part->first; index < part->count; index += part->stride) {
        part->job(part->argument, index);
    }
    return NULL;
}

/* The lock is held. */
static void add_busy(struct cores *cores, int threads)
{
    cores->busy += threads;
    cores->most_busy = max_int(cores->most_busy, cores->busy);
}

void cores_take(struct cores *cores)
{
    mutex_lock(&cores->lock);
    while (cores->busy == cores->allowed) {
        condition_wait(&cores->freed, &cores->lock);
    }
    add_busy(cores, 1);
    mutex_unlock(&cores->lock);
}

/* Returns how many it took, without waiting. */
static int take_free(struct cores *cores, int wanted)
{
    mutex_lock(&cores->lock);
    int taken = min_int(wanted, cores->allowed - cores->busy);
    add_busy(cores, taken);
    mutex_unlock(&cores->lock);
    return taken;
}

static void give_back(struct cores *cores, int threads)
{
    mutex_lock(&cores->lock);
    cores->busy -= threads;
    condition_wake_all(&cores->freed);
    mutex_unlock(&cores->lock);
}

void cores_give_back(struct cores *cores)
{
    give_back(cores, 1);
}

/* The caller does the part of any thread that fails to start. */
static void run_jobs(void *context, int threads, int count, thinice_job *job, void *argument)
{
    struct cores *cores = context;
    struct part parts[MOST_THREADS];
    int others = cores ? take_free(cores, threads - 1) : threads - 1;
    for (int i = 0; i <= others; i++) {
        parts[i] = (struct part){
            .job = job, .argument = argument, .first = i, .stride = others + 1, .count = count};
        parts[i].has_thread = i > 0 && thread_start(&parts[i].thread, run_part, &parts[i]);
    }
    for (int i = 0; i <= others; i++) {
        if (parts[i].has_thread) {
            thread_join(&parts[i].thread);
        } else {
            run_part(&parts[i]);
        }
    }
    if (cores) {
        give_back(cores, others);
    }
}

void cores_lend(struct cores *cores, thinice_solver *solver, int threads)
{
    thinice_solver_lend_threads(solver, min_int(threads, MOST_THREADS), run_jobs, cores);
}
