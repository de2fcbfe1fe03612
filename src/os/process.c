#include "os/process.h"

#include "os/child.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"

#include <errno.h>
#include <string.h>

enum {
    ERRORS_KEPT = 256 << 10,
    BACKSTOP_FACTOR = 20, /* limits the wall time of a child that neither computes nor sleeps */
    BACKSTOP_SECONDS = 10
};

struct process_watch {
    const struct process *process;
    struct child *child;
    struct stopwatch time;
};

void trim_errors(struct buffer *text)
{
    if (text->size > (size_t)3 * ERRORS_KEPT) {
        text->bytes[ERRORS_KEPT - 1] = '\n';
        memmove(text->bytes + ERRORS_KEPT, text->bytes + text->size - ERRORS_KEPT, ERRORS_KEPT + 1);
        text->size = (size_t)2 * ERRORS_KEPT;
    }
}

bool stopwatch_is_due(const struct stopwatch *watch)
{
    return (clock_seconds() - watch->last_look) * 1000 >= TICK_MILLISECONDS;
}

bool stopwatch_passes(struct stopwatch *watch, struct process_usage usage, double limit)
{
    /* A longer gap between two looks does not count in full, as we may have been suspended. */
    const double longest_gap = 0.1;
    double now = clock_seconds(), gap = now - watch->last_look;
    gap = gap < longest_gap ? gap : longest_gap;
    if (usage.asleep && watch->usage.asleep && usage.cpu_seconds <= watch->usage.cpu_seconds) {
        watch->idle_seconds += gap;
    }
    watch->usage = usage;
    watch->last_look = now;
    watch->wall_seconds += gap;
    return usage.cpu_seconds + watch->idle_seconds > limit ||
           watch->wall_seconds > BACKSTOP_FACTOR * limit + BACKSTOP_SECONDS;
}

/* Here and below, RUN_OK means that the child is within its limits. */
static enum run_end check_usage(struct process_watch *watch)
{
    if (!stopwatch_is_due(&watch->time)) {
        return RUN_OK;
    }
    struct process_usage usage = child_usage(watch->child);
    bool late = stopwatch_passes(&watch->time, usage, watch->process->seconds);
    return usage.resident_bytes > watch->process->memory_bytes ? RUN_OUT_OF_MEMORY
           : late                                              ? RUN_OUT_OF_TIME
                                                               : RUN_OK;
}

static enum run_end watch_until_end(struct process_watch *watch, struct run *result)
{
    const struct process *process = watch->process;
    enum run_end end = RUN_OK;
    watch->time.last_look = clock_seconds();
    while (end == RUN_OK && !interrupted() &&
           child_collect(watch->child, result, TICK_MILLISECONDS)) {
        trim_errors(&result->errors);
        end = result->output.size > process->output_bytes ? RUN_FLOODED : check_usage(watch);
    }
    return end;
}

/* A child that ended by itself may have passed a limit since the last look. */
static enum run_end judge_end(const struct process *process, const struct run *result,
                              uint64_t peak_bytes)
{
    if (result->output.size > process->output_bytes) {
        return RUN_FLOODED;
    }
    if (peak_bytes > process->memory_bytes) {
        return RUN_OUT_OF_MEMORY;
    }
    if (result->seconds > process->seconds) {
        return RUN_OUT_OF_TIME;
    }
    return result->signal ? RUN_CRASHED : RUN_OK;
}

static void take_message(const struct process *process, struct buffer *errors)
{
    struct string_list paths = {0};
    const char *path = path_join(&paths, process->folder, process->message_file);
    size_t before = errors->size;
    if (path_kind(path) == PATH_FILE) {
        file_load(path, MOST_MESSAGE_BYTES, errors);
        buffer_truncate(errors, before + MOST_MESSAGE_BYTES);
        file_remove(path);
    }
    string_list_release(&paths);
}

int process_execute(const struct process *process, struct run *result)
{
    *result = (struct run){.output = result->output, .errors = result->errors};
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
    enum run_end end = watch_until_end(&watch, result);
    struct process_usage total = {0};
    error = child_finish(watch.child, result, &total);
    if (process->message_file) {
        take_message(process, &result->errors);
    }
    double seen = watch.time.usage.cpu_seconds;
    result->seconds =
        watch.time.idle_seconds + (total.cpu_seconds > seen ? total.cpu_seconds : seen);
    result->end = end == RUN_OK ? judge_end(process, result, total.resident_bytes) : end;
    result->signal = result->end == RUN_CRASHED ? result->signal : 0;
    result->exit_code = result->end == RUN_OK ? result->exit_code : 0;
    return interrupted() ? EINTR : error;
}
