/* UTF-8 text as a terminal lays it out: Chinese characters take two columns, and a line may break
 * between them. */
#ifndef THINICE_MESSAGES_WIDTH_H
#define THINICE_MESSAGES_WIDTH_H

#include "core/buffer.h"

/* The columns that the first `size` bytes take. A byte that is not UTF-8 takes one. */
int text_width(const char *text, size_t size);

/* The bytes in the longest start of the text that fits, with no character cut. */
size_t text_fitting(const char *text, int columns);

/* The bytes in the first line of the text, when wrapped to `columns`. It ends at a newline, before
 * a blank, or beside a wide character, and no line begins with closing punctuation. A word that
 * is too long gets a line of its own. Skip any blank before asking for the next line. */
size_t wrapped_line_size(const char *text, int columns);

/* Adds the text, then blanks up to `columns`. */
void write_padded(struct buffer *out, const char *text, int columns);

#endif
