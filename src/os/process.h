/* Runs one child, without a shell, under limits on time, memory and output. This guards against
 * accidents, and is no sandbox. Any number of threads may do so at once. */
#ifndef THINICE_OS_PROCESS_H
#define THINICE_OS_PROCESS_H

#include "core/string_list.h"
#include "judge/test/test_run.h"

struct process {
    const struct string_list *command;  /* begins with the program's full path */
    const struct string_list *settings; /* NAME=VALUE, over our own environment */
    const char *folder;
    const char *input_path;
    /* Time is what the child spends computing or asleep. Waiting for a core does not count, so a
     * busy machine fails nobody. */
    double seconds;
    uint64_t memory_bytes; /* resident */
    size_t output_bytes;
};

/* Call this once, before any thread starts, and process_end_all after the last has ended. */
void process_prepare(void);
void process_end_all(void);

/* Fills `run`, and keeps the end of standard error. A child that a signal killed has FAULT_CRASH;
 * what its exit code means is for the caller to say. Returns 0, EINTR on Ctrl-C, or another errno
 * if the child could not be started. */
int process_run(const struct process *process, struct run *run);

/* Adds the full path of a program, found as a shell would find it. False if there is none. */
bool process_find(struct string_list *command, const char *name);

/* Adds the path, with the current folder before it unless it is absolute, and returns that. */
const char *add_absolute_path(struct string_list *words, const char *path);

#endif
