#include "os/linux/sandbox_pool.h"

#ifdef __linux__
#include "os/child.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/linux/sandbox_request.h"
#include "os/posix/helper.h"
#include "os/sandbox.h"
#include "os/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WAIT_MILLISECONDS = 50, READ_BYTES = 64 << 10, SPARE_SECONDS = 1 };

struct live_sandbox {
    struct live_sandbox *next;
    struct buffer key; /* the folder and then the command line, with a NUL after each word */
    struct child *bubblewrap;
    int channel; /* our end of the supervisor's socket */
};

static struct mutex lock = MUTEX_INITIALIZER; /* guards the list */
static struct live_sandbox *idle;

/* ---- Starting and ending sandboxes ----------------------------------------------------------- */

/* Ends all that runs in it. Adds what bubblewrap itself said to `complaint`, unless that is NULL.
 */
static void end_sandbox(struct live_sandbox *sandbox, struct buffer *complaint)
{
    struct run said = {0};
    struct process_usage unused;
    if (sandbox->bubblewrap) {
        child_finish(sandbox->bubblewrap, &said, &unused);
    }
    if (complaint) {
        buffer_add(complaint, buffer_text(&said.errors), said.errors.size);
    }
    close_end(&sandbox->channel);
    run_release(&said);
    buffer_release(&sandbox->key);
    free(sandbox);
}

