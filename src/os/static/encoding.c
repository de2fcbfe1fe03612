/* A static program carries its own table: glibc's iconv would load the modules of whatever glibc
 * the machine has, which need not fit. */
#include "os/encoding.h"

#include "text/state/decoder.h"
#include "text/write.h"

#include <stdint.h>

enum { FIRST_LEAD = 0x81, FIRST_TRAIL = 0x40, LAST_BYTE = 0xFE };
enum { LEADS = LAST_BYTE + 1 - FIRST_LEAD, TRAILS = LAST_BYTE + 1 - FIRST_TRAIL };

static const uint16_t UNICODE[LEADS * TRAILS] = {
#include "gbk_table.inc"
};

/* 0 if these bytes begin with no character of two. */
static unsigned read_pair(const unsigned char *bytes, size_t size)
{
    bool in_table = size >= 2 && bytes[0] >= FIRST_LEAD && bytes[0] <= LAST_BYTE &&
                    bytes[1] >= FIRST_TRAIL && bytes[1] <= LAST_BYTE;
    return in_table ? UNICODE[(bytes[0] - FIRST_LEAD) * TRAILS + bytes[1] - FIRST_TRAIL] : 0;
}

static bool is_gbk(const unsigned char *bytes, size_t size)
{
    size_t done = 0;
    while (done < size && (bytes[done] < 0x80 || read_pair(bytes + done, size - done))) {
        done += bytes[done] < 0x80 ? 1 : 2;
    }
    return done == size;
}

void text_to_utf8(struct buffer *out, const char *text, size_t size)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (is_utf8(text, size) || !is_gbk(bytes, size)) {
        buffer_add(out, text, size);
        return;
    }
    for (size_t done = 0; done < size; done++) {
        if (bytes[done] < 0x80) {
            buffer_add_char(out, text[done]);
        } else {
            write_utf8(out, (int32_t)read_pair(bytes + done, size - done));
            done++;
        }
    }
}
