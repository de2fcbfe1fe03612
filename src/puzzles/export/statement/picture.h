#ifndef THINICE_PUZZLES_EXPORT_STATEMENT_PICTURE_H
#define THINICE_PUZZLES_EXPORT_STATEMENT_PICTURE_H

#include "board/board.h"
#include "core/buffer.h"

/* Draws a few tiny boards side by side, each with a route if it has one. TeX and some judges take
 * no SVG, so this is a PNG. It has no words, and so serves every language. */
thinice_status draw_sample(struct buffer *png, const thinice_board *boards, size_t count);

#endif