/* Neither end may be a standard stream, which the child's own streams would replace. */
static int open_channel(int ends[2])
{
    int first[2], error = 0;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, first) != 0) {
        return errno;
    }
    for (int end = 0; end < 2; end++) {
        ends[end] = fcntl(first[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        error = ends[end] < 0 ? errno : error;
        close(first[end]);
    }
    return error;
}

static int start_sandbox(struct live_sandbox *sandbox, const struct string_list *command_line)
{
    int ends[2] = {-1, -1};
    int error = open_channel(ends);
    const struct process process = {
        .command = command_line, .folder = "/", .input_descriptor = ends[1], .seconds = DBL_MAX};
    struct child *child = NULL;
    error = error ? error : child_start(&process, &child);
    sandbox->bubblewrap = error ? NULL : child;
    sandbox->channel = ends[0];
    close_end(&ends[1]);
    return error;
}

/* Takes from the list one whose key begins with these bytes; NULL if there is none. */
static struct live_sandbox *take_idle(const char *start, size_t size)
{
    mutex_lock(&lock);
    struct live_sandbox **link = &idle;
    while (*link && ((*link)->key.size < size || memcmp((*link)->key.bytes, start, size) != 0)) {
        link = &(*link)->next;
    }
    struct live_sandbox *taken = *link;
    *link = taken ? taken->next : NULL;
    mutex_unlock(&lock);
    return taken;
}

void sandbox_leave(const char *folder)
{
    for (struct live_sandbox *sandbox; (sandbox = take_idle(folder, strlen(folder)));) {
        end_sandbox(sandbox, NULL);
    }
}

/* ---- Running a command ----------------------------------------------------------------------- */

enum { WAIT_OUTPUT, WAIT_ERRORS, WAIT_REPORT, WAITS };

/* Sends the request with new pipes, and stores our ends of them. */
static int send_command(int channel, const struct process *process, struct pollfd waits[WAITS])
{
    const char *input = process->input_path ? process->input_path : "/dev/null";
    int streams[SANDBOX_STREAMS] = {open(input, O_RDONLY | O_CLOEXEC), -1, -1};
    int error = streams[0] < 0 ? errno : 0;
    for (int which = WAIT_OUTPUT; which <= WAIT_ERRORS && !error; which++) {
        int ends[2] = {-1, -1};
        /* A program may open /dev/stdout by name, even when it runs as another user. */
        error = pipe2(ends, O_CLOEXEC) == 0 && fchmod(ends[1], 0666) == 0 ? 0 : errno;
        waits[which].fd = ends[0];
        streams[1 + which] = ends[1];
    }
    error = error ? error : request_send(channel, process, streams);
    for (int stream = 0; stream < SANDBOX_STREAMS; stream++) {
        close_end(&streams[stream]);
    }
    return error == EPIPE || error == ECONNRESET ? EPROTO : error;
}

static bool take_bytes(struct pollfd *wait, struct buffer *text)
{
    char bytes[READ_BYTES];
    ssize_t size = wait->revents ? read(wait->fd, bytes, sizeof bytes) : -1;
    if (size > 0) {
        buffer_add(text, bytes, (size_t)size);
    } else if (size == 0) {
        close_end(&wait->fd);
    }
    return size > 0;
}

/* Collects output until the report comes. That is sent after the command's last process has ended,
 * so the pipes are complete by then. The supervisor enforces every limit but the one on output; the
 * stopwatch here only guards against a supervisor that hangs. */
static int await_report(struct live_sandbox *sandbox, const struct process *process,
                        struct pollfd waits[WAITS], struct run *result,
                        struct sandbox_report *report)
{
    struct stopwatch time = {.last_look = clock_seconds()};
    while (!interrupted()) {
        int ready = poll(waits, WAITS, WAIT_MILLISECONDS);
        bool has_read = ready > 0 && take_bytes(&waits[WAIT_OUTPUT], &result->output);
        has_read |= ready > 0 && take_bytes(&waits[WAIT_ERRORS], &result->errors);
        trim_errors(&result->errors);
        if (result->output.size > process->output_bytes) {
            report->end = RUN_FLOODED;
            return 0;
        }
        /* The pipes may have been filled between the poll's look at them and at the socket. */
        if (ready > 0 && !has_read && waits[WAIT_REPORT].revents &&
            poll(waits, WAIT_REPORT, 0) == 0) {
            bool whole = read(sandbox->channel, report, sizeof *report) == sizeof *report;
            return whole ? report->error : EPROTO;
        }
        if (ready == 0 && !child_collect(sandbox->bubblewrap, result, 0)) {
            return EPROTO;
        }
        if (stopwatch_passes(&time, (struct process_usage){0}, process->seconds + SPARE_SECONDS)) {
            *report = (struct sandbox_report){.end = RUN_OUT_OF_TIME, .seconds = process->seconds};
            return 0;
        }
    }
    return EINTR;
}

static int run_command(struct live_sandbox *sandbox, const struct process *process,
                       struct run *result, struct sandbox_report *report)
{
    struct pollfd waits[WAITS] = {{-1, POLLIN, 0}, {-1, POLLIN, 0}, {sandbox->channel, POLLIN, 0}};
    int error = send_command(sandbox->channel, process, waits);
    error = error ? error : await_report(sandbox, process, waits, result, report);
    close_end(&waits[WAIT_OUTPUT].fd);
    close_end(&waits[WAIT_ERRORS].fd);
    result->end = (enum run_end)report->end;
    result->exit_code = report->exit_code;
    result->signal = report->signal;
    result->seconds = report->seconds;
    return error;
}

int pool_run(const struct string_list *command_line, const char *folder,
             const struct process *process, struct run *result)
{
    struct buffer key = {0};
    buffer_add(&key, folder, strlen(folder) + 1);
    for (size_t i = 0; i < command_line->count; i++) {
        buffer_add(&key, command_line->items[i], strlen(command_line->items[i]) + 1);
    }
    struct live_sandbox *sandbox = key.failed ? NULL : take_idle(key.bytes, key.size);
    int error = 0;
    if (sandbox) {
        buffer_release(&key);
    } else if (!key.failed && (sandbox = malloc(sizeof *sandbox))) {
        *sandbox = (struct live_sandbox){.key = key};
        error = start_sandbox(sandbox, command_line);
    } else {
        buffer_release(&key);
        return ENOMEM;
    }
    struct sandbox_report report = {0};
    error = error ? error : run_command(sandbox, process, result, &report);
    if (error || !report.is_reusable) {
        end_sandbox(sandbox, error == EPROTO ? &result->errors : NULL);
        return error;
    }
    mutex_lock(&lock);
    sandbox->next = idle;
    idle = sandbox;
    mutex_unlock(&lock);
    return 0;
}
#endif
