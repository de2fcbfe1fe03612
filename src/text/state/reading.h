/* One way to read the tokens that follow a curling board: it only checks that they are cases. */
#ifndef THINICE_TEXT_STATE_READING_H
#define THINICE_TEXT_STATE_READING_H

#include "text/state/lexer.h"

enum reading_state {
    READING_FAILED,
    READING_GOES_ON,
    READING_UNTERMINATED, /* whole cases, and then the end of the input */
    READING_CUT_OFF,      /* whole cases and a terminator, and then more numbers */
    READING_COMPLETE
};

/* All zeros is a reading that has failed. To begin one, set `state` and any of the three options
 * after it. */
struct reading {
    enum reading_state state;
    bool rows_have_lines; /* demand it of every board */
    bool ignores_lines;   /* or accept any layout */
    int skipped_cells;    /* to pass over first: one cell, or one row */
    int cases;

    bool wants_line_end, past_terminator;
    int fields, columns, rows;
    int cells_left, starts, goals;
    int line_cells, line_zeros;
    bool line_has_header, has_row_line, has_odd_line, ends_in_two_zeros;
};

void reading_take(struct reading *reading, const struct input_token *token);

#endif
