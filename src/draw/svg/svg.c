/* A scene as an SVG document: a card with the words, the board between its rulers, and a key.
 * Everything here is measured in pixels. */
#include "draw/svg/svg.h"

#include "core/bits.h"
#include "draw/draw.h"

#include <string.h>

enum {
    MARGIN = 24,
    RULER = 26,
    NARROWEST_CARD = 430,
    WIDEST_SENTENCE = 760,
    HEADLINE_Y = 44,
    LINE_HEIGHT = 20,
    LETTER_WIDTH = 8, /* generous for the sentences' type, since the viewer picks the font */
    KEY_ICON = 16,
    KEY_HEIGHT = 30
};

struct card {
    struct sheet sheet;
    int width, height;
    int line_length;  /* of the explanation, in characters */
    struct point top; /* the board's top left corner */
    struct point size;
};

static int choose_cell_pixels(const thinice_board *board)
{
    int side = max_int(board->rows, board->columns);
    if (side <= 32) {
        return max_int(30, min_int(board->puzzle == THINICE_BONE ? 64 : 72, 760 / side));
    }
    return max_int(2, min_int(20, 1200 / side));
}

static bool has_key(const struct scene *scene)
{
    bool breaks = scene->board.puzzle == THINICE_CURLING && scene->move_count > 0 &&
                  scene->moves[0].broken_row != NOWHERE;
    return breaks || scene->chessboard || scene->marks;
}

static const char *after_line(const char *text, size_t length)
{
    return text + length + (text[length] == ' ');
}

static struct card lay_out(struct buffer *out, const struct scene *scene)
{
    int cell = choose_cell_pixels(&scene->board);
    struct card card = {.sheet = {out, scene, cell},
                        .size = {scene->board.columns * cell, scene->board.rows * cell}};
    int headline_width = (int)scene->headline.size * 12 + 2 * MARGIN;
    card.width = max_int(max_int(NARROWEST_CARD, headline_width),
                         card.size.x + 2 * (scene->board.rows < 100 ? 38 : 48));
    card.line_length = min_int(card.width - 2 * MARGIN, WIDEST_SENTENCE) / LETTER_WIDTH;
    card.top = (struct point){(card.width - card.size.x) / 2, HEADLINE_Y + 10 + RULER};
    for (const char *text = buffer_text(&scene->explanation); *text;) {
        text = after_line(text, wrapped_line_length(text, (size_t)card.line_length));
        card.top.y += LINE_HEIGHT;
    }
    card.height = card.top.y + card.size.y + (has_key(scene) ? KEY_HEIGHT + MARGIN : 34);
    return card;
}

/* A scene's words are printable ASCII, but may quote a character from someone's route. */
static void add_escaped(struct buffer *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (strchr("<>&", text[i])) {
            buffer_printf(out, "&#%d;", text[i]);
        } else {
            buffer_add_char(out, text[i]);
        }
    }
}

static void open_document(const struct card *card)
{
    struct buffer *out = card->sheet.out;
    const struct scene *scene = card->sheet.scene;
    buffer_printf(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                  "viewBox='0 0 %d %d' role='img' "
                  "font-family='Segoe UI, Helvetica Neue, Helvetica, Arial, sans-serif' "
                  "stroke-linecap='round' stroke-linejoin='round'>\n<title>%s: ",
                  card->width, card->height, card->width, card->height,
                  puzzle_name(scene->board.puzzle));
    add_escaped(out, buffer_text(&scene->headline), scene->headline.size);
    buffer_printf(out,
                  "</title>\n<rect x='.5' y='.5' width='%d' height='%d' rx='14' "
                  "fill='" COLOUR_PAPER "' stroke='#c9d8e6'/>\n",
                  card->width - 1, card->height - 1);
}

static void write_words(const struct card *card)
{
    struct buffer *out = card->sheet.out;
    const struct scene *scene = card->sheet.scene;
    buffer_printf(out,
                  "<text x='%d' y='%d' font-size='19' font-weight='700' fill='" COLOUR_INK "'>",
                  MARGIN, HEADLINE_Y - 4);
    add_escaped(out, buffer_text(&scene->headline), scene->headline.size);
    buffer_add_text(out, "</text>\n");
    int y = HEADLINE_Y;
    for (const char *text = buffer_text(&scene->explanation); *text;) {
        size_t length = wrapped_line_length(text, (size_t)card->line_length);
        y += LINE_HEIGHT;
        buffer_printf(out, "<text x='%d' y='%d' font-size='14' fill='" COLOUR_WALL "'>", MARGIN, y);
        add_escaped(out, text, length);
        buffer_add_text(out, "</text>\n");
        text = after_line(text, length);
    }
}

