#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

/* ---- Removing a tree -------------------------------------------------------------------------
 * A folder that lies two levels down is moved to the top, to be emptied in its turn. So no path,
 * stack or count of open folders grows with the tree's depth. */

struct removal {
    int top;
    unsigned long moved;
    bool progressed;
};

/* False if it is no folder, as a link to one is not. */
static bool unlock_folder(int parent, const char *name)
{
    struct stat about;
    if (fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(about.st_mode)) {
        return false;
    }
    fchmodat(parent, name, S_IRWXU, 0);
    return true;
}

static DIR *open_folder(int parent, const char *name)
{
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder && descriptor >= 0) {
        close(descriptor);
    }
    return folder;
}

static bool move_to_top(struct removal *removal, int parent, const char *name)
{
    char unused[32];
    struct stat about;
    do {
        snprintf(unused, sizeof unused, "%lu", removal->moved++);
    } while (fstatat(removal->top, unused, &about, AT_SYMLINK_NOFOLLOW) == 0);
    return renameat(parent, name, removal->top, unused) == 0;
}

static void empty_folder(struct removal *removal, DIR *folder)
{
    int parent = dirfd(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (!is_not_dots(entry)) {
            continue;
        }
        if (!unlock_folder(parent, name)) {
            removal->progressed |= unlinkat(parent, name, 0) == 0;
        } else if (parent != removal->top) {
            removal->progressed |= move_to_top(removal, parent, name);
        } else {
            DIR *inner = open_folder(parent, name);
            if (inner) {
                empty_folder(removal, inner);
                closedir(inner);
            }
            removal->progressed |= unlinkat(parent, name, AT_REMOVEDIR) == 0;
        }
    }
}

int folder_remove_tree(const char *path)
{
    DIR *top = unlock_folder(AT_FDCWD, path) ? open_folder(AT_FDCWD, path) : NULL;
    if (top) {
        struct removal removal = {.top = dirfd(top), .progressed = true};
        while (removal.progressed) {
            removal.progressed = false;
            rewinddir(top);
            empty_folder(&removal, top);
        }
        closedir(top);
    }
    return folder_remove_empty(path);
}
