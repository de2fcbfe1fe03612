/* Runs one child, without a shell, under limits on time, memory and output. The limits hold for it
 * and all its descendants together, and none of them outlives the call. This guards against
 * accidents, and is no sandbox. Any number of threads may do so at once, between scratch_begin and
 * scratch_end. */
#ifndef THINICE_OS_PROCESS_H
#define THINICE_OS_PROCESS_H

#include "run/host.h"

#include <stdint.h>

enum { MOST_MESSAGE_BYTES = 4096 };

struct process {
    const struct string_list *command;  /* begins with the program's full path */
    const struct string_list *settings; /* NAME=VALUE, over our own environment; may be NULL */
    const char *folder;
    const char *input_path; /* NULL is an empty input */
    int input_descriptor;   /* on POSIX, unless 0, the standard input in place of that path */
    /* Unless NULL, a file that it may leave in its folder. The start of that joins its errors. */
    const char *message_file;
    /* Time is what the child spends computing or asleep. Waiting for a core does not count, so a
     * busy machine fails nobody. */
    double seconds;
    uint64_t memory_bytes; /* resident */
    size_t output_bytes;
};

/* Fills the result, whose buffers it empties and reuses. A child that exits is RUN_OK, whatever its
 * exit code; os/crash.h describes a `signal`. Of a long standard error only the start and the end
 * are kept. Returns 0, EINTR on Ctrl-C, or another errno if the child could not be started. */
int process_execute(const struct process *process, struct run *result);

#endif
