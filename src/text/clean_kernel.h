/* The fast path, written once. The file that includes this first defines:
 *
 *   struct window, load_window(bytes)   64 bytes of input
 *   find_byte(window, byte)             a bit for each of them that is `byte`
 *   struct row_shape, shape_rows(columns, ending)
 *   read_digit_row(bytes, shape)        a curling row as a `struct digit_row`; it may read 64 bytes
 */
#ifndef THINICE_TEXT_CLEAN_KERNEL_H
#define THINICE_TEXT_CLEAN_KERNEL_H

#include "core/bits.h"
#include "core/compiler.h"
#include "text/clean.h"

#include <string.h>

enum { LONGEST_HEADER = 8, WINDOW_BYTES = 64 };

/* Reads one or two digits, the first not 0, with no branch on which. Gives 0 for anything else. */
static ALWAYS_INLINE int take_small_number(const unsigned char **bytes)
{
    unsigned first = (*bytes)[0] - (unsigned)'0';
    unsigned second = (*bytes)[1] - (unsigned)'0';
    unsigned has_second = second <= 9;
    *bytes += 1 + has_second;
    unsigned value = first + ((first * 9 + second) & (0 - has_second));
    return first - 1 < 9 ? (int)value : 0;
}

static ALWAYS_INLINE bool is_one_bit(uint64_t word)
{
    return count_bits(word) == 1;
}

static ALWAYS_INLINE struct place place_of_bit(uint64_t bit, int stride)
{
    /* Each is 1024 / stride, rounded up, which divides exactly for indexes below 64. */
    static const short RECIPROCALS[] = {0, 0, 512, 342, 256, 205, 171, 147, 128, 114, 103, 94};
    int index = lowest_bit_index(bit);
    int row = index * RECIPROCALS[stride] >> 10;
    return (struct place){row, index - row * stride};
}

static ALWAYS_INLINE uint64_t without_carriage_returns(uint64_t walls, int rows, int columns)
{
    uint64_t packed = 0;
    for (int row = 0; row < rows; row++) {
        packed |= (walls >> (row * (columns + 2)) & bits_below(columns)) << (row * (columns + 1));
    }
    return packed;
}

/* With LF the rows already are the packed board: the line feeds fall in its guard column. */
static ALWAYS_INLINE size_t read_bone_rows(const unsigned char *bytes, int rows, int columns,
                                           bool crlf, thinice_board *board)
{
    int stride = columns + 1 + crlf;
    int length = rows * stride;
    if (UNLIKELY(length > WINDOW_BYTES)) {
        return 0;
    }
    uint64_t all = UINT64_MAX >> (WINDOW_BYTES - length);
    struct window window = load_window(bytes);
    uint64_t feeds = find_byte(window, '\n') & all;
    uint64_t walls = find_byte(window, 'X') & all;
    uint64_t start = find_byte(window, 'S') & all;
    uint64_t door = find_byte(window, 'D') & all;
    uint64_t cells = (find_byte(window, '.') & all) | walls | start | door;
    uint64_t returns = crlf ? find_byte(window, '\r') & feeds >> 1 : 0;
    uint64_t expected_feeds = (feeds << stride | bit_at(stride - 1)) & all;
    if (UNLIKELY(feeds != expected_feeds || (cells | feeds | returns) != all ||
                 (crlf && returns != feeds >> 1) || !is_one_bit(start) || !is_one_bit(door))) {
        return 0;
    }
    board->puzzle = THINICE_BONE;
    board->layout = LAYOUT_PACKED;
    board->rows = rows;
    board->columns = columns;
    board->start = place_of_bit(start, stride);
    board->goal = place_of_bit(door, stride);
    board->packed = crlf ? without_carriage_returns(walls, rows, columns) : walls;
    return (size_t)length;
}

