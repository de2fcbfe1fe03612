/* The first process in a sandbox. Bubblewrap sets no limits, and reports a signal as an exit code,
 * so this starts each command that it is sent, holds it to its limits, and says exactly how it
 * ended. As process 1 it takes no signal from inside, and its /proc shows nothing but the command's
 * processes. Its standard input is a socket, on which requests come and reports go. */
#ifndef THINICE_OS_LINUX_SANDBOX_SUPERVISOR_H
#define THINICE_OS_LINUX_SANDBOX_SUPERVISOR_H

#include "os/linux/sandbox_request.h"
#include "os/sandbox.h"

enum { UNPRIVILEGED_ID = 65534 }; /* "nobody", whom root's commands run as */

/* Adds the arguments that make this program a supervisor. `scratch` is the working folder of the
 * programs that it will run, or "" if it will run compilers. */
void supervisor_add_arguments(struct string_list *words, const char *scratch, bool leaves_root);

#endif
