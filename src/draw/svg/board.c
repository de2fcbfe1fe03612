/* The cells of an SVG picture, and the signs for the start and the goal. */
#include "draw/svg/svg.h"

enum { LEAST_TILE_PIXELS = 12 };

/* Each cell lies in exactly one. */
enum layer { LAYER_ICE, LAYER_DARK_ICE, LAYER_REACH, LAYER_WALL, LAYER_COUNT };

static const char *const LAYER_COLOURS[LAYER_COUNT] = {COLOUR_ICE, COLOUR_DARK_ICE, COLOUR_REACH,
                                                       COLOUR_WALL};

static enum layer layer_of(const struct scene *scene, int row, int column)
{
    if (scene_mark_at(scene, row, column) == SCENE_IN_REACH) {
        return LAYER_REACH;
    }
    if (board_is_wall(&scene->board, row, column)) {
        return LAYER_WALL;
    }
    return scene_cell_is_dark(scene, row, column) ? LAYER_DARK_ICE : LAYER_ICE;
}

/* On a large board, dark specks would drown the route. */
const char *svg_wall_colour(const struct svg_view *view)
{
    return view->cell_pixels >= LEAST_TILE_PIXELS ? COLOUR_WALL : "#8fa1b7";
}

void svg_draw_tile(struct buffer *out, struct place place, const char *colour)
{
    buffer_printf(out, "<rect x='%d' y='%d' width='94' height='94' rx='12' fill='%s'/>\n",
                  place.column * CELL + 3, place.row * CELL + 3, colour);
}

void svg_draw_broken_block(struct buffer *out, struct place place)
{
    buffer_printf(out,
                  "<path transform='translate(%d %d)' fill='" COLOUR_SHARD "' stroke='" COLOUR_SHARD
                  "' stroke-width='6' d='M10 10H48L36 28 44 42 26 50 10 40Z"
                  "M64 10H90V46L74 54 59 43 51 29ZM10 55 25 64 47 55 43 72 50 90H10Z"
                  "M60 60 73 68 90 61V90H64L57 73Z'/>\n",
                  place.column * CELL, place.row * CELL);
}

static void draw_tiles(const struct svg_view *view)
{
    const struct scene *scene = view->scene;
    for (int row = 0; row < scene->board.rows; row++) {
        for (int column = 0; column < scene->board.columns; column++) {
            svg_draw_tile(view->out, (struct place){row, column},
                          LAYER_COLOURS[layer_of(scene, row, column)]);
        }
    }
}

/* A row's cells in one layer, as strokes a cell thick. */
static void draw_runs(const struct svg_view *view, int row, enum layer layer)
{
    const struct scene *scene = view->scene;
    int pen = 0;
    for (int column = 0; column < scene->board.columns; column++) {
        int first = column;
        while (column < scene->board.columns && layer_of(scene, row, column) == layer) {
            column++;
        }
        if (column > first && pen == 0) {
            buffer_printf(view->out, "<path d='M%d %d.5h%d", first, row, column - first);
        } else if (column > first) {
            buffer_printf(view->out, "m%d 0h%d", first - pen, column - first);
        }
        pen = column > first ? column : pen;
    }
    buffer_add_text(view->out, pen > 0 ? "'/>\n" : "");
}

/* For cells too small to be seen as tiles, of which there may be a million. */
static void draw_field(const struct svg_view *view)
{
    const thinice_board *board = &view->scene->board;
    buffer_printf(view->out,
                  "<g transform='scale(%d)' fill='none' stroke-linecap='butt' "
                  "shape-rendering='crispEdges'>\n"
                  "<rect width='%d' height='%d' fill='" COLOUR_ICE "'/>\n",
                  CELL, board->columns, board->rows);
    for (enum layer layer = LAYER_ICE + 1; layer < LAYER_COUNT; layer++) {
        const char *colour = layer == LAYER_WALL ? svg_wall_colour(view) : LAYER_COLOURS[layer];
        buffer_printf(view->out, "<g stroke='%s'>\n", colour);
        for (int row = 0; row < board->rows; row++) {
            draw_runs(view, row, layer);
        }
        buffer_add_text(view->out, "</g>\n");
    }
    buffer_add_text(view->out, "</g>\n");
}

/* Reach has a dot as well as a colour, and a block in reach is drawn broken. */
static void draw_reach(const struct svg_view *view, bool tiled)
{
    const struct scene *scene = view->scene;
    for (int row = 0; row < scene->board.rows; row++) {
        for (int column = 0; column < scene->board.columns; column++) {
            struct place place = {row, column};
            if (layer_of(scene, row, column) != LAYER_REACH) {
                continue;
            }
            if (board_is_wall(&scene->board, row, column)) {
                svg_draw_broken_block(view->out, place);
            } else if (tiled) {
                svg_draw_reach_dot(view->out, place);
            }
        }
    }
}

void svg_draw_reach_dot(struct buffer *out, struct place place)
{
    struct point centre = centre_of_cell(place);
    buffer_printf(out, "<circle cx='%d' cy='%d' r='9' fill='" COLOUR_START "'/>\n", centre.x,
                  centre.y);
}

void svg_draw_cells(const struct svg_view *view)
{
    const struct scene *scene = view->scene;
    bool tiled = view->cell_pixels >= LEAST_TILE_PIXELS;
    if (tiled) {
        draw_tiles(view);
    } else {
        draw_field(view);
    }
    draw_reach(view, tiled);
    for (size_t i = 0; scene->board.puzzle == THINICE_CURLING && i < scene->move_count; i++) {
        struct place block = {scene->moves[i].broken_row, scene->moves[i].broken_column};
        if (block.row != NOWHERE) {
            svg_draw_tile(view->out, block, COLOUR_ICE);
            svg_draw_broken_block(view->out, block);
        }
    }
}

/* The shape is drawn about the origin, for a radius of 34. */
static void draw_end(const struct svg_view *view, struct place place, const char *shape,
                     const char *letter_colour, char letter)
{
    if (place.row == NOWHERE) {
        return;
    }
    struct point centre = centre_of_cell(place);
    int percent = end_radius(view, place) * 100 / 34;
    buffer_printf(view->out,
                  "<g transform='translate(%d %d) scale(%d.%02d)'>%s"
                  "<text y='14' font-size='39' fill='%s'>%c</text></g>\n",
                  centre.x, centre.y, percent / 100, percent % 100, shape, letter_colour, letter);
}

void svg_draw_ends(const struct svg_view *view)
{
    static const char STONE[] =
        "<circle r='34' fill='" COLOUR_START "' stroke='#fff' stroke-width='5'/>";
    static const char DOOR[] = "<path d='M-29 35V-7a29 29 0 0 1 58 0V35Z' fill='" COLOUR_GOAL
                               "' stroke='" COLOUR_INK "' stroke-width='5'/>";
    static const char TARGET[] =
        "<circle r='38' fill='#fff' stroke='" COLOUR_INK "' stroke-width='4'/>"
        "<circle r='30' fill='" COLOUR_GOAL "'/>";
    const thinice_board *board = &view->scene->board;
    bool bone = board->puzzle == THINICE_BONE;
    draw_end(view, board->start, STONE, "#fff", 'S');
    draw_end(view, board->goal, bone ? DOOR : TARGET, COLOUR_INK, bone ? 'D' : 'G');
}
