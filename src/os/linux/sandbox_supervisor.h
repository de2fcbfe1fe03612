/* The first process in a sandbox. Bubblewrap sets no limits, and reports a signal as an exit code,
 * so this starts the command, holds it to its limits, and says exactly how it ended. As process 1
 * it takes no signal from inside, and its /proc shows nothing but the command's processes. */
#ifndef THINICE_OS_LINUX_SANDBOX_SUPERVISOR_H
#define THINICE_OS_LINUX_SANDBOX_SUPERVISOR_H

#include "os/sandbox.h"

#define SANDBOX_PATH "/usr/local/bin:/usr/bin:/bin"

enum { UNPRIVILEGED_ID = 65534 }; /* "nobody", whom root's commands run as */

/* Adds the arguments that make this program supervise the process. */
void supervisor_add_arguments(struct string_list *words, const struct process *process,
                              bool is_compiler, bool leaves_root);

/* Replaces how the sandbox ended with how the command did. Returns 0, the errno that kept the
 * command from starting, or EPROTO if no supervisor reported. */
int supervisor_take_report(struct process_result *result);

#endif
