/* Folders. Each call returns 0 or an errno. */
#ifndef THINICE_OS_FOLDER_H
#define THINICE_OS_FOLDER_H

#include "core/string_list.h"
#include "os/error.h"

#include <stdint.h>

/* Adds the name of each entry but "." and "..", in strcmp's order. */
int folder_list(const char *path, struct string_list *names);

int folder_make(const char *path);

/* Makes a folder for this user alone. The path ends in "XXXXXX", which becomes an unused name. */
int folder_make_unique(char *path);

/* Stores how many bytes can still be written there; 0 if no new file can be made. */
int folder_free_bytes(const char *path, uint64_t *bytes);

/* Lets its owner list it, change it and remove it. */
int folder_unlock(const char *path);

int folder_remove_empty(const char *path);

/* Removes a folder of our own with all that it holds, however deep or read-only, and follows no
 * link. */
int folder_remove_tree(const char *path);

#endif
