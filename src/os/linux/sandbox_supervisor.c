#include "os/linux/sandbox_supervisor.h"

#ifdef __linux__
#include "os/clock.h"
#include "os/linux/process_usage.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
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
    OPEN_FILES = 256,
    TICK_NANOSECONDS = 10000000
};

/* The longest gap between two looks that counts in full: we may have been suspended. */
static const double LONGEST_GAP = 0.1;

static const char REQUEST[] = "--supervise-in-sandbox";

/* After these come the environment, "--" and the command. */
enum { WORD_REQUEST = 1, WORD_SECONDS, WORD_MEMORY, WORD_MODE, WORD_FOLDER, WORD_SETTINGS };

struct orders {
    double seconds;
    uint64_t memory_bytes;
    bool is_compiler, leaves_root;
    const char *folder;
    char **environment, **command;
};

/* The last bytes of standard error. They are written once all else in the sandbox is dead, so the
 * command cannot forge them. */
struct supervisor_report {
    double seconds;
    int error, end, exit_code, signal;
};

/* ---- Outside --------------------------------------------------------------------------------- */

void supervisor_add_arguments(struct string_list *words, const struct process *process,
                              bool is_compiler, bool leaves_root)
{
    string_list_add(words, "%s", REQUEST);
    string_list_add(words, "%f", process->seconds);
    string_list_add(words, "%" PRIu64, process->memory_bytes);
    string_list_add(words, "%s,%s", is_compiler ? "compiler" : "program",
                    leaves_root ? "leave-root" : "stay");
    string_list_add(words, "%s", process->folder);
    for (size_t i = 0; process->settings && i < process->settings->count; i++) {
        string_list_add(words, "%s", process->settings->items[i]);
    }
    string_list_add(words, "PATH=%s", SANDBOX_PATH);
    string_list_add(words, "--");
    for (size_t i = 0; i < process->command->count; i++) {
        string_list_add(words, "%s", process->command->items[i]);
    }
    words->failed |= process->command->failed || (process->settings && process->settings->failed);
}

int supervisor_take_report(struct process_result *result)
{
    struct supervisor_report report;
    struct buffer *errors = &result->errors;
    if (result->exit_code != 0 || errors->size < sizeof report) {
        return EPROTO;
    }
    errors->size -= sizeof report;
    memcpy(&report, errors->bytes + errors->size, sizeof report);
    errors->bytes[errors->size] = '\0';
    result->end = (enum process_end)report.end;
    result->exit_code = report.exit_code;
    result->signal = report.signal;
    result->seconds = report.seconds;
    return report.error;
}

/* ---- Starting the command -------------------------------------------------------------------- */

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
    /* A program may open /dev/stdout by name, and those pipes are root's. */
    fchmod(STDOUT_FILENO, 0666);
    fchmod(STDERR_FILENO, 0666);
    return setgroups(0, NULL) == 0 && setgid(UNPRIVILEGED_ID) == 0 && setuid(UNPRIVILEGED_ID) == 0;
}

static void set_limits(const struct orders *orders)
{
    rlim_t file_bytes =
        (rlim_t)(orders->is_compiler ? COMPILER_FILE_MIB : SANDBOX_SCRATCH_MIB) * MIB;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_bytes, file_bytes});
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){OPEN_FILES, OPEN_FILES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* All of root's sandboxes share one user, so each needs a namespace to be counted apart. */
    bool counted_apart = !orders->leaves_root || unshare(CLONE_NEWUSER) == 0;
    if (counted_apart && kernel_counts_tasks_by_namespace()) {
        setrlimit(RLIMIT_NPROC, &(struct rlimit){SANDBOX_TASKS, SANDBOX_TASKS});
    }
}

/* Returns 0 or an errno. */
static int start_command(const struct orders *orders, const sigset_t *usual_mask, pid_t *child)
{
    int failure[2];
    if (pipe2(failure, O_CLOEXEC) != 0 || (*child = fork()) < 0) {
        return errno;
    }
    int error = 0;
    if (*child == 0) {
        /* In a group of its own, kill(0, ...) cannot reach bubblewrap outside. */
        if (setsid() > 0 && (!orders->leaves_root || leave_root()) && chdir(orders->folder) == 0) {
            set_limits(orders);
            sigprocmask(SIG_SETMASK, usual_mask, NULL);
            execve(orders->command[0], orders->command, orders->environment);
        }
        error = errno;
        _exit(write(failure[1], &error, sizeof error) < 0);
    }
    close(failure[1]);
    return read(failure[0], &error, sizeof error) < 0 ? errno : error;
}

/* ---- Watching it ----------------------------------------------------------------------------- */

struct supervision {
    pid_t child;
    int status;
    struct process_usage usage;
    double last_look, idle_seconds;
};

/* The kernel enforces these where it can. An older bubblewrap cannot size the scratch folder, and
 * an older kernel cannot count the tasks. */
