/* One attempt to draw an input from a shape. */
#ifndef THINICE_PROBLEM_SHAPE_DRAWING_H
#define THINICE_PROBLEM_SHAPE_DRAWING_H

#include "problem/shape/choices.h"
#include "problem/shape/ranges.h"

struct drawing {
    const struct shape *shape;
    struct chooser chooser;
    struct buffer *text;
    struct name_values names;
    int64_t work_left; /* for all the attempts together */

    /* Why the attempt could not be completed, in words that await translation, and where. */
    const char *obstacle;
    const struct item *stopped_at;
    bool is_too_large;
};

/* The calls below return false if the attempt cannot be completed. */

/* items.c: the items of one line, without its end. `is_first` is false after other items. */
bool draw_items(struct drawing *drawing, int first, int end, bool is_first);
bool drawing_stop(struct drawing *drawing, const struct item *item, const char *obstacle);
/* Whether the input has room for so many more choices. */
bool drawing_has_room(struct drawing *drawing, const struct item *item, int64_t choices);
bool draw_count(struct drawing *drawing, const struct item *item, int argument, int64_t *count);
/* The first argument as labels: a lone N stands for 1..N. */
bool draw_labels(struct drawing *drawing, const struct item *item, int64_t *first, int64_t *count);

/* edges.c: a line for each edge, with the items up to `end` drawn anew on each. */
bool draw_edges(struct drawing *drawing, int index, int end);

/* lines.c: replaces `input` by what the earlier choices give. `*may_drop_later` tells whether a
 * later `drop_at` would give something else. */
bool redraw(const struct shape *shape, const struct buffer *earlier, int64_t drop_at,
            struct shaped_input *input, bool *may_drop_later);

#endif
