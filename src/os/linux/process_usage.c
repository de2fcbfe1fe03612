#include "os/linux/process_usage.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

enum { MOST_PROCESSES = 4096, LONGEST_PATH = 64 };

/* Fields of a stat file, numbered as in proc(5). */
enum {
    STAT_PARENT = 4,
    STAT_FIRST_TIME = 14,
    STAT_FIRST_REAPED_TIME = 16,
    STAT_LAST_TIME = 17,
    STAT_THREADS = 20,
    STAT_RESIDENT = 24
};

struct task_stat {
    char state;
    long long fields[STAT_RESIDENT + 1];
};

/* The root comes first, and each other after its parent. */
struct process_tree {
    pid_t ids[MOST_PROCESSES];
    size_t count;
};

/* A folder whose entries are numbers. opendir would allocate. */
struct id_folder {
    int descriptor;
    long size, offset;
    char records[2048];
};

/* Opens a process's "task" or "fd" folder, or /proc itself for process 0. */
static void open_ids(struct id_folder *folder, pid_t process, const char *name)
{
    char path[LONGEST_PATH] = "/proc";
    if (process > 0) {
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    }
    *folder = (struct id_folder){.descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
}

/* At the end it closes the folder and returns 0. */
static pid_t next_id(struct id_folder *folder)
{
    enum { LENGTH_AT = 16, NAME_AT = 19 }; /* in a linux_dirent64 */
    pid_t id = 0;
    while (id <= 0 && folder->descriptor >= 0) {
        if (folder->offset < folder->size) {
            uint16_t length = 0;
            memcpy(&length, folder->records + folder->offset + LENGTH_AT, sizeof length);
            id = (pid_t)strtol(folder->records + folder->offset + NAME_AT, NULL, 10);
            folder->offset += length;
            continue;
        }
#ifdef __linux__
        folder->size =
            syscall(SYS_getdents64, folder->descriptor, folder->records, sizeof folder->records);
#endif
        folder->offset = 0;
        if (folder->size <= 0) {
            close(folder->descriptor);
            folder->descriptor = -1;
        }
    }
    return id;
}

/* Thread 0 stands for the whole process. */
static int open_about(pid_t process, pid_t thread, const char *name)
{
    char path[LONGEST_PATH];
    if (thread) {
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    } else {
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    }
    return open(path, O_RDONLY | O_CLOEXEC);
}

static bool read_task(pid_t process, pid_t thread, struct task_stat *task)
{
    char text[1024];
    int descriptor = open_about(process, thread, "stat");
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

static bool holds(const struct process_tree *tree, long long id)
{
    size_t index = 0;
    while (index < tree->count && tree->ids[index] != id) {
        index++;
    }
    return index < tree->count;
}

/* An orphan can show twice, under its old parent and its new one. */
static void add_process(struct process_tree *tree, pid_t id)
{
    if (id > 0 && tree->count < MOST_PROCESSES && !holds(tree, id)) {
        tree->ids[tree->count++] = id;
    }
}

/* Returns false if the kernel keeps no such list, or the thread has gone. */
static bool add_children(struct process_tree *tree, pid_t process, pid_t thread)
{
    int descriptor = open_about(process, thread, "children");
    if (descriptor < 0) {
        return false;
    }
    char text[1024];
    pid_t id = 0;
    for (ssize_t size; (size = read(descriptor, text, sizeof text)) > 0;) {
        for (ssize_t index = 0; index < size; index++) {
            if (text[index] == ' ') {
                add_process(tree, id);
            }
            id = text[index] == ' ' ? 0 : 10 * id + (text[index] - '0');
        }
    }
    close(descriptor);
    return true;
}

/* Where the kernel lists no children, this asks every process for its parent, which is slow. */
static void add_by_parents(struct process_tree *tree)
{
    for (size_t before = 0; before < tree->count;) {
        before = tree->count;
        struct id_folder processes;
        open_ids(&processes, 0, "");
        for (pid_t process; (process = next_id(&processes));) {
            struct task_stat task;
            if (read_task(process, 0, &task) && holds(tree, task.fields[STAT_PARENT])) {
                add_process(tree, process);
            }
        }
    }
}

/* The root must have only one thread. */
static void find_descendants(pid_t root, struct process_tree *tree)
{
    tree->count = 0;
    add_process(tree, root);
    if (!add_children(tree, root, root)) {
        add_by_parents(tree);
        return;
    }
    for (size_t index = 1; index < tree->count; index++) {
        struct id_folder threads;
        open_ids(&threads, tree->ids[index], "task");
        for (pid_t thread; (thread = next_id(&threads));) {
            add_children(tree, tree->ids[index], thread);
        }
    }
}

static bool is_awake(const struct task_stat *task)
{
    return task->state == 'R' || task->state == 'D';
}

static bool has_thread_awake(pid_t process)
{
    bool awake = false;
    struct id_folder threads;
    open_ids(&threads, process, "task");
    for (pid_t thread; (thread = next_id(&threads));) {
        struct task_stat task;
        awake = awake || (read_task(process, thread, &task) && is_awake(&task));
    }
    return awake;
}

/* What waits in a pipe or a socket is in no process's resident memory, and cannot be measured from
 * outside. So each descriptor is charged the most that it could hold, except for the first few,
 * which any runtime needs. */
static uint64_t bytes_behind_descriptors(const struct process_tree *tree)
{
    enum { FREE_DESCRIPTORS = 32, MOST_BUFFERED = 256 << 10 };
    uint64_t count = 0;
    for (size_t index = 1; index < tree->count; index++) {
        struct id_folder descriptors;
        open_ids(&descriptors, tree->ids[index], "fd");
        while (next_id(&descriptors)) {
            count++;
        }
    }
    return count > FREE_DESCRIPTORS ? (count - FREE_DESCRIPTORS) * MOST_BUFFERED : 0;
}

/* A parent is read before its children, so one that is reaped meanwhile is never counted twice. */
struct process_usage usage_of_descendants(pid_t root)
{
    struct process_tree tree;
    find_descendants(root, &tree);
    struct process_usage usage = {.asleep = tree.count > 1,
                                  .resident_bytes = bytes_behind_descriptors(&tree)};
    long long ticks = 0;
    for (size_t index = 0; index < tree.count; index++) {
        struct task_stat task;
        if (!read_task(tree.ids[index], 0, &task)) {
            continue;
        }
        int first = index == 0 ? STAT_FIRST_REAPED_TIME : STAT_FIRST_TIME;
        for (int field = first; field <= STAT_LAST_TIME; field++) {
            ticks += task.fields[field];
        }
        if (index > 0) {
            usage.resident_bytes += (uint64_t)(task.fields[STAT_RESIDENT] * sysconf(_SC_PAGESIZE));
            usage.tasks += (int)task.fields[STAT_THREADS];
        }
        usage.asleep = usage.asleep && (tree.ids[index] == getpid() || !is_awake(&task)) &&
                       !(task.fields[STAT_THREADS] > 1 && has_thread_awake(tree.ids[index]));
    }
    usage.cpu_seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK);
    return usage;
}

bool kill_descendants(pid_t root)
{
    struct process_tree tree;
    find_descendants(root, &tree);
    bool killed = false;
    for (size_t index = 1; index < tree.count; index++) {
        kill(-tree.ids[index], SIGKILL); /* a group dies at once, however fast it forks */
        killed |= kill(tree.ids[index], SIGKILL) == 0;
    }
    return killed;
}
