#include "os/linux/process_usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Fields of a stat file, numbered as in proc(5). */
enum { STAT_PARENT = 4, STAT_FIRST_TIME = 14, STAT_LAST_TIME = 17, STAT_RESIDENT = 24 };

struct task {
    char state;
    long long fields[STAT_RESIDENT + 1];
};

static bool read_task(pid_t process, pid_t thread, struct task *task)
{
    char path[64], text[1024];
    snprintf(path, sizeof path, thread ? "/proc/%d/task/%d/stat" : "/proc/%d/stat", process,
             thread);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    ssize_t size = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[size > 0 ? size : 0] = '\0';
    char *at = strrchr(text, ')'); /* ends the name, which may hold anything */
    if (!at || strlen(at) < 3) {
        return false;
    }
    task->state = at[2];
    at += 3;
    for (int field = STAT_PARENT; field <= STAT_RESIDENT; field++) {
        task->fields[field] = strtoll(at, &at, 10);
    }
    return true;
}

/* The next number among a folder's entries, or 0. */
static pid_t next_id(DIR *folder)
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0) {
            return id;
        }
    }
    return 0;
}

static void close_folder(DIR *folder)
{
    if (folder) {
        closedir(folder);
    }
}

static bool is_awake(pid_t process)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    bool awake = false;
    for (pid_t thread; !awake && (thread = next_id(threads));) {
        struct task task;
        awake = read_task(process, thread, &task) && (task.state == 'R' || task.state == 'D');
    }
    close_folder(threads);
    return awake;
}

struct process_usage process_usage_read(pid_t session)
{
    struct process_usage usage = {0};
    bool seen = false, awake = false;
    long long ticks = 0;
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_id(processes));) {
        struct task task;
        if (getsid(process) != session || !read_task(process, 0, &task)) {
            continue;
        }
        for (int field = STAT_FIRST_TIME; field <= STAT_LAST_TIME; field++) {
            ticks += task.fields[field];
        }
        usage.resident_bytes += (uint64_t)(task.fields[STAT_RESIDENT] * sysconf(_SC_PAGESIZE));
        seen = true;
        awake = awake || is_awake(process);
    }
    close_folder(processes);
    usage.cpu_seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK);
    usage.asleep = seen && !awake;
    return usage;
}

void process_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* A child in our own session was there before us, as a shell's `2> >(tee log)` is, and stays. */
void process_end_orphans(void)
{
    for (bool found = true; found;) {
        found = false;
        DIR *processes = opendir("/proc");
        for (pid_t process; (process = next_id(processes));) {
            struct task task;
            if (getsid(process) != getsid(0) && read_task(process, 0, &task) &&
                task.fields[STAT_PARENT] == getpid() && kill(process, SIGKILL) == 0) {
                waitpid(process, NULL, 0);
                found = true; /* its own children are ours now */
            }
        }
        close_folder(processes);
    }
}
