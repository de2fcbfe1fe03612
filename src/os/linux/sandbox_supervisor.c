#include "os/linux/sandbox_supervisor.h"

#ifdef __linux__
#include "os/clock.h"
#include "os/file.h"
#include "os/linux/process_usage.h"
#include "os/linux/sandbox_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    KIB = 1 << 10,
    MIB = 1 << 20,
    COMPILER_FILE_MIB = 256,
    SCRATCH_FILES = 1000,
    OPEN_FILES = 256
};
enum { CHANNEL = STDIN_FILENO };
enum { WORD_FLAG = 1, WORD_SCRATCH, WORD_USER, WORDS };

static const char FLAG[] = "--supervise-in-sandbox";

struct supervisor {
    const char *scratch; /* the working folder of a program; NULL for a compiler */
    bool leaves_root;
    sigset_t usual_mask;
    int child_signals; /* a descriptor that is readable after a child has ended */
};

/* One command's run. */
struct supervision {
    struct sandbox_request request;
    pid_t child;
    int status;
    double earlier_seconds; /* what /proc shows for the commands before this one */
    struct stopwatch time;
    struct process_usage ended; /* the total time and the peak of the processes that have ended */
};

void supervisor_add_arguments(struct string_list *words, const char *scratch, bool leaves_root)
{
    string_list_add(words, "%s", FLAG);
    string_list_add(words, "%s", scratch);
    string_list_add(words, "%s", leaves_root ? "nobody" : "same");
}

/* ---- Starting a command ---------------------------------------------------------------------- */

/* Before Linux 5.14, RLIMIT_NPROC also counts all that the user runs outside the sandbox. */
static bool kernel_counts_tasks_by_namespace(void)
{
    struct utsname system;
    char *end = NULL;
    long major = uname(&system) == 0 ? strtol(system.release, &end, 10) : 0;
    return major > 5 || (major == 5 && strtol(end + 1, NULL, 10) >= 14);
}

static bool leave_root(void)
{
    return setgroups(0, NULL) == 0 && setgid(UNPRIVILEGED_ID) == 0 && setuid(UNPRIVILEGED_ID) == 0;
}

static void set_limits(const struct supervisor *self)
{
    rlim_t file_bytes = (rlim_t)(self->scratch ? SANDBOX_SCRATCH_MIB : COMPILER_FILE_MIB) * MIB;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){OPEN_FILES, OPEN_FILES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* All of root's sandboxes share one user, so each needs a namespace to be counted apart. */
    bool counted_apart = !self->leaves_root || unshare(CLONE_NEWUSER) == 0;
    if (counted_apart && kernel_counts_tasks_by_namespace()) {
        setrlimit(RLIMIT_NPROC, &(struct rlimit){SANDBOX_TASKS, SANDBOX_TASKS});
    }
}

/* Returns only if it fails, with errno set. */
static void become_command(const struct supervisor *self, const struct sandbox_request *request)
{
    for (int stream = 0; stream < SANDBOX_STREAMS; stream++) {
        if (dup2(request->streams[stream], stream) < 0) {
            return;
        }
    }
    /* In a group of its own, kill(0, ...) cannot reach bubblewrap outside. */
    if (setsid() > 0 && (!self->leaves_root || leave_root()) && chdir(request->folder) == 0) {
        set_limits(self);
        sigprocmask(SIG_SETMASK, &self->usual_mask, NULL);
        execve(request->command[0], request->command, request->environment);
    }
}

/* Returns 0 or an errno. */
static int start_command(const struct supervisor *self, struct supervision *run)
{
    int failure[2], error = 0;
    if (pipe2(failure, O_CLOEXEC) != 0) {
        return errno;
    }
    run->child = fork();
    if (run->child == 0) {
        become_command(self, &run->request);
        error = errno;
        _exit(write(failure[1], &error, sizeof error) < 0);
    }
    error = run->child < 0 ? errno : 0;
    close(failure[1]);
    if (read(failure[0], &error, sizeof error) < 0) {
        error = errno;
    }
    close(failure[0]);
    return error;
}

/* ---- Watching it ----------------------------------------------------------------------------- */

struct scratch_use {
    uint64_t files, bytes;
};

static struct scratch_use measure_scratch(const struct supervisor *self)
{
    struct statvfs facts;
    if (!self->scratch || statvfs(self->scratch, &facts) != 0) {
        return (struct scratch_use){0};
    }
    return (struct scratch_use){facts.f_files - facts.f_ffree,
                                (uint64_t)(facts.f_blocks - facts.f_bfree) * facts.f_frsize};
}

/* Returns RUN_OK while no limit is broken. */
static enum run_end broken_limit(const struct supervisor *self, struct supervision *run)
{
    if (!stopwatch_is_due(&run->time)) {
        return RUN_OK;
    }
    struct process_usage usage = usage_of_descendants(getpid());
    struct scratch_use scratch = measure_scratch(self);
    usage.cpu_seconds -= run->earlier_seconds;
    bool late = stopwatch_passes(&run->time, usage, run->request.seconds);
    /* The kernel enforces these where it can, but an older bubblewrap cannot size the scratch
     * folder, and an older kernel cannot count the tasks. */
    if (usage.tasks > SANDBOX_TASKS || scratch.files > SCRATCH_FILES ||
        scratch.bytes > (uint64_t)SANDBOX_SCRATCH_MIB * MIB) {
        return RUN_CRASHED;
    }
    /* The scratch folder is held in memory, so its files count. */
    if (usage.resident_bytes + scratch.bytes > run->request.memory_bytes) {
        return RUN_OUT_OF_MEMORY;
    }
    return late ? RUN_OUT_OF_TIME : RUN_OK;
}