static ALWAYS_INLINE size_t read_clean_bone(const unsigned char *bytes, size_t size,
                                            thinice_board *board)
{
    if (UNLIKELY(size < LONGEST_HEADER + WINDOW_BYTES)) {
        return 0;
    }
    int rows = bytes[0] - '0';
    int columns = bytes[2] - '0';
    const unsigned char *next = bytes + 4;
    int steps = take_small_number(&next);
    if (UNLIKELY(rows < 1 || rows > 9 || columns < 1 || columns > 9 || steps == 0 ||
                 bytes[1] != ' ' || bytes[3] != ' ')) {
        return 0;
    }
    size_t length = 0;
    if (!UNLIKELY(*next != '\n')) {
        length = read_bone_rows(++next, rows, columns, false, board);
    } else if (next[0] == '\r' && next[1] == '\n') {
        next += 2;
        length = read_bone_rows(next, rows, columns, true, board);
    }
    if (UNLIKELY(length == 0)) {
        return 0;
    }
    board->steps = steps;
    return (size_t)(next - bytes) + length;
}

/* A row's mask, with the row's number above it if the mask is not empty. */
static ALWAYS_INLINE uint64_t tag_with_row(uint32_t mask, int row)
{
    return mask | ((uint64_t)row << 32 & (0 - (uint64_t)mask));
}

static ALWAYS_INLINE struct place place_of_tag(uint64_t tag)
{
    return (struct place){(int)(tag >> 32), lowest_bit_index(tag)};
}

static ALWAYS_INLINE size_t read_curling_rows(const unsigned char *bytes, int rows, int columns,
                                              bool crlf, thinice_board *board)
{
    int stride = 2 * columns + crlf;
    struct row_shape shape = shape_rows(columns, crlf ? '\r' : '\n');
    uint32_t in_row = (uint32_t)bits_below(columns);
    uint32_t faults = 0;
    uint64_t start = 0;
    uint64_t goal = 0;
    int ends = 0;
    memset(board->lanes, 0, sizeof board->lanes);
    for (int row = 0; row < rows; row++, bytes += stride) {
        struct digit_row digits = read_digit_row(bytes, &shape);
        uint32_t twos = digits.twos & in_row;
        faults |= digits.faults | (crlf && bytes[stride - 1] != '\n');
        board->lanes[row] = digits.ones & ~twos & in_row;
        start |= tag_with_row(twos & ~digits.ones, row);
        goal |= tag_with_row(twos & digits.ones, row);
        ends += count_bits(twos);
    }
    if (UNLIKELY((faults & in_row) != 0 || ends != 2 || start == 0 || goal == 0)) {
        return 0;
    }
    board->puzzle = THINICE_CURLING;
    board->layout = LAYOUT_LANES;
    board->rows = rows;
    board->columns = columns;
    board->steps = 0;
    board->start = place_of_tag(start);
    board->goal = place_of_tag(goal);
    return (size_t)rows * (size_t)stride;
}

static ALWAYS_INLINE size_t read_clean_curling(const unsigned char *bytes, size_t size,
                                               thinice_board *board)
{
    if (UNLIKELY(size < LONGEST_HEADER + WINDOW_BYTES)) {
        return 0;
    }
    const unsigned char *next = bytes;
    int columns = take_small_number(&next);
    bool spaced = *next++ == ' ';
    int rows = take_small_number(&next);
    bool crlf = *next == '\r';
    next += crlf;
    if (UNLIKELY(!spaced || *next++ != '\n' || rows < 1 || rows > BOARD_LANES || columns < 1 ||
                 columns > BOARD_LANE_CELLS ||
                 size < (size_t)(LONGEST_HEADER + rows * (2 * columns + 1) + WINDOW_BYTES))) {
        return 0;
    }
    size_t length = UNLIKELY(crlf) ? read_curling_rows(next, rows, columns, true, board)
                                   : read_curling_rows(next, rows, columns, false, board);
    return length == 0 ? 0 : (size_t)(next - bytes) + length;
}

/* Each of the two readers returns its case's size in bytes, or 0 if it has a doubt. */
static ALWAYS_INLINE struct clean_run read_clean_run(thinice_puzzle puzzle,
                                                     const unsigned char *bytes, size_t size,
                                                     thinice_board *const *boards, size_t count)
{
    struct clean_run run = {0};
    for (; run.cases < count; run.cases++) {
        thinice_board *board = boards[run.cases];
        size_t taken = puzzle == THINICE_BONE
                           ? read_clean_bone(bytes + run.bytes, size - run.bytes, board)
                           : read_clean_curling(bytes + run.bytes, size - run.bytes, board);
        if (UNLIKELY(taken == 0)) {
            break;
        }
        run.bytes += taken;
        run.lines += (size_t)board->rows + 1;
    }
    return run;
}

#endif
