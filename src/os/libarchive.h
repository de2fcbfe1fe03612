/* The calls of libarchive that archive.c makes. The library brings a dozen others with it, and
 * loading those takes longer than solving a judge's input, so it is loaded on first use. Its
 * interface has been stable since version 3.0, and declaring it here lets every build do without
 * its headers. */
#ifndef THINICE_OS_LIBARCHIVE_H
#define THINICE_OS_LIBARCHIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct archive;
struct archive_entry;

enum { LIBARCHIVE_OK = 0, LIBARCHIVE_END = 1, LIBARCHIVE_WARNING = -20 };
enum { LIBARCHIVE_FILE = 0100000, LIBARCHIVE_FOLDER = 0040000, LIBARCHIVE_LINK = 0120000 };
enum { LIBARCHIVE_FAMILY = 0xFF0000, LIBARCHIVE_ZIP = 0x50000 };

typedef ptrdiff_t libarchive_sink(struct archive *, void *, const void *, size_t);

/* Each row has a result, a name without "archive_", and parameters. A mode is 16 bits wide on some
 * systems, so only those bits of a result are read. */
#define LIBARCHIVE_CALLS(ROW)                                                                      \
    ROW(struct archive *, read_new, (void))                                                        \
    ROW(int, read_support_format_zip_seekable, (struct archive *))                                 \
    ROW(int, read_support_format_7zip, (struct archive *))                                         \
    ROW(int, read_support_format_rar, (struct archive *))                                          \
    ROW(int, read_support_format_rar5, (struct archive *))                                         \
    ROW(int, read_support_format_tar, (struct archive *))                                          \
    ROW(int, read_support_filter_gzip, (struct archive *))                                         \
    ROW(int, read_support_filter_bzip2, (struct archive *))                                        \
    ROW(int, read_support_filter_xz, (struct archive *))                                           \
    ROW(int, read_support_filter_zstd, (struct archive *))                                         \
    ROW(int, read_open_memory, (struct archive *, const void *, size_t))                           \
    ROW(int, read_next_header, (struct archive *, struct archive_entry **))                        \
    ROW(ptrdiff_t, read_data, (struct archive *, void *, size_t))                                  \
    ROW(int, format, (struct archive *))                                                           \
    ROW(const char *, error_string, (struct archive *))                                            \
    ROW(int, free, (struct archive *))                                                             \
    ROW(const char *, entry_pathname, (struct archive_entry *))                                    \
    ROW(const char *, entry_hardlink, (struct archive_entry *))                                    \
    ROW(unsigned short, entry_filetype, (struct archive_entry *))                                  \
    ROW(int64_t, entry_size, (struct archive_entry *))                                             \
    ROW(struct archive_entry *, entry_new, (void))                                                 \
    ROW(void, entry_set_pathname_utf8, (struct archive_entry *, const char *))                     \
    ROW(void, entry_set_mode, (struct archive_entry *, unsigned))                                  \
    ROW(void, entry_set_size, (struct archive_entry *, int64_t))                                   \
    ROW(void, entry_free, (struct archive_entry *))                                                \
    ROW(struct archive *, write_new, (void))                                                       \
    ROW(int, write_set_format_zip, (struct archive *))                                             \
    ROW(int, write_set_options, (struct archive *, const char *))                                  \
    ROW(int, write_set_bytes_per_block, (struct archive *, int))                                   \
    ROW(int, write_open, (struct archive *, void *, void *, libarchive_sink *, void *))            \
    ROW(int, write_header, (struct archive *, struct archive_entry *))                             \
    ROW(ptrdiff_t, write_data, (struct archive *, const void *, size_t))                           \
    ROW(int, write_close, (struct archive *))

/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration. */
#define LIBARCHIVE_MEMBER(result, name, parameters) result(*name) parameters;
struct libarchive {
    LIBARCHIVE_CALLS(LIBARCHIVE_MEMBER)
};

/* Fills the table, and sets the process up so that names come and go as UTF-8. False if the library
 * is not installed, or is older than 3.4. */
bool libarchive_load(struct libarchive *calls);

#endif
