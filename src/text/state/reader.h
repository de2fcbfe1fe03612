/* The inside of a reader, shared by its stages.
 *
 * The reader is a state machine, so that it can stop wherever the bytes do. Each stage looks at
 * the next token, or at the next character in strict mode, and returns a `step`. */
#ifndef THINICE_TEXT_STATE_READER_H
#define THINICE_TEXT_STATE_READER_H

#include "core/buffer.h"
#include "messages/messages.h"
#include "text/fast/clean.h"
#include "text/state/reading.h"

enum step {
    STEP_ON,      /* call the current stage again */
    STEP_STARVED, /* the bytes ran out */
    STEP_CASE,    /* reader->board holds a whole case */
    STEP_STOP     /* reader->verdict holds the end, or an error */
};

typedef enum step reader_stage(thinice_reader *reader);

/* A line of the input that holds cells of the current case. */
struct cell_line {
    struct position at; /* of its first cell; the line is 0 if there is no such line */
    int cells;
    bool has_header;
};

enum { MOST_SIDE_DIGITS = 4, MAX_COUNTED_CELLS = 1 << 20 };

/* How the current case is spread over lines. */
struct line_layout {
    struct cell_line line;      /* the line being read */
    struct cell_line first_odd; /* the first that was not exactly one row */
    struct cell_line last_line; /* the latest that has ended */
    struct position first_cell_at;
    bool header_is_one_line, header_stands_alone; /* it stands alone if no cell shares its line */
    int last_word_cells;
    char last_word[MOST_SIDE_DIGITS];
    int lines;                 /* with cells, before this one */
    bool has_row_line;         /* some line was exactly one row */
    int like_first;            /* how many lines from the first are as long as first_odd */
    bool run_ended;            /* a line of another length has ended that count */
    struct input_token misfit; /* a word that is neither a cell nor a row; its text is gone */
};

/* How a board's end may have been misjudged; see tolerant/boundary.c. */
enum shift {
    SHIFT_NONE,
    SHIFT_MISSING_LINE,
    SHIFT_MISSING_CELL,
    SHIFT_EXTRA_CELL,
    SHIFT_MISSING_ROW,
    SHIFT_EXTRA_ROW,
    SHIFTS
};

enum { READER_MAX_NOTES = 2, READER_MAX_MESSAGE = 400 };

struct note {
    const char *text;
    uint64_t line;
};

struct thinice_reader {
    clean_reader *read_clean; /* NULL unless the next byte starts a line between cases */
    uint64_t cases;           /* read so far */
    struct position at;       /* of the latest header, or of the fault */

    reader_stage *stage;
    thinice_status verdict; /* THINICE_OK until the end or an error */
    thinice_puzzle puzzle;
    thinice_language language;
    bool strict, avx2, starved, terminated;
    bool may_leave_bytes; /* see hold.h */

    long header[3];
    int header_count;
    thinice_board board; /* a case in progress must not depend on the caller's board */
    struct place next_cell;
    struct line_layout layout;
    int looked; /* tokens that the current look-ahead has passed */

    struct reading readings[SHIFTS];
    struct position next_word_at; /* of the first word after the board */
    bool next_line_is_row;
    bool holding, always_holds, gives_up_case; /* see hold.h */

    struct position title_at; /* the line is 0 if there is no title */
    uint64_t title_offset;
    bool title_is_cells, title_has_nul;
    struct position title_line_at;
    uint64_t terminator_offset, trailing_line;
    int trailing_numbers; /* in a row, from the start of a line; -1 after another word */
    bool cases_were_dropped;

    int digits; /* strict: in the number being read */
    bool wants_separator;
    int max_rows, max_columns; /* strict: of a variant, or 0 for what the judge allows */

    char message[READER_MAX_MESSAGE];
    struct note notes[READER_MAX_NOTES];
    int note_count, notes_taken;
    struct lexer lexer; /* last, as most of its pages are never touched */
};

/* The first stage of each mode, and the stages that begin a case, its cells and what follows. */
reader_stage read_preamble;
reader_stage read_strictly;
reader_stage read_between_cases;
reader_stage read_cells;
reader_stage check_boundary;

static inline FORMAT_ARGUMENT(2) const
    char *reader_tr(const thinice_reader *reader, const char *english)
{
    return tr_in(reader->language, english);
}

static inline enum step reader_enter(thinice_reader *reader, reader_stage *stage)
{
    reader->stage = stage;
    reader->looked = 0;
    reader->holding = reader->gives_up_case = false;
    return STEP_ON;
}

static inline int header_size(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? 3 : 2;
}

/* Such as "the number of rows", in English. */
const char *header_field_name(thinice_puzzle puzzle, int index);

/* Sizes reader->board by the header, which is within the limits. */
enum step reader_begin_board(thinice_reader *reader);

/* Stores the next cell, unless it is a second start or goal. */
enum step reader_put_cell(thinice_reader *reader, thinice_cell cell, struct position at);

/* Returns STEP_CASE, unless the start or the goal is missing. */
enum step reader_end_board(thinice_reader *reader);

enum step reader_stop(thinice_reader *reader, thinice_status verdict);
void reader_note(thinice_reader *reader, uint64_t line, const char *text);

/* Stops with THINICE_ERROR_INPUT. The second form puts the case's number first. */
enum step reader_fault(thinice_reader *reader, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);
enum step reader_case_fault(thinice_reader *reader, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Stops with a fault that says why the line is not a row of the board. */
enum step refuse_line(thinice_reader *reader, const struct cell_line *line);

/* Words for a message that are safe to print, such as "'#'", "a tab" or "U+2026". */
struct reader_wording {
    char text[80];
};
struct reader_wording reader_name_character(const thinice_reader *reader, int32_t character);
struct reader_wording quote_token(const thinice_reader *reader, const struct input_token *token);

#endif
