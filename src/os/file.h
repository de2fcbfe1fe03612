/* Files, as bytes, through descriptors that no child inherits. Each call that returns an int
 * returns 0 or an errno. Do not use fopen: on Windows it cannot take UTF-8. */
#ifndef THINICE_OS_FILE_H
#define THINICE_OS_FILE_H

#include "core/buffer.h"

enum { STANDARD_INPUT = 0 }; /* a descriptor */

enum file_access {
    FILE_TO_READ,
    FILE_TO_CREATE, /* EEXIST if anything has the name, even a broken link */
    FILE_TO_CREATE_EXECUTABLE,
    FILE_TO_APPEND /* to one that is there, such as a device */
};

int file_open(const char *path, enum file_access access, int *descriptor);
int file_close(int descriptor);

/* Waits for some bytes, and stores how many came: 0 at the end. A signal may give EINTR. */
int file_read_some(int descriptor, void *bytes, size_t most, size_t *size);

int file_write_all(int descriptor, const void *bytes, size_t size);

/* False for an ordinary file; true for a pipe or a terminal. */
bool file_may_block(int descriptor);
bool file_is_terminal(int descriptor);

/* Whether a read would return at once, after waiting at most so long for that. */
bool file_is_ready_within(int descriptor, int milliseconds);

/* Removes a file or a link. */
int file_remove(const char *path);

/* These append all that there is. Past `most` bytes they stop with EFBIG, having appended more. */
int file_read_all(int descriptor, size_t most, struct buffer *contents);
int file_load(const char *path, size_t most, struct buffer *contents);

/* Opens, writes and closes. A failure may leave part of a file, so these two are for folders of our
 * own and for devices; cli/files.h writes the user's files. */
int file_store(const char *path, enum file_access access, const struct buffer *contents);
int file_replace(const char *path, const struct buffer *contents);

#endif
