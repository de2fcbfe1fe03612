/* The test files that the user's paths stand for. */
#ifndef THINICE_CLI_LISTING_H
#define THINICE_CLI_LISTING_H

#include <stddef.h>

/* All zeros is an empty listing. */
struct listing {
    char **paths;
    size_t count;
};

/* Adds the path itself, unless it is a folder. For a folder it adds each NAME.in in it or below it
 * in order of name, passing over hidden entries and links to folders, and refuses one that has
 * none. Returns an exit code, and has reported the cause of any but EXIT_DONE. */
int listing_add(struct listing *listing, const char *path);

void listing_release(struct listing *listing);

#endif
