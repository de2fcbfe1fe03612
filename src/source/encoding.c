#include "source/encoding.h"

#include "text/state/decoder.h"
#include "text/write.h"

#include <string.h>

static bool has_mark(const char *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

enum saved_as text_decode(gbk_converter *convert, struct buffer *out, const char *bytes,
                          size_t size)
{
    if (has_mark(bytes, size, "\xff\xfe") || has_mark(bytes, size, "\xfe\xff")) {
        struct decoder decoder = {
            .next = (const unsigned char *)bytes, .left = size, .fed = size, .finished = true};
        decoder_next(&decoder); /* the mark */
        for (int32_t code; (code = decoder_next(&decoder)) >= 0;) {
            write_utf8(out, code);
        }
        return SAVED_AS_UTF16;
    }
    size_t mark = has_mark(bytes, size, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    if (!mark && convert && !is_utf8(bytes, size) && convert(out, bytes, size, GBK_TO_UTF8)) {
        return SAVED_AS_GBK;
    }
    buffer_add(out, bytes + mark, size - mark);
    return mark ? SAVED_WITH_MARK : SAVED_AS_IS;
}
