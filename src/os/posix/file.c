#include "os/file.h"

#include "os/posix/descriptor_name.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int descriptor_named(const char *path)
{
    static const char *const STANDARD[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t index = 0; index < COUNT_OF(STANDARD); index++) {
        if (strcmp(path, STANDARD[index]) == 0) {
            return (int)index;
        }
    }
    for (size_t index = 0; index < COUNT_OF(FOLDERS); index++) {
        size_t length = strlen(FOLDERS[index]);
        if (strncmp(path, FOLDERS[index], length) == 0) {
            char *end = NULL;
            long number = strtol(path + length, &end, 10);
            return end > path + length && *end == '\0' && number == (int)number ? (int)number : -1;
        }
    }
    return -1;
}

int file_open(const char *path, enum file_access access, int *descriptor)
{
    static const int FLAGS[] = {[FILE_TO_READ] = O_RDONLY,
                                [FILE_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
                                [FILE_TO_CREATE_EXECUTABLE] = O_WRONLY | O_CREAT | O_EXCL,
                                [FILE_TO_APPEND] = O_WRONLY | O_APPEND};
    /* Opening one of our own streams anew would write at another offset, or fail on a socket. */
    int own = access == FILE_TO_APPEND ? descriptor_named(path) : -1;
    mode_t mode = access == FILE_TO_CREATE_EXECUTABLE ? 0777 : 0666;
    *descriptor = own >= 0 ? fcntl(own, F_DUPFD_CLOEXEC, 0)
                           : open(path, FLAGS[access] | O_CLOEXEC | O_NOCTTY, mode);
    return *descriptor < 0 ? errno : 0;
}

int file_close(int descriptor)
{
    return close(descriptor) == 0 ? 0 : errno;
}

int file_read_some(int descriptor, void *bytes, size_t most, size_t *size)
{
    ssize_t count = read(descriptor, bytes, most);
    *size = count < 0 ? 0 : (size_t)count;
    return count < 0 ? errno : 0;
}

int file_write_all(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return 0;
}

bool file_may_block(int descriptor)
{
    struct stat about;
    return fstat(descriptor, &about) != 0 || !S_ISREG(about.st_mode);
}

bool file_is_terminal(int descriptor)
{
    return isatty(descriptor);
}

bool file_is_ready_within(int descriptor, int milliseconds)
{
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    int ready = poll(&request, 1, milliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR); /* the read will find any error */
}

int file_remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}
