#include "os/cleaner.h"

#include "os/folder.h"
#include "os/posix/helper.h"
#include "os/scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static pid_t cleaner;
static int lifeline = -1;

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

int scratch_lifeline(void)
{
    return lifeline;
}

/* It keeps our standard streams open, so whoever reads them to their end finds the folder gone. */
static _Noreturn void clean_up(const char *folder, int descriptor)
{
    char letter = 0;
    while (read(descriptor, &letter, 1) < 0 && errno == EINTR) {
    }
    _exit(folder_remove_tree(folder) != 0);
}

int cleaner_start(const char *folder)
{
    int ends[2] = {-1, -1};
    int error = open_pipe(ends);
    cleaner = error ? -1 : fork_helper("scratch-cleaner");
    if (cleaner == 0) {
        close(ends[1]);
        clean_up(folder, ends[0]);
    }
    if (cleaner < 0) {
        error = error ? error : errno;
        close_end(&ends[1]);
    }
    close_end(&ends[0]);
    lifeline = ends[1];
    return error;
}

void cleaner_finish(void)
{
    close_end(&lifeline);
    await_helper(cleaner);
}
