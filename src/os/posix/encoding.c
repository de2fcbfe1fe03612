#include "os/encoding.h"

#include <iconv.h>
#include <stdint.h>

/* Appends nothing unless all of the text can be read. No character grows to more than thrice its
 * size. */
static bool convert(struct buffer *out, const char *encoding, const char *text, size_t size)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = 3 * size;
    char *from = (char *)text;
    char *start = buffer_reserve(out, room);
    char *to = start;
    bool converted = start && iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    if (start) {
        buffer_commit(out, converted ? (size_t)(to - start) : 0);
    }
    iconv_close(converter);
    return converted;
}

void text_to_utf8(struct buffer *out, const char *text, size_t size)
{
    if (!convert(out, "UTF-8", text, size) && !convert(out, "GB18030", text, size)) {
        buffer_add(out, text, size);
    }
}
