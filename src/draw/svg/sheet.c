/* The page is measured in pixels, at 96 to the inch. The levels stand in equal slots, which have
 * units of their own and are scaled to fill what the title and the rules leave of it. */
#include "draw/svg/sheet.h"

#include "core/bits.h"
#include "draw/svg/svg.h"
#include "messages/width.h"

#include <string.h>

enum {
    PAGE_WIDTH = 794,
    PAGE_HEIGHT = 1123,
    PAGE_MARGIN = 48,
    TITLE_SIZE = 24,
    RULES_SIZE = 13,
    RULES_LINE = 19,
    RULES_COLUMNS = 104,

    BOARD_ROOM = 300, /* the side of the square that a board may fill */
    USUAL_CELL = 30,  /* in pixels, about as printed, so that numbers are drawn large enough */
    SLOT_GAP = 30,
    SLOT_WIDTH = BOARD_ROOM + SLOT_GAP,
    CAPTION_HEIGHT = 28,
    CAPTION_SIZE = 16,
    ROUTE_HEIGHT = 20,
    ROUTE_SIZE = 13,
    LONGEST_ROUTE_SPELT = 64,

    PRECISION = 100000 /* scales are whole numbers over this, so that no locale changes them */
};

static const char *title_of(const struct sheet *sheet, thinice_puzzle puzzle)
{
    if (puzzle == THINICE_BONE) {
        return sheet->unsolved ? tr_in(sheet->language, "Tempter of the Bone")
                               : tr_in(sheet->language, "Tempter of the Bone: solutions");
    }
    return sheet->unsolved ? tr_in(sheet->language, "Curling")
                           : tr_in(sheet->language, "Curling: solutions");
}

static const char *rules_of(const struct sheet *sheet, thinice_puzzle puzzle)
{
    if (puzzle == THINICE_BONE) {
        return tr_in(
            sheet->language,
            "Walk from S to the door D in exactly the steps given. Each step goes up, down, "
            "left or right, never into a dark wall, and no cell may be entered twice.");
    }
    return tr_in(sheet->language,
                 "Slide the stone from S to the goal G in as few throws as you can. It slides up, "
                 "down, left or right until it reaches G or stops in front of a dark block, which "
                 "then vanishes. It may not leave the board, nor be thrown at a block right next "
                 "to it.");
}

/* Writes the title and the rules of one puzzle under `y`, and returns where they end. */
static int write_heading(const struct sheet *sheet, thinice_puzzle puzzle, int y)
{
    const char *title = title_of(sheet, puzzle);
    y += TITLE_SIZE;
    svg_write_text(sheet->out, (struct point){PAGE_MARGIN, y}, TITLE_SIZE,
                   "font-weight='700' fill='" COLOUR_INK "'", title, strlen(title));
    y = svg_write_paragraph(sheet->out, (struct point){PAGE_MARGIN, y + 6}, RULES_SIZE, RULES_LINE,
                            rules_of(sheet, puzzle), RULES_COLUMNS);
    return y + RULES_LINE;
}

static void write_scale(struct buffer *out, int64_t scale)
{
    buffer_printf(out, "scale(%d.%05d)", (int)(scale / PRECISION), (int)(scale % PRECISION));
}

static int64_t least_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Sets the number of columns that makes the slots largest, and returns their scale. */
static int64_t choose_columns(struct sheet *sheet, size_t count, int height)
{
    int64_t best = 0;
    for (size_t columns = 1; columns <= count; columns++) {
        int64_t rows = (int64_t)((count + columns - 1) / columns);
        int64_t scale =
            least_of((int64_t)PRECISION * (PAGE_WIDTH - 2 * PAGE_MARGIN) /
                         ((int64_t)columns * SLOT_WIDTH - SLOT_GAP),
                     (int64_t)PRECISION * height / (rows * sheet->slot_height - SLOT_GAP));
        if (scale >= best) {
            best = scale;
            sheet->columns = columns;
        }
    }
    return best;
}

