#include "cli/listing.h"

#include "cli/files.h"
#include "cli/report.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int add_path(struct listing *listing, const char *path)
{
    char **paths = realloc(listing->paths, (listing->count + 1) * sizeof *paths);
    if (!paths) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    listing->paths = paths;
    paths[listing->count] = strdup(path);
    if (!paths[listing->count]) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    listing->count++;
    return EXIT_DONE;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int add_folder(struct listing *listing, const char *folder);

static int add_entry(struct listing *listing, const char *folder, const char *name)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    const char *suffix = strrchr(name, '.');
    struct stat about;
    int code = EXIT_DONE;
    if (path.failed) {
        code = report_status(THINICE_ERROR_MEMORY);
    } else if (lstat(path.bytes, &about) == 0 && S_ISDIR(about.st_mode)) {
        code = add_folder(listing, path.bytes);
    } else if (suffix && strcmp(suffix, ".in") == 0) {
        code = add_path(listing, path.bytes);
    }
    buffer_release(&path);
    return code;
}

static int add_folder(struct listing *listing, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        return file_report("read", folder, errno);
    }
    int code = EXIT_DONE;
    for (int i = 0; i < count; i++) {
        if (code == EXIT_DONE) {
            code = add_entry(listing, folder, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    return code;
}

int listing_add(struct listing *listing, const char *path)
{
    if (strcmp(path, "-") == 0) {
        return add_path(listing, path);
    }
    struct stat about;
    if (stat(path, &about) != 0) {
        return file_report("read", path, errno);
    }
    if (!S_ISDIR(about.st_mode)) {
        return add_path(listing, path);
    }
    size_t before = listing->count;
    int code = add_folder(listing, path);
    if (code == EXIT_DONE && listing->count == before) {
        return report(EXIT_BAD_INPUT, "the folder %s holds no file named NAME.in", path);
    }
    return code;
}

void listing_release(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->paths[i]);
    }
    free(listing->paths);
    *listing = (struct listing){0};
}
