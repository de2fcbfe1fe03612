/* Wine lacks the job limit that ends a program at an unhandled exception. It would start a
 * debugger, which is slow, writes into the program's output and may open a window. So under Wine we
 * are the children's debugger ourselves, and do what that limit does. */
#ifndef THINICE_OS_WINDOWS_WINE_H
#define THINICE_OS_WINDOWS_WINE_H

#include "os/windows/wide.h"

/* For CreateProcess: DEBUG_PROCESS under Wine, and 0 on Windows. */
DWORD wine_launch_flags(void);

/* Waits at most so long for a process that this thread launched with those flags. True once it has
 * ended. */
bool wait_for_process(HANDLE process, DWORD milliseconds);

#endif
