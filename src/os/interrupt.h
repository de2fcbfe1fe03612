/* Ctrl-C. A command that has something to save or clean up catches it, polls, and returns; the
 * program then dies of the signal, so that a shell's loop stops too. */
#ifndef THINICE_OS_INTERRUPT_H
#define THINICE_OS_INTERRUPT_H

#include <stdbool.h>

/* From now on SIGINT, SIGTERM, SIGHUP and a first SIGQUIT only set a flag, and make blocking calls
 * fail with EINTR. On Windows it is Ctrl-C, Ctrl-Break and closing the window. A signal that the
 * parent had us ignore stays ignored. */
void interrupt_catch(void);

/* For a command with only its output to save: a blocked write goes on, so that no line is cut, and
 * a second signal ends the program at once. */
void interrupt_catch_once(void);

bool interrupted(void);

/* Waits until the descriptor can be read. False if interrupted, whichever thread took the signal.
 */
bool interrupt_wait_for_input(int descriptor);

/* Dies of the signal that was caught, if any. */
void interrupt_finish(void);

#endif
