#include "cli/grading/download.h"

#include "cli/files.h"
#include "cli/report.h"
#include "grade/names.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"

#include <string.h>

enum { MOST_DOWNLOAD_MIB = 2047, MOST_UNPACKED_MIB = 8192, MOST_ENTRIES = 1000000 };

const char *add_shown_name(struct string_list *owner, const char *name)
{
    struct buffer decoded = {0};
    text_decode(convert_gbk, &decoded, name, strlen(name));
    const char *shown = add_printable(owner, buffer_text(&decoded), decoded.size);
    owner->failed |= decoded.failed;
    buffer_release(&decoded);
    return shown;
}

bool found_file_read(const struct found_file *file, size_t most, struct buffer *contents,
                     struct buffer *why)
{
    if (file->item) {
        return archive_item_read(file->item, most, contents, why);
    }
    int error = file_load(file->disk_path, most, contents);
    buffer_add_text(why, error ? error_text(error) : "");
    return !error;
}

struct walk {
    file_visitor *visitor;
    void *context;
    const char *name;                /* of the archive that is being read */
    const struct download *download; /* NULL within a student's archive */
};

static void pass_on(const struct walk *walk, const struct found_file *file);

static void visit_item(void *context, const struct archive_item *item)
{
    const struct walk *walk = context;
    struct string_list strings = {0};
    const char *inner = add_printable(&strings, item->path, strlen(item->path));
    const char *path = string_list_add(&strings, "%s%s%s%s", walk->name, *walk->name ? "/" : "",
                                       inner, item->kind == ITEM_FOLDER ? "/" : "");
    if (!is_clutter(inner)) {
        pass_on(walk, &(struct found_file){path, item->kind, NULL, item});
    }
    string_list_release(&strings);
}

bool visit_packed_files(const struct buffer *archive, const char *name,
                        struct archive_budget *budget, file_visitor *visitor, void *context,
                        struct buffer *why)
{
    return archive_visit(archive, budget, visit_item, &(struct walk){visitor, context, name, NULL},
                         why);
}

static struct archive_budget whole_budget(void)
{
    return (struct archive_budget){MOST_ENTRIES, (uint64_t)MOST_UNPACKED_MIB << 20};
}

/* An entered archive that cannot be read to its end is also visited as the file that it is. */
static void pass_on(const struct walk *walk, const struct found_file *file)
{
    const char *entered = walk->download ? walk->download->entered : NULL;
    struct buffer bytes = {0}, why = {0};
    struct archive_budget budget = whole_budget();
    if (!entered || strcmp(entered, file->path) != 0 ||
        !found_file_read(file, (size_t)MOST_DOWNLOAD_MIB << 20, &bytes, &why) ||
        !visit_packed_files(&bytes, entered, &budget, walk->visitor, walk->context, &why)) {
        walk->visitor(walk->context, file);
    }
    buffer_release(&bytes);
    buffer_release(&why);
}

static void visit_names(const struct walk *walk, const char *folder, const char *shown,
                        const struct string_list *names);

static void visit_path(const struct walk *walk, const char *path, const char *shown)
{
    struct string_list strings = {0}, names = {0};
    struct path_facts facts = {0};
    path_examine(path, &facts);
    const char *resolved = facts.is_link ? NULL : path_resolved(&strings, path);
    struct found_file file = {shown, facts.is_link ? ITEM_LINK : ITEM_SPECIAL, path, NULL};
    if (!facts.is_link && facts.kind == PATH_FILE) {
        file.kind = ITEM_FILE;
    } else if (!facts.is_link && facts.kind == PATH_FOLDER) {
        file.kind = folder_list(path, &names) == 0 ? ITEM_FOLDER : ITEM_SPECIAL;
        file.path = string_list_add(&strings, "%s/", shown);
    }
    if (!resolved || !string_list_contains(walk->download->teachers_own, resolved)) {
        if (!is_clutter(shown)) {
            pass_on(walk, &file);
        }
        if (!is_clutter(string_list_add(&strings, "%s/any.c", shown))) {
            visit_names(walk, path, file.path, &names);
        }
    }
    string_list_release(&strings);
    string_list_release(&names);
}

static void visit_names(const struct walk *walk, const char *folder, const char *shown,
                        const struct string_list *names)
{
    for (size_t i = 0; i < names->count; i++) {
        struct string_list strings = {0};
        const char *name = add_shown_name(&strings, names->items[i]);
        visit_path(walk, path_join(&strings, folder, names->items[i]),
                   string_list_add(&strings, "%s%s", shown, name));
        string_list_release(&strings);
    }
}

static int visit_archive(struct download *download, struct walk *walk)
{
    if (archive_support_missing()) {
        return report(EXIT_SYSTEM, "%s", archive_support_missing());
    }
    int code = download->archive.size > 0
                   ? EXIT_DONE
                   : file_read(download->path, (size_t)MOST_DOWNLOAD_MIB << 20, &download->archive);
    struct buffer why = {0};
    struct archive_budget budget = whole_budget();
    if (code == EXIT_DONE && !archive_visit(&download->archive, &budget, visit_item, walk, &why)) {
        code = report(EXIT_BAD_INPUT,
                      tr("cannot open %s as a zip, rar, 7z or tar: %s; download it again, or "
                         "unpack it and give the folder"),
                      download->path, buffer_text(&why));
    }
    buffer_release(&why);
    return code;
}

int download_visit(struct download *download, file_visitor *visitor, void *context)
{
    struct walk walk = {visitor, context, "", download};
    if (path_kind(download->path) == PATH_FILE) {
        return visit_archive(download, &walk);
    }
    struct string_list names = {0};
    int error = folder_list(download->path, &names);
    if (!error) {
        visit_names(&walk, download->path, "", &names);
    }
    string_list_release(&names);
    return error ? file_report("open", download->path, error) : EXIT_DONE;
}

void download_release(struct download *download)
{
    buffer_release(&download->archive);
}
