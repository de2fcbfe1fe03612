#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static int is_not_dots(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* We never set a locale, so alphasort's order is strcmp's. */
int folder_list(const char *path, struct string_list *names)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_not_dots, alphasort);
    if (count < 0) {
        return errno;
    }
    for (int index = 0; index < count; index++) {
        string_list_add(names, "%s", entries[index]->d_name);
        free(entries[index]);
    }
    free(entries);
    return names->failed ? ENOMEM : 0;
}

int folder_make(const char *path)
{
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

int folder_make_unique(char *path)
{
    return mkdtemp(path) ? 0 : errno;
}

int folder_remove_empty(const char *path)
{
    return rmdir(path) == 0 ? 0 : errno;
}

int folder_unlock(const char *path)
{
    return chmod(path, S_IRWXU) == 0 ? 0 : errno;
}

int folder_free_bytes(const char *path, uint64_t *bytes)
{
    enum { FEWEST_FILES = 16 }; /* a compiler makes several at once */
    struct statvfs facts;
    if (statvfs(path, &facts) != 0) {
        return errno;
    }
    if (facts.f_blocks == 0) {
        return ENOSYS; /* the file system states no size */
    }
    bool lacks_files = facts.f_files > 0 && facts.f_favail < FEWEST_FILES;
    *bytes = lacks_files ? 0 : (uint64_t)facts.f_bavail * facts.f_frsize;
    return 0;
}
