/* A child and its descendants share a job object, which measures them and ends them, even if we are
 * killed. */
#include "os/child.h"

#include "os/clock.h"
#include "os/crash.h"
#include "os/error.h"
#include "os/windows/launch.h"
#include "os/windows/wine.h"

#include <psapi.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_BYTES = 1 << 20, MOST_PROCESSES = 256, MOST_LAUNCHES = 4 };

/* Windows does not tell sleeping from waiting for a core, but makes no thread wait this long. */
static const double LONGEST_WAIT_FOR_A_CORE = 1;

/* Memory that is set aside but never touched counts against a job's limit and against no judge's,
 * so that limit only stops a child that outruns our looks. */
static const uint64_t UNTOUCHED_BYTES = (uint64_t)2 << 30;

struct child {
    HANDLE job;
    PROCESS_INFORMATION first;
    HANDLE pipes[STREAMS]; /* our ends */
    double cpu_seconds, last_computed;
};

static int make_job(const struct process *process, struct child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY,
        .JobMemoryLimit = process->memory_bytes < SIZE_MAX / 2
                              ? process->memory_bytes + UNTOUCHED_BYTES
                              : SIZE_MAX / 2};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits)
               ? 0
               : last_errno();
}

static int open_streams(const struct process *process, struct child *child, HANDLE theirs[STREAMS])
{
    wchar_t *input = to_wide_path(process->input_path ? process->input_path : "NUL");
    theirs[STREAM_INPUT] = !input
                               ? INVALID_HANDLE_VALUE
                               : CreateFileW(input, GENERIC_READ,
                                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                             NULL, OPEN_EXISTING, 0, NULL);
    bool opened = theirs[STREAM_INPUT] != INVALID_HANDLE_VALUE;
    for (int stream = STREAM_OUTPUT; opened && stream < STREAMS; stream++) {
        opened = CreatePipe(&child->pipes[stream], &theirs[stream], NULL, PIPE_BYTES);
    }
    int error = opened ? 0 : last_errno();
    free(input);
    return error;
}

static void free_child(struct child *child)
{
    for (int stream = 0; stream < STREAMS; stream++) {
        close_handle(&child->pipes[stream]);
    }
    close_handle(&child->first.hThread);
    close_handle(&child->first.hProcess);
    close_handle(&child->job);
    free(child);
}

/* It shares our console, as making one is slow, but in a group of its own it hears no Ctrl-C. */
static int start_in_job(const struct process *process, struct child *child)
{
    HANDLE theirs[STREAMS] = {0};
    DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | wine_launch_flags();
    if (!GetConsoleCP()) { /* a compiler's own children would each open a window, but not in Wine */
        flags |= wine_launch_flags() ? DETACHED_PROCESS : CREATE_NO_WINDOW;
    }
    int error = open_streams(process, child, theirs);
    /* Wine now and then fails to start a process, for no cause that it names. */
    for (int tried = 1; !error; tried++) {
        error = launch(process, theirs, flags, &child->first);
        if (error != EIO || tried == MOST_LAUNCHES) {
            break;
        }
        error = 0;
    }
    for (int stream = 0; stream < STREAMS; stream++) {
        close_handle(&theirs[stream]);
    }
    if (!error) {
        /* Windows 7 refuses this if we are in a job ourselves; only the child is then watched. */
        AssignProcessToJobObject(child->job, child->first.hProcess);
        ResumeThread(child->first.hThread);
        child->last_computed = clock_seconds();
    }
    return error;
}

int child_start(const struct process *process, struct child **child)
{
    *child = calloc(1, sizeof **child);
    if (!*child) {
        return ENOMEM;
    }
    int error = make_job(process, *child);
    error = error ? error : start_in_job(process, *child);
    if (error) {
        free_child(*child);
    }
    return error;
}

/* Returns whether there were any bytes to take. */
static bool take_bytes(HANDLE pipe, struct buffer *text)
{
    DWORD size = 0;
    char *room = PeekNamedPipe(pipe, NULL, 0, NULL, &size, NULL) && size > 0
                     ? buffer_reserve(text, size)
                     : NULL;
    if (!room || !ReadFile(pipe, room, size, &size, NULL)) {
        return false;
    }
    buffer_commit(text, size);
    return true;
}

