#include "os/scratch.h"

#include "cli/report.h"
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int scratch_make(struct buffer *path)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    struct string_list absolute = {0};
    buffer_printf(path, "%s/thinice-XXXXXX", add_absolute_path(&absolute, parent));
    bool failed = absolute.failed || path->failed;
    string_list_release(&absolute);
    if (failed) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    if (!mkdtemp(path->bytes)) {
        return report(EXIT_SYSTEM, "cannot make a scratch folder in %s: %s", parent,
                      strerror(errno));
    }
    return EXIT_DONE;
}

int scratch_write(const char *path, const struct buffer *contents)
{
    if (contents->failed) {
        return ENOMEM;
    }
    unlink(path); /* some file systems flush a file that is truncated and written again */
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    for (size_t done = 0; done < contents->size && !error;) {
        ssize_t size = write(descriptor, contents->bytes + done, contents->size - done);
        error = size < 0 ? errno : 0;
        done += size < 0 ? 0 : (size_t)size;
    }
    return close(descriptor) != 0 && !error ? errno : error;
}
