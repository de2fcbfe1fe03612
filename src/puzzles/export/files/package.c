#include "puzzles/export/files/package.h"

#include <stdlib.h>

static struct package_file *next_file(struct package *package)
{
    if (package->file_count == package->capacity) {
        int capacity = 2 * package->capacity + 32;
        struct package_file *files = realloc(package->files, (size_t)capacity * sizeof *files);
        if (!files) {
            package->dropped.path.failed = true;
            return &package->dropped;
        }
        package->files = files;
        package->capacity = capacity;
    }
    package->files[package->file_count] = (struct package_file){0};
    return &package->files[package->file_count++];
}

struct buffer *package_add(struct package *package, const char *format, ...)
{
    struct package_file *file = next_file(package);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&file->path, format, arguments);
    va_end(arguments);
    return &file->contents;
}

struct buffer *package_add_executable(struct package *package, const char *path)
{
    struct package_file *file = next_file(package);
    buffer_add_text(&file->path, path);
    file->executable = true;
    return &file->contents;
}

bool package_failed(const struct package *package)
{
    bool failed = package->dropped.path.failed;
    for (int i = 0; i < package->file_count; i++) {
        failed |= package->files[i].path.failed || package->files[i].contents.failed;
    }
    return failed;
}

static void release_file(struct package_file *file)
{
    buffer_release(&file->path);
    buffer_release(&file->contents);
}

void package_release(struct package *package)
{
    for (int i = 0; i < package->file_count; i++) {
        release_file(&package->files[i]);
    }
    release_file(&package->dropped);
    free(package->files);
    *package = (struct package){0};
}
