#include "os/process.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "os/linux/process_usage.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    KIB = 1 << 10,
    MIB = 1 << 20,
    ERRORS_KEPT = 256 * KIB,
    STACK_BYTES = 8 * MIB,
    FILE_BYTES = 256 * MIB,
    TICK_MILLISECONDS = 10,
    BACKSTOP_FACTOR = 20, /* wall time, for a child that neither computes nor is seen to sleep */
    BACKSTOP_SECONDS = 10
};

/* The longest gap between two looks that counts in full: we may have been suspended. */
static const double LONGEST_GAP = 0.1;

enum { PIPE_OUTPUT, PIPE_ERRORS, PIPE_LAUNCH, PIPES };

struct child {
    pid_t id;
    int pipes[PIPES][2];
    struct process_usage usage;
    double last_look, wall_seconds, idle_seconds;
};

/* ---- Starting -------------------------------------------------------------------------------- */

#ifdef __GLIBC__
typedef __rlimit_resource_t resource_kind;
#else
typedef int resource_kind;
#endif

static void set_limit(resource_kind resource, rlim_t value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

/* Runs between fork and exec, so it calls only what a signal handler may. */
static _Noreturn void become(const struct process *process, const struct child *child,
                             char *const *environment)
{
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, process->stack_bytes ? process->stack_bytes : STACK_BYTES);
    set_limit(RLIMIT_FSIZE, FILE_BYTES);
    set_limit(RLIMIT_CPU, (rlim_t)(process->seconds < 1e6 ? process->seconds : 1e6) + 2);
    if (dup2(child->pipes[PIPE_OUTPUT][1], STDOUT_FILENO) >= 0 &&
        dup2(child->pipes[PIPE_ERRORS][1], STDERR_FILENO) >= 0 &&
        dup2(open(process->input_path ? process->input_path : "/dev/null", O_RDONLY | O_CLOEXEC),
             STDIN_FILENO) >= 0 &&
        chdir(process->folder) == 0) {
        execve(process->command->items[0], process->command->items, environment);
    }
    int error = errno;
    _exit(write(child->pipes[PIPE_LAUNCH][1], &error, sizeof error) < 0 ? 126 : 127);
}

/* The strings are borrowed. NULL if out of memory. */
static char **merge_environment(const struct string_list *settings)
{
    size_t inherited = 0, count = 0;
    while (environ[inherited]) {
        inherited++;
    }
    char **merged = calloc(inherited + settings->count + 1, sizeof *merged);
    for (size_t index = 0; merged && index < inherited; index++) {
        size_t name_length = strcspn(environ[index], "=") + 1;
        bool replaced = false;
        for (size_t setting = 0; setting < settings->count; setting++) {
            replaced |= strncmp(environ[index], settings->items[setting], name_length) == 0;
        }
        if (!replaced) {
            merged[count++] = environ[index];
        }
    }
    for (size_t setting = 0; merged && setting < settings->count; setting++) {
        merged[count++] = settings->items[setting];
    }
    return merged;
}

static void close_end(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}

