#ifndef THINICE_PUZZLES_EXPORT_FILES_PNG_H
#define THINICE_PUZZLES_EXPORT_FILES_PNG_H

#include "core/buffer.h"

#include <stdint.h>

/* A pixel's colour, as 0xRRGGBB. */
typedef uint32_t pixel_source(const void *context, int x, int y);

void write_png(struct buffer *out, int width, int height, pixel_source *pixel, const void *context);

/* Appends a "data:" address that holds the PNG. */
void write_png_address(struct buffer *out, const struct buffer *png);

#endif
