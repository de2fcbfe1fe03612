#include "text/state/decoder.h"

#include <string.h>

static int32_t release(struct decoder *decoder, size_t bytes, int32_t character)
{
    decoder->held_count -= bytes;
    memmove(decoder->held, decoder->held + bytes, decoder->held_count);
    return character;
}

static int32_t decode_utf8(struct decoder *decoder)
{
    if (utf8_length(decoder->held, decoder->held_count) > decoder->held_count) {
        return CHARACTER_NEED_MORE;
    }
    struct character character = utf8_character((const char *)decoder->held, decoder->held_count);
    return release(decoder, character.size, character.code);
}

static int32_t utf16_unit(const struct decoder *decoder, size_t at)
{
    size_t big = decoder->encoding == ENCODING_UTF16_BIG;
    return decoder->held[at + big] | decoder->held[at + 1 - big] << 8;
}

static int32_t decode_utf16(struct decoder *decoder)
{
    enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATE_BITS = 0x3FF };
    if (decoder->held_count < 2) {
        return CHARACTER_NEED_MORE;
    }
    int32_t first = utf16_unit(decoder, 0);
    if ((first & ~SURROGATE_BITS) != HIGH_SURROGATES) {
        return release(decoder, 2,
                       (first & ~SURROGATE_BITS) == LOW_SURROGATES ? CHARACTER_INVALID : first);
    }
    if (decoder->held_count < 4) {
        return CHARACTER_NEED_MORE;
    }
    int32_t second = utf16_unit(decoder, 2);
    if ((second & ~SURROGATE_BITS) != LOW_SURROGATES) {
        return release(decoder, 2, CHARACTER_INVALID);
    }
    return release(decoder, 4,
                   0x10000 + ((first & SURROGATE_BITS) << 10 | (second & SURROGATE_BITS)));
}

static enum encoding tell_encoding(const unsigned char *bytes, size_t size)
{
    if (bytes[0] < 0xFE) {
        return ENCODING_UTF8;
    }
    if (size < 2) {
        return ENCODING_UNKNOWN;
    }
    if (bytes[0] == 0xFF) {
        return bytes[1] == 0xFE ? ENCODING_UTF16_LITTLE : ENCODING_UTF8;
    }
    return bytes[1] == 0xFF ? ENCODING_UTF16_BIG : ENCODING_UTF8;
}

static int32_t decode_held(struct decoder *decoder)
{
    if (decoder->held_count > 0 && decoder->encoding == ENCODING_UNKNOWN) {
        decoder->encoding = tell_encoding(decoder->held, decoder->held_count);
    }
    if (decoder->held_count == 0 || decoder->encoding == ENCODING_UNKNOWN) {
        return CHARACTER_NEED_MORE;
    }
    return decoder->encoding == ENCODING_UTF8 ? decode_utf8(decoder) : decode_utf16(decoder);
}

int32_t decoder_next_slowly(struct decoder *decoder)
{
    int32_t character = decode_held(decoder);
    while (character == CHARACTER_NEED_MORE && decoder->left > 0) {
        decoder->held[decoder->held_count++] = *decoder->next;
        decoder_skip(decoder, 1);
        character = decode_held(decoder);
    }
    if (character != CHARACTER_NEED_MORE || !decoder->finished) {
        return character;
    }
    return decoder->held_count == 0 ? CHARACTER_END
                                    : release(decoder, decoder->held_count, CHARACTER_INVALID);
}
