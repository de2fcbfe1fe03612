/* Routes in an SVG picture: their colours and numbers, bone's steps, and an illegal move. */
#include "core/bits.h"
#include "draw/svg/svg.h"

#include <stdio.h>

enum { MOST_SHADES = 128, LEAST_NUMBERED_PIXELS = 24, MOST_MILESTONES = 25 };

struct colour svg_move_colour(const struct scene *scene, size_t move)
{
    /* Cool for a route that is or may be the answer, warm for one that only explains it. */
    static const int COOL[2][3] = {{0x0b, 0x72, 0xd9}, {0x8b, 0x2f, 0xd0}};
    static const int WARM[2][3] = {{0xc9, 0x6a, 0x00}, {0xb0, 0x2a, 0x5b}};
    const int(*ends)[3] = scene->status == THINICE_IMPOSSIBLE ? WARM : COOL;
    int percent = scene->move_count > 1 ? (int)(move * 100 / (scene->move_count - 1)) : 0;
    unsigned mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        int level = (ends[0][channel] * (100 - percent) + ends[1][channel] * percent) / 100;
        mixed = mixed << 8 | (unsigned)level;
    }
    struct colour colour;
    snprintf(colour.text, sizeof colour.text, "#%06x", mixed & 0xFFFFFF);
    return colour;
}

/* A disc, drawn out into a pill for a number of more than two digits. */
void svg_draw_number(const struct svg_view *view, struct point centre, int radius, size_t move)
{
    char number[24];
    int digits = snprintf(number, sizeof number, "%zu", move + 1);
    int size = radius * (digits == 1 ? 130 : 108) / 100;
    int half_width = radius + max_int(digits - 2, 0) * size * 3 / 10;
    buffer_printf(view->out,
                  "<rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='%s' stroke='#fff' "
                  "stroke-width='%d'/><text x='%d' y='%d' font-size='%d' fill='#fff'>%s</text>\n",
                  centre.x - half_width, centre.y - radius, 2 * half_width, 2 * radius, radius,
                  svg_move_colour(view->scene, move).text, radius / 8, centre.x,
                  centre.y + size * 36 / 100, size, number);
}

size_t svg_round_stride(size_t count, size_t most)
{
    size_t stride = 1;
    for (int turn = 0; count / stride > most; turn++) {
        stride = turn % 3 == 1 ? stride / 2 * 5 : stride * 2;
    }
    return stride;
}

/* The steps from `first` up to `end`, as one line in cells, with a stroke for each straight run. */
static void draw_stretch(const struct svg_view *view, size_t first, size_t end)
{
    const struct scene *scene = view->scene;
    struct place from = scene_place_after(scene, first);
    buffer_printf(view->out, "<path stroke='%s' d='M%d.5 %d.5", svg_move_colour(scene, first).text,
                  from.column, from.row);
    for (size_t i = first; i < end; i++) {
        char letter = scene->moves[i].letter;
        if (i + 1 == end || scene->moves[i + 1].letter != letter) {
            struct place to = scene_place_after(scene, i + 1);
            buffer_printf(view->out, "%c%d", is_sideways(letter) ? 'h' : 'v',
                          to.column - from.column + to.row - from.row);
            from = to;
        }
    }
    buffer_add_text(view->out, "'/>\n");
}

void svg_draw_steps(const struct svg_view *view)
{
    const struct scene *scene = view->scene;
    size_t count = scene->move_count;
    bool numbered = view->cell_pixels >= LEAST_NUMBERED_PIXELS;
    /* A line that winds through much of the board must be thin enough to stay clear of itself. */
    bool sparse = count < (size_t)scene->board.rows * (size_t)scene->board.columns / 50;
    int width = numbered ? 16 : at_least_pixels(view, 36, sparse ? 3 : 1);
    buffer_printf(view->out, "<g transform='scale(%d)' fill='none' stroke-width='%d.%02d'>\n", CELL,
                  width / CELL, width % CELL);
    size_t stretch = count / MOST_SHADES + 1;
    for (size_t first = 0; first < count; first += stretch) {
        draw_stretch(view, first, count - first < stretch ? count : first + stretch);
    }
    buffer_add_text(view->out, "</g>\n");

    size_t stride = numbered ? 1 : svg_round_stride(count, MOST_MILESTONES);
    int radius = numbered ? at_least_pixels(view, 26, 9) : at_least_pixels(view, 0, 10);
    for (size_t step = stride; step <= count; step += stride) {
        struct place place = scene_place_after(scene, step);
        if (!same_place(place, scene->board.goal)) {
            svg_draw_number(view, centre_of_cell(place), radius, step - 1);
        }
    }
}

/* A dashed line to a cross, on the edge that the move could not pass. */
void svg_draw_fault(const struct svg_view *view)
{
    const struct scene *scene = view->scene;
    char letter = scene->illegal_letter;
    int radius = at_least_pixels(view, 19, 8);
    int arm = radius * 2 / 5;
    struct point from = centre_of_cell(scene_place_after(scene, scene->move_count));
    struct point to = point_toward(centre_of_cell(scene_fault_place(scene)), letter, -HALF_CELL);
    from = point_toward(from, letter, 32);
    buffer_printf(view->out,
                  "<path d='M%d %dL%d %d' stroke='" COLOUR_FAULT "' stroke-width='%d' "
                  "stroke-dasharray='%d'/>\n",
                  from.x, from.y, to.x, to.y, arm, radius);
    buffer_printf(view->out,
                  "<g stroke='#fff' stroke-width='%d'><circle cx='%d' cy='%d' r='%d' "
                  "fill='" COLOUR_FAULT "'/><path d='M%d %dl%d %dm0 %dl%d %d'/></g>\n",
                  radius / 4, to.x, to.y, radius, to.x - arm, to.y - arm, 2 * arm, 2 * arm,
                  -2 * arm, -2 * arm, 2 * arm);
}
