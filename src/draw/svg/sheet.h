/* Many scenes on one A4 page, numbered row by row. They are added one at a time. */
#ifndef THINICE_DRAW_SVG_SHEET_H
#define THINICE_DRAW_SVG_SHEET_H

#include "explain/scene.h"

/* The caller sets the first three members. */
struct sheet {
    struct buffer *out;
    thinice_language language;
    bool unsolved;

    size_t columns;
    int slot_height; /* of a level with its caption, in the slots' own units */
};

/* Lays the page out for these boards, at least one, and writes its title and rules. */
void sheet_open(struct sheet *sheet, thinice_board *const *boards, size_t count);

/* `index` counts from 0. */
void sheet_add(const struct sheet *sheet, const struct scene *scene, size_t index);

void sheet_close(const struct sheet *sheet);

#endif
