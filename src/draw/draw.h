/* Pictures of a scene. Each call appends to `out`, and sets its `failed` if memory runs out. */
#ifndef THINICE_DRAW_DRAW_H
#define THINICE_DRAW_DRAW_H

#include "explain/scene.h"

/* All zeros is the whole picture in plain ASCII. */
struct text_style {
    bool colour;     /* add ANSI colours, which carry nothing that the characters do not */
    bool board_only; /* leave out the headline and the explanation */
    int indent;      /* spaces before each line */
    int width;       /* the columns that sentences are wrapped to; 0 is 80 */
};

/* Whole lines: the headline and the explanation, then the board with its key and its route. */
void draw_text(struct buffer *out, const struct scene *scene, const struct text_style *style);

/* A whole SVG document, on its own background, with the headline and the explanation. */
void draw_svg(struct buffer *out, const struct scene *scene);

#endif
