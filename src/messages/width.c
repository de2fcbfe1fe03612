#include "messages/width.h"

#include <stdint.h>
#include <string.h>

struct letter {
    uint32_t code;
    size_t size;
};

/* At most `room` bytes are read, and none past a NUL. */
static struct letter first_letter(const char *text, size_t room)
{
    const unsigned char *bytes = (const unsigned char *)text;
    const struct letter lone = {bytes[0], 1};
    size_t size = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc0 ? 2 : 1;
    uint32_t code = bytes[0] & (0xffU >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        if (i == room || (bytes[i] & 0xc0) != 0x80) {
            return lone;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return size == 1 ? lone : (struct letter){code, size};
}

/* The main East Asian Wide and Fullwidth blocks of Unicode, and emoji. */
static int columns_of(uint32_t code)
{
    static const uint32_t WIDE[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf},   {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff}, {0xfe30, 0xfe6f},   {0xff01, 0xff60},
                                       {0xffe0, 0xffe6}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};
    for (size_t i = 0; i < COUNT_OF(WIDE) && code >= WIDE[i][0]; i++) {
        if (code <= WIDE[i][1]) {
            return 2;
        }
    }
    return code >= 0x300 && code <= 0x36f ? 0 : 1; /* combining accents */
}

int text_width(const char *text, size_t size)
{
    int columns = 0;
    for (size_t at = 0; at < size;) {
        struct letter letter = first_letter(text + at, size - at);
        columns += columns_of(letter.code);
        at += letter.size;
    }
    return columns;
}

size_t text_fitting(const char *text, int columns)
{
    size_t at = 0;
    while (text[at] != '\0') {
        struct letter letter = first_letter(text + at, SIZE_MAX);
        columns -= columns_of(letter.code);
        if (columns < 0) {
            break;
        }
        at += letter.size;
    }
    return at;
}

static bool is_among(const char *letters, const char *at, struct letter letter)
{
    char alone[5] = "";
    memcpy(alone, at, letter.size);
    return strstr(letters, alone) != NULL;
}

size_t wrapped_line_size(const char *text, int columns)
{
    size_t at = 0, last_break = 0;
    bool after_wide = false, after_opener = false;
    while (text[at] != '\0' && text[at] != '\n') {
        struct letter letter = first_letter(text + at, SIZE_MAX);
        bool wide = columns_of(letter.code) == 2;
        if (letter.code == ' '
                ? at > 0 && text[at - 1] != ' '
                : (wide || after_wide) && !after_opener && at > 0 && text[at - 1] != ' ' &&
                      !is_among("，。、；：！？）》」”…,.;:!?)", text + at, letter)) {
            last_break = at;
        }
        columns -= columns_of(letter.code);
        if (columns < 0 && last_break > 0) {
            return last_break;
        }
        after_wide = wide;
        after_opener = is_among("（《「“(", text + at, letter);
        at += letter.size;
    }
    return at;
}

void write_padded(struct buffer *out, const char *text, int columns)
{
    int missing = columns - text_width(text, strlen(text));
    buffer_printf(out, "%s%*s", text, missing > 0 ? missing : 0, "");
}
