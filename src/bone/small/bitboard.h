/* A small bone board as a word. Cell (row, column) is bit row * stride + column, and the stride is
 * one more than the width: no cell lives in that guard column, so a shift cannot wrap a row. */
#ifndef THINICE_BONE_SMALL_BITBOARD_H
#define THINICE_BONE_SMALL_BITBOARD_H

#include "core/bits.h"
#include "core/compiler.h"

typedef uint64_t bitboard;

/* Edges between neighbours, each named by its upper or left cell. */
struct edges {
    bitboard across, down;
};

/* The cells that have at least one, two and three of something. */
struct bit_counter {
    bitboard one, two, three;
};

/* This may set bits of the guard column, so mask it with real cells. */
static ALWAYS_INLINE bitboard neighbours(bitboard cells, int stride)
{
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride;
}

static ALWAYS_INLINE struct bit_counter counter_of(bitboard a, bitboard b, bitboard c, bitboard d)
{
    return (struct bit_counter){.one = a | b | c | d,
                                .two = (a & b) | (c & d) | ((a | b) & (c | d)),
                                .three = (a & b & (c | d)) | (c & d & (a | b))};
}

static ALWAYS_INLINE struct bit_counter count_neighbours(bitboard cells, int stride)
{
    return counter_of(cells << 1, cells >> 1, cells << stride, cells >> stride);
}

static ALWAYS_INLINE struct bit_counter count_edges(struct edges edges, int stride)
{
    return counter_of(edges.across, edges.across << 1, edges.down, edges.down << stride);
}

static ALWAYS_INLINE struct edges edges_within(bitboard cells, int stride)
{
    return (struct edges){cells & cells >> 1, cells & cells >> stride};
}

static ALWAYS_INLINE struct edges edges_touching(bitboard cells, int stride)
{
    return (struct edges){cells | cells >> 1, cells | cells >> stride};
}

static ALWAYS_INLINE struct edges edges_in_both(struct edges a, struct edges b)
{
    return (struct edges){a.across & b.across, a.down & b.down};
}

static ALWAYS_INLINE struct edges edges_in_either(struct edges a, struct edges b)
{
    return (struct edges){a.across | b.across, a.down | b.down};
}

static ALWAYS_INLINE struct edges edges_except(struct edges a, struct edges b)
{
    return (struct edges){a.across & ~b.across, a.down & ~b.down};
}

/* The far ends of the edges at these cells. */
static ALWAYS_INLINE bitboard joined_to(bitboard cells, struct edges edges, int stride)
{
    return (edges.across & cells) << 1 | (edges.across & cells >> 1) |
           (edges.down & cells) << stride | (edges.down & cells >> stride);
}

/* `rectangle` is whole rows of ones: in base 2^stride, every digit is the highest. As 9999 / 11 is
 * 909, a division picks out every other row, but never the last, with no loop. */
static ALWAYS_INLINE bitboard alternate_rows(bitboard rectangle, int stride)
{
    return rectangle / (bit_at(stride) + 1);
}

/* A row ends where the alternate rows begin or end, or where the rectangle does. */
static ALWAYS_INLINE bitboard without_guard_column(bitboard rectangle, bitboard alternate)
{
    return rectangle >> 1 & ~(alternate ^ alternate >> 1);
}

#endif
