/* A static program carries its own table: glibc's iconv would load the modules of whatever glibc
 * the machine has, which need not fit. */
#include "os/encoding.h"

#include "core/utf8.h"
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

/* Each of these two converts one character that is not ASCII, and returns its size or 0. */
static size_t decode(struct buffer *out, const char *bytes, size_t size)
{
    unsigned code = read_pair((const unsigned char *)bytes, size);
    write_utf8(out, (int32_t)code);
    return code ? 2 : 0;
}

static size_t encode(struct buffer *out, const char *bytes, size_t size)
{
    struct character character = utf8_character(bytes, size);
    for (int index = 0; index < LEADS * TRAILS; index++) {
        if (UNICODE[index] == character.code) {
            buffer_printf(out, "%c%c", FIRST_LEAD + index / TRAILS, FIRST_TRAIL + index % TRAILS);
            return character.size;
        }
    }
    return 0;
}

bool convert_gbk(struct buffer *out, const char *bytes, size_t size, enum gbk_direction direction)
{
    struct buffer text = {0};
    size_t done = 0;
    for (size_t step = 1; done < size && step > 0; done += step) {
        if ((unsigned char)bytes[done] < 0x80) {
            buffer_add(&text, bytes + done, step = 1);
        } else {
            step = (direction == GBK_TO_UTF8 ? decode : encode)(&text, bytes + done, size - done);
        }
    }
    if (done == size) {
        buffer_add_buffer(out, &text);
    }
    buffer_release(&text);
    return done == size;
}
