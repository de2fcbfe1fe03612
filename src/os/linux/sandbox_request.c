/* A request is one packet: a header, and then the folder, the message file, the settings and the
 * command's words, each ended by a NUL. The descriptors travel beside it. */
#include "os/linux/sandbox_request.h"

#ifdef __linux__
#include "os/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_STRING_BYTES = 128 << 10, STREAMS_BYTES = SANDBOX_STREAMS * sizeof(int) };

struct request_header {
    double seconds;
    uint64_t memory_bytes, settings, words;
};

union stream_space {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(STREAMS_BYTES)];
};

static size_t add_strings(struct buffer *out, const struct string_list *list)
{
    for (size_t i = 0; list && i < list->count; i++) {
        buffer_add(out, list->items[i], strlen(list->items[i]) + 1);
    }
    return list ? list->count : 0;
}

int request_send(int channel, const struct process *process, const int streams[SANDBOX_STREAMS])
{
    if (process->command->failed || (process->settings && process->settings->failed)) {
        return ENOMEM;
    }
    struct request_header header = {.seconds = process->seconds,
                                    .memory_bytes = process->memory_bytes};
    struct buffer strings = {0};
    /* A compiler outside the system's folders may look for its assembler and linker on PATH. */
    const char *program = process->command->items[0];
    buffer_printf(&strings, "%s%c%s%cPATH=%s:%.*s%c", process->folder, '\0',
                  process->message_file ? process->message_file : "", '\0', SANDBOX_PATH,
                  (int)(path_name(program) - program), program, '\0');
    header.settings = 1 + add_strings(&strings, process->settings);
    header.words = add_strings(&strings, process->command);

    union stream_space space = {.bytes = {0}};
    struct iovec parts[] = {{&header, sizeof header}, {strings.bytes, strings.size}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts),
                             .msg_control = space.bytes,
                             .msg_controllen = sizeof space.bytes};
    space.header.cmsg_len = CMSG_LEN(STREAMS_BYTES);
    space.header.cmsg_level = SOL_SOCKET;
    space.header.cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(&space.header), streams, STREAMS_BYTES);
    int error = strings.failed                                 ? ENOMEM
                : strings.size > MOST_STRING_BYTES             ? E2BIG
                : sendmsg(channel, &message, MSG_NOSIGNAL) < 0 ? errno
                                                               : 0;
    buffer_release(&strings);
    return error;
}

/* Points to each of the next `count` strings, and returns what follows them. */
static char *take_strings(char **pointers, uint64_t count, char *at)
{
    for (uint64_t i = 0; i < count; i++) {
        pointers[i] = at;
        at += strlen(at) + 1;
    }
    return at;
}

bool request_receive(int channel, struct sandbox_request *request)
{
    static char strings[MOST_STRING_BYTES];
    struct request_header header;
    union stream_space space;
    struct iovec parts[] = {{&header, sizeof header}, {strings, sizeof strings}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts),
                             .msg_control = space.bytes,
                             .msg_controllen = sizeof space.bytes};
    if (recvmsg(channel, &message, MSG_CMSG_CLOEXEC) <= (ssize_t)sizeof header ||
        message.msg_controllen < CMSG_LEN(STREAMS_BYTES)) {
        return false;
    }
    char **pointers = calloc(header.settings + header.words + 2, sizeof *pointers);
    if (!pointers) {
        return false;
    }
    char *message_file = strings + strlen(strings) + 1;
    *request = (struct sandbox_request){.seconds = header.seconds,
                                        .memory_bytes = header.memory_bytes,
                                        .folder = strings,
                                        .message_file = message_file,
                                        .environment = pointers,
                                        .command = pointers + header.settings + 1};
    memcpy(request->streams, CMSG_DATA(&space.header), STREAMS_BYTES);
    char *words = take_strings(pointers, header.settings, message_file + strlen(message_file) + 1);
    take_strings(request->command, header.words, words);
    return true;
}

void request_release(struct sandbox_request *request)
{
    for (int stream = 0; stream < SANDBOX_STREAMS; stream++) {
        close(request->streams[stream]);
    }
    free(request->environment);
}
#endif
