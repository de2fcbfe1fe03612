#include "cli/listing.h"

#include "cli/files.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/folder.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

static int add_path(struct listing *listing, const char *path)
{
    struct string_list paths = {.items = listing->paths, .count = listing->count};
    string_list_add(&paths, "%s", path);
    *listing = (struct listing){paths.items, paths.count};
    return paths.failed ? report_status(THINICE_ERROR_MEMORY) : EXIT_DONE;
}

static int add_folder(struct listing *listing, const char *folder);

static int add_entry(struct listing *listing, const char *path)
{
    struct path_facts facts;
    path_examine(path, &facts);
    if (facts.kind == PATH_FOLDER && !facts.is_link) {
        return add_folder(listing, path);
    }
    return strcmp(path_suffix(path), ".in") == 0 ? add_path(listing, path) : EXIT_DONE;
}

static int add_folder(struct listing *listing, const char *folder)
{
    struct string_list names = {0}, paths = {0};
    int error = folder_list(folder, &names);
    int code = error ? file_report("read", folder, error) : EXIT_DONE;
    for (size_t i = 0; i < names.count && code == EXIT_DONE; i++) {
        if (names.items[i][0] != '.') {
            const char *path = path_join(&paths, folder, names.items[i]);
            code = paths.failed ? report_status(THINICE_ERROR_MEMORY) : add_entry(listing, path);
        }
    }
    string_list_release(&names);
    string_list_release(&paths);
    return code;
}

int listing_add(struct listing *listing, const char *path)
{
    if (strcmp(path, "-") == 0) {
        return add_path(listing, path);
    }
    struct path_facts facts;
    int error = path_examine(path, &facts);
    if (error) {
        return file_report("read", path, error);
    }
    if (facts.kind != PATH_FOLDER) {
        return add_path(listing, path);
    }
    size_t before = listing->count;
    int code = add_folder(listing, path);
    if (code == EXIT_DONE && listing->count == before) {
        return report(EXIT_BAD_INPUT, tr("the folder %s holds no file named NAME.in"), path);
    }
    return code;
}

void listing_release(struct listing *listing)
{
    string_list_release(&(struct string_list){.items = listing->paths, .count = listing->count});
    *listing = (struct listing){0};
}
