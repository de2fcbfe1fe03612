/* The fast path, written once. The file that includes this first defines:
 *
 *   byte_window, load_window(bytes)   64 bytes of input
 *   find_byte(window, byte)             a bit for each of them that is `byte`
 *   row_shape, shape_rows(columns, ending)
 *   read_digit_row(bytes, shape)        a curling row as a `struct digit_row`; it may read 64 bytes
 */
#ifndef THINICE_TEXT_FAST_CLEAN_KERNEL_H
#define THINICE_TEXT_FAST_CLEAN_KERNEL_H

#include "core/bits.h"
#include "core/vector.h"
#include "text/fast/clean.h"

#include <string.h>

enum { LONGEST_HEADER = 8, WINDOW_BYTES = 64 };

static ALWAYS_INLINE bool starts_number(unsigned char byte)
{
    return !UNLIKELY(byte - (unsigned)'1' >= 9);
}

/* Reads one or two digits, with no branch on which. The first starts a number. */
static ALWAYS_INLINE int take_small_number(const unsigned char **bytes)
{
    unsigned first = (*bytes)[0] - (unsigned)'0';
    unsigned second = (*bytes)[1] - (unsigned)'0';
    unsigned has_second = second <= 9;
    *bytes += 1 + has_second;
    return (int)(first + ((first * 9 + second) & (0 - has_second)));
}

static ALWAYS_INLINE bool is_one_bit(uint64_t word)
{
    return (word ^ (word - 1)) > word - 1;
}

/* Empties a board that is half written, so that it is still safe to use. Returns NULL. */
static const unsigned char *abandon(thinice_board *board)
{
    board->rows = board->columns = 0;
    board->start = board->goal = (struct place){NOWHERE, NOWHERE};
    return NULL;
}

/* The places of a window's bytes, for each stride from 0 to 11. The first two are padding. */
#define PLACE(stride, index)                                                                       \
    {                                                                                              \
        (index) / (stride), (index) % (stride)                                                     \
    }
#define PLACES_4(s, i) PLACE(s, i), PLACE(s, (i) + 1), PLACE(s, (i) + 2), PLACE(s, (i) + 3)
#define PLACES_16(s, i)                                                                            \
    PLACES_4(s, i), PLACES_4(s, (i) + 4), PLACES_4(s, (i) + 8), PLACES_4(s, (i) + 12)
#define PLACES_64(s)                                                                               \
    {                                                                                              \
        PLACES_16(s, 0), PLACES_16(s, 16), PLACES_16(s, 32), PLACES_16(s, 48)                      \
    }
static const struct place PLACES[][WINDOW_BYTES] = {
    PLACES_64(1), PLACES_64(1), PLACES_64(2), PLACES_64(3), PLACES_64(4),  PLACES_64(5),
    PLACES_64(6), PLACES_64(7), PLACES_64(8), PLACES_64(9), PLACES_64(10), PLACES_64(11)};

static ALWAYS_INLINE uint64_t without_carriage_returns(uint64_t walls, int rows, int columns)
{
    uint64_t packed = 0;
    for (int row = 0; row < rows; row++) {
        packed |= (walls >> (row * (columns + 2)) & bits_below(columns)) << (row * (columns + 1));
    }
    return packed;
}

/* With LF the rows already are the packed board: the line feeds fall in its guard column. The
 * window starts at the header, so that it can be loaded before the header's length is known. */
static ALWAYS_INLINE const unsigned char *read_bone_rows(const unsigned char *bytes, size_t header,
                                                         size_t rows, size_t columns, bool crlf,
                                                         thinice_board *board)
{
    size_t stride = columns + 1 + crlf;
    size_t length = header + rows * stride;
    if (UNLIKELY(length > WINDOW_BYTES)) {
        return abandon(board);
    }
    byte_window window = load_window(bytes);
    uint64_t all = UINT64_MAX >> (WINDOW_BYTES - length) >> header;
    uint64_t start = find_byte(window, 'S') >> header, door = find_byte(window, 'D') >> header;
    uint64_t walls = find_byte(window, 'X') >> header & all;
    uint64_t feeds = find_byte(window, '\n'); /* each a stride after the last, from the header's */
    uint64_t returns = crlf ? feeds >> 1 & all << header >> 1 : 0;
    uint64_t faults = (feeds ^ feeds << stride) | (crlf ? returns & ~find_byte(window, '\r') : 0);
    uint64_t ends = all & ~((find_byte(window, '.') | feeds | returns) >> header | walls);
    if (UNLIKELY(faults >> header & all) || UNLIKELY(count_bits(ends) != 2) ||
        UNLIKELY(!(start & ends)) || UNLIKELY(!(door & ends))) {
        return abandon(board);
    }
    const struct place *places = PLACES[stride];
    board->start = places[(unsigned)lowest_bit_index(start)];
    board->goal = places[(unsigned)lowest_bit_index(door)];
    board->packed = crlf ? without_carriage_returns(walls, board->rows, board->columns) : walls;
    return bytes + length;
}

static ALWAYS_INLINE const unsigned char *read_clean_bone(const unsigned char *bytes,
                                                          thinice_board *board)
{
    /* Each side is a digit and a space. */
    size_t rows = (size_t)(bytes[0] | bytes[1] << 8) - ('0' | ' ' << 8);
    size_t columns = (size_t)(bytes[2] | bytes[3] << 8) - ('0' | ' ' << 8);
    if (UNLIKELY(rows - 1 >= 9) || UNLIKELY(columns - 1 >= 9) || !starts_number(bytes[4])) {
        return NULL;
    }
    const unsigned char *next = bytes + 4;
    int steps = take_small_number(&next);
    board->puzzle = THINICE_BONE;
    board->layout = LAYOUT_PACKED;
    board->rows = (int)rows;
    board->columns = (int)columns;
    board->steps = steps;
    if (UNLIKELY(*next != '\n')) {
        return next[0] == '\r' && next[1] == '\n'
                   ? read_bone_rows(bytes, (size_t)(next - bytes) + 2, rows, columns, true, board)
                   : abandon(board);
    }
    return read_bone_rows(bytes, (size_t)(next - bytes) + 1, rows, columns, false, board);
}

