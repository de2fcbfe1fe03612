/* The compression and the checksum that zip and PNG share. We make our own, as zlib's bytes differ
 * between its builds, and a seed must give the same file everywhere. */
#ifndef THINICE_PUZZLES_EXPORT_FILES_DEFLATE_H
#define THINICE_PUZZLES_EXPORT_FILES_DEFLATE_H

#include "core/buffer.h"

#include <stdint.h>

/* Appends a stream of RFC 1951. */
void write_deflated(struct buffer *out, const struct buffer *plain);

uint32_t crc32_of(const char *bytes, size_t size);

#endif
