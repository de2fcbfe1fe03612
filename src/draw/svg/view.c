/* A board with all that is on it, for a card or a sheet. */
#include "core/bits.h"
#include "draw/svg/svg.h"

static int choose_cell_pixels(const thinice_board *board)
{
    int side = max_int(board->rows, board->columns);
    if (side <= 32) {
        return max_int(30, min_int(board->puzzle == THINICE_BONE ? 64 : 72, 760 / side));
    }
    return max_int(2, min_int(20, 1200 / side));
}

struct svg_view svg_view_of(struct buffer *out, const struct scene *scene)
{
    return (struct svg_view){out, scene, choose_cell_pixels(&scene->board)};
}

void svg_open_cell_group(struct buffer *out, struct point corner, int cell_pixels)
{
    buffer_printf(out,
                  "<g transform='translate(%d %d) scale(0.%02d)' text-anchor='middle' "
                  "font-weight='700'>\n",
                  corner.x, corner.y, cell_pixels);
}

void svg_draw_board(const struct svg_view *view, struct point corner)
{
    const struct scene *scene = view->scene;
    svg_open_cell_group(view->out, corner, view->cell_pixels);
    svg_draw_cells(view);
    if (scene->board.puzzle == THINICE_BONE) {
        svg_draw_steps(view);
    } else {
        svg_draw_throws(view);
    }
    svg_draw_ends(view);
    if (scene->illegal_letter) {
        svg_draw_fault(view);
    }
    buffer_add_text(view->out, "</g>\n");
}