/* Finds the start and the goal among the cells that are 2 or 3, which `ends` has for each row, and
 * `end_rows` has a bit for each row with any, the lowest for the last. So far the goal is among the
 * blocks. */
static ALWAYS_INLINE bool find_start_and_goal(thinice_board *board, const uint32_t *ends,
                                              uint32_t end_rows, int last_row)
{
    if (UNLIKELY(end_rows == 0 || without_lowest_bit(without_lowest_bit(end_rows)) != 0)) {
        return false;
    }
    /* The two rows, which may be one, share a word. */
    const int rows[] = {last_row - highest_bit_index(end_rows),
                        last_row - lowest_bit_index(end_rows)};
    uint64_t both = ends[rows[0]] | (uint64_t)ends[rows[1]] * (rows[0] != rows[1]) << 32;
    uint64_t goal = both & (board->lanes[rows[0]] | (uint64_t)board->lanes[rows[1]] << 32);
    if (UNLIKELY(!is_one_bit(goal) || !is_one_bit(both ^ goal))) {
        return false;
    }
    int start_at = lowest_bit_index(both ^ goal), goal_at = lowest_bit_index(goal);
    board->start = (struct place){rows[start_at >> 5], start_at & 31};
    board->goal = (struct place){rows[goal_at >> 5], goal_at & 31};
    board->lanes[board->goal.row] ^= UINT32_C(1) << board->goal.column;
    return true;
}

static ALWAYS_INLINE const unsigned char *read_curling_rows(const unsigned char *bytes, int rows,
                                                            int columns, bool crlf,
                                                            thinice_board *board)
{
    int stride = 2 * columns + crlf;
    row_shape shape = shape_rows(columns, crlf ? '\r' : '\n');
    uint32_t in_row = (uint32_t)bits_below(columns);
    uint32_t faults = 0;
    uint32_t ends[BOARD_LANES], end_rows = 0;
#pragma GCC unroll 6
    for (int row = 0; row < BOARD_LANES; row += VECTOR_LANES) { /* memset starts up too slowly */
        vector_store(board->lanes + row, (vector){0});
    }
    for (int row = 0; row < rows; row++, bytes += stride) {
        struct digit_row digits = read_digit_row(bytes, &shape);
        faults |= digits.faults | (crlf && bytes[stride - 1] != '\n');
        board->lanes[row] = digits.ones & in_row;
        ends[row] = digits.twos & in_row;
        end_rows = 2 * end_rows + (ends[row] != 0);
    }
    if (UNLIKELY((faults & in_row) != 0 || !find_start_and_goal(board, ends, end_rows, rows - 1))) {
        return abandon(board);
    }
    board->puzzle = THINICE_CURLING;
    board->layout = LAYOUT_LANES;
    board->rows = rows;
    board->columns = columns;
    board->steps = 0;
    return bytes;
}

static ALWAYS_INLINE const unsigned char *read_clean_curling(const unsigned char *bytes,
                                                             size_t size, thinice_board *board)
{
    const unsigned char *next = bytes;
    if (!starts_number(*next)) {
        return NULL;
    }
    int columns = take_small_number(&next);
    if (UNLIKELY(*next++ != ' ') || !starts_number(*next)) {
        return NULL;
    }
    int rows = take_small_number(&next);
    bool crlf = *next == '\r';
    next += crlf;
    if (UNLIKELY(*next++ != '\n' || rows > BOARD_LANES || columns > BOARD_LANE_CELLS ||
                 size < (size_t)(LONGEST_HEADER + rows * (2 * columns + 1) + WINDOW_BYTES))) {
        return NULL;
    }
    return UNLIKELY(crlf) ? read_curling_rows(next, rows, columns, true, board)
                          : read_curling_rows(next, rows, columns, false, board);
}

/* Each reader above returns the end of what it read, or NULL if it has a doubt. */
static ALWAYS_INLINE struct clean_run read_clean_run(thinice_puzzle puzzle,
                                                     const unsigned char *bytes, size_t size,
                                                     thinice_board *const *boards, size_t count)
{
    if (size < LONGEST_HEADER + WINDOW_BYTES) {
        return (struct clean_run){0};
    }
    const unsigned char *last_header = bytes + size - (LONGEST_HEADER + WINDOW_BYTES);
    const unsigned char *latest = bytes, *next = bytes;
    thinice_board *const *board = boards;
    size_t rows = 0;
    while (board < boards + count && next <= last_header) {
        const unsigned char *end =
            puzzle == THINICE_BONE
                ? read_clean_bone(next, *board)
                : read_clean_curling(next, (size_t)(bytes + size - next), *board);
        if (UNLIKELY(!end)) {
            break;
        }
        latest = next;
        next = end;
        rows += (size_t)(*board++)->rows;
        if (puzzle == THINICE_CURLING && UNLIKELY(board[-1]->columns == 2) &&
            !begins_with_header(board[-1], next, (size_t)(bytes + size - next))) {
            break;
        }
    }
    /* Each of the others is followed by a header, as a whole case was read there. */
    if (board > boards && !begins_with_header(board[-1], next, (size_t)(bytes + size - next))) {
        rows -= (size_t)(*--board)->rows;
        next = latest;
    }
    size_t cases = (size_t)(board - boards);
    return (struct clean_run){cases, (size_t)(next - bytes), cases + rows};
}

#endif
