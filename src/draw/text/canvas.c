#include "draw/text/canvas.h"

#include <stdlib.h>

bool canvas_init(struct canvas *canvas, int width, int height)
{
    struct glyph *glyphs = calloc((size_t)width * (size_t)height, sizeof *glyphs);
    *canvas = (struct canvas){width, height, glyphs};
    return glyphs != NULL;
}

void canvas_release(struct canvas *canvas)
{
    free(canvas->glyphs);
    canvas->glyphs = NULL;
}

void canvas_write(struct canvas *canvas, int x, int y, const char *text, enum ink ink)
{
    for (; *text; text++) {
        canvas_put(canvas, x++, y, *text, ink);
    }
}

void switch_ink(struct buffer *out, enum ink ink, const struct text_style *style)
{
    /* Only the terminal's own palette, which suits its background, light or dark. */
    static const char *const CODES[] = {
        [INK_PLAIN] = "",      [INK_FAINT] = ";2",      [INK_BOLD] = ";1",
        [INK_WALL] = ";2;7",   [INK_START] = ";1;7;32", [INK_GOAL] = ";1;7;33",
        [INK_ROUTE] = ";1;36", [INK_BROKEN] = ";1;35",  [INK_FAULT] = ";1;7;31"};
    if (style->colour) {
        buffer_printf(out, "\033[0%sm", CODES[ink]);
    }
}

static void print_line(struct buffer *out, const struct glyph *glyphs, int length,
                       const struct text_style *style)
{
    while (length > 0 && glyphs[length - 1].letter == 0) {
        length--;
    }
    buffer_printf(out, "%*s", length > 0 ? style->indent : 0, "");
    enum ink ink = INK_PLAIN;
    for (int x = 0; x < length; x++) {
        if (glyphs[x].ink != ink) {
            ink = glyphs[x].ink;
            switch_ink(out, ink, style);
        }
        buffer_add(out, glyphs[x].letter ? &glyphs[x].letter : " ", 1);
    }
    if (ink != INK_PLAIN) {
        switch_ink(out, INK_PLAIN, style);
    }
    buffer_add_char(out, '\n');
}

void canvas_print(struct buffer *out, const struct canvas *canvas, const struct text_style *style)
{
    for (int y = 0; y < canvas->height; y++) {
        print_line(out, canvas_at(canvas, 0, y), canvas->width, style);
    }
}
