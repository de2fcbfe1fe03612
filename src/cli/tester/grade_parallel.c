#include "cli/tester/grade_parallel.h"

#include "cli/files.h"
#include "cli/limits.h"
#include "cli/report.h"
#include "os/interrupt.h"
#include "os/scratch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_WORKERS = 32 };

/* Numbered jobs, which workers take in turn. */
struct job_queue {
    struct grading *grading;
    const char *scratch;
    thinice_status plan_status;

    void (*job)(struct job_queue *queue, size_t index);
    size_t job_count;
    atomic_size_t taken;
};

static void *work(void *context)
{
    struct job_queue *queue = context;
    for (size_t index; (index = queue->taken++) < queue->job_count && !interrupted();) {
        queue->job(queue, index);
    }
    return NULL;
}

/* There is a worker more than there are cores, so that even on one a hang holds nobody up. */
static void run_jobs(struct job_queue *queue, void (*job)(struct job_queue *, size_t), size_t count)
{
    pthread_t workers[MOST_WORKERS];
    size_t started = 0;
    uint64_t cores = count_cores();
    queue->job = job;
    queue->job_count = count;
    queue->taken = 0;
    while (started + 1 < count && started < MOST_WORKERS && started < cores &&
           pthread_create(&workers[started], NULL, work, queue) == 0) {
        started++;
    }
    work(queue);
    while (started > 0) {
        pthread_join(workers[--started], NULL);
    }
}

/* Job 0 makes the cases while the others compile. */
static void prepare(struct job_queue *queue, size_t index)
{
    struct grading *grading = queue->grading;
    if (index == 0) {
        enum plan_scope scope = grading->exam.given_count > 0 ? PLAN_DIAGNOSIS : PLAN_WHOLE;
        queue->plan_status = plan_new(&grading->plan, grading->puzzle, grading->seed, scope);
        return;
    }
    struct grade *grade = &grading->grades[index - 1];
    if (grading->is_command) {
        progress_show("making cases");
        grade->runnable = program_from_command(&grade->program, grading->operands, queue->scratch);
    } else {
        progress_show("compiling %s (%zu of %zu)", grade->program.name, index, grading->count);
        grade->runnable = program_from_source(&grade->program, grade->program.name, queue->scratch);
    }
}

static void examine_one(struct job_queue *queue, size_t index)
{
    struct grading *grading = queue->grading;
    struct grade *grade = &grading->grades[index];
    progress_show("testing %s (%zu of %zu)", grade->program.name, index + 1, grading->count);
    grade_program(grade, &grading->exam);
}

int grading_grade(struct grading *grading)
{
    grading->grades = calloc(grading->count, sizeof *grading->grades);
    if (!grading->grades) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (size_t index = 0; index < grading->count; index++) {
        grading->grades[index].program.name = grading->operands[index];
        grading->grades[index].program.has_spare_core = count_cores() >= 2 * grading->count;
    }
    struct buffer scratch = {0};
    int code = scratch_make(&scratch);
    if (code == EXIT_DONE) {
        struct job_queue queue = {.grading = grading, .scratch = scratch.bytes};
        process_prepare();
        run_jobs(&queue, prepare, grading->count + 1);
        grading->exam.plan = grading->plan;
        grading->exam.shows_progress = grading->count == 1;
        run_jobs(&queue, examine_one, grading->plan ? grading->count : 0);
        process_end_all();
        folder_remove(scratch.bytes);
        code = queue.plan_status == THINICE_OK ? EXIT_DONE : report_status(queue.plan_status);
    }
    buffer_release(&scratch);
    return code;
}

void grading_release(struct grading *grading)
{
    for (size_t index = 0; grading->grades && index < grading->count; index++) {
        grade_release(&grading->grades[index]);
    }
    free(grading->grades);
    plan_free(grading->plan);
}
