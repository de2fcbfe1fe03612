/* Text that old editors and compilers wrote, which on a Chinese Windows is GBK. */
#ifndef THINICE_OS_ENCODING_H
#define THINICE_OS_ENCODING_H

#include "core/buffer.h"

/* Appends the text as UTF-8: unchanged if it is that already, or else read as GBK, or as the code
 * page of a Windows that is set to another. What cannot be read is kept as it is. */
void text_to_utf8(struct buffer *out, const char *text, size_t size);

#endif
