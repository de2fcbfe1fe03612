/* The board of a text picture. */
#ifndef THINICE_DRAW_TEXT_BOARD_H
#define THINICE_DRAW_TEXT_BOARD_H

#include "draw/draw.h"

/* Appends the framed board, in the roomiest form that suits `width` columns, and adds to `key` what
 * its signs mean, in items that each end in a newline. */
void draw_text_board(struct buffer *out, struct buffer *key, const struct scene *scene,
                     const struct text_style *style, int width);

#endif
