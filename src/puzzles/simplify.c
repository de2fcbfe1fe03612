/* The edits that shrinking tries. The boards of a problem hold no memory, so they are copied by
 * value. */
#include "puzzles/simplify.h"

#include "board/direction.h"
#include "core/bits.h"
#include "core/random.h"
#include "generate/cases/measures.h"

#include <stdlib.h>

enum { TRANSPOSE = 4, STEPS_TRIED = 6 };

struct offers {
    const struct problem *problem;
    thinice_board *boards;
    size_t count;
    uint64_t to_beat;
};

/* Fewer cells come first, then a lower T, fewer walls, a board that lies flat and nearer ends. */
static uint64_t complexity(const thinice_board *board)
{
    const int parts[] = {cells_of(board), (int)board->steps, cells_of(board) - open_cells_of(board),
                         board->rows, gap_between_ends(board)};
    uint64_t total = 0;
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        total = total << 12 | (uint64_t)parts[part];
    }
    return total;
}

static int by_complexity(const void *a, const void *b)
{
    uint64_t first = complexity(a), second = complexity(b);
    if (first == second) {
        first = board_hash(a);
        second = board_hash(b);
    }
    return (first > second) - (first < second);
}

static void offer(struct offers *offers, const thinice_board *board)
{
    if (offers->count < MOST_SIMPLER_BOARDS && board_is_complete(board) &&
        problem_admits(offers->problem, board) && complexity(board) < offers->to_beat) {
        offers->boards[offers->count++] = *board;
    }
}

/* A smaller bone board usually needs a smaller T to fail in the same way. */
static void offer_with_steps(struct offers *offers, thinice_board board)
{
    for (int tried = 0; tried < (board.puzzle == THINICE_BONE ? STEPS_TRIED : 1); tried++) {
        offer(offers, &board);
        board.steps--;
    }
}

/* Lines from `first` on, of which at least one is not dropped. */
struct line_range {
    int first, count;
};

static int line_before_drop(int line, struct line_range dropped)
{
    return line < dropped.first ? line : line + dropped.count;
}

/* An end on a dropped line moves to the nearest line that stays. */
static int line_after_drop(int line, struct line_range dropped, int lines_left)
{
    return min_int(line < dropped.first ? line : max_int(line - dropped.count, dropped.first),
                   lines_left - 1);
}

/* The result lacks its start if the two ends meet. */
static thinice_board without(const thinice_board *board, struct line_range rows,
                             struct line_range columns)
{
    thinice_board rest;
    board_init(&rest);
    thinice_board_reset(&rest, board->puzzle, board->rows - rows.count,
                        board->columns - columns.count);
    rest.steps = board->steps;
    for (int row = 0; row < rest.rows; row++) {
        for (int column = 0; column < rest.columns; column++) {
            bool wall = board_is_wall(board, line_before_drop(row, rows),
                                      line_before_drop(column, columns));
            board_set_wall(&rest, row, column, wall);
        }
    }
    for (thinice_cell cell = THINICE_START; cell <= THINICE_GOAL; cell++) {
        struct place end = cell == THINICE_START ? board->start : board->goal;
        thinice_board_set_cell(&rest, line_after_drop(end.row, rows, rest.rows),
                               line_after_drop(end.column, columns, rest.columns), cell);
    }
    return rest;
}

static thinice_board turned(const thinice_board *board, int symmetry)
{
    thinice_board image;
    board_init(&image);
    board_turn(&image, board, symmetry);
    return image;
}

static void offer_drops(struct offers *offers, const thinice_board *board)
{
    const struct line_range none = {0, 0};
    for (int count = 1; count < max_int(board->rows, board->columns); count *= 2) {
        for (int first = 0; count < board->rows && first + count <= board->rows; first++) {
            offer_with_steps(offers, without(board, (struct line_range){first, count}, none));
        }
        for (int first = 0; count < board->columns && first + count <= board->columns; first++) {
            offer_with_steps(offers, without(board, none, (struct line_range){first, count}));
        }
    }
}

static void offer_moved_end(struct offers *offers, const thinice_board *board, thinice_cell cell)
{
    struct place end = cell == THINICE_START ? board->start : board->goal;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        thinice_board moved = *board;
        struct place next = place_toward(end, direction);
        thinice_board_set_cell(&moved, next.row, next.column, cell);
        offer_with_steps(offers, moved);
    }
}

static void offer_cleared_walls(struct offers *offers, const thinice_board *board)
{
    for (int row = 0; row < board->rows; row++) {
        thinice_board cleared_row = *board;
        for (int column = 0; column < board->columns; column++) {
            if (board_is_wall(board, row, column)) {
                thinice_board cleared = *board;
                board_set_wall(&cleared, row, column, false);
                board_set_wall(&cleared_row, row, column, false);
                offer(offers, &cleared);
            }
        }
        offer(offers, &cleared_row);
    }
}

size_t simpler_boards(const struct problem *problem, const thinice_board *board,
                      thinice_board simpler[MOST_SIMPLER_BOARDS])
{
    struct offers offers = {problem, simpler, 0, complexity(board)};
    thinice_board transposed = turned(board, TRANSPOSE);
    offer_drops(&offers, board);
    offer_drops(&offers, &transposed); /* curling allows one row, but not one column */
    offer(&offers, &transposed);
    for (thinice_board sooner = *board; sooner.steps > JUDGE_BONE_MIN_STEPS;) {
        sooner.steps--;
        offer(&offers, &sooner);
    }
    offer_moved_end(&offers, board, THINICE_START);
    offer_moved_end(&offers, board, THINICE_GOAL);
    offer_cleared_walls(&offers, board);

    qsort(simpler, offers.count, sizeof *simpler, by_complexity);
    size_t kept = 0;
    for (size_t index = 0; index < offers.count; index++) {
        if (kept == 0 || !board_equal(&simpler[kept - 1], &simpler[index])) {
            simpler[kept++] = simpler[index];
        }
    }
    return kept;
}

static struct line_range random_range(struct random *random, int lines)
{
    int count = random_below(random, min_int(lines, 3));
    return (struct line_range){random_between(random, 0, lines - count), count};
}

bool random_smaller_board(const struct problem *problem, const thinice_board *board,
                          struct random *random, thinice_board *smaller)
{
    int symmetry = random_below(random, 2) ? random_below(random, BOARD_SYMMETRIES) : 0;
    thinice_board image = turned(board, symmetry);
    struct line_range rows = random_range(random, image.rows);
    *smaller = without(&image, rows, random_range(random, image.columns));
    for (int edits = random_below(random, 4); edits > 0; edits--) {
        int row = random_below(random, smaller->rows);
        int column = random_below(random, smaller->columns);
        thinice_board_set_cell(smaller, row, column, (thinice_cell)random_below(random, 4));
    }
    if (board->puzzle == THINICE_BONE) {
        smaller->steps -= random_below(random, STEPS_TRIED);
    }
    return board_is_complete(smaller) && problem_admits(problem, smaller) &&
           smaller->rows * smaller->columns < board->rows * board->columns;
}
