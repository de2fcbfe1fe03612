/* The reader's fast path: a small board in the judge's layout, with LF or CRLF, goes straight from
 * bytes to bit masks. A case is taken whole or, on the least doubt, left to the tolerant stages. */
#ifndef THINICE_TEXT_FAST_CLEAN_H
#define THINICE_TEXT_FAST_CLEAN_H

#include "board/board.h"

/* A row of curling, a bit for each column; bits past the last column mean nothing. */
struct digit_row {
    uint32_t ones, twos; /* the two bits of the digit */
    uint32_t faults;     /* not 0 to 3, or not followed by a space or, if last, the line's end */
};

/* Whether the bytes, which follow the board's last row, begin with a line that can only be a header
 * or the terminator. Where this is false the tolerant stages look further. */
static inline bool begins_with_header(const thinice_board *board, const unsigned char *bytes,
                                      size_t size)
{
    enum { MOST_BYTES = sizeof "20 20" };
    if (board->puzzle == THINICE_BONE || size < MOST_BYTES) {
        return board->puzzle == THINICE_BONE && size > 0 && bytes[0] >= '0' && bytes[0] <= '9';
    }
    bool may_be_row = board->columns == 2;
    for (int field = 0; field < 2; field++) {
        int digits = 0;
        while (digits < 2 && bytes[digits] >= '0' && bytes[digits] <= '9') {
            digits++;
        }
        bool ends =
            field == 0 ? bytes[digits] == ' ' : bytes[digits] == '\n' || bytes[digits] == '\r';
        if (digits == 0 || !ends || (digits == 2 && bytes[0] == '0')) {
            return false;
        }
        may_be_row &= digits == 1 && bytes[0] <= '3';
        bytes += digits + 1;
    }
    return !may_be_row;
}

/* How much was taken. */
struct clean_run {
    size_t cases, bytes, lines;
};

/* Takes up to `count` cases from the front of the bytes. It may empty the board after the last. */
typedef struct clean_run clean_reader(const unsigned char *bytes, size_t size,
                                      thinice_board *const *boards, size_t count);

clean_reader read_clean_bone_portable;
clean_reader read_clean_bone_avx2;
clean_reader read_clean_curling_portable;
clean_reader read_clean_curling_avx2;

#endif
