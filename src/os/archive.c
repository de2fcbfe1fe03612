#include "os/archive.h"

#include "messages/messages.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/libarchive.h"

#include <string.h>

static struct libarchive calls;

const char *archive_support_missing(void)
{
    static bool loaded;
    loaded = loaded || libarchive_load(&calls);
    if (loaded) {
        return NULL;
    }
#ifdef _WIN32
    return tr("archives need libarchive 3.4 or later, which this Windows lacks; put archive.dll "
              "beside thinice.exe, or use folders and pack or unpack them yourself");
#else
    return tr("archives need libarchive 3.4 or later; install it (on Debian: apt install "
              "libarchive13), or use folders and pack or unpack them yourself");
#endif
}

/* ---- Reading --------------------------------------------------------------------------------- */

struct archive_reading {
    struct archive *archive;
    struct archive_budget *budget;
    uint64_t unread; /* of the present item, by its header */
};

static bool fail_in_library(const struct archive_reading *reading, struct buffer *why)
{
    const char *words = calls.error_string(reading->archive);
    buffer_printf(why, tr("it is damaged, encrypted or of an unknown kind (%s)"),
                  words ? words : "?");
    return false;
}

static bool fail_with(struct buffer *why, const char *words)
{
    buffer_add_text(why, words);
    return false;
}

static bool spend(struct archive_budget *budget, uint64_t bytes, struct buffer *why)
{
    if (bytes > budget->bytes) {
        budget->bytes = 0;
        return fail_with(why, tr("it unpacks to too many bytes"));
    }
    budget->bytes -= bytes;
    return true;
}

bool archive_item_read(const struct archive_item *item, size_t most, struct buffer *contents,
                       struct buffer *why)
{
    enum { BLOCK_BYTES = 1 << 14 };
    struct archive_reading *reading = item->reading;
    /* The header may lie, so the bytes that really come are counted too. */
    for (uint64_t taken = 0; taken + reading->unread <= most;) {
        char block[BLOCK_BYTES];
        ptrdiff_t size = calls.read_data(reading->archive, block, sizeof block);
        if (size <= 0) {
            return size == 0 ? !contents->failed || fail_with(why, error_text(ENOMEM))
                             : fail_in_library(reading, why);
        }
        if (!spend(reading->budget, (uint64_t)size, why)) {
            return false;
        }
        buffer_add(contents, block, (size_t)size);
        taken += (uint64_t)size;
        reading->unread -= reading->unread < (uint64_t)size ? reading->unread : (uint64_t)size;
    }
    return fail_with(why, error_text(EFBIG));
}

/* A Chinese Windows writes names in GBK, where a character may end in the byte of a backslash. So
 * the name is decoded before its separators are looked for. Returns whether the path escapes. */
static bool tidy_path(struct buffer *path, const char *name)
{
    struct buffer decoded = {0};
    text_decode(convert_gbk, &decoded, name, strlen(name));
    const char *at = buffer_text(&decoded);
    bool escapes = *at == '/' || *at == '\\' || (*at && at[1] == ':' && strspn(at + 2, "/\\") > 0);
    buffer_add_text(path, escapes ? "/" : "");
    size_t start = path->size;
    for (size_t size; *(at += strspn(at, "/\\")); at += size) {
        size = strcspn(at, "/\\");
        escapes |= size == 2 && strncmp(at, "..", size) == 0;
        if (size > 1 || *at != '.') {
            buffer_printf(path, "%s%.*s", path->size > start ? "/" : "", (int)size, at);
        }
    }
    buffer_release(&decoded);
    return escapes;
}

static void visit_entry(struct archive_reading *reading, struct archive_entry *entry,
                        archive_visitor *visitor, void *context)
{
    struct buffer path = {0};
    const char *name = calls.entry_pathname(entry);
    unsigned type = calls.entry_filetype(entry);
    bool escapes = tidy_path(&path, name ? name : "");
    struct archive_item item = {path.size > 0 ? path.bytes : "?", ITEM_SPECIAL, reading};
    if (escapes) {
        item.kind = ITEM_ESCAPING;
    } else if (type == LIBARCHIVE_LINK || calls.entry_hardlink(entry)) {
        item.kind = ITEM_LINK;
    } else if ((type == LIBARCHIVE_FILE || type == LIBARCHIVE_FOLDER) && path.size > 0) {
        item.kind = type == LIBARCHIVE_FILE ? ITEM_FILE : ITEM_FOLDER;
    }
    if (type != LIBARCHIVE_FOLDER || item.kind == ITEM_FOLDER) {
        visitor(context, &item);
    }
    buffer_release(&path);
}