static void draw_rulers(const struct card *card)
{
    struct buffer *out = card->sheet.out;
    const thinice_board *board = &card->sheet.scene->board;
    int cell = card->sheet.cell_pixels;
    int stride = cell >= 30 ? 1 : (int)svg_round_stride(80, (size_t)cell);
    buffer_add_text(out, "<g font-size='11' fill='" COLOUR_QUIET "' text-anchor='middle'>\n");
    for (int column = stride; column <= board->columns; column += stride) {
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>", card->top.x + column * cell - cell / 2,
                      card->top.y - 7, column);
    }
    for (int row = stride; row <= board->rows; row += stride) {
        buffer_printf(out, "<text x='%d' y='%d' text-anchor='end'>%d</text>", card->top.x - 8,
                      card->top.y + row * cell - cell / 2 + 4, row);
    }
    buffer_add_text(out, "\n</g>\n");
}

/* Until the group is closed, a cell at `corner` is CELL units wide. */
static void open_cell_group(struct buffer *out, struct point corner, int cell_pixels)
{
    buffer_printf(out,
                  "<g transform='translate(%d %d) scale(0.%02d)' text-anchor='middle' "
                  "font-weight='700'>\n",
                  corner.x, corner.y, cell_pixels);
}

/* Draws a tile with a sign on it, or none, and its meaning. Returns where the next entry goes. */
static int draw_key_entry(const struct card *card, int x, const char *colour,
                          void (*sign)(struct buffer *, struct place), const char *meaning)
{
    struct buffer *out = card->sheet.out;
    const struct place origin = {0, 0};
    int y = card->height - MARGIN - KEY_ICON + 4;
    open_cell_group(out, (struct point){x, y}, KEY_ICON);
    svg_draw_tile(out, origin, colour);
    if (sign) {
        sign(out, origin);
    }
    buffer_printf(out, "</g><text x='%d' y='%d' font-size='12' fill='" COLOUR_QUIET "'>%s</text>\n",
                  x + KEY_ICON + 6, y + 12, meaning);
    return x + KEY_ICON + 6 + (int)strlen(meaning) * 13 / 2 + 16;
}

static void draw_key(const struct card *card)
{
    const struct scene *scene = card->sheet.scene;
    int x = MARGIN;
    if (scene->chessboard) {
        x = draw_key_entry(card, x, COLOUR_ICE, NULL, "even seconds only");
        draw_key_entry(card, x, COLOUR_DARK_ICE, NULL, "odd seconds only");
        return;
    }
    if (scene->marks) {
        x = draw_key_entry(card, x, COLOUR_REACH, svg_draw_reach_dot, "in reach");
    }
    if (scene->board.puzzle == THINICE_CURLING) {
        x = draw_key_entry(card, x, svg_wall_colour(&card->sheet), NULL, "block");
        draw_key_entry(card, x, scene->marks ? COLOUR_REACH : COLOUR_ICE, svg_draw_broken_block,
                       scene->marks ? "block that can be broken" : "broken block");
    }
}

void draw_svg(struct buffer *out, const struct scene *scene)
{
    const struct card card = lay_out(out, scene);
    open_document(&card);
    write_words(&card);
    draw_rulers(&card);
    open_cell_group(out, card.top, card.sheet.cell_pixels);
    svg_draw_cells(&card.sheet);
    if (scene->board.puzzle == THINICE_BONE) {
        svg_draw_steps(&card.sheet);
    } else {
        svg_draw_throws(&card.sheet);
    }
    svg_draw_ends(&card.sheet);
    if (scene->illegal_letter) {
        svg_draw_fault(&card.sheet);
    }
    buffer_add_text(out, "</g>\n");
    if (has_key(scene)) {
        draw_key(&card);
    }
    buffer_add_text(out, "</svg>\n");
}
