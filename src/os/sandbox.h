/* Runs a stranger's program, or a compiler on a stranger's source, inside bubblewrap. It sees the
 * system's programs and libraries and one folder of its own; it has no network, and nothing that
 * it starts outlives it. Any number of threads may run commands at once. Linux only. */
#ifndef THINICE_OS_SANDBOX_H
#define THINICE_OS_SANDBOX_H

#include "os/process.h"

enum {
    SANDBOX_TASKS = 64,      /* processes and threads together */
    SANDBOX_SCRATCH_MIB = 16 /* all that a program may write */
};

struct sandbox;

/* Makes a sandbox, and tries it. `hidden` names paths that must stay out of sight even if they lie
 * among the system's own; it may be NULL. Returns NULL if there is no sandbox to be had, and then
 * adds to `why_not` sentences on the cause and the cure. */
struct sandbox *sandbox_new(const struct string_list *hidden, struct buffer *why_not);

/* Accepts NULL. */
void sandbox_free(struct sandbox *sandbox);

/* What one command may reach. Paths are absolute, and the same inside as outside. */
struct sandbox_view {
    const char *folder; /* a scratch folder of ours, which holds the source and its builds */
    /* A compiler may write there. A program may not: its working folder is a new and empty one,
     * which is gone when it ends, so that no run can pass anything to the next. */
    bool is_compiler;
    const struct string_list *readable; /* further files and folders; may be NULL */
};

/* As process_execute, but the command gets none of our environment beyond `process->settings`. */
int sandbox_run(const struct sandbox *sandbox, const struct sandbox_view *view,
                const struct process *process, struct run *result);

/* Starting bubblewrap costs far more than a short run, so it is kept for the next command with the
 * same view. This ends those that were kept for a folder or below it; call it before removing the
 * folder. */
void sandbox_leave(const char *folder);

/* As tool_find_real. If the tool lies outside the system's folders, later commands see its
 * installation too. If it does not work there, the system's tool of that name is preferred. */
bool sandbox_find(const struct sandbox *sandbox, struct string_list *command, const char *name);

/* The first process in a sandbox is this program again, to hold the command to its limits. main
 * calls this before all else; it returns only if we were not started for that. */
void sandbox_supervise_if_asked(int count, char **words);

#endif
