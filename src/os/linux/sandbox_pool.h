/* The bubblewrap processes that are running. Each is kept for further commands until one of them
 * leaves something behind, or sandbox_leave is called. */
#ifndef THINICE_OS_LINUX_SANDBOX_POOL_H
#define THINICE_OS_LINUX_SANDBOX_POOL_H

#include "os/process.h"

/* Runs the process in an idle sandbox that was started by the same command line, or else in a new
 * one. `folder` is what sandbox_leave knows it by. Fills an empty result, and returns 0 or an
 * errno. That is EPROTO if the sandbox itself failed, and bubblewrap's complaint is then in the
 * result. */
int pool_run(const struct string_list *command_line, const char *folder,
             const struct process *process, struct run *result);

#endif
