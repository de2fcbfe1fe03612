/* Bytes to characters: UTF-8, or UTF-16 after its byte order mark. */
#ifndef THINICE_TEXT_STATE_DECODER_H
#define THINICE_TEXT_STATE_DECODER_H

#include "core/utf8.h"

enum { CHARACTER_NEED_MORE = -1, CHARACTER_END = -2, CHARACTER_BYTE_ORDER_MARK = 0xFEFF };

enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

/* All zeros is a decoder at the start of its input. */
struct decoder {
    const unsigned char *next;
    size_t left;   /* bytes from `next` on */
    uint64_t fed;  /* bytes in all pieces so far */
    bool finished; /* no piece follows this one */
    enum encoding encoding;
    unsigned char held[4]; /* the start of a character that the next piece must complete */
    size_t held_count;
};

int32_t decoder_next_slowly(struct decoder *decoder);

/* Whether the next byte begins a character and ASCII stands for itself. */
static inline bool decoder_is_plain(const struct decoder *decoder)
{
    return decoder->encoding == ENCODING_UTF8 && decoder->held_count == 0;
}

static inline void decoder_skip(struct decoder *decoder, size_t bytes)
{
    decoder->next += bytes;
    decoder->left -= bytes;
}

/* A code point, CHARACTER_NEED_MORE or CHARACTER_END. A byte order mark is passed on. */
static inline int32_t decoder_next(struct decoder *decoder)
{
    if (decoder->left > 0 && *decoder->next < 0x80 && decoder_is_plain(decoder)) {
        decoder->left--;
        return *decoder->next++;
    }
    return decoder_next_slowly(decoder);
}

/* How many bytes the characters so far took. */
static inline uint64_t decoder_offset(const struct decoder *decoder)
{
    return decoder->fed - decoder->left - decoder->held_count;
}

#endif