static bool visit_entries(struct archive_reading *reading, archive_visitor *visitor, void *context,
                          struct buffer *why)
{
    struct archive_entry *entry;
    for (int status;
         (status = calls.read_next_header(reading->archive, &entry)) != LIBARCHIVE_END;) {
        if (status != LIBARCHIVE_OK && status != LIBARCHIVE_WARNING) {
            return fail_in_library(reading, why);
        }
        if (reading->budget->entries == 0) {
            return fail_with(why, tr("it holds too many files"));
        }
        reading->budget->entries--;
        reading->unread = (uint64_t)calls.entry_size(entry);
        visit_entry(reading, entry, visitor, context);
        /* Only a zip can pass over an item without unpacking it. */
        bool is_zip = (calls.format(reading->archive) & LIBARCHIVE_FAMILY) == LIBARCHIVE_ZIP;
        if (!is_zip && !spend(reading->budget, reading->unread, why)) {
            return false;
        }
    }
    return true;
}

bool archive_visit(const struct buffer *archive, struct archive_budget *budget,
                   archive_visitor *visitor, void *context, struct buffer *why)
{
    const char *missing = archive_support_missing();
    struct archive_reading reading = {missing ? NULL : calls.read_new(), budget, 0};
    if (!reading.archive) {
        return fail_with(why, missing ? missing : error_text(ENOMEM));
    }
    /* A zip is read by its index, so that one which was cut short is not taken for whole. */
    calls.read_support_format_zip_seekable(reading.archive);
    calls.read_support_format_7zip(reading.archive);
    calls.read_support_format_rar(reading.archive);
    calls.read_support_format_rar5(reading.archive);
    calls.read_support_format_tar(reading.archive);
    calls.read_support_filter_gzip(reading.archive);
    calls.read_support_filter_bzip2(reading.archive);
    calls.read_support_filter_xz(reading.archive);
    calls.read_support_filter_zstd(reading.archive);
    bool whole = calls.read_open_memory(reading.archive, buffer_text(archive), archive->size) ==
                         LIBARCHIVE_OK
                     ? visit_entries(&reading, visitor, context, why)
                     : fail_in_library(&reading, why);
    calls.free(reading.archive);
    return whole;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static ptrdiff_t take_bytes(struct archive *archive, void *zip, const void *bytes, size_t size)
{
    (void)archive;
    buffer_add(zip, bytes, size);
    return (ptrdiff_t)size;
}

static bool write_file(struct archive *archive, const struct package_file *file)
{
    struct archive_entry *entry = calls.entry_new();
    if (!entry) {
        return false;
    }
    calls.entry_set_pathname_utf8(entry, buffer_text(&file->path));
    calls.entry_set_mode(entry, LIBARCHIVE_FILE | (file->executable ? 0755U : 0644U));
    calls.entry_set_size(entry, (int64_t)file->contents.size);
    bool written = calls.write_header(archive, entry) >= LIBARCHIVE_WARNING &&
                   calls.write_data(archive, buffer_text(&file->contents), file->contents.size) ==
                       (ptrdiff_t)file->contents.size;
    calls.entry_free(entry);
    return written;
}

bool archive_write_zip(struct buffer *zip, const struct package *package)
{
    struct archive *archive = archive_support_missing() ? NULL : calls.write_new();
    if (!archive) {
        return false;
    }
    calls.write_set_format_zip(archive);
    calls.write_set_options(archive, "hdrcharset=UTF-8");
    calls.write_set_bytes_per_block(archive, 0); /* so that the end is not padded */
    bool written = calls.write_open(archive, zip, NULL, take_bytes, NULL) == LIBARCHIVE_OK;
    for (int i = 0; i < package->file_count && written; i++) {
        written = write_file(archive, &package->files[i]);
    }
    written = written && calls.write_close(archive) == LIBARCHIVE_OK;
    calls.free(archive);
    return written && !zip->failed;
}
