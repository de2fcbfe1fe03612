#include "os/scratch.h"

#include "os/cleaner.h"
#include "os/folder.h"
#include "os/path.h"

#include <errno.h>

static struct string_list paths;
static char *folder;
static int users;

static int make_folder(void)
{
    path_join(&paths, path_absolute(&paths, scratch_parent()), SCRATCH_PREFIX "XXXXXX");
    if (paths.failed) {
        return ENOMEM;
    }
    folder = paths.items[paths.count - 1];
    int error = folder_make_unique(folder);
    if (!error && (error = cleaner_start(folder))) {
        folder_remove_empty(folder);
    }
    return error;
}

int scratch_begin(const char **path)
{
    int error = users == 0 ? make_folder() : 0;
    if (error) {
        string_list_release(&paths);
        return error;
    }
    users++;
    *path = folder;
    return 0;
}

void scratch_end(void)
{
    if (--users == 0) {
        folder_remove_tree(folder);
        cleaner_finish();
        string_list_release(&paths);
    }
}
