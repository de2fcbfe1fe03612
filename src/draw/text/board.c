#include "draw/text/board.h"

#include "core/bits.h"
#include "draw/text/canvas.h"
#include "explain/scene_parts.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_LINKED_ROWS = 10,
    WIDEST_NUMBERED = 104, /* a board of the judges' keeps its numbers, however narrow the screen */
    LABEL_SIZE = 24
};

/* Where the cells go. A numbered board has room for a move's number in any cell; a linked one also
 * has gaps between its cells, for bone's arrows. Any other has one character to a cell. */
struct text_grid {
    struct canvas canvas;
    const struct scene *scene;
    bool numbered, linked;
    int cell_width, gap;
    int left; /* the x of the first column */
};

static int count_digits(size_t number)
{
    int digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

static int cell_x(const struct text_grid *grid, int column)
{
    return grid->left + column * (grid->cell_width + grid->gap);
}

/* Above the cells are the column numbers and the frame. */
static int cell_y(const struct text_grid *grid, int row)
{
    return 2 + row * (grid->linked ? 2 : 1);
}

static int centre_x(const struct text_grid *grid, int column)
{
    return cell_x(grid, column) + max_int(grid->cell_width - 2, 0);
}

static int frame_right(const struct text_grid *grid)
{
    return cell_x(grid, grid->scene->board.columns) - grid->gap;
}

static int frame_bottom(const struct text_grid *grid)
{
    return cell_y(grid, grid->scene->board.rows - 1) + 1;
}

static struct text_grid choose_grid(const struct scene *scene, int width)
{
    const thinice_board *board = &scene->board;
    bool bone = board->puzzle == THINICE_BONE;
    /* The last move of a winning route has no number on the board. */
    bool arrives = same_place(scene_place_after(scene, scene->move_count), board->goal);
    int digits = count_digits(scene->move_count - (arrives && scene->move_count > 0));
    struct text_grid grid = {.scene = scene,
                             .numbered = true,
                             .cell_width = max_int(3, digits + (bone ? 1 : 2)),
                             .left = count_digits((size_t)board->rows) + 2};
    int room = width - grid.left - 1;
    if (bone && scene->role != SCENE_NO_ROUTE && board->rows <= MOST_LINKED_ROWS &&
        board->columns * (grid.cell_width + 2) <= room) {
        grid.linked = true;
        grid.gap = 2;
    } else if (board->columns * grid.cell_width > max_int(room, WIDEST_NUMBERED)) {
        grid.numbered = false;
        grid.cell_width = board->columns * 2 <= room ? 2 : 1;
    }
    return grid;
}

static void fill_cell(struct text_grid *grid, struct place place, char letter, enum ink ink)
{
    for (int x = 0; x < grid->cell_width; x++) {
        canvas_put(&grid->canvas, cell_x(grid, place.column) + x, cell_y(grid, place.row), letter,
                   ink);
    }
}

/* A label ends on the cell's centre if it can, so that numbers line up. */
static void label_cell(struct text_grid *grid, struct place place, const char *label, enum ink ink)
{
    int x =
        max_int(cell_x(grid, place.column), centre_x(grid, place.column) + 1 - (int)strlen(label));
    canvas_write(&grid->canvas, x, cell_y(grid, place.row), label, ink);
}

/* Writes the number of the move that ends here, if there is room and the cell has no letter. */
static void number_cell(struct text_grid *grid, struct place place, size_t number)
{
    const thinice_board *board = &grid->scene->board;
    if (grid->numbered && !same_place(place, board->start) && !same_place(place, board->goal)) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%zu", number);
        label_cell(grid, place, label, INK_ROUTE);
    }
}

static struct glyph *centre_of(const struct text_grid *grid, struct place place)
{
    return canvas_at(&grid->canvas, centre_x(grid, place.column), cell_y(grid, place.row));
}

/* Replaces the whole cell. */
static void sign_cell(struct text_grid *grid, struct place place, char letter, enum ink ink)
{
    fill_cell(grid, place, 0, ink == INK_WALL ? INK_WALL : INK_PLAIN);
    *centre_of(grid, place) = (struct glyph){letter, (unsigned char)ink};
}