static bool takes_too_much(const struct orders *orders, const struct process_usage *usage)
{
    struct statvfs scratch;
    if (usage->tasks > SANDBOX_TASKS) {
        return true;
    }
    return !orders->is_compiler && statvfs(orders->folder, &scratch) == 0 &&
           (scratch.f_files - scratch.f_ffree > SCRATCH_FILES ||
            (scratch.f_blocks - scratch.f_bfree) * scratch.f_frsize >
                (uint64_t)SANDBOX_SCRATCH_MIB * MIB);
}

/* PROCESS_EXITED while no limit is broken. */
static enum process_end broken_limit(const struct orders *orders, struct supervision *state)
{
    double now = clock_seconds();
    double gap = now - state->last_look;
    if (gap * 1e9 < TICK_NANOSECONDS) {
        return PROCESS_EXITED;
    }
    struct process_usage usage = usage_of_descendants(getpid());
    if (usage.asleep && state->usage.asleep && usage.cpu_seconds <= state->usage.cpu_seconds) {
        state->idle_seconds += gap < LONGEST_GAP ? gap : LONGEST_GAP;
    }
    state->usage = usage;
    state->last_look = now;
    double seconds = usage.cpu_seconds + state->idle_seconds;
    if (takes_too_much(orders, &usage)) {
        return PROCESS_CRASHED;
    }
    if (usage.resident_bytes > orders->memory_bytes) {
        return PROCESS_OUT_OF_MEMORY;
    }
    return seconds > orders->seconds ? PROCESS_OUT_OF_TIME : PROCESS_EXITED;
}

/* Collects orphans too. */
static bool command_has_ended(struct supervision *state)
{
    pid_t ended = waitpid(-1, &state->status, WNOHANG);
    for (int left = SANDBOX_TASKS; ended > 0 && ended != state->child && left > 0; left--) {
        ended = waitpid(-1, &state->status, WNOHANG);
    }
    return ended == state->child;
}

static void describe_end(const struct orders *orders, const struct supervision *state,
                         enum process_end broken, struct supervisor_report *report)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    report->seconds = state->idle_seconds +
                      (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    if (broken != PROCESS_EXITED) {
        report->end = (int)broken;
        report->signal = broken == PROCESS_CRASHED ? SIGKILL : 0;
    } else if ((uint64_t)usage.ru_maxrss * KIB > orders->memory_bytes) {
        report->end = PROCESS_OUT_OF_MEMORY;
    } else if (report->seconds > orders->seconds) {
        report->end = PROCESS_OUT_OF_TIME;
    } else if (WIFSIGNALED(state->status)) {
        report->end = PROCESS_CRASHED;
        report->signal = WTERMSIG(state->status);
    } else {
        report->exit_code = WEXITSTATUS(state->status);
    }
}

static void supervise(const struct orders *orders, struct supervisor_report *report)
{
    sigset_t child_signal, usual_mask;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, &usual_mask);

    struct supervision state = {.last_look = clock_seconds()};
    enum process_end broken = PROCESS_EXITED;
    report->error = start_command(orders, &usual_mask, &state.child);
    while (!report->error && broken == PROCESS_EXITED && !command_has_ended(&state)) {
        sigtimedwait(&child_signal, NULL, &(struct timespec){0, TICK_NANOSECONDS});
        broken = broken_limit(orders, &state);
    }
    /* We are process 1 of a namespace, so this reaches all in the sandbox and nothing else. */
    kill(-1, SIGKILL);
    while (wait(NULL) > 0) {
    }
    describe_end(orders, &state, broken, report);
}

/* Whatever our own caller left open, and this program's file, came in with us. */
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
    if (count <= WORD_SETTINGS || strcmp(words[WORD_REQUEST], REQUEST) != 0 || getpid() != 1) {
        return;
    }
    int dashes = WORD_SETTINGS;
    while (dashes < count && strcmp(words[dashes], "--") != 0) {
        dashes++;
    }
    if (dashes + 1 >= count) {
        return;
    }
    words[dashes] = NULL;
    const struct orders orders = {.seconds = strtod(words[WORD_SECONDS], NULL),
                                  .memory_bytes = strtoull(words[WORD_MEMORY], NULL, 10),
                                  .is_compiler = strstr(words[WORD_MODE], "compiler") != NULL,
                                  .leaves_root = strstr(words[WORD_MODE], "leave-root") != NULL,
                                  .folder = words[WORD_FOLDER],
                                  .environment = words + WORD_SETTINGS,
                                  .command = words + dashes + 1};
    prctl(PR_SET_DUMPABLE, 0); /* so that the command can neither trace us nor read our files */
    close_inherited_files();
    struct supervisor_report report = {.end = PROCESS_EXITED};
    supervise(&orders, &report);
    fcntl(STDERR_FILENO, F_SETFL, 0); /* the command may have made the pipe refuse to wait */
    _exit(write(STDERR_FILENO, &report, sizeof report) != sizeof report);
}
#endif
