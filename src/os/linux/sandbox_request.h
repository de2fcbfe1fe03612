/* The messages between us and a sandbox's supervisor: a request to run a command, and a report. */
#ifndef THINICE_OS_LINUX_SANDBOX_REQUEST_H
#define THINICE_OS_LINUX_SANDBOX_REQUEST_H

#include "os/process.h"

#define SANDBOX_PATH "/usr/local/bin:/usr/bin:/bin"

enum { SANDBOX_STREAMS = 3 }; /* standard input, output and error */

struct sandbox_request {
    double seconds;
    uint64_t memory_bytes;
    const char *folder, *message_file; /* the second is "" for none */
    char **environment, **command;     /* both lie in one array, which the first owns */
    int streams[SANDBOX_STREAMS];
};

/* No command holds the socket, so none can forge this. */
struct sandbox_report {
    double seconds;
    int error; /* the errno that kept the command from starting, or 0 */
    int end, exit_code, signal;
    int is_reusable; /* the command left nothing behind that the next one could find */
};

/* Sends the command, with copies of the descriptors. Returns 0 or an errno. */
int request_send(int channel, const struct process *process, const int streams[SANDBOX_STREAMS]);

/* Waits for the next request, whose strings last until the next call. False if none will come. */
bool request_receive(int channel, struct sandbox_request *request);

void request_release(struct sandbox_request *request);

#endif
