#include "os/scratch.h"

#include "os/folder.h"
#include "os/linux/process_usage.h"
#include "os/path.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static struct string_list paths;
static int users;

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

int scratch_begin(const char **path)
{
    if (users == 0) {
        path_join(&paths, path_absolute(&paths, scratch_parent()), "thinice-XXXXXX");
        int error = paths.failed ? ENOMEM : folder_make_unique(paths.items[1]);
        if (error) {
            string_list_release(&paths);
            return error;
        }
        signal(SIGCHLD, SIG_DFL); /* if it were ignored, children would leave no status */
        process_adopt_orphans();
    }
    users++;
    *path = paths.items[1];
    return 0;
}

void scratch_end(void)
{
    if (--users == 0) {
        process_end_orphans();
        folder_remove_tree(paths.items[1]);
        string_list_release(&paths);
    }
}
