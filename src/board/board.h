/* The inside of a board: walls as bit masks, in the shape that its solver wants. */
#ifndef THINICE_BOARD_BOARD_H
#define THINICE_BOARD_BOARD_H

#include "thinice.h"

#include <stdbool.h>

enum {
    BOARD_MAX_SIDE = 1024,
    BOARD_MAX_STEPS = 1000000000,
    BOARD_LANES = 24,      /* rows that LAYOUT_LANES can hold: three vectors of eight */
    BOARD_LANE_CELLS = 24, /* columns likewise, so that the transposed board fits too */
    BOARD_OWN_WORDS = 50,  /* rows of LAYOUT_WIDE that need no heap: any variant's board */
    BOARD_SYMMETRIES = 8,
    NOWHERE = -1
};

/* What the judges allow. */
enum {
    JUDGE_BONE_MIN_SIDE = 2,
    JUDGE_BONE_MAX_SIDE = 6,
    JUDGE_BONE_MIN_STEPS = 1,
    JUDGE_BONE_MAX_STEPS = 49,
    JUDGE_CURLING_MIN_WIDTH = 2,
    JUDGE_CURLING_MIN_HEIGHT = 1,
    JUDGE_CURLING_MAX_SIDE = 20,
    JUDGE_CURLING_MAX_CASES = 100,
    JUDGE_CURLING_MAX_THROWS = 10
};

/* The puzzle and the sides decide the layout, so equal boards have equal layouts. */
enum board_layout {
    LAYOUT_PACKED, /* small bone: bit row * (columns + 1) + column of one word */
    LAYOUT_LANES,  /* small curling: a 32-bit mask for each row */
    LAYOUT_WIDE    /* any other: whole 64-bit words for each row */
};

struct place {
    int row, column; /* both NOWHERE for a start or goal not yet placed */
};

/* A set bit is a wall; bits outside the board are clear. A board that has never been larger than
 * 50x50 holds no memory: it may be copied by assignment, and needs no release. */
struct thinice_board {
    thinice_puzzle puzzle;
    enum board_layout layout;
    int rows, columns;
    long steps;
    struct place start, goal;
    uint64_t packed;
    uint32_t lanes[BOARD_LANES];
    uint64_t *wide;
    size_t wide_capacity;          /* in words */
    uint64_t own[BOARD_OWN_WORDS]; /* stands in for `wide` while that is NULL */
};

static inline const uint64_t *board_words(const thinice_board *board)
{
    return board->wide ? board->wide : board->own;
}

static inline bool same_place(struct place a, struct place b)
{
    return a.row == b.row && a.column == b.column;
}

static inline bool board_contains(const thinice_board *board, int row, int column)
{
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns;
}

static inline bool board_is_complete(const thinice_board *board)
{
    return board->start.row != NOWHERE && board->goal.row != NOWHERE;
}

static inline size_t board_words_per_row(int columns)
{
    return ((size_t)columns + 63) / 64;
}

/* The place must be on the board. */
static inline bool board_is_wall(const thinice_board *board, int row, int column)
{
    if (board->layout == LAYOUT_PACKED) {
        return (board->packed >> (row * (board->columns + 1) + column)) & 1;
    }
    if (board->layout == LAYOUT_LANES) {
        return (board->lanes[row] >> column) & 1;
    }
    size_t word = (size_t)row * board_words_per_row(board->columns) + (size_t)column / 64;
    return (board_words(board)[word] >> (column % 64)) & 1;
}

/* For a board that lives on the stack or inside another structure. */
void board_init(thinice_board *board);
void board_release(thinice_board *board);

/* The place must be on the board, and neither its start nor its goal. */
void board_set_wall(thinice_board *board, int row, int column, bool wall);

bool board_equal(const thinice_board *a, const thinice_board *b);

/* The number of cells in which two boards of one puzzle and size differ. */
int board_distance(const thinice_board *a, const thinice_board *b);

/* The same for equal boards, on every platform. */
uint64_t board_hash(const thinice_board *board);

/* Stores one of the rotations and mirror images in `target`, a different board. Bit 0 of
 * `symmetry` flips the rows and bit 1 the columns; bit 2 then transposes. */
thinice_status board_turn(thinice_board *target, const thinice_board *source, int symmetry);

/* How many of those symmetries, from 0 on, leave the board its shape. */
static inline int board_symmetry_count(const thinice_board *board)
{
    return board->rows == board->columns ? BOARD_SYMMETRIES : BOARD_SYMMETRIES / 2;
}

/* "bone" or "curling". */
const char *puzzle_name(thinice_puzzle puzzle);

/* The judge's character for each thinice_cell: ".XSD" or "0123". */
const char *puzzle_cell_letters(thinice_puzzle puzzle);

#endif
