#include "cli/files.h"

#include "cli/report.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int file_report(const char *verb, const char *path, int error)
{
    if (error == EEXIST) {
        return report(EXIT_BAD_INPUT, "%s already exists; remove it, or choose another name", path);
    }
    bool users_doing = error == ENOENT || error == ENOTDIR || error == EISDIR || error == EACCES ||
                       error == ENOTEMPTY || error == ENAMETOOLONG || error == ELOOP;
    return report(users_doing ? EXIT_BAD_INPUT : EXIT_SYSTEM, "cannot %s %s: %s", verb, path,
                  strerror(error));
}

static int read_all(int descriptor, const char *path, size_t most, struct buffer *contents)
{
    enum { PIECE = 1 << 16 };
    for (size_t total = 0; total <= most;) {
        char *room = buffer_reserve(contents, PIECE);
        if (!room) {
            return report_status(THINICE_ERROR_MEMORY);
        }
        ssize_t size = read(descriptor, room, PIECE);
        if (size <= 0) {
            return size == 0 ? EXIT_DONE : file_report("read", path, errno);
        }
        buffer_commit(contents, (size_t)size);
        total += (size_t)size;
    }
    return report(EXIT_BAD_INPUT, "%s is too large: the most is %zu bytes", path, most);
}

int file_read(const char *path, size_t most, struct buffer *contents)
{
    if (strcmp(path, "-") == 0) {
        return read_all(STDIN_FILENO, "standard input", most, contents);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_report("open", path, errno);
    }
    int code = read_all(descriptor, path, most, contents);
    close(descriptor);
    return code;
}

int file_check_free(const char *path)
{
    struct stat facts;
    if (strcmp(path, "-") == 0) {
        return EXIT_DONE;
    }
    int error = lstat(path, &facts) == 0 ? EEXIST : errno;
    return error == ENOENT && path[0] != '\0' ? EXIT_DONE : file_report("write", path, error);
}

/* These two return an errno, or 0. */
static int write_and_close(int descriptor, const struct buffer *contents)
{
    int error = 0;
    for (size_t done = 0; done < contents->size && error == 0;) {
        ssize_t size = write(descriptor, contents->bytes + done, contents->size - done);
        done += size > 0 ? (size_t)size : 0;
        error = size < 0 && errno != EINTR ? errno : 0;
    }
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

/* A link fails if the name is taken. File systems with no links get a check and a rename. */
static int give_name(const char *draft, const char *path)
{
    struct stat facts;
    if (link(draft, path) == 0) {
        return 0;
    }
    if (lstat(path, &facts) == 0) {
        return EEXIST;
    }
    return rename(draft, path) == 0 ? 0 : errno;
}

int file_create(const char *path, const struct buffer *contents)
{
    if (contents->failed || strcmp(path, "-") == 0) {
        return print_buffer(contents);
    }
    const char *slash = strrchr(path, '/');
    struct buffer draft = {0};
    buffer_printf(&draft, "%.*s.thinice-%ld.tmp", slash ? (int)(slash + 1 - path) : 0, path,
                  (long)getpid());
    if (draft.failed) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    int descriptor = open(draft.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int error = descriptor < 0 ? errno : write_and_close(descriptor, contents);
    if (descriptor >= 0) {
        error = error == 0 ? give_name(draft.bytes, path) : error;
        unlink(draft.bytes);
    }
    buffer_release(&draft);
    return error == 0 ? EXIT_DONE : file_report("write", path, error);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    enum { MOST_OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
