#include "os/path.h"

#include "os/posix/descriptor_name.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

const char *path_absolute(struct string_list *owner, const char *path)
{
    char *folder = path[0] == '/' ? NULL : getcwd(NULL, 0);
    const char *added = path_join(owner, folder ? folder : "", path);
    free(folder);
    return added;
}

const char *path_resolved(struct string_list *owner, const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? string_list_add(owner, "%s", resolved) : NULL;
}

const char *path_of_self(struct string_list *owner)
{
    char path[PATH_MAX] = "";
#ifdef __APPLE__
    uint32_t size = sizeof path;
    bool known = _NSGetExecutablePath(path, &size) == 0;
#else
    bool known = readlink("/proc/self/exe", path, sizeof path - 1) > 0;
#endif
    return known ? path_absolute(owner, path) : NULL;
}

int path_examine(const char *path, struct path_facts *facts)
{
    struct stat about;
    *facts = (struct path_facts){.kind = PATH_MISSING};
    if (lstat(path, &about) != 0) {
        return errno;
    }
    facts->is_link = S_ISLNK(about.st_mode);
    if (facts->is_link && stat(path, &about) != 0) {
        return errno;
    }
    /* A disk is as precious as a file, and /dev/stdout is a stream wherever it leads. */
    bool stores = (S_ISREG(about.st_mode) || S_ISBLK(about.st_mode)) && descriptor_named(path) < 0;
    facts->kind = S_ISDIR(about.st_mode) ? PATH_FOLDER : stores ? PATH_FILE : PATH_DEVICE;
    facts->is_executable = facts->kind == PATH_FILE && access(path, X_OK) == 0;
    facts->size = (uint64_t)about.st_size;
    return 0;
}

/* A link fails if the name is taken. Folders, and file systems with no links, get a check and a
 * rename. */
int path_rename(const char *from, const char *to)
{
    struct stat about;
    if (link(from, to) == 0) {
        unlink(from);
        return 0;
    }
    if (lstat(to, &about) == 0) {
        return EEXIST;
    }
    return rename(from, to) == 0 ? 0 : errno;
}
