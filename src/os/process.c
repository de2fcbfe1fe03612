#include "os/process.h"

#include "os/child.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <errno.h>
#include <string.h>

enum {
    ERRORS_KEPT = 256 << 10,
    TICK_MILLISECONDS = 10,
    BACKSTOP_FACTOR = 20, /* wall time, for a child that neither computes nor is seen to sleep */
    BACKSTOP_SECONDS = 10
};

/* The longest gap between two looks that counts in full: we may have been suspended. */
static const double LONGEST_GAP = 0.1;

struct process_watch {
    const struct process *process;
    struct child *child;
    struct process_usage usage;
    double last_look, wall_seconds, idle_seconds;
};

/* A compiler's first error matters most, and a crash's last words. So the middle is dropped. */
static void keep_ends(struct buffer *text)
{
    if (text->size > (size_t)3 * ERRORS_KEPT) {
        text->bytes[ERRORS_KEPT - 1] = '\n';
        memmove(text->bytes + ERRORS_KEPT, text->bytes + text->size - ERRORS_KEPT, ERRORS_KEPT + 1);
        text->size = (size_t)2 * ERRORS_KEPT;
    }
}

/* Here and below, PROCESS_EXITED stands for "within its limits". */
static enum process_end check_usage(struct process_watch *watch)
{
    const struct process *process = watch->process;
    double now = clock_seconds(), gap = now - watch->last_look;
    if (gap * 1000 < TICK_MILLISECONDS) {
        return PROCESS_EXITED;
    }
    struct process_usage usage = child_usage(watch->child);
    gap = gap < LONGEST_GAP ? gap : LONGEST_GAP;
    if (usage.asleep && watch->usage.asleep && usage.cpu_seconds <= watch->usage.cpu_seconds) {
        watch->idle_seconds += gap;
    }
    watch->usage = usage;
    watch->last_look = now;
    watch->wall_seconds += gap;
    if (usage.resident_bytes > process->memory_bytes ||
        (process->most_tasks > 0 && usage.tasks > process->most_tasks)) {
        return PROCESS_OUT_OF_MEMORY;
    }
    bool late = usage.cpu_seconds + watch->idle_seconds > process->seconds ||
                watch->wall_seconds > BACKSTOP_FACTOR * process->seconds + BACKSTOP_SECONDS;
    return late ? PROCESS_OUT_OF_TIME : PROCESS_EXITED;
}

static enum process_end watch_until_end(struct process_watch *watch, struct process_result *result)
{
    const struct process *process = watch->process;
    enum process_end end = PROCESS_EXITED;
    watch->last_look = clock_seconds();
    while (end == PROCESS_EXITED && !interrupted() &&
           child_collect(watch->child, result, TICK_MILLISECONDS)) {
        keep_ends(&result->errors);
        if (result->output.size > process->output_bytes) {
            end = PROCESS_FLOODED;
        } else if (process->has_said_enough &&
                   process->has_said_enough(process->context, &result->output)) {
            end = PROCESS_STOPPED;
        } else {
            end = check_usage(watch);
        }
    }
    return end;
}

/* A child that ended by itself may have passed a limit since the last look. */
static enum process_end judge_end(const struct process *process,
                                  const struct process_result *result, uint64_t peak_bytes)
{
    if (result->output.size > process->output_bytes) {
        return PROCESS_FLOODED;
    }
    if (peak_bytes > process->memory_bytes) {
        return PROCESS_OUT_OF_MEMORY;
    }
    if (result->seconds > process->seconds) {
        return PROCESS_OUT_OF_TIME;
    }
    return result->signal ? PROCESS_CRASHED : PROCESS_EXITED;
}

int process_execute(const struct process *process, struct process_result *result)
{
    *result = (struct process_result){.output = result->output, .errors = result->errors};
    buffer_clear(&result->output);
    buffer_clear(&result->errors);
    if (process->command->failed || (process->settings && process->settings->failed)) {
        return ENOMEM;
    }
    struct process_watch watch = {.process = process};
    int error = interrupted() ? EINTR : child_start(process, &watch.child);
    if (error) {
        return error;
    }
    enum process_end end = watch_until_end(&watch, result);
    struct process_usage total = {0};
    error = child_finish(watch.child, result, &total);
    double seen = watch.usage.cpu_seconds;
    result->seconds = watch.idle_seconds + (total.cpu_seconds > seen ? total.cpu_seconds : seen);
    result->end = end == PROCESS_EXITED ? judge_end(process, result, total.resident_bytes) : end;
    result->signal = result->end == PROCESS_CRASHED ? result->signal : 0;
    result->exit_code = result->end == PROCESS_EXITED ? result->exit_code : 0;
    return interrupted() ? EINTR : error;
}

void process_result_release(struct process_result *result)
{
    buffer_release(&result->output);
    buffer_release(&result->errors);
}
