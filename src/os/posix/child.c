#include "os/child.h"

#include "os/linux/process_usage.h"
#include "os/posix/helper.h"
#include "os/posix/supervisor.h"
#include "os/thread.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __linux__
extern char **environ;
#endif

struct child {
    pid_t supervisor;
    int ours[PIPES]; /* our end of each pipe, or -1 */
};

/* The result borrows its strings. It is NULL if memory ran out. */
static char **merge_environment(const struct string_list *settings)
{
    size_t inherited = 0, count = 0, added = settings ? settings->count : 0;
    while (environ[inherited]) {
        inherited++;
    }
    char **merged = calloc(inherited + added + 1, sizeof *merged);
    for (size_t index = 0; merged && index < inherited; index++) {
        size_t name_length = strcspn(environ[index], "=") + 1;
        bool replaced = false;
        for (size_t setting = 0; setting < added; setting++) {
            replaced |= strncmp(environ[index], settings->items[setting], name_length) == 0;
        }
        if (!replaced) {
            merged[count++] = environ[index];
        }
    }
    for (size_t setting = 0; merged && setting < added; setting++) {
        merged[count++] = settings->items[setting];
    }
    return merged;
}

static int start_supervisor(const struct process *process, struct child *child)
{
    static struct mutex launching = MUTEX_INITIALIZER;
    int theirs[PIPES];
    char **environment = merge_environment(process->settings);
    int error = environment ? 0 : ENOMEM;
    mutex_lock(&launching);
    for (int which = 0; which < PIPES; which++) {
        int ends[2] = {-1, -1};
        error = error ? error : open_pipe(ends);
        child->ours[which] = ends[which == PIPE_LIFELINE];
        theirs[which] = ends[which != PIPE_LIFELINE];
    }
    child->supervisor = error ? -1 : fork_helper("run-supervisor");
    if (child->supervisor == 0) {
        supervise(process, environment, theirs);
    }
    error = !error && child->supervisor < 0 ? errno : error;
    for (int which = 0; which < PIPES; which++) {
        close_end(&theirs[which]);
    }
    mutex_unlock(&launching);
    free(environment);
    return error;
}

static bool read_record(int descriptor, void *record, size_t size)
{
    ssize_t count = 0;
    while ((count = read(descriptor, record, size)) < 0 && errno == EINTR) {
    }
    return count == (ssize_t)size;
}

static void free_child(struct child *child)
{
    for (int which = 0; which < PIPES; which++) {
        close_end(&child->ours[which]);
    }
    if (child->supervisor > 0) {
        await_helper(child->supervisor);
    }
    free(child);
}

int child_start(const struct process *process, struct child **child)
{
    *child = malloc(sizeof **child);
    if (!*child) {
        return ENOMEM;
    }
    int error = start_supervisor(process, *child);
    if (error || read_record((*child)->ours[PIPE_LAUNCH], &error, sizeof error)) {
        free_child(*child);
    }
    return error;
}

static void take_bytes(int *descriptor, struct buffer *text)
{
    char bytes[64 << 10];
    ssize_t size = read(*descriptor, bytes, sizeof bytes);
    if (size > 0) {
        buffer_add(text, bytes, (size_t)size);
    } else if (size == 0 || errno != EINTR) {
        close_end(descriptor);
    }
}

/* Returns whether there was any output, or an end of it. */
static bool read_pipes(struct child *child, struct run *result, int milliseconds, bool *has_ended)
{
    struct pollfd waits[] = {[PIPE_OUTPUT] = {child->ours[PIPE_OUTPUT], POLLIN, 0},
                             [PIPE_ERRORS] = {child->ours[PIPE_ERRORS], POLLIN, 0},
                             [PIPE_OUTCOME] = {child->ours[PIPE_OUTCOME], POLLIN, 0}};
    poll(waits, COUNT_OF(waits), milliseconds);
    if (waits[PIPE_OUTPUT].revents) {
        take_bytes(&child->ours[PIPE_OUTPUT], &result->output);
    }
    if (waits[PIPE_ERRORS].revents) {
        take_bytes(&child->ours[PIPE_ERRORS], &result->errors);
    }
    *has_ended = waits[PIPE_OUTCOME].revents;
    return waits[PIPE_OUTPUT].revents || waits[PIPE_ERRORS].revents;
}

bool child_collect(struct child *child, struct run *result, int milliseconds)
{
    bool has_ended = false;
    read_pipes(child, result, milliseconds, &has_ended);
    return !has_ended;
}

struct process_usage child_usage(struct child *child)
{
    return usage_of_descendants(child->supervisor);
}

int child_finish(struct child *child, struct run *result, struct process_usage *total)
{
    enum { MOST_ROUNDS = 64 }; /* a descendant that escaped could write for ever */
    struct child_outcome outcome;
    close_end(&child->ours[PIPE_LIFELINE]);
    kill(child->supervisor, SIGCONT);
    if (!read_record(child->ours[PIPE_OUTCOME], &outcome, sizeof outcome)) {
        outcome = (struct child_outcome){.signal = SIGKILL}; /* it went with its supervisor */
    }
    bool has_ended = false;
    for (int round = 0; round < MOST_ROUNDS && read_pipes(child, result, 0, &has_ended); round++) {
    }
    result->signal = outcome.signal;
    result->exit_code = outcome.exit_code;
    *total = outcome.total;
    free_child(child);
    return 0;
}
