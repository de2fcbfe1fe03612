/* Reads zip, rar, 7z and tar, and writes zip, all in memory and through libarchive. An archive is a
 * stranger's input, so reading one spends a budget and writes no file. One thread at a time may use
 * these calls. */
#ifndef THINICE_OS_ARCHIVE_H
#define THINICE_OS_ARCHIVE_H

#include "puzzles/export/files/package.h"

#include <stdint.h>

/* NULL if libarchive is there; otherwise words that say so and how to get it. */
const char *archive_support_missing(void);

/* What may still be unpacked. An archive and those inside it share one. */
struct archive_budget {
    size_t entries;
    uint64_t bytes;
};

enum item_kind {
    ITEM_FILE,
    ITEM_FOLDER,
    ITEM_LINK,     /* hard or symbolic */
    ITEM_ESCAPING, /* its path is absolute or has a "..", and so must not be used as a path */
    ITEM_SPECIAL   /* a device, a pipe, or a name that cannot be read */
};

/* One entry. It lasts until the visitor returns. */
struct archive_item {
    const char *path; /* UTF-8 where it can be decoded, with '/' between its parts */
    enum item_kind kind;
    struct archive_reading *reading;
};

typedef void archive_visitor(void *context, const struct archive_item *item);

/* Calls the visitor on each item in turn. False if the end was not reached, because the archive is
 * damaged, the budget is spent or libarchive is missing; the cause is then added to `why`. */
bool archive_visit(const struct buffer *archive, struct archive_budget *budget,
                   archive_visitor *visitor, void *context, struct buffer *why);

/* Appends the bytes of an ITEM_FILE. False, with the cause added to `why`, if there are more than
 * `most` or they cannot be read. */
bool archive_item_read(const struct archive_item *item, size_t most, struct buffer *contents,
                       struct buffer *why);

/* Fills an empty buffer with a zip of the package's files, in order and with no date. False if
 * libarchive is missing or memory ran out. */
bool archive_write_zip(struct buffer *zip, const struct package *package);

#endif