void sheet_open(struct sheet *sheet, thinice_board *const *boards, size_t count)
{
    bool has_puzzle[THINICE_CURLING + 1] = {false};
    int tallest = 1;
    for (size_t i = 0; i < count; i++) {
        int side = max_int(max_int(boards[i]->rows, boards[i]->columns), 1);
        tallest = max_int(tallest, BOARD_ROOM * boards[i]->rows / side);
        has_puzzle[boards[i]->puzzle] = true;
    }
    sheet->slot_height = CAPTION_HEIGHT + tallest + (sheet->unsolved ? 0 : ROUTE_HEIGHT) + SLOT_GAP;
    buffer_printf(
        sheet->out,
        SVG_TAG("width='210mm' height='297mm' viewBox='0 0 %d %d'") "<title>%s</title>\n<rect "
                                                                    "width='%d' height='%d' "
                                                                    "fill='#fff'/>\n",
        PAGE_WIDTH, PAGE_HEIGHT, title_of(sheet, boards[0]->puzzle), PAGE_WIDTH, PAGE_HEIGHT);
    int y = PAGE_MARGIN;
    for (thinice_puzzle puzzle = THINICE_BONE; puzzle <= THINICE_CURLING; puzzle++) {
        y = has_puzzle[puzzle] ? write_heading(sheet, puzzle, y) : y;
    }
    int64_t scale = choose_columns(sheet, count, PAGE_HEIGHT - PAGE_MARGIN - y);
    buffer_printf(sheet->out, "<g transform='translate(%d %d) ", PAGE_MARGIN, y);
    write_scale(sheet->out, scale);
    buffer_add_text(sheet->out, "'>\n");
}

/* In smaller type if it would be wider than a board. A column of bold type is 0.6 of its size. */
static void write_label(struct buffer *out, int y, int size, const char *attributes,
                        const struct buffer *label)
{
    int columns = max_int(text_width(buffer_text(label), label->size), 1);
    svg_write_text(out, (struct point){0, y}, min_int(size, BOARD_ROOM * 10 / 6 / columns),
                   attributes, buffer_text(label), label->size);
    out->failed |= label->failed;
}

void sheet_add(const struct sheet *sheet, const struct scene *scene, size_t index)
{
    struct buffer *out = sheet->out;
    buffer_printf(out, "<g transform='translate(%zu %zu)'>\n", index % sheet->columns * SLOT_WIDTH,
                  index / sheet->columns * (size_t)sheet->slot_height);
    struct buffer label = {0};
    buffer_printf(&label, "[%zu] %s", index + 1, buffer_text(&scene->headline));
    write_label(out, CAPTION_HEIGHT - 9, CAPTION_SIZE, "font-weight='700' fill='" COLOUR_INK "'",
                &label);
    buffer_release(&label);

    struct svg_view view = svg_view_of(out, scene);
    view.cell_pixels = min_int(view.cell_pixels, USUAL_CELL);
    int side = max_int(scene->board.rows, scene->board.columns);
    buffer_printf(out, "<g transform='translate(0 %d) ", CAPTION_HEIGHT);
    write_scale(out, (int64_t)PRECISION * BOARD_ROOM / ((int64_t)side * view.cell_pixels));
    /* What shows between the tiles is the grid, which a printer would otherwise lose. */
    buffer_printf(
        out, "'>\n<rect x='-1' y='-1' width='%d' height='%d' rx='4' fill='" COLOUR_SHARD "'/>\n",
        scene->board.columns * view.cell_pixels + 2, scene->board.rows * view.cell_pixels + 2);
    svg_draw_board(&view, (struct point){0, 0});
    buffer_add_text(out, "</g>\n");
    if (scene->move_count > 0 && scene->move_count <= LONGEST_ROUTE_SPELT) {
        write_label(out, CAPTION_HEIGHT + BOARD_ROOM * scene->board.rows / side + ROUTE_HEIGHT - 4,
                    ROUTE_SIZE, "font-family='monospace' fill='" COLOUR_WALL "'", &scene->route);
    }
    buffer_add_text(out, "</g>\n");
}

void sheet_close(const struct sheet *sheet)
{
    buffer_add_text(sheet->out, "</g>\n</svg>\n");
}
