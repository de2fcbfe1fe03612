#include "core/utf8.h"

size_t utf8_length(const unsigned char *bytes, size_t size)
{
    unsigned lead = bytes[0];
    if (lead < 0xC2 || lead > 0xF4) {
        return lead < 0x80;
    }
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    /* The second byte's range shuts out overlong forms, surrogates and anything past U+10FFFF. */
    unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < length && i < size; i++) {
        if (bytes[i] < least || bytes[i] > most) {
            return 0;
        }
        least = 0x80;
        most = 0xBF;
    }
    return length;
}

struct character utf8_character(const char *bytes, size_t size)
{
    size_t length = utf8_length((const unsigned char *)bytes, size);
    if (length == 0 || length > size) {
        return (struct character){CHARACTER_INVALID, 1};
    }
    int32_t code = bytes[0] & (length == 1 ? 0x7F : 0x7F >> length);
    for (size_t i = 1; i < length; i++) {
        code = code << 6 | (bytes[i] & 0x3F);
    }
    return (struct character){code, length};
}

bool is_utf8(const char *bytes, size_t size)
{
    for (size_t at = 0, length; at < size; at += length) {
        length = utf8_length((const unsigned char *)bytes + at, size - at);
        if (length == 0 || length > size - at) {
            return false;
        }
    }
    return true;
}
