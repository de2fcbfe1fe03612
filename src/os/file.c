#include "os/file.h"

#include <errno.h>

int file_read_all(int descriptor, size_t most, struct buffer *contents)
{
    enum { PIECE = 1 << 16 };
    for (size_t total = 0, size = 0; total <= most; total += size) {
        char *room = buffer_reserve(contents, PIECE);
        int error = room ? file_read_some(descriptor, room, PIECE, &size) : ENOMEM;
        if (error || size == 0) {
            return error;
        }
        buffer_commit(contents, size);
    }
    return EFBIG;
}

int file_load(const char *path, size_t most, struct buffer *contents)
{
    int descriptor = -1;
    int error = file_open(path, FILE_TO_READ, &descriptor);
    if (!error) {
        error = file_read_all(descriptor, most, contents);
        file_close(descriptor);
    }
    return error;
}

int file_store(const char *path, enum file_access access, const struct buffer *contents)
{
    int descriptor = -1;
    int error = contents->failed ? ENOMEM : file_open(path, access, &descriptor);
    if (error) {
        return error;
    }
    error = file_write_all(descriptor, buffer_text(contents), contents->size);
    int closing_error = file_close(descriptor);
    return error ? error : closing_error;
}

int file_replace(const char *path, const struct buffer *contents)
{
    file_remove(path); /* some file systems flush a file that is truncated and written again */
    return file_store(path, FILE_TO_CREATE, contents);
}
