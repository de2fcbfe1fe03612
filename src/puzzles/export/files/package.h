/* Files made in memory, to be written as a folder or a zip. */
#ifndef THINICE_PUZZLES_EXPORT_FILES_PACKAGE_H
#define THINICE_PUZZLES_EXPORT_FILES_PACKAGE_H

#include "core/buffer.h"

struct package_file {
    struct buffer path; /* relative, with '/' after each folder */
    struct buffer contents;
    bool executable;
};

/* All zeros is an empty one. A failed allocation is remembered, so a writer checks once. */
struct package {
    struct package_file *files;
    int file_count, capacity;
    struct package_file dropped; /* takes what is written once there is no room for a new file */
};

/* These add an empty file, and return its contents, which last until the next file is added. */
struct buffer *package_add(struct package *package, const char *format, ...) PRINTF_LIKE(2, 3);
struct buffer *package_add_executable(struct package *package, const char *path);

/* Whether memory ran out anywhere in it. */
bool package_failed(const struct package *package);

void package_release(struct package *package);

#endif
