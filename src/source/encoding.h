/* Turns the bytes that someone saved, or that a program printed, into UTF-8. */
#ifndef THINICE_SOURCE_ENCODING_H
#define THINICE_SOURCE_ENCODING_H

#include "core/buffer.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum gbk_direction { GBK_TO_UTF8, UTF8_TO_GBK };

/* Adds the converted text, or adds nothing and returns false if any of it cannot be converted. It
 * is handed in, because the table is the system's and the page has none. */
typedef bool gbk_converter(struct buffer *out, const char *bytes, size_t size,
                           enum gbk_direction direction);

enum saved_as { SAVED_AS_IS, SAVED_WITH_MARK, SAVED_AS_UTF16, SAVED_AS_GBK };

/* Adds the text without its byte order mark, and returns how it was saved. Bytes that are neither
 * Unicode nor GBK are added unchanged. The converter may be NULL. */
enum saved_as text_decode(gbk_converter *convert, struct buffer *out, const char *bytes,
                          size_t size);

#endif
