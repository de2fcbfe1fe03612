#include "os/posix/helper.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static int highest_end;

pid_t fork_helper(const char *name)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t helper = fork();
    if (helper != 0) {
        int error = errno;
        pthread_sigmask(SIG_SETMASK, &before, NULL);
        errno = error;
        return helper;
    }
    setsid();
#ifdef __linux__
    prctl(PR_SET_NAME, name);
#else
    (void)name;
#endif
    return 0;
}

void await_helper(pid_t helper)
{
    while (waitpid(helper, NULL, 0) < 0 && errno == EINTR) {
    }
}

int open_pipe(int ends[2])
{
    int first[2];
    if (pipe(first) != 0) {
        return errno;
    }
    int error = 0;
    for (int end = 0; end < 2; end++) {
        ends[end] = fcntl(first[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        error = ends[end] < 0 ? errno : error;
        highest_end = ends[end] > highest_end ? ends[end] : highest_end;
        close(first[end]);
    }
    return error;
}

int highest_pipe_end(void)
{
    return highest_end;
}

void close_end(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}