static bool read_pipes(struct child *child, struct run *result)
{
    bool any_output = take_bytes(child->pipes[STREAM_OUTPUT], &result->output);
    return take_bytes(child->pipes[STREAM_ERRORS], &result->errors) || any_output;
}

bool child_collect(struct child *child, struct run *result, int milliseconds)
{
    DWORD wait = read_pipes(child, result) ? 0 : (DWORD)milliseconds;
    return !wait_for_process(child->first.hProcess, wait);
}

static uint64_t ticks_of(FILETIME time)
{
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* Wine's jobs keep no times, so the first thread is asked too. */
static double cpu_seconds(const struct child *child)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job = {0};
    QueryInformationJobObject(child->job, JobObjectBasicAccountingInformation, &job, sizeof job,
                              NULL);
    uint64_t all = (uint64_t)(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart);
    FILETIME began, ended, kernel = {0}, user = {0};
    GetThreadTimes(child->first.hThread, &began, &ended, &kernel, &user);
    uint64_t first = ticks_of(kernel) + ticks_of(user);
    return (double)(all > first ? all : first) / 1e7;
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return memory;
}

static void add_descendants(const struct child *child, struct process_usage *usage)
{
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR words[1 + MOST_PROCESSES]; /* two counts, then the ids */
    } members = {.words = {0}};
    QueryInformationJobObject(child->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    for (DWORD index = 0; index < members.list.NumberOfProcessIdsInList; index++) {
        DWORD id = (DWORD)members.words[1 + index];
        HANDLE process = id == child->first.dwProcessId
                             ? NULL
                             : OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id);
        if (process) {
            usage->resident_bytes += memory_of(process).WorkingSetSize;
            usage->tasks++;
            CloseHandle(process);
        }
    }
}

struct process_usage child_usage(struct child *child)
{
    double now = clock_seconds(), computed = cpu_seconds(child);
    if (computed > child->cpu_seconds) {
        child->cpu_seconds = computed;
        child->last_computed = now;
    }
    struct process_usage usage = {.cpu_seconds = child->cpu_seconds,
                                  .resident_bytes = memory_of(child->first.hProcess).WorkingSetSize,
                                  .tasks = 1,
                                  .asleep = now - child->last_computed > LONGEST_WAIT_FOR_A_CORE};
    add_descendants(child, &usage);
    return usage;
}

/* The old C runtime's abort exits with 3, so only its last words tell it from `return 3`. */
static bool has_aborted(DWORD code, const struct buffer *errors)
{
    const char *text = buffer_text(errors);
    return code == 3 && (strstr(text, "terminate") || strstr(text, "Assertion failed") ||
                         strstr(text, "abnormal program termination"));
}

/* An exception shows as an exit code. Others, such as -1, are the program's own. */
static int read_exit_code(DWORD code, struct run *result)
{
    const DWORD aborted = 0x40000015, bad_image = 0xC000007B;
    if (code == STATUS_DLL_NOT_FOUND || code == STATUS_ENTRYPOINT_NOT_FOUND || code == bad_image) {
        return ELIBACC;
    }
    code = has_aborted(code, &result->errors) ? aborted : code;
    bool crashed = code >> 12 == 0xC0000 || crash_kind((int)code) != CRASH_OTHER;
    result->signal = crashed ? (int)code : 0;
    result->exit_code = crashed ? 0 : (int)code;
    return 0;
}

int child_finish(struct child *child, struct run *result, struct process_usage *total)
{
    enum { MOST_ROUNDS = 64, MILLISECONDS_TO_END = 5000 };
    TerminateJobObject(child->job, 1);
    TerminateProcess(child->first.hProcess, 1);
    wait_for_process(child->first.hProcess, MILLISECONDS_TO_END);
    for (int round = 0; round < MOST_ROUNDS && read_pipes(child, result); round++) {
    }
    *total = (struct process_usage){.cpu_seconds = cpu_seconds(child),
                                    .resident_bytes =
                                        memory_of(child->first.hProcess).PeakWorkingSetSize};
    DWORD code = 0;
    GetExitCodeProcess(child->first.hProcess, &code);
    free_child(child);
    return read_exit_code(code, result);
}
