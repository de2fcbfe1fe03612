#include "board/board.h"

#include "core/bits.h"
#include "core/compiler.h"
#include "core/random.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static const struct place UNPLACED = {NOWHERE, NOWHERE};

void board_init(thinice_board *board)
{
    *board = (thinice_board){.start = UNPLACED, .goal = UNPLACED};
}

void board_release(thinice_board *board)
{
    free(board->wide);
    board_init(board);
}

thinice_board *thinice_board_new(void)
{
    thinice_board *board = malloc(sizeof *board);
    if (board) {
        board_init(board);
    }
    return board;
}

void thinice_board_free(thinice_board *board)
{
    if (board) {
        free(board->wide);
        free(board);
    }
}

static enum board_layout layout_for(thinice_puzzle puzzle, int rows, int columns)
{
    if (puzzle == THINICE_BONE) {
        /* A step between rows is a shift by columns + 1, which must be less than a word. */
        return rows * (columns + 1) <= 64 && columns < 63 ? LAYOUT_PACKED : LAYOUT_WIDE;
    }
    return rows <= BOARD_LANES && columns <= BOARD_LANE_CELLS ? LAYOUT_LANES : LAYOUT_WIDE;
}

static size_t wide_words(int rows, int columns)
{
    return (size_t)rows * board_words_per_row(columns);
}

static uint64_t *writable_words(thinice_board *board)
{
    return board->wide ? board->wide : board->own;
}

static bool clear_wide(thinice_board *board, size_t words)
{
    if (words > BOARD_OWN_WORDS && words > board->wide_capacity) {
        uint64_t *wide = malloc(words * sizeof *wide);
        if (!wide) {
            return false;
        }
        free(board->wide);
        board->wide = wide;
        board->wide_capacity = words;
    }
    memset(writable_words(board), 0, words * sizeof *board->wide);
    return true;
}

thinice_status thinice_board_reset(thinice_board *board, thinice_puzzle puzzle, int rows,
                                   int columns)
{
    if ((puzzle != THINICE_BONE && puzzle != THINICE_CURLING) || rows < 1 || columns < 1 ||
        rows > BOARD_MAX_SIDE || columns > BOARD_MAX_SIDE) {
        return THINICE_ERROR_ARGUMENT;
    }
    enum board_layout layout = layout_for(puzzle, rows, columns);
    if (layout == LAYOUT_WIDE && !clear_wide(board, wide_words(rows, columns))) {
        return THINICE_ERROR_MEMORY;
    }
    memset(board, 0, offsetof(thinice_board, wide));
    board->puzzle = puzzle;
    board->layout = layout;
    board->rows = rows;
    board->columns = columns;
    board->start = board->goal = UNPLACED;
    return THINICE_OK;
}

thinice_status thinice_board_copy(thinice_board *target, const thinice_board *source)
{
    if (target == source) {
        return THINICE_OK;
    }
    if (source->layout == LAYOUT_WIDE) {
        size_t words = wide_words(source->rows, source->columns);
        if (!clear_wide(target, words)) {
            return THINICE_ERROR_MEMORY;
        }
        memcpy(writable_words(target), board_words(source), words * sizeof *source->wide);
    }
    memcpy(target, source, offsetof(thinice_board, wide));
    return THINICE_OK;
}

void board_set_wall(thinice_board *board, int row, int column, bool wall)
{
    if (board_is_wall(board, row, column) == wall) {
        return;
    }
    if (board->layout == LAYOUT_PACKED) {
        board->packed ^= UINT64_C(1) << (row * (board->columns + 1) + column);
    } else if (board->layout == LAYOUT_LANES) {
        board->lanes[row] ^= UINT32_C(1) << column;
    } else {
        size_t word = wide_words(row, board->columns) + (size_t)column / 64;
        writable_words(board)[word] ^= UINT64_C(1) << (column % 64);
    }
}

thinice_status thinice_board_set_cell(thinice_board *board, int row, int column, thinice_cell cell)
{
    if (!board_contains(board, row, column) || (unsigned)cell > THINICE_GOAL) {
        return THINICE_ERROR_ARGUMENT;
    }
    struct place here = {row, column};
    if (cell == THINICE_START) {
        board->start = here;
    } else if (same_place(board->start, here)) {
        board->start = UNPLACED;
    }
    if (cell == THINICE_GOAL) {
        board->goal = here;
    } else if (same_place(board->goal, here)) {
        board->goal = UNPLACED;
    }
    board_set_wall(board, row, column, cell == THINICE_WALL);
    return THINICE_OK;
}

thinice_status thinice_board_set_steps(thinice_board *board, long steps)
{
    if (board->puzzle != THINICE_BONE || steps < 0 || steps > BOARD_MAX_STEPS) {
        return THINICE_ERROR_ARGUMENT;
    }
    board->steps = steps;
    return THINICE_OK;
}

