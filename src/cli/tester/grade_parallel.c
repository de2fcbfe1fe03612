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
struct shift {
    struct classroom *room;
    const char *scratch;
    thinice_status plan_status;

    void (*job)(struct shift *shift, size_t index);
    size_t job_count;
    atomic_size_t taken;
};

static void *work(void *context)
{
    struct shift *shift = context;
    for (size_t index; (index = shift->taken++) < shift->job_count && !interrupted();) {
        shift->job(shift, index);
    }
    return NULL;
}

/* There is a worker more than there are cores, so that even on one a hang holds nobody up. */
static void run_jobs(struct shift *shift, void (*job)(struct shift *, size_t), size_t count)
{
    pthread_t workers[MOST_WORKERS];
    size_t started = 0;
    uint64_t cores = count_cores();
    shift->job = job;
    shift->job_count = count;
    shift->taken = 0;
    while (started + 1 < count && started < MOST_WORKERS && started < cores &&
           pthread_create(&workers[started], NULL, work, shift) == 0) {
        started++;
    }
    work(shift);
    while (started > 0) {
        pthread_join(workers[--started], NULL);
    }
}

/* Job 0 makes the cases while the others compile. */
static void prepare(struct shift *shift, size_t index)
{
    struct classroom *room = shift->room;
    if (index == 0) {
        enum plan_scope scope = room->exam.given_count > 0 ? PLAN_DIAGNOSIS : PLAN_WHOLE;
        shift->plan_status = plan_new(&room->plan, room->puzzle, room->seed, scope);
        return;
    }
    struct grade *grade = &room->grades[index - 1];
    if (room->is_command) {
        progress_show("making cases");
        grade->runnable = program_from_command(&grade->program, room->operands, shift->scratch);
    } else {
        progress_show("compiling %s (%zu of %zu)", grade->program.name, index, room->count);
        grade->runnable = program_from_source(&grade->program, grade->program.name, shift->scratch);
    }
}

static void examine_one(struct shift *shift, size_t index)
{
    struct classroom *room = shift->room;
    struct grade *grade = &room->grades[index];
    progress_show("testing %s (%zu of %zu)", grade->program.name, index + 1, room->count);
    grade_program(grade, &room->exam);
}

int classroom_grade(struct classroom *room)
{
    room->grades = calloc(room->count, sizeof *room->grades);
    if (!room->grades) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (size_t index = 0; index < room->count; index++) {
        room->grades[index].program.name = room->operands[index];
        room->grades[index].program.has_spare_core = count_cores() >= 2 * room->count;
    }
    struct buffer scratch = {0};
    int code = scratch_make(&scratch);
    if (code == EXIT_DONE) {
        struct shift shift = {.room = room, .scratch = scratch.bytes};
        process_prepare();
        run_jobs(&shift, prepare, room->count + 1);
        room->exam.plan = room->plan;
        room->exam.shows_progress = room->count == 1;
        run_jobs(&shift, examine_one, room->plan ? room->count : 0);
        process_end_all();
        folder_remove(scratch.bytes);
        code = shift.plan_status == THINICE_OK ? EXIT_DONE : report_status(shift.plan_status);
    }
    buffer_release(&scratch);
    return code;
}

void classroom_release(struct classroom *room)
{
    for (size_t index = 0; room->grades && index < room->count; index++) {
        grade_release(&room->grades[index]);
    }
    free(room->grades);
    plan_free(room->plan);
}
