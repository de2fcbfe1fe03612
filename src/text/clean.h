/* The reader's fast path: a small board in the judge's layout, with LF or CRLF, goes straight from
 * bytes to bit masks. Each function takes one whole case and returns its size in bytes; or, on the
 * least doubt, returns 0 and leaves the case to the tolerant stages. */
#ifndef THINICE_TEXT_CLEAN_H
#define THINICE_TEXT_CLEAN_H

#include "board/board.h"

/* A row of curling, a bit for each column; bits past the last column mean nothing. */
struct digit_row {
    uint32_t ones, twos; /* the two bits of the digit */
    uint32_t faults;     /* not 0 to 3, or not followed by a space or, if last, the line's end */
};

size_t read_clean_bone_portable(const unsigned char *bytes, size_t size, thinice_board *board);
size_t read_clean_bone_avx2(const unsigned char *bytes, size_t size, thinice_board *board);
size_t read_clean_curling_portable(const unsigned char *bytes, size_t size, thinice_board *board);
size_t read_clean_curling_avx2(const unsigned char *bytes, size_t size, thinice_board *board);

#endif
