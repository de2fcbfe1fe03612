/* The files go into a hidden staging folder on the same file system, which is then renamed. A
 * folder that is already there may be a mount point or someone's working directory, so it stays,
 * and the staged entries move up into it. */
#include "cli/new_folder.h"

#include "cli/files.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/interrupt.h"
#include "os/path.h"

#include <errno.h>
#include <string.h>

/* The helpers here return 0 or an errno. */

struct staging {
    struct string_list paths;   /* owns the next three */
    const char *target;         /* with no separator at its end */
    const char *hidden;         /* NULL until it is made */
    const char *staged;         /* within that, and with the usual permissions */
    struct string_list parents; /* of the target, that we made, outermost first */
    bool target_exists;
};

static int check_empty(const char *folder)
{
    struct string_list names = {0};
    int error = folder_list(folder, &names);
    bool empty = names.count == 0;
    string_list_release(&names);
    if (error) {
        return error == ENOENT ? EXIT_DONE : file_report("write into", folder, error);
    }
    return empty
               ? EXIT_DONE
               : report(EXIT_BAD_INPUT, tr("%s is not empty; name a new or empty folder"), folder);
}

/* ---- Staging --------------------------------------------------------------------------------- */

/* Makes each missing folder above the path, and adds it to `made`. */
static int make_parents(const char *path, struct string_list *made)
{
    size_t length = (size_t)(path_name(path) - path);
    while (length > 0 && is_path_separator(path[length - 1])) {
        length--;
    }
    struct buffer parent = {0};
    buffer_add(&parent, path, length);
    int error = parent.failed ? ENOMEM : 0;
    if (!error && length > 0 && path_kind(parent.bytes) == PATH_MISSING) {
        error = make_parents(parent.bytes, made);
        if (!error && path_kind(parent.bytes) == PATH_MISSING && /* "new/.." is there by now */
            !(error = folder_make(parent.bytes))) {
            string_list_add(made, "%s", parent.bytes);
        }
    }
    buffer_release(&parent);
    return error;
}

static int prepare(struct staging *staging, const char *folder)
{
    struct string_list *paths = &staging->paths;
    int length = (int)strlen(folder);
    while (length > 1 && is_path_separator(folder[length - 1]) && folder[length - 2] != ':') {
        length--;
    }
    const char *target = staging->target = string_list_add(paths, "%.*s", length, folder);
    int error = make_parents(target, &staging->parents);
    if (error) {
        return error;
    }
    staging->target_exists = path_kind(target) != PATH_MISSING;
    length = staging->target_exists ? length : (int)(path_name(target) - target);
    path_join(paths, string_list_add(paths, "%.*s", length, target), ".thinice-XXXXXX");
    error = paths->failed ? ENOMEM : folder_make_unique(paths->items[paths->count - 1]);
    if (error) {
        return error;
    }
    staging->hidden = paths->items[paths->count - 1];
    staging->staged = path_join(paths, staging->hidden, "new");
    return paths->failed ? ENOMEM : folder_make(staging->staged);
}

int file_store_with_folders(const char *path, const struct buffer *contents, bool executable)
{
    struct string_list made = {0};
    int error = make_parents(path, &made);
    string_list_release(&made);
    return error ? error
                 : file_store(path, executable ? FILE_TO_CREATE_EXECUTABLE : FILE_TO_CREATE,
                              contents);
}

static int stage_file(const struct staging *staging, const struct package_file *file)
{
    struct string_list paths = {0};
    const char *path = path_join(&paths, staging->staged, buffer_text(&file->path));
    int error =
        paths.failed ? ENOMEM : file_store_with_folders(path, &file->contents, file->executable);
    string_list_release(&paths);
    return error;
}

/* ---- Moving into place ----------------------------------------------------------------------- */

static int move_entry(const char *from_folder, const char *to_folder, const char *name)
{
    struct string_list paths = {0};
    const char *from = path_join(&paths, from_folder, name);
    const char *to = path_join(&paths, to_folder, name);
    int error = paths.failed ? ENOMEM : path_rename(from, to);
    string_list_release(&paths);
    return error;
}

static int move_entries_up(const struct staging *staging)
{
    struct string_list names = {0};
    int error = folder_list(staging->staged, &names);
    size_t moved = 0;
    while (!error && moved < names.count &&
           !(error = move_entry(staging->staged, staging->target, names.items[moved]))) {
        moved++;
    }
    while (error && moved > 0) {
        move_entry(staging->target, staging->staged, names.items[--moved]);
    }
    string_list_release(&names);
    return error;
}

static int move_into_place(const struct staging *staging)
{
    return staging->target_exists ? move_entries_up(staging)
                                  : path_rename(staging->staged, staging->target);
}

static void clear_away(struct staging *staging, bool with_parents)
{
    if (staging->hidden) {
        folder_remove_tree(staging->hidden);
    }
    for (size_t left = staging->parents.count; with_parents && left > 0; left--) {
        folder_remove_empty(staging->parents.items[left - 1]);
    }
    string_list_release(&staging->parents);
    string_list_release(&staging->paths);
}

int folder_check_free(const char *folder)
{
    int code = check_empty(folder);
    if (code != EXIT_DONE) {
        return code;
    }
    struct staging staging = {0};
    int error = prepare(&staging, folder);
    clear_away(&staging, true);
    return error ? file_report("write", folder, error) : EXIT_DONE;
}

int folder_create(const char *folder, const struct package *package)
{
    int code = check_empty(folder);
    if (code != EXIT_DONE) {
        return code;
    }
    bool saving_after_interrupt = interrupted();
    interrupt_catch();
    struct staging staging = {0};
    int error = prepare(&staging, folder);
    for (int i = 0; i < package->file_count && !error; i++) {
        error = stage_file(&staging, &package->files[i]);
    }
    if (!error) {
        error = interrupted() && !saving_after_interrupt ? EINTR : move_into_place(&staging);
    }
    clear_away(&staging, error != 0);
    return error ? file_report("write", folder, error) : EXIT_DONE;
}
