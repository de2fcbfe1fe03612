#include "messages/width.h"

#include "core/utf8.h"

#include <stdint.h>
#include <string.h>

/* The main East Asian Wide and Fullwidth blocks of Unicode, and emoji. */
static int columns_of(int32_t code)
{
    static const int32_t WIDE[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf},   {0xac00, 0xd7a3},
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
        struct character letter = utf8_character(text + at, size - at);
        columns += columns_of(letter.code);
        at += letter.size;
    }
    return columns;
}

size_t text_fitting(const char *text, int columns)
{
    size_t at = 0;
    while (text[at] != '\0') {
        struct character letter = utf8_character(text + at, SIZE_MAX);
        columns -= columns_of(letter.code);
        if (columns < 0) {
            break;
        }
        at += letter.size;
    }
    return at;
}

static bool is_among(const char *letters, const char *at, struct character letter)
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
        struct character letter = utf8_character(text + at, SIZE_MAX);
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
