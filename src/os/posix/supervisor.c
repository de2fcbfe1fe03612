/* All of this runs in the fork of a process with threads, so it allocates nothing and takes no
 * lock. */
#include "os/posix/supervisor.h"

#include "os/linux/process_usage.h"
#include "os/posix/helper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { STACK_BYTES = 8 << 20, FILE_BYTES = 256 << 20 };
enum { LIFELINE = STDIN_FILENO }; /* pselect takes only low numbers */

static _Noreturn void fail_to_launch(int descriptor)
{
    int error = errno;
    _exit(write(descriptor, &error, sizeof error) < 0 ? 126 : 127);
}

/* Other threads' children would never see their lifelines close while we held copies. */
static void close_other_pipes(const int ends[PIPES], int input)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor <= highest_pipe_end(); descriptor++) {
        bool is_ours = descriptor == scratch_lifeline() || descriptor == input;
        for (int which = 0; which < PIPES; which++) {
            is_ours |= descriptor == ends[which];
        }
        if (!is_ours && fcntl(descriptor, F_GETFD) == FD_CLOEXEC) {
            close(descriptor);
        }
    }
}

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

static _Noreturn void become_child(const struct process *process, char *const *environment,
                                   const int ends[PIPES])
{
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, STACK_BYTES);
    set_limit(RLIMIT_FSIZE, FILE_BYTES);
    set_limit(RLIMIT_CPU, (rlim_t)(process->seconds < 1e6 ? process->seconds : 1e6) + 2);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    const char *input = process->input_path ? process->input_path : "/dev/null";
    if (dup2(ends[PIPE_OUTPUT], STDOUT_FILENO) >= 0 &&
        dup2(ends[PIPE_ERRORS], STDERR_FILENO) >= 0 && close(STDIN_FILENO) == 0 &&
        (process->input_descriptor ? dup(process->input_descriptor) : open(input, O_RDONLY)) ==
            STDIN_FILENO &&
        chdir(process->folder) == 0) {
        execve(process->command->items[0], process->command->items, environment);
    }
    fail_to_launch(ends[PIPE_LAUNCH]);
}

static void wake_up(int number)
{
    (void)number;
}

/* Reaps orphans, but not the child, whose number must not pass to a stranger before its group has
 * been killed. */
static bool has_ended(pid_t child)
{
    for (;;) {
        siginfo_t info = {0};
        waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT);
        if (info.si_pid == 0 || info.si_pid == child) {
            return info.si_pid == child;
        }
        waitpid(info.si_pid, NULL, 0);
    }
}

static void wait_for_child_or_lifeline(pid_t child)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    while (!has_ended(child)) {
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        if (pselect(LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_children) >= 0 ||
            errno != EINTR) {
            return;
        }
    }
}

/* Returns the child's status. Usually it leaves no orphan, and /proc is not read. */
static int end_all(pid_t child)
{
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped == 0 && (!kill_descendants(getpid()) || waitpid(-1, NULL, 0) < 0)) {
            break;
        }
    }
    return status;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static struct process_usage total_usage(void)
{
#ifdef __APPLE__
    const uint64_t unit = 1;
#else
    const uint64_t unit = 1 << 10;
#endif
    struct rusage ours = {0}, theirs = {0};
    getrusage(RUSAGE_SELF, &ours);
    getrusage(RUSAGE_CHILDREN, &theirs);
    /* A child's peak includes ours from before its exec, so only a higher one is its own. */
    bool is_own = theirs.ru_maxrss > ours.ru_maxrss * 5 / 4;
    return (struct process_usage){.cpu_seconds =
                                      seconds_of(theirs.ru_utime) + seconds_of(theirs.ru_stime),
                                  .resident_bytes = is_own ? (uint64_t)theirs.ru_maxrss * unit : 0};
}

void supervise(const struct process *process, char *const *environment, const int ends[PIPES])
{
    struct sigaction action = {.sa_handler = wake_up};
    sigemptyset(&action.sa_mask);
    sigaction(SIGCHLD, &action, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    close_other_pipes(ends, process->input_descriptor);
    dup2(ends[PIPE_LIFELINE], LIFELINE);
    pid_t child = fork();
    if (child == 0) {
        become_child(process, environment, ends);
    } else if (child < 0) {
        fail_to_launch(ends[PIPE_LAUNCH]);
    }
    close(ends[PIPE_LAUNCH]);
    wait_for_child_or_lifeline(child);
    int status = end_all(child);
    struct child_outcome outcome = {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                                    .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                                    .total = total_usage()};
    _exit(write(ends[PIPE_OUTCOME], &outcome, sizeof outcome) < 0);
}
