/* A scene as an SVG document: a card with the words, the board between its rulers, and a key.
 * Everything here is measured in pixels. */

#include "core/bits.h"
#include "draw/draw.h"
#include "draw/svg/svg.h"
#include "messages/width.h"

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
    struct svg_view view;
    int width, height;
    int line_length;  /* of the explanation, in columns */
    struct point top; /* the board's top left corner */
    struct point size;
};

static bool has_key(const struct scene *scene)
{
    bool breaks = scene->board.puzzle == THINICE_CURLING && scene->move_count > 0 &&
                  scene->moves[0].broken_row != NOWHERE;
    return breaks || scene->chessboard || scene->marks;
}

/* With no `out` it only measures. Returns the y of the last line. */
static int write_explanation(struct buffer *out, const struct card *card)
{
    return svg_write_paragraph(out, (struct point){MARGIN, HEADLINE_Y}, 14, LINE_HEIGHT,
                               buffer_text(&card->view.scene->explanation), card->line_length);
}

static struct card lay_out(struct buffer *out, const struct scene *scene)
{
    struct card card = {.view = svg_view_of(out, scene)};
    int cell = card.view.cell_pixels;
    card.size = (struct point){scene->board.columns * cell, scene->board.rows * cell};
    int headline_width =
        text_width(buffer_text(&scene->headline), scene->headline.size) * 12 + 2 * MARGIN;
    card.width = max_int(max_int(NARROWEST_CARD, headline_width),
                         card.size.x + 2 * (scene->board.rows < 100 ? 38 : 48));
    card.line_length = min_int(card.width - 2 * MARGIN, WIDEST_SENTENCE) / LETTER_WIDTH;
    card.top =
        (struct point){(card.width - card.size.x) / 2, write_explanation(NULL, &card) + 10 + RULER};
    card.height = card.top.y + card.size.y + (has_key(scene) ? KEY_HEIGHT + MARGIN : 34);
    return card;
}

static void open_document(const struct card *card)
{
    struct buffer *out = card->view.out;
    const struct scene *scene = card->view.scene;
    buffer_printf(out,
                  SVG_TAG("width='%d' height='%d' viewBox='0 0 %d %d'") "<title>%s: ", card->width,
                  card->height, card->width, card->height, puzzle_name(scene->board.puzzle));
    svg_write_escaped(out, buffer_text(&scene->headline), scene->headline.size);
    buffer_printf(out,
                  "</title>\n<rect x='.5' y='.5' width='%d' height='%d' rx='14' "
                  "fill='" COLOUR_PAPER "' stroke='#c9d8e6'/>\n",
                  card->width - 1, card->height - 1);
}

static void write_words(const struct card *card)
{
    const struct buffer *headline = &card->view.scene->headline;
    svg_write_text(card->view.out, (struct point){MARGIN, HEADLINE_Y - 4}, 19,
                   "font-weight='700' fill='" COLOUR_INK "'", buffer_text(headline),
                   headline->size);
    write_explanation(card->view.out, card);
}

static void draw_rulers(const struct card *card)
{
    struct buffer *out = card->view.out;
    const thinice_board *board = &card->view.scene->board;
    int cell = card->view.cell_pixels;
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

/* Draws a tile with a sign on it, or none, and its meaning. Returns where the next entry goes. */
static int draw_key_entry(const struct card *card, int x, const char *colour,
                          void (*sign)(struct buffer *, struct place), const char *english)
{
    const char *meaning = tr_in(card->view.scene->language, english);
    struct buffer *out = card->view.out;
    const struct place origin = {0, 0};
    int y = card->height - MARGIN - KEY_ICON + 4;
    svg_open_cell_group(out, (struct point){x, y}, KEY_ICON);
    svg_draw_tile(out, origin, colour);
    if (sign) {
        sign(out, origin);
    }
    buffer_printf(out, "</g><text x='%d' y='%d' font-size='12' fill='" COLOUR_QUIET "'>%s</text>\n",
                  x + KEY_ICON + 6, y + 12, meaning);
    return x + KEY_ICON + 6 + text_width(meaning, strlen(meaning)) * 13 / 2 + 16;
}

static void draw_key(const struct card *card)
{
    const struct scene *scene = card->view.scene;
    int x = MARGIN;
    if (scene->chessboard) {
        x = draw_key_entry(card, x, COLOUR_ICE, NULL, TR_LATER("even seconds only"));
        draw_key_entry(card, x, COLOUR_DARK_ICE, NULL, TR_LATER("odd seconds only"));
        return;
    }
    if (scene->marks) {
        x = draw_key_entry(card, x, COLOUR_REACH, svg_draw_reach_dot, TR_LATER("in reach"));
    }
    if (scene->board.puzzle == THINICE_CURLING) {
        x = draw_key_entry(card, x, svg_wall_colour(&card->view), NULL, TR_LATER("block"));
        draw_key_entry(card, x, scene->marks ? COLOUR_REACH : COLOUR_ICE, svg_draw_broken_block,
                       scene->marks ? TR_LATER("block that can be broken")
                                    : TR_LATER("broken block"));
    }
}

void draw_svg(struct buffer *out, const struct scene *scene)
{
    const struct card card = lay_out(out, scene);
    open_document(&card);
    write_words(&card);
    draw_rulers(&card);
    svg_draw_board(&card.view, card.top);
    if (has_key(scene)) {
        draw_key(&card);
    }
    buffer_add_text(out, "</svg>\n");
}
