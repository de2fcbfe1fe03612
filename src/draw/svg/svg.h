/* What the parts of an SVG picture share. The board is drawn in units of a hundredth of a cell,
 * from its top left corner. Styles are plain attributes, so a picture can sit inside any page. */
#ifndef THINICE_DRAW_SVG_SVG_H
#define THINICE_DRAW_SVG_SVG_H

#include "explain/scene_parts.h"

/* The opening tag, round the attributes that give its size. */
#define SVG_TAG(size)                                                                              \
    "<svg xmlns='http://www.w3.org/2000/svg' " size " role='img' "                                 \
    "font-family='Segoe UI, Helvetica Neue, Helvetica, Arial, sans-serif' "                        \
    "stroke-linecap='round' stroke-linejoin='round'>\n"

#define COLOUR_PAPER "#fbfdff"
#define COLOUR_INK "#14263a"
#define COLOUR_QUIET "#5d7189"
#define COLOUR_ICE "#e1eff9"
#define COLOUR_DARK_ICE "#9fc3e0"
#define COLOUR_REACH "#9fe0c4"
#define COLOUR_WALL "#33475f"
#define COLOUR_SHARD "#a3b3c6"
#define COLOUR_START "#0b7f5b"
#define COLOUR_GOAL "#ffc53d"
#define COLOUR_FAULT "#d6223b"

enum { CELL = 100, HALF_CELL = CELL / 2 };

struct point {
    int x, y;
};

/* A scene on its way to `out`, at some size. */
struct svg_view {
    struct buffer *out;
    const struct scene *scene;
    int cell_pixels;
};

static inline struct point centre_of_cell(struct place place)
{
    return (struct point){place.column * CELL + HALF_CELL, place.row * CELL + HALF_CELL};
}

static inline struct point point_toward(struct point point, char letter, int distance)
{
    struct place unit = place_beyond((struct place){0, 0}, letter);
    return (struct point){point.x + unit.column * distance, point.y + unit.row * distance};
}

/* `units`, or more if that would come to fewer than `pixels`. */
static inline int at_least_pixels(const struct svg_view *view, int units, int pixels)
{
    int least = pixels * CELL / view->cell_pixels;
    return units > least ? units : least;
}

/* The radius of the sign for the start or the goal, or 0 on any other cell. Throws may pass
 * curling's start in several lanes, so that one is smaller. */
static inline int end_radius(const struct svg_view *view, struct place place)
{
    const thinice_board *board = &view->scene->board;
    if (!same_place(place, board->start) && !same_place(place, board->goal)) {
        return 0;
    }
    bool crowded = board->puzzle == THINICE_CURLING && same_place(place, board->start) &&
                   !view->scene->unsolved;
    return at_least_pixels(view, crowded ? 25 : 34, 10);
}

/* view.c */
struct svg_view svg_view_of(struct buffer *out, const struct scene *scene);
/* Until the group is closed, a cell at `corner` is CELL units wide. */
void svg_open_cell_group(struct buffer *out, struct point corner, int cell_pixels);
/* The cells and all that is on them, with the board's top left at `corner`. */
void svg_draw_board(const struct svg_view *view, struct point corner);

/* words.c. A scene's words may quote a character from someone's route, so they are escaped. */
void svg_write_escaped(struct buffer *out, const char *text, size_t size);
void svg_write_text(struct buffer *out, struct point at, int font_size, const char *attributes,
                    const char *text, size_t size);
/* Wraps the text to `columns` under `above`, and returns the y of its last line. With no `out` it
 * only measures. */
int svg_write_paragraph(struct buffer *out, struct point above, int font_size, int line_height,
                        const char *text, int columns);

/* board.c */
const char *svg_wall_colour(const struct svg_view *view);
void svg_draw_tile(struct buffer *out, struct place place, const char *colour);
void svg_draw_broken_block(struct buffer *out, struct place place);
void svg_draw_reach_dot(struct buffer *out, struct place place);
void svg_draw_cells(const struct svg_view *view);
void svg_draw_ends(const struct svg_view *view);

/* route.c */
struct colour {
    char text[sizeof "#rrggbb"];
};

/* The route shades from one colour to another as it goes. `move` counts from 0. */
struct colour svg_move_colour(const struct scene *scene, size_t move);
void svg_draw_number(const struct svg_view *view, struct point centre, int radius, size_t move);
/* Every how many moves a number goes, so that there are at most `most`: 1, 2, 5, 10, 20... */
size_t svg_round_stride(size_t count, size_t most);
void svg_draw_steps(const struct svg_view *view);
void svg_draw_fault(const struct svg_view *view);

/* throws.c */
void svg_draw_throws(const struct svg_view *view);

#endif
