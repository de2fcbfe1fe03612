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
