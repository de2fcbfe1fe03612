#ifndef THINICE_PUZZLES_EXPORT_FILES_MARKUP_H
#define THINICE_PUZZLES_EXPORT_FILES_MARKUP_H

#include "core/buffer.h"

/* Appends UTF-8 so that it stays text in HTML or XML, inside an element or a quoted attribute. */
void write_markup_text(struct buffer *out, const char *text);

#endif
