#include "puzzles/export/files/png.h"

#include "puzzles/export/files/deflate.h"

/* The highest byte first. */
static void put_big_endian(struct buffer *out, uint32_t value, int bytes)
{
    while (bytes-- > 0) {
        buffer_add_char(out, (char)((value >> 8 * bytes) & 0xFF));
    }
}

/* The chunk begins with its four letters. It is left empty. */
static void put_chunk(struct buffer *out, struct buffer *chunk)
{
    put_big_endian(out, (uint32_t)chunk->size - 4, 4);
    buffer_add_buffer(out, chunk);
    put_big_endian(out, crc32_of(chunk->bytes, chunk->size), 4);
    buffer_clear(chunk);
}

static uint32_t adler32_of(const struct buffer *plain)
{
    enum { MODULUS = 65521 };
    uint32_t low = 1, high = 0;
    for (size_t at = 0; at < plain->size; at++) {
        low = (low + (unsigned char)plain->bytes[at]) % MODULUS;
        high = (high + low) % MODULUS;
    }
    return high << 16 | low;
}

void write_png(struct buffer *out, int width, int height, pixel_source *pixel, const void *context)
{
    enum { EIGHT_BIT_RGB = 0x0802, ZLIB_HEADER = 0x7801, NO_FILTER = 0 };
    struct buffer rows = {0};
    for (int y = 0; y < height; y++) {
        buffer_add_char(&rows, NO_FILTER);
        for (int x = 0; x < width; x++) {
            put_big_endian(&rows, pixel(context, x, y), 3);
        }
    }
    struct buffer chunk = {0};
    buffer_add_text(out, "\x89PNG\r\n\x1a\n");
    buffer_add_text(&chunk, "IHDR");
    put_big_endian(&chunk, (uint32_t)width, 4);
    put_big_endian(&chunk, (uint32_t)height, 4);
    put_big_endian(&chunk, EIGHT_BIT_RGB, 2);
    put_big_endian(&chunk, 0, 3); /* the usual compression and filters, and no interlacing */
    put_chunk(out, &chunk);
    buffer_add_text(&chunk, "IDAT");
    put_big_endian(&chunk, ZLIB_HEADER, 2);
    write_deflated(&chunk, &rows);
    put_big_endian(&chunk, adler32_of(&rows), 4);
    put_chunk(out, &chunk);
    buffer_add_text(&chunk, "IEND");
    put_chunk(out, &chunk);
    buffer_release(&chunk);
    buffer_release(&rows);
}

void write_png_address(struct buffer *out, const struct buffer *png)
{
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    enum { PADDING = 64 };
    buffer_add_text(out, "data:image/png;base64,");
    for (size_t at = 0; at < png->size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8 | (i < png->size ? (unsigned char)png->bytes[i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add_char(out,
                            DIGITS[at + i <= png->size ? (group >> (18 - 6 * i)) & 63 : PADDING]);
        }
    }
}
