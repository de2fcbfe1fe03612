/* CreateProcess, for a command and settings in UTF-8. */
#ifndef THINICE_OS_WINDOWS_LAUNCH_H
#define THINICE_OS_WINDOWS_LAUNCH_H

#include "os/process.h"
#include "os/windows/wide.h"

enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAMS };

/* Starts the command in its folder with its settings. It inherits no handle but the streams, of
 * which the last ones may be NULL. Returns 0 or an errno. */
int launch(const struct process *process, HANDLE streams[STREAMS], DWORD flags,
           PROCESS_INFORMATION *started);

#endif
