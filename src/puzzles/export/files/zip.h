#ifndef THINICE_PUZZLES_EXPORT_FILES_ZIP_H
#define THINICE_PUZZLES_EXPORT_FILES_ZIP_H

#include "puzzles/export/files/package.h"

/* Fills an empty buffer with a zip that has the package's files at its root, in order. Its bytes
 * depend on nothing else. The paths are ASCII, and the whole is under 4 GiB and 65,536 files. */
void write_zip(struct buffer *out, const struct package *package);

#endif