static void draw_frame(struct text_grid *grid)
{
    const thinice_board *board = &grid->scene->board;
    for (int y = 1; y <= frame_bottom(grid); y++) {
        bool edge = y == 1 || y == frame_bottom(grid);
        for (int x = grid->left; edge && x < frame_right(grid); x++) {
            canvas_put(&grid->canvas, x, y, '-', INK_FAINT);
        }
        canvas_put(&grid->canvas, grid->left - 1, y, edge ? '+' : '|', INK_FAINT);
        canvas_put(&grid->canvas, frame_right(grid), y, edge ? '+' : '|', INK_FAINT);
    }
    char label[LABEL_SIZE];
    for (int row = 0; row < board->rows; row++) {
        int length = snprintf(label, sizeof label, "%d", row + 1);
        canvas_write(&grid->canvas, grid->left - 2 - length, cell_y(grid, row), label, INK_FAINT);
    }
    bool roomy = count_digits((size_t)board->columns) < grid->cell_width + grid->gap;
    int stride = roomy ? 1 : 10;
    for (int column = stride - 1; column < board->columns; column += stride) {
        int length = snprintf(label, sizeof label, "%d", column + 1);
        canvas_write(&grid->canvas, centre_x(grid, column) + 1 - length, 0, label, INK_FAINT);
    }
}

static void draw_cell(struct text_grid *grid, struct place place)
{
    const struct scene *scene = grid->scene;
    bool bone = scene->board.puzzle == THINICE_BONE;
    enum scene_mark mark = scene_mark_at(scene, place.row, place.column);
    bool in_reach = mark == SCENE_IN_REACH;
    if (mark == SCENE_IDLE) {
        sign_cell(grid, place, '*', INK_BROKEN);
    } else if (board_is_wall(&scene->board, place.row, place.column)) {
        if (in_reach) {
            sign_cell(grid, place, '%', INK_BROKEN);
        } else {
            sign_cell(grid, place, bone ? 'X' : '#', INK_WALL);
        }
    } else if (scene_cell_is_dark(scene, place.row, place.column)) {
        fill_cell(grid, place, ':', INK_ROUTE);
    } else {
        sign_cell(grid, place, in_reach ? 'o' : '.', in_reach ? INK_ROUTE : INK_FAINT);
    }
}

static char arrow_for(char letter)
{
    return "^v<>"[direction_of_letter(letter)];
}

/* On a linked board, puts a sign in the gap that a step from `place` crosses. */
static void sign_gap(struct text_grid *grid, struct place place, char letter, char sign,
                     enum ink ink)
{
    int x = centre_x(grid, place.column);
    int y = cell_y(grid, place.row);
    if (is_sideways(letter)) {
        x = cell_x(grid, place.column + (letter == 'R')) - grid->gap;
    } else {
        y += letter == 'D' ? 1 : -1;
    }
    canvas_put(&grid->canvas, x, y, sign, ink);
}

static void draw_steps(struct text_grid *grid)
{
    const struct scene *scene = grid->scene;
    for (size_t made = 0; made < scene->move_count; made++) {
        char letter = scene->moves[made].letter;
        struct place from = scene_place_after(scene, made);
        struct place to = scene_place_after(scene, made + 1);
        if (grid->linked) {
            sign_gap(grid, from, letter, arrow_for(letter), INK_ROUTE);
        }
        if (!grid->numbered) {
            sign_cell(grid, from, arrow_for(letter), INK_ROUTE);
            sign_cell(grid, to, 'o', INK_ROUTE);
        }
        number_cell(grid, to, made + 1);
    }
}

/* Marks the cells that the stone slides over, between `from` and `to`. */
static void draw_slide(struct text_grid *grid, struct place from, char letter, struct place to,
                       enum ink ink)
{
    for (from = place_beyond(from, letter); !same_place(from, to);
         from = place_beyond(from, letter)) {
        const struct glyph *before = centre_of(grid, from);
        bool crossed = before->ink == INK_ROUTE && before->letter != arrow_for(letter);
        sign_cell(grid, from, (char)(crossed ? '+' : arrow_for(letter)), ink);
    }
}

/* A later throw may end on the same cell, so a throw is also numbered on the block it breaks. */
static void draw_throws(struct text_grid *grid)
{
    const struct scene *scene = grid->scene;
    for (size_t made = 0; made < scene->move_count; made++) {
        draw_slide(grid, scene_place_after(scene, made), scene->moves[made].letter,
                   scene_place_after(scene, made + 1), INK_ROUTE);
    }
    if (scene->verdict == THINICE_ROUTE_OFF_BOARD) {
        draw_slide(grid, scene_place_after(scene, scene->move_count), scene->illegal_letter,
                   scene_fault_place(scene), INK_FAULT);
    }
    for (size_t made = 1; made <= scene->move_count; made++) {
        struct place stop = scene_place_after(scene, made);
        sign_cell(grid, stop, 'o', INK_ROUTE);
        number_cell(grid, stop, made);
    }
    for (size_t made = 0; made < scene->move_count; made++) {
        struct place block = {scene->moves[made].broken_row, scene->moves[made].broken_column};
        if (block.row != NOWHERE) {
            char label[LABEL_SIZE];
            snprintf(label, sizeof label, "[%zu]", made + 1);
            sign_cell(grid, block, '%', INK_BROKEN);
            label_cell(grid, block, grid->numbered ? label : "", INK_BROKEN);
        }
    }
}

