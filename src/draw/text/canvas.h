/* A grid of characters, each in an ink, that can be written on in any order. */
#ifndef THINICE_DRAW_TEXT_CANVAS_H
#define THINICE_DRAW_TEXT_CANVAS_H

#include "draw/draw.h"

enum ink {
    INK_PLAIN,
    INK_FAINT,
    INK_BOLD,
    INK_WALL,
    INK_START,
    INK_GOAL,
    INK_ROUTE,
    INK_BROKEN,
    INK_FAULT
};

struct glyph {
    char letter;       /* 0 is a blank */
    unsigned char ink; /* an enum ink */
};

struct canvas {
    int width, height;
    struct glyph *glyphs;
};

/* False if out of memory. */
bool canvas_init(struct canvas *canvas, int width, int height);
void canvas_release(struct canvas *canvas);

static inline struct glyph *canvas_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->glyphs[y * canvas->width + x];
}

static inline void canvas_put(struct canvas *canvas, int x, int y, char letter, enum ink ink)
{
    *canvas_at(canvas, x, y) = (struct glyph){letter, (unsigned char)ink};
}

/* The text must fit. */
void canvas_write(struct canvas *canvas, int x, int y, const char *text, enum ink ink);

/* Appends the lines, with no blanks at their ends. */
void canvas_print(struct buffer *out, const struct canvas *canvas, const struct text_style *style);

/* Appends the code that switches to an ink, if the style has colour. */
void switch_ink(struct buffer *out, enum ink ink, const struct text_style *style);

#endif
