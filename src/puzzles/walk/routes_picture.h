/* The picture of a failing case: the program's route beside a true one. */
#ifndef THINICE_PUZZLES_WALK_ROUTES_PICTURE_H
#define THINICE_PUZZLES_WALK_ROUTES_PICTURE_H

#include "draw/draw.h"
#include "tester/trace/trace.h"

/* `right` is the solved case. If the trace has no path, that is drawn alone. */
void draw_routes(struct buffer *out, struct scene *right, const struct trace *trace,
                 const struct text_style *style);

#endif
