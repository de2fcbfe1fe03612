/* One block in the fixed Huffman code, with greedy matching against the latest place that began
 * with the same bytes. */
#include "puzzles/export/files/deflate.h"

#include <stdlib.h>

enum {
    WINDOW = 32768,
    SHORTEST_MATCH = 6, /* a shorter one seldom costs fewer bits than its letters */
    LONGEST_MATCH = 258,
    HASH_SLOTS = 1 << 15,
    END_OF_BLOCK = 256
};

struct bit_writer {
    struct buffer *out;
    uint32_t pending;
    int pending_bits;
};

static void put_bits(struct bit_writer *writer, uint32_t value, int count)
{
    writer->pending |= value << writer->pending_bits;
    for (writer->pending_bits += count; writer->pending_bits >= 8; writer->pending_bits -= 8) {
        buffer_add_char(writer->out, (char)(writer->pending & 0xFF));
        writer->pending >>= 8;
    }
}

/* Unlike a number, a Huffman code goes in with its highest bit first. */
static void put_code(struct bit_writer *writer, uint32_t code, int count)
{
    while (count-- > 0) {
        put_bits(writer, (code >> count) & 1, 1);
    }
}

/* The table of section 3.2.6. */
static void put_symbol(struct bit_writer *writer, uint32_t symbol)
{
    if (symbol < 144) {
        put_code(writer, 0x30 + symbol, 8);
    } else if (symbol < 256) {
        put_code(writer, 0x190 + symbol - 144, 9);
    } else if (symbol < 280) {
        put_code(writer, symbol - 256, 7);
    } else {
        put_code(writer, 0xC0 + symbol - 280, 8);
    }
}

/* Lengths and distances come in ranges that double in width after every `group` codes. Returns the
 * code of a value counted from 0, and stores how many of its low bits must follow. */
static uint32_t range_code(uint32_t value, uint32_t group, int *extra_bits)
{
    for (*extra_bits = 0; value >> *extra_bits >= 2 * group; ++*extra_bits) {
    }
    return group * (uint32_t)*extra_bits + (value >> *extra_bits);
}

static void put_match(struct bit_writer *writer, uint32_t length, uint32_t distance)
{
    enum { FIRST_LENGTH_SYMBOL = 257, LONGEST_MATCH_SYMBOL = 285, DISTANCE_BITS = 5 };
    int extra_bits = 0;
    put_symbol(writer, length == LONGEST_MATCH
                           ? LONGEST_MATCH_SYMBOL
                           : FIRST_LENGTH_SYMBOL + range_code(length - 3, 4, &extra_bits));
    put_bits(writer, (length - 3) & ((1U << extra_bits) - 1), extra_bits);
    put_code(writer, range_code(distance - 1, 2, &extra_bits), DISTANCE_BITS);
    put_bits(writer, (distance - 1) & ((1U << extra_bits) - 1), extra_bits);
}

static size_t hash_slot(const unsigned char *bytes)
{
    uint32_t hash = 0;
    for (int i = 0; i < SHORTEST_MATCH; i++) {
        hash = hash * 131 + bytes[i];
    }
    return hash % HASH_SLOTS;
}

void write_deflated(struct buffer *out, const struct buffer *plain)
{
    enum { LAST_FIXED_BLOCK = 3 };
    const unsigned char *bytes = (const unsigned char *)buffer_text(plain);
    size_t *latest = calloc(HASH_SLOTS, sizeof *latest);
    out->failed |= !latest || plain->failed;
    struct bit_writer writer = {.out = out};
    put_bits(&writer, LAST_FIXED_BLOCK, 3);
    for (size_t at = 0; latest && at < plain->size;) {
        size_t from = at, length = 0;
        if (at + SHORTEST_MATCH <= plain->size) {
            size_t *slot = &latest[hash_slot(bytes + at)];
            from = *slot;
            *slot = at;
        }
        while (from < at && at - from <= WINDOW && length < LONGEST_MATCH &&
               at + length < plain->size && bytes[from + length] == bytes[at + length]) {
            length++;
        }
        if (length >= SHORTEST_MATCH) {
            put_match(&writer, (uint32_t)length, (uint32_t)(at - from));
            at += length;
        } else {
            put_symbol(&writer, bytes[at++]);
        }
    }
    put_symbol(&writer, END_OF_BLOCK);
    put_bits(&writer, 0, 7); /* completes the last byte */
    free(latest);
}

uint32_t crc32_of(const char *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;
    for (size_t at = 0; at < size; at++) {
        crc ^= (unsigned char)bytes[at];
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1) ^ (crc & 1 ? UINT32_C(0xEDB88320) : 0);
        }
    }
    return ~crc;
}
