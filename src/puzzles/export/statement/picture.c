/* Each pixel is the mean of a few points, and each point takes the colour of the topmost shape that
 * covers it. The arithmetic is in integers, so the bytes are the same everywhere. */
#include "puzzles/export/statement/picture.h"

#include "core/bits.h"
#include "puzzles/export/files/png.h"

#include <stdlib.h>

enum { POINTS = 2 /* along a pixel's side */, CELL = 48 * POINTS, MARGIN = 4 * POINTS };
enum {
    LINE = POINTS,
    SHAFT = 2 * POINTS,
    HEAD = 12 * POINTS,
    DISC = 14 * POINTS,
    RING = 5 * POINTS
};

enum {
    COLOUR_PAPER = 0xFFFFFF,
    COLOUR_GRID = 0x9AA7B4,
    COLOUR_FLOOR = 0xEAF3FA,
    COLOUR_WALL = 0x39424E,
    COLOUR_BROKEN = 0xA3ADBA,
    COLOUR_START = 0x3FAE6A,
    COLOUR_GOAL = 0xF08A24,
    COLOUR_ROUTE = 0x1B4FA8
};

struct drawn_board {
    const thinice_board *board;
    int left;
    thinice_move *moves;
    size_t move_count;
};

struct drawing {
    struct drawn_board *boards;
    size_t count;
};

static int centre(int index)
{
    return index * CELL + CELL / 2;
}

static bool in_disc(struct place place, int radius, int x, int y)
{
    int across = x - centre(place.column), down = y - centre(place.row);
    return across * across + down * down <= radius * radius;
}

static bool in_arrow(struct place from, const thinice_move *move, int x, int y)
{
    bool level = move->row == from.row;
    int span = CELL * (level ? move->column - from.column : move->row - from.row);
    int along = level ? x - centre(from.column) : y - centre(from.row);
    int aside = abs(level ? y - centre(from.row) : x - centre(from.column));
    along = span < 0 ? -along : along;
    int to_tip = abs(span) - SHAFT - along;
    return along >= SHAFT && to_tip >= 0 && aside <= (to_tip <= HEAD ? to_tip * 3 / 5 : SHAFT);
}

/* The point is on the board, and is measured from its corner. */
static uint32_t board_colour(const struct drawn_board *drawn, int x, int y)
{
    const thinice_board *board = drawn->board;
    struct place from = board->start;
    bool broken = false;
    for (size_t index = 0; index < drawn->move_count; index++) {
        const thinice_move *move = &drawn->moves[index];
        if (in_arrow(from, move, x, y)) {
            return COLOUR_ROUTE;
        }
        broken |= move->broken_row == y / CELL && move->broken_column == x / CELL;
        from = (struct place){move->row, move->column};
    }
    if (in_disc(board->start, DISC, x, y)) {
        return COLOUR_START;
    }
    if (in_disc(board->goal, DISC + RING, x, y) && !in_disc(board->goal, DISC, x, y)) {
        return COLOUR_GOAL;
    }
    if (x % CELL < LINE || y % CELL < LINE) {
        return COLOUR_GRID;
    }
    if (board_is_wall(board, y / CELL, x / CELL)) {
        return broken ? COLOUR_BROKEN : COLOUR_WALL;
    }
    return COLOUR_FLOOR;
}

static uint32_t point_colour(const struct drawing *drawing, int x, int y)
{
    for (const struct drawn_board *drawn = drawing->boards;
         drawn < drawing->boards + drawing->count; drawn++) {
        if (x >= drawn->left && x - drawn->left < drawn->board->columns * CELL + LINE &&
            y >= MARGIN && y - MARGIN < drawn->board->rows * CELL + LINE) {
            return board_colour(drawn, x - drawn->left, y - MARGIN);
        }
    }
    return COLOUR_PAPER;
}

static uint32_t pixel_colour(const void *drawing, int x, int y)
{
    uint32_t sums[3] = {0};
    for (int i = 0; i < POINTS * POINTS; i++) {
        uint32_t colour = point_colour(drawing, x * POINTS + i % POINTS, y * POINTS + i / POINTS);
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (colour >> 8 * channel) & 0xFF;
        }
    }
    uint32_t mean = 0;
    for (int channel = 0; channel < 3; channel++) {
        mean |= sums[channel] / (POINTS * POINTS) << 8 * channel;
    }
    return mean;
}

static void keep_move(void *context, const thinice_move *move)
{
    struct drawn_board *drawn = context;
    drawn->moves[drawn->move_count++] = *move;
}

static thinice_status find_route(struct drawn_board *drawn, thinice_solver *solver)
{
    thinice_status status = thinice_solve(solver, drawn->board);
    if (status != THINICE_SOLVED) {
        return status < 0 ? status : THINICE_OK;
    }
    thinice_verdict verdict;
    drawn->moves = calloc((size_t)thinice_result_moves(solver), sizeof *drawn->moves);
    return drawn->moves ? thinice_replay(drawn->board, thinice_result_route(solver), &verdict,
                                         keep_move, drawn)
                        : THINICE_ERROR_MEMORY;
}

thinice_status draw_sample(struct buffer *png, const thinice_board *boards, size_t count)
{
    struct drawing drawing = {calloc(count, sizeof *drawing.boards), 0};
    thinice_solver *solver = thinice_solver_new();
    thinice_status status = solver && drawing.boards
                                ? thinice_solver_set(solver, THINICE_OPTION_ROUTE, 1)
                                : THINICE_ERROR_MEMORY;
    int right = 0, rows = 0;
    for (; drawing.count < count && status == THINICE_OK; drawing.count++) {
        struct drawn_board *drawn = &drawing.boards[drawing.count];
        drawn->board = &boards[drawing.count];
        drawn->left = right + (drawing.count > 0 ? CELL * 3 / 4 : MARGIN);
        right = drawn->left + drawn->board->columns * CELL;
        rows = max_int(rows, drawn->board->rows);
        status = find_route(drawn, solver);
    }
    if (status == THINICE_OK) {
        write_png(png, (right + MARGIN) / POINTS, (rows * CELL + 2 * MARGIN) / POINTS, pixel_colour,
                  &drawing);
    }
    while (drawing.count > 0) {
        free(drawing.boards[--drawing.count].moves);
    }
    free(drawing.boards);
    thinice_solver_free(solver);
    return status == THINICE_OK && png->failed ? THINICE_ERROR_MEMORY : status;
}
