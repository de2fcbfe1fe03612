/* The files go into a hidden staging folder on the same file system, which is then renamed. A
 * folder that is already there may be a mount point or someone's working directory, so it stays,
 * and the staged entries move up into it. */
#include "cli/new_folder.h"

#include "cli/files.h"
#include "cli/report.h"
#include "os/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The helpers here return 0 or an errno. */

struct site {
    char target[PATH_MAX];  /* with no slash at its end */
    char staging[PATH_MAX]; /* empty until it is made */
    char staged[PATH_MAX];  /* within that, and with the usual permissions */
    size_t first_made;      /* the length of the outermost parent that we made, or 0 */
    bool target_exists;
};

static int join(char path[PATH_MAX], const char *folder, const char *name)
{
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX ? 0 : ENAMETOOLONG;
}

static int is_not_dots(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

int folder_check_free(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT ? EXIT_DONE : file_report("write into", folder, errno);
    }
    const struct dirent *entry = readdir(listing);
    while (entry && !is_not_dots(entry)) {
        entry = readdir(listing);
    }
    bool empty = !entry;
    closedir(listing);
    return empty ? EXIT_DONE
                 : report(EXIT_BAD_INPUT, "%s is not empty; name a new or empty folder", folder);
}

/* ---- Staging --------------------------------------------------------------------------------- */

/* Makes each missing folder above the path. `first_made` is 0, or the length of the first. */
static int make_parents(char *path, size_t *first_made)
{
    int error = 0;
    for (char *slash = strchr(path + 1, '/'); slash && !error; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0) {
            error = mkdir(path, 0777) == 0 ? 0 : errno;
            *first_made = *first_made == 0 && !error ? strlen(path) : *first_made;
        }
        *slash = '/';
    }
    return error;
}

static int prepare(struct site *site, const char *folder)
{
    if (snprintf(site->target, PATH_MAX, "%s", folder) >= PATH_MAX) {
        return ENAMETOOLONG;
    }
    for (size_t end = strlen(site->target); end > 1 && site->target[end - 1] == '/'; end--) {
        site->target[end - 1] = '\0';
    }
    int error = make_parents(site->target, &site->first_made);
    if (error) {
        return error;
    }
    site->target_exists = access(site->target, F_OK) == 0;
    const char *slash = strrchr(site->target, '/');
    size_t kept = site->target_exists ? strlen(site->target)
                  : slash             ? (size_t)(slash + 1 - site->target)
                                      : 0;
    char pattern[PATH_MAX];
    if (snprintf(pattern, PATH_MAX, "%.*s%s.thinice-XXXXXX", (int)kept, site->target,
                 site->target_exists ? "/" : "") >= PATH_MAX) {
        return ENAMETOOLONG;
    }
    if (!mkdtemp(pattern)) {
        return errno;
    }
    memcpy(site->staging, pattern, PATH_MAX);
    return join(site->staged, site->staging, "new");
}

static int stage_file(const struct site *site, const struct package_file *file)
{
    char path[PATH_MAX];
    size_t first_made = 0;
    int error = join(path, site->staged, buffer_text(&file->path));
    if (error || (error = make_parents(path, &first_made))) {
        return error;
    }
    FILE *stream = fopen(path, "wbx");
    if (!stream) {
        return errno;
    }
    if (fwrite(buffer_text(&file->contents), 1, file->contents.size, stream) !=
        file->contents.size) {
        error = errno;
    }
    return fclose(stream) != 0 && !error ? errno : error;
}

/* ---- Moving into place ----------------------------------------------------------------------- */

static int move_entry(const char *from_folder, const char *to_folder, const char *name)
{
    char from[PATH_MAX];
    char to[PATH_MAX];
    struct stat about;
    if (join(from, from_folder, name) || join(to, to_folder, name)) {
        return ENAMETOOLONG;
    }
    if (lstat(to, &about) == 0) {
        return EEXIST;
    }
    return rename(from, to) == 0 ? 0 : errno;
}

static int move_entries_up(const struct site *site)
{
    struct dirent **entries;
    int count = scandir(site->staged, &entries, is_not_dots, alphasort);
    if (count < 0) {
        return errno;
    }
    int error = 0;
    int moved = 0;
    while (moved < count &&
           !(error = move_entry(site->staged, site->target, entries[moved]->d_name))) {
        moved++;
    }
    for (int i = 0; i < count; i++) {
        if (error && i < moved) {
            move_entry(site->target, site->staged, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    return error;
}

/* A rename refuses a target that has been filled since it was checked. */
static int move_into_place(const struct site *site)
{
    if (site->target_exists) {
        return move_entries_up(site);
    }
    return rename(site->staged, site->target) == 0 ? 0 : errno;
}

/* ---- Tidying up ------------------------------------------------------------------------------ */

static void remove_parents(struct site *site)
{
    for (char *slash; site->first_made > 0 && (slash = strrchr(site->target, '/')) &&
                      (size_t)(slash - site->target) >= site->first_made;) {
        *slash = '\0';
        rmdir(site->target);
    }
}

int folder_create(const char *folder, const struct package *package)
{
    int code = folder_check_free(folder);
    if (code != EXIT_DONE) {
        return code;
    }
    interrupt_catch();
    struct site site = {0};
    int error = prepare(&site, folder);
    for (int i = 0; i < package->file_count && !error; i++) {
        error = stage_file(&site, &package->files[i]);
    }
    if (!error) {
        error = interrupted() ? EINTR : move_into_place(&site);
    }
    if (site.staging[0] != '\0') {
        folder_remove(site.staging);
    }
    if (error) {
        remove_parents(&site);
        return file_report("write", folder, error);
    }
    return EXIT_DONE;
}
