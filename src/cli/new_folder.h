/* Writing a folder whole or not at all. The first two calls return an exit code, and have reported
 * the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_NEW_FOLDER_H
#define THINICE_CLI_NEW_FOLDER_H

#include "puzzles/export/files/package.h"

/* Refuses a path that is taken by anything but an empty folder, or where nothing can be written, so
 * that a command can fail before its work. */
int folder_check_free(const char *folder);

/* Makes the folder and any missing parents, or fills it if it is there and empty. On a failure or
 * Ctrl-C, which this catches, it removes all that it made. A Ctrl-C from before the call does not
 * stop it. */
int folder_create(const char *folder, const struct package *package);

/* As file_store for a new file, with any missing folders above it. Returns 0 or an errno. */
int file_store_with_folders(const char *path, const struct buffer *contents, bool executable);

#endif
