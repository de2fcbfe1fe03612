/* The files of a download, which is a folder or an archive. Clutter such as __MACOSX is left out,
 * and no link is followed. */
#ifndef THINICE_CLI_GRADING_DOWNLOAD_H
#define THINICE_CLI_GRADING_DOWNLOAD_H

#include "core/string_list.h"
#include "os/archive.h"

/* It lasts until the visitor returns. */
struct found_file {
    const char *path; /* printable UTF-8; that of a folder ends in '/' */
    enum item_kind kind;
    const char *disk_path; /* one of these two is NULL */
    const struct archive_item *item;
};

typedef void file_visitor(void *context, const struct found_file *file);

/* Appends the bytes of an ITEM_FILE. False, with the cause added to `why`, if there are more than
 * `most` or they cannot be read. */
bool found_file_read(const struct found_file *file, size_t most, struct buffer *contents,
                     struct buffer *why);

/* As archive_visit. Each path is shown as if the archive were a folder with the path `name`, unless
 * that is "". */
bool visit_packed_files(const struct buffer *archive, const char *name,
                        struct archive_budget *budget, file_visitor *visitor, void *context,
                        struct buffer *why);

/* The caller sets the first two members, and leaves the rest as zeros. */
struct download {
    const char *path;
    const struct string_list *teachers_own; /* resolved paths, which are left out */
    const char *entered;   /* unless NULL, an archive in it whose files are visited in its place */
    struct buffer archive; /* its bytes, once read */
};

/* Visits each file and folder. Returns an exit code, and has reported the cause of any but
 * EXIT_DONE. A file or folder that cannot be read is no such cause, but an ITEM_SPECIAL. */
int download_visit(struct download *download, file_visitor *visitor, void *context);

void download_release(struct download *download);

/* Adds a name from the system or the user as printable UTF-8. */
const char *add_shown_name(struct string_list *owner, const char *name);

#endif