static double cpu_seconds_of(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

/* Collects one process that has ended, which may be an orphan. Returns what wait4 does. */
static pid_t reap(struct supervision *run, int flags)
{
    int status = 0;
    struct rusage usage = {0};
    pid_t ended = wait4(-1, &status, flags, &usage);
    uint64_t peak = (uint64_t)usage.ru_maxrss * KIB;
    run->status = ended == run->child ? status : run->status;
    run->ended.cpu_seconds += cpu_seconds_of(&usage);
    run->ended.resident_bytes = peak > run->ended.resident_bytes ? peak : run->ended.resident_bytes;
    return ended;
}

static bool command_has_ended(struct supervision *run)
{
    pid_t ended = reap(run, WNOHANG);
    for (int left = SANDBOX_TASKS; ended > 0 && ended != run->child && left > 0; left--) {
        ended = reap(run, WNOHANG);
    }
    return ended == run->child;
}

/* Returns the limit that the command broke, or RUN_OK if it ended by itself. */
static enum run_end watch(const struct supervisor *self, struct supervision *run)
{
    enum run_end broken = RUN_OK;
    while (broken == RUN_OK && !command_has_ended(run)) {
        struct signalfd_siginfo unread;
        poll(&(struct pollfd){self->child_signals, POLLIN, 0}, 1, TICK_MILLISECONDS);
        while (read(self->child_signals, &unread, sizeof unread) > 0) {
        }
        broken = broken_limit(self, run);
    }
    return broken;
}

static void describe_end(const struct supervision *run, enum run_end broken,
                         struct sandbox_report *report)
{
    report->seconds = run->time.idle_seconds + run->ended.cpu_seconds;
    if (broken != RUN_OK) {
        report->end = (int)broken;
        report->signal = broken == RUN_CRASHED ? SIGKILL : 0;
    } else if (run->ended.resident_bytes > run->request.memory_bytes) {
        report->end = RUN_OUT_OF_MEMORY;
    } else if (report->seconds > run->request.seconds) {
        report->end = RUN_OUT_OF_TIME;
    } else if (WIFSIGNALED(run->status)) {
        report->end = RUN_CRASHED;
        report->signal = WTERMSIG(run->status);
    } else {
        report->exit_code = WEXITSTATUS(run->status);
    }
}

/* The command's folder is out of sight from outside, so its message is passed on from here. */
static void pass_on_message(const struct sandbox_request *request)
{
    char text[MOST_MESSAGE_BYTES];
    int folder = open(request->folder, O_PATH | O_CLOEXEC);
    int file =
        openat(folder, request->message_file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    ssize_t size = file >= 0 ? read(file, text, sizeof text) : 0;
    if (size > 0) {
        file_write_all(request->streams[STDERR_FILENO], text, (size_t)size);
    }
    close(file);
    close(folder);
}

static void supervise(const struct supervisor *self, struct supervision *run,
                      struct sandbox_report *report)
{
    struct rusage earlier = {0};
    getrusage(RUSAGE_CHILDREN, &earlier);
    run->earlier_seconds = cpu_seconds_of(&earlier);
    run->time.last_look = clock_seconds();
    report->error = start_command(self, run);
    enum run_end broken = report->error ? RUN_OK : watch(self, run);
    /* We are process 1 of a namespace, so this reaches all in the sandbox and nothing else. */
    kill(-1, SIGKILL);
    while (reap(run, 0) > 0) {
    }
    if (*run->request.message_file) {
        pass_on_message(&run->request);
    }
    describe_end(run, broken, report);
}

/* ---- Serving --------------------------------------------------------------------------------- */

/* The scratch folder is all that a program can change. It is as new if it holds no file, and its
 * own mode and times are the same. */
static bool scratch_is_as_new(const struct supervisor *self, const struct stat *first)
{
    struct stat now;
    return !self->scratch ||
           (measure_scratch(self).files <= 1 && stat(self->scratch, &now) == 0 &&
            now.st_mode == first->st_mode && now.st_ctim.tv_sec == first->st_ctim.tv_sec &&
            now.st_ctim.tv_nsec == first->st_ctim.tv_nsec);
}

static void serve(const struct supervisor *self)
{
    struct stat first = {0};
    if (self->scratch) {
        stat(self->scratch, &first);
    }
    for (struct supervision run = {0}; request_receive(CHANNEL, &run.request);
         run = (struct supervision){0}) {
        struct sandbox_report report = {.end = RUN_OK};
        supervise(self, &run, &report);
        request_release(&run.request);
        report.is_reusable = scratch_is_as_new(self, &first);
        if (write(CHANNEL, &report, sizeof report) != sizeof report) {
            return;
        }
    }
}

/* We inherit this program's file, and whatever our own caller left open. */
static void close_inherited_files(void)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, 0) == 0) {
        return;
    }
#endif
    for (long descriptor = sysconf(_SC_OPEN_MAX); descriptor > STDERR_FILENO; descriptor--) {
        close((int)descriptor);
    }
}

void sandbox_supervise_if_asked(int count, char **words)
{
    if (count != WORDS || strcmp(words[WORD_FLAG], FLAG) != 0 || getpid() != 1) {
        return;
    }
    struct supervisor self = {.scratch = *words[WORD_SCRATCH] ? words[WORD_SCRATCH] : NULL,
                              .leaves_root = strcmp(words[WORD_USER], "nobody") == 0};
    if (self.leaves_root) {
        setfsuid(UNPRIVILEGED_ID); /* only the command's own user may count its descriptors */
    }
    prctl(PR_SET_DUMPABLE, 0); /* so that the command can neither trace us nor read our files */
    close_inherited_files();
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, &self.usual_mask);
    self.child_signals = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK);
    if (self.child_signals >= 0 && filter_system_calls()) {
        serve(&self);
    }
    _exit(1);
}
#endif