static void draw_fault(struct text_grid *grid)
{
    const struct scene *scene = grid->scene;
    struct place place = scene_fault_place(scene);
    int x = place.column < 0                       ? grid->left - 1
            : place.column == scene->board.columns ? frame_right(grid)
                                                   : centre_x(grid, place.column);
    int y = place.row < 0                    ? 1
            : place.row == scene->board.rows ? frame_bottom(grid)
                                             : cell_y(grid, place.row);
    if (!board_contains(&scene->board, place.row, place.column)) {
        canvas_put(&grid->canvas, x, y, '!', INK_FAULT);
    } else if (grid->linked) {
        sign_gap(grid, scene_place_after(scene, scene->move_count), scene->illegal_letter, '!',
                 INK_FAULT);
    } else {
        sign_cell(grid, place, '!', INK_FAULT);
    }
}

static void add_key_item(struct buffer *key, const struct scene *scene, const char *english)
{
    buffer_printf(key, "%s\n", tr_in(scene->language, english));
}

static void write_curling_key(struct buffer *key, const struct text_grid *grid)
{
    const struct scene *scene = grid->scene;
    add_key_item(key, scene, TR_LATER("S start"));
    add_key_item(key, scene, TR_LATER("G goal"));
    add_key_item(key, scene, TR_LATER("# block"));
    if (scene->move_count > 0 && scene->moves[0].broken_row != NOWHERE) {
        add_key_item(key, scene,
                     grid->numbered ? TR_LATER("1 end of throw 1") : TR_LATER("o stop"));
        /* xgettext:no-c-format */
        const char *broken = TR_LATER("% broken block");
        add_key_item(key, scene, grid->numbered ? TR_LATER("[1] block that it breaks") : broken);
    }
    if (scene_has_mark(scene, SCENE_IN_REACH)) {
        add_key_item(key, scene, TR_LATER("o ice in reach"));
        /* xgettext:no-c-format */
        add_key_item(key, scene, TR_LATER("% block in reach"));
    }
}

static void write_key(struct buffer *key, const struct text_grid *grid)
{
    const struct scene *scene = grid->scene;
    if (scene->board.puzzle == THINICE_CURLING) {
        write_curling_key(key, grid);
    } else if (scene->chessboard) {
        add_key_item(key, scene, TR_LATER(". reached at even seconds only"));
        add_key_item(key, scene, TR_LATER(": at odd seconds only"));
    } else if (scene_has_mark(scene, SCENE_IN_REACH)) {
        add_key_item(key, scene, TR_LATER("o in reach of S"));
    }
    if (scene_has_mark(scene, SCENE_IDLE)) {
        add_key_item(key, scene, TR_LATER("* idle piece"));
    }
    if (scene->illegal_letter) {
        add_key_item(key, scene, TR_LATER("! the illegal move"));
    }
}

static void draw_end(struct text_grid *grid, struct place place, char letter, enum ink ink)
{
    if (place.row != NOWHERE) {
        *centre_of(grid, place) = (struct glyph){letter, (unsigned char)ink};
    }
}

void draw_text_board(struct buffer *out, struct buffer *key, const struct scene *scene,
                     const struct text_style *style, int width)
{
    const thinice_board *board = &scene->board;
    bool bone = board->puzzle == THINICE_BONE;
    struct text_grid grid = choose_grid(scene, width);
    if (!canvas_init(&grid.canvas, frame_right(&grid) + 1, frame_bottom(&grid) + 1)) {
        out->failed = true;
        return;
    }
    draw_frame(&grid);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            draw_cell(&grid, (struct place){row, column});
        }
    }
    if (bone) {
        draw_steps(&grid);
    } else {
        draw_throws(&grid);
    }
    draw_end(&grid, board->start, 'S', INK_START);
    draw_end(&grid, board->goal, bone ? 'D' : 'G', INK_GOAL);
    if (scene->illegal_letter) {
        draw_fault(&grid);
    }
    canvas_print(out, &grid.canvas, style);
    canvas_release(&grid.canvas);
    write_key(key, &grid);
}