thinice_puzzle thinice_board_puzzle(const thinice_board *board)
{
    return board->puzzle;
}

int thinice_board_rows(const thinice_board *board)
{
    return board->rows;
}

int thinice_board_columns(const thinice_board *board)
{
    return board->columns;
}

long thinice_board_steps(const thinice_board *board)
{
    return board->steps;
}

thinice_cell thinice_board_cell(const thinice_board *board, int row, int column)
{
    if (!board_contains(board, row, column) || board_is_wall(board, row, column)) {
        return THINICE_WALL;
    }
    struct place here = {row, column};
    if (same_place(board->start, here)) {
        return THINICE_START;
    }
    return same_place(board->goal, here) ? THINICE_GOAL : THINICE_FLOOR;
}

static thinice_status tell_place(struct place place, int *row, int *column)
{
    *row = place.row;
    *column = place.column;
    return place.row == NOWHERE ? THINICE_ERROR_ARGUMENT : THINICE_OK;
}

thinice_status thinice_board_start(const thinice_board *board, int *row, int *column)
{
    return tell_place(board->start, row, column);
}

thinice_status thinice_board_goal(const thinice_board *board, int *row, int *column)
{
    return tell_place(board->goal, row, column);
}

bool board_equal(const thinice_board *a, const thinice_board *b)
{
    if (a->puzzle != b->puzzle || a->rows != b->rows || a->columns != b->columns ||
        a->steps != b->steps || !same_place(a->start, b->start) || !same_place(a->goal, b->goal)) {
        return false;
    }
    if (a->layout == LAYOUT_PACKED) {
        return a->packed == b->packed;
    }
    if (a->layout == LAYOUT_LANES) {
        return memcmp(a->lanes, b->lanes, sizeof a->lanes) == 0;
    }
    return memcmp(board_words(a), board_words(b),
                  wide_words(a->rows, a->columns) * sizeof *a->wide) == 0;
}

/* The walls are held in this many words, whatever the layout. */
static size_t wall_word_count(const thinice_board *board)
{
    return board->layout == LAYOUT_PACKED ? 1 : wide_words(board->rows, board->columns);
}

static uint64_t wall_word(const thinice_board *board, size_t index)
{
    return board->layout == LAYOUT_PACKED  ? board->packed
           : board->layout == LAYOUT_LANES ? board->lanes[index]
                                           : board_words(board)[index];
}

int board_distance(const thinice_board *a, const thinice_board *b)
{
    int distance = 0;
    for (size_t i = 0; i < wall_word_count(a); i++) {
        distance += count_bits(wall_word(a, i) ^ wall_word(b, i));
    }
    /* That has counted an end that stands where the other board has a wall. */
    const struct place ends[] = {a->start, a->goal, b->start, b->goal};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        thinice_cell in_a = thinice_board_cell(a, ends[i].row, ends[i].column);
        thinice_cell in_b = thinice_board_cell(b, ends[i].row, ends[i].column);
        bool seen = i >= 2 && in_a != THINICE_FLOOR;
        distance += !seen && in_a != in_b && in_a != THINICE_WALL && in_b != THINICE_WALL;
    }
    return distance;
}

static uint64_t hash_in(uint64_t hash, uint64_t word)
{
    return random_mix(hash + RANDOM_INCREMENT + random_mix(word));
}

uint64_t board_hash(const thinice_board *board)
{
    const long facts[] = {board->puzzle,   board->rows,       board->columns,
                          board->steps,    board->start.row,  board->start.column,
                          board->goal.row, board->goal.column};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        hash = hash_in(hash, (uint64_t)facts[i]);
    }
    for (size_t i = 0; i < wall_word_count(board); i++) {
        hash = hash_in(hash, wall_word(board, i));
    }
    return hash;
}

thinice_status board_turn(thinice_board *target, const thinice_board *source, int symmetry)
{
    bool transpose = symmetry & 4;
    thinice_status status =
        thinice_board_reset(target, source->puzzle, transpose ? source->columns : source->rows,
                            transpose ? source->rows : source->columns);
    if (status != THINICE_OK) {
        return status;
    }
    target->steps = source->steps;
    for (int row = 0; row < source->rows; row++) {
        for (int column = 0; column < source->columns; column++) {
            int down = symmetry & 1 ? source->rows - 1 - row : row;
            int across = symmetry & 2 ? source->columns - 1 - column : column;
            thinice_board_set_cell(target, transpose ? across : down, transpose ? down : across,
                                   thinice_board_cell(source, row, column));
        }
    }
    return THINICE_OK;
}

const char *puzzle_name(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? "bone" : "curling";
}

const char *puzzle_cell_letters(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? ".XSD" : "0123";
}