/* The ends lie above the standard streams, even if we were started with some of those closed. */
static int open_pipe(int ends[2])
{
    int first[2];
    if (pipe(first) != 0) {
        return errno;
    }
    int error = 0;
    for (int end = 0; end < 2; end++) {
        ends[end] = fcntl(first[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        error = ends[end] < 0 ? errno : error;
        close(first[end]);
    }
    return error;
}

static int launch(const struct process *process, struct child *child)
{
    /* Keeps one thread's child from inheriting the pipes that another is just making. */
    static pthread_mutex_t launching = PTHREAD_MUTEX_INITIALIZER;
    const struct string_list none = {0}, *settings = process->settings ? process->settings : &none;
    char **environment = merge_environment(settings);
    int error = environment && !process->command->failed && !settings->failed ? 0 : ENOMEM;
    pthread_mutex_lock(&launching);
    for (int which = 0; which < PIPES && !error; which++) {
        error = open_pipe(child->pipes[which]);
    }
    if (!error) {
        child->id = fork();
        if (child->id == 0) {
            become(process, child, environment);
        }
        error = child->id < 0 ? errno : 0;
    }
    for (int which = 0; which < PIPES; which++) {
        close_end(&child->pipes[which][1]);
    }
    pthread_mutex_unlock(&launching);
    free(environment);
    while (child->id > 0 && read(child->pipes[PIPE_LAUNCH][0], &error, sizeof error) < 0 &&
           errno == EINTR) {
    }
    return error;
}

/* ---- Watching -------------------------------------------------------------------------------- */

static void take_bytes(int *descriptor, struct buffer *text)
{
    char bytes[64 * KIB];
    ssize_t size = read(*descriptor, bytes, sizeof bytes);
    if (size > 0) {
        buffer_add(text, bytes, (size_t)size);
    } else if (size == 0 || errno != EINTR) {
        close_end(descriptor);
    }
}

static void keep_tail(struct buffer *text)
{
    if (text->size > (size_t)2 * ERRORS_KEPT) {
        memmove(text->bytes, text->bytes + text->size - ERRORS_KEPT, ERRORS_KEPT + 1);
        text->size = ERRORS_KEPT;
    }
}

/* Waits so long for output, and returns whether there was any, or an end of it. */
static bool collect(struct child *child, struct process_result *run, int milliseconds)
{
    struct pollfd waits[] = {{child->pipes[PIPE_OUTPUT][0], POLLIN, 0},
                             {child->pipes[PIPE_ERRORS][0], POLLIN, 0}};
    if (poll(waits, COUNT_OF(waits), milliseconds) <= 0) {
        return false;
    }
    if (waits[PIPE_OUTPUT].revents) {
        take_bytes(&child->pipes[PIPE_OUTPUT][0], &run->output);
    }
    if (waits[PIPE_ERRORS].revents) {
        take_bytes(&child->pipes[PIPE_ERRORS][0], &run->errors);
        keep_tail(&run->errors);
    }
    return true;
}

/* Leaves the child unreaped, so that its number cannot pass to a stranger before its group ends. */
static bool has_ended(const struct child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

static enum process_end check_limits(const struct process *process, struct child *child)
{
    double now = clock_seconds(), gap = now - child->last_look;
    if (gap * 1000 < TICK_MILLISECONDS) {
        return PROCESS_EXITED;
    }
    struct process_usage usage = process_usage_read(child->id);
    gap = gap < LONGEST_GAP ? gap : LONGEST_GAP;
    if (usage.asleep && child->usage.asleep && usage.cpu_seconds <= child->usage.cpu_seconds) {
        child->idle_seconds += gap;
    }
    child->usage = usage;
    child->last_look = now;
    child->wall_seconds += gap;
    if (usage.resident_bytes > process->memory_bytes) {
        return PROCESS_OUT_OF_MEMORY;
    }
    bool late = usage.cpu_seconds + child->idle_seconds > process->seconds ||
                child->wall_seconds > BACKSTOP_FACTOR * process->seconds + BACKSTOP_SECONDS;
    return late ? PROCESS_OUT_OF_TIME : PROCESS_EXITED;
}

static void watch(const struct process *process, struct child *child, struct process_result *run)
{
    struct timespec pause = {0, 20000};
    child->last_look = clock_seconds();
    while (!has_ended(child) && !interrupted() && run->end == PROCESS_EXITED) {
        if (child->pipes[PIPE_OUTPUT][0] >= 0 || child->pipes[PIPE_ERRORS][0] >= 0) {
            collect(child, run, TICK_MILLISECONDS);
        } else { /* a child that has closed both is usually just about to end */
            nanosleep(&pause, NULL);
            pause.tv_nsec *= pause.tv_nsec < 5000000 ? 2 : 1;
        }
        run->end = run->output.size > process->output_bytes ? PROCESS_FLOODED
                                                            : check_limits(process, child);
        if (run->end == PROCESS_EXITED && process->has_said_enough &&
            process->has_said_enough(process->context, &run->output)) {
            run->end = PROCESS_STOPPED;
        }
    }
}

/* ---- Ending ---------------------------------------------------------------------------------- */

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* A child's peak includes ours from before its exec, so only a higher one is its own. */
static uint64_t peak_bytes(const struct rusage *usage)
{
#ifdef __APPLE__
    const uint64_t unit = 1;
#else
    const uint64_t unit = KIB;
#endif
    struct rusage ours;
    bool own = getrusage(RUSAGE_SELF, &ours) == 0 && usage->ru_maxrss > ours.ru_maxrss * 5 / 4;
    return own ? (uint64_t)usage->ru_maxrss * unit : 0;
}

static void reap(const struct process *process, struct child *child, struct process_result *run)
{
    int status = 0;
    struct rusage usage = {0};
    kill(-child->id, SIGKILL);
    while (wait4(child->id, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    while (waitpid(-child->id, NULL, 0) > 0) {
    }
    /* The pipes still hold its last words. A descendant that left the group could write for ever.
     */
    for (int round = 0; round < 64 && collect(child, run, 0); round++) {
    }

    double computed = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    run->seconds = child->idle_seconds +
                   (computed > child->usage.cpu_seconds ? computed : child->usage.cpu_seconds);
    if (run->end != PROCESS_EXITED) {
        return;
    }
    run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    run->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (peak_bytes(&usage) > process->memory_bytes) {
        run->end = PROCESS_OUT_OF_MEMORY;
    } else if (run->seconds > process->seconds || run->signal == SIGXCPU) {
        run->end = PROCESS_OUT_OF_TIME;
    } else if (run->signal) {
        run->end = PROCESS_CRASHED;
    }
}

int process_execute(const struct process *process, struct process_result *run)
{
    struct child child = {.pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
    *run = (struct process_result){.output = run->output, .errors = run->errors};
    buffer_clear(&run->output);
    buffer_clear(&run->errors);
    int error = interrupted() ? EINTR : launch(process, &child);
    if (child.id > 0) {
        watch(process, &child, run);
        reap(process, &child, run);
    }
    for (int which = 0; which < PIPES; which++) {
        close_end(&child.pipes[which][0]);
    }
    return interrupted() ? EINTR : error;
}

void process_result_release(struct process_result *result)
{
    buffer_release(&result->output);
    buffer_release(&result->errors);
}
