/* Copies of this process that clean up after it. Each waits on a lifeline: a pipe that nobody
 * writes to, whose end tells it that we have finished or died, in whatever way. */
#ifndef THINICE_OS_POSIX_HELPER_H
#define THINICE_OS_POSIX_HELPER_H

#include <sys/types.h>

/* As fork. The copy has a session and a name of its own and every signal blocked, so that what
 * kills our process group, or us by name, spares it. */
pid_t fork_helper(const char *name);
void await_helper(pid_t helper);

/* The ends close on exec, and lie above the standard streams even if some of those are closed.
 * Returns 0 or an errno. One thread at a time may open pipes or fork. */
int open_pipe(int ends[2]);

/* No pipe that open_pipe has made has a higher descriptor. */
int highest_pipe_end(void);

/* Closes a descriptor unless it is -1, which it then becomes. */
void close_end(int *descriptor);

/* The scratch folder is removed once every copy of this descriptor is closed. -1 if there is none.
 */
int scratch_lifeline(void);

#endif
