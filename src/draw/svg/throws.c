/* Curling's throws in an SVG picture. Throws often retrace each other, so those that share cells
 * run side by side in lanes, and each number goes where its arrow is least crowded. */
#include "core/bits.h"
#include "draw/svg/svg.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_ARRANGED = 200, /* arranging takes cubic time; more throws than this are drawn plainly */
    MOST_MILESTONES = 40,
    LANE_WIDTH = 34,
    ALL_LANES_WIDTH = 76,
    NUMBER_SPOTS = 24
};

struct arrow {
    char letter;
    int line, low, high; /* its row or column, and the cells that it spans along that */
    int lane, lanes;
    struct point tail, tip, number;
};

struct arrow_list {
    const struct svg_view *view;
    struct arrow *arrows;
    int count;
    int stroke, head, radius; /* of a shaft, an arrowhead and a number */
};

static struct arrow arrow_of(const struct scene *scene, size_t move)
{
    char letter = scene->moves[move].letter;
    struct place from = scene_place_after(scene, move);
    struct place to = scene_place_after(scene, move + 1);
    int first = is_sideways(letter) ? from.column : from.row;
    int last = is_sideways(letter) ? to.column : to.row;
    return (struct arrow){.letter = letter,
                          .line = is_sideways(letter) ? from.row : from.column,
                          .low = min_int(first, last),
                          .high = max_int(first, last),
                          .lanes = 1,
                          .tail = centre_of_cell(from),
                          .tip = centre_of_cell(to)};
}

static bool overlap(const struct arrow *a, const struct arrow *b)
{
    return is_sideways(a->letter) == is_sideways(b->letter) && a->line == b->line &&
           a->low < b->high && b->low < a->high;
}

static bool lane_is_taken(const struct arrow *arrows, int newest)
{
    for (int i = 0; i < newest; i++) {
        if (arrows[i].lane == arrows[newest].lane && overlap(&arrows[i], &arrows[newest])) {
            return true;
        }
    }
    return false;
}

static void assign_lanes(struct arrow *arrows, int count)
{
    for (int i = 0; i < count; i++) {
        while (lane_is_taken(arrows, i)) {
            arrows[i].lane++;
        }
        arrows[i].lanes = arrows[i].lane + 1;
    }
    /* Arrows that overlap must agree on how many lanes there are. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                if (arrows[i].lanes < arrows[j].lanes && overlap(&arrows[i], &arrows[j])) {
                    arrows[i].lanes = arrows[j].lanes;
                    changed = true;
                }
            }
        }
    }
}

static int lane_width(const struct arrow *arrow)
{
    return arrow->lanes > 1 ? min_int(LANE_WIDTH, ALL_LANES_WIDTH / (arrow->lanes - 1)) : CELL;
}

/* Moves each arrow into its lane. At a corner, its neighbour's end moves along with it. */
static void shift_to_lanes(struct arrow *arrows, int count)
{
    for (int i = 0; i < count; i++) {
        struct arrow *arrow = &arrows[i];
        bool sideways = is_sideways(arrow->letter);
        char across = sideways ? 'D' : 'R';
        int shift = (2 * arrow->lane - arrow->lanes + 1) * lane_width(arrow) / 2;
        arrow->tail = point_toward(arrow->tail, across, shift);
        arrow->tip = point_toward(arrow->tip, across, shift);
        if (i > 0 && is_sideways(arrows[i - 1].letter) != sideways) {
            arrows[i - 1].tip = point_toward(arrows[i - 1].tip, across, shift);
        }
        if (i + 1 < count && is_sideways(arrows[i + 1].letter) != sideways) {
            arrows[i + 1].tail = point_toward(arrows[i + 1].tail, across, shift);
        }
    }
}

static int distance_between(struct point a, struct point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static int clamp(int value, int one_end, int other_end)
{
    return max_int(min_int(one_end, other_end), min_int(value, max_int(one_end, other_end)));
}

/* The point of an arrowhead, which stops short of whatever marks the end of its throw. */
static struct point point_of(const struct arrow_list *list, int index)
{
    const struct arrow *arrow = &list->arrows[index];
    int sign = end_radius(list->view, scene_place_after(list->view->scene, (size_t)index + 1));
    return point_toward(arrow->tip, arrow->letter, sign > 0 ? -sign - 3 : -list->stroke);
}

/* How deep a number at `spot` would cut into something of this radius. */
static int intrusion(const struct arrow_list *list, struct point spot, struct point thing,
                     int radius)
{
    return max_int(0, list->radius + radius - distance_between(spot, thing));
}

/* What a number at `spot` would hide, weighted by how much each thing matters. */
static int crowding(const struct arrow_list *list, int newest, struct point spot)
{
    const struct place ends[] = {list->view->scene->board.start, list->view->scene->board.goal};
    int cost = 0;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        cost +=
            8 * intrusion(list, spot, centre_of_cell(ends[i]), end_radius(list->view, ends[i]) + 4);
    }
    for (int i = 0; i < list->count; i++) {
        const struct arrow *other = &list->arrows[i];
        struct point head = point_toward(point_of(list, i), other->letter, -list->head / 2);
        struct point nearest = {clamp(spot.x, other->tail.x, other->tip.x),
                                clamp(spot.y, other->tail.y, other->tip.y)};
        cost += 3 * intrusion(list, spot, head, list->head / 2 + 4);
        cost += i != newest ? 2 * intrusion(list, spot, nearest, list->stroke * 2) : 0;
        cost += i < newest ? 8 * intrusion(list, spot, other->number, list->radius + 6) : 0;
    }
    return cost;
}

static void place_number(const struct arrow_list *list, int index)
{
    struct arrow *arrow = &list->arrows[index];
    int length = distance_between(arrow->tail, arrow->tip);
    int least = INT_MAX;
    for (int spot = 2; spot < NUMBER_SPOTS; spot++) {
        struct point point = point_toward(arrow->tail, arrow->letter, length * spot / NUMBER_SPOTS);
        int cost = 4 * crowding(list, index, point) + abs(spot - NUMBER_SPOTS / 2);
        if (cost < least) {
            least = cost;
            arrow->number = point;
        }
    }
}

static void draw_arrow(const struct arrow_list *list, int index)
{
    const struct svg_view *view = list->view;
    const struct arrow *arrow = &list->arrows[index];
    int stroke = arrow->lanes > 1 ? clamp(lane_width(arrow) / 2, 2, list->stroke) : list->stroke;
    struct point from = index > 0 ? list->arrows[index - 1].tip : arrow->tail;
    struct point tip = point_of(list, index);
    struct point neck = point_toward(tip, arrow->letter, -list->head);
    char across = is_sideways(arrow->letter) ? 'D' : 'R';
    struct point barb = point_toward(neck, across, list->head * 3 / 5);
    struct point other_barb = point_toward(neck, across, -list->head * 3 / 5);
    struct colour colour = svg_move_colour(view->scene, (size_t)index);
    /* A white casing shows which arrow passes over which. */
    for (int casing = 1; casing >= 0; casing--) {
        buffer_printf(view->out,
                      "<path d='M%d %dL%d %d %d %d' fill='none' stroke='%s' stroke-width='%d'/>",
                      from.x, from.y, arrow->tail.x, arrow->tail.y, neck.x, neck.y,
                      casing ? "#fff" : colour.text, stroke + casing * stroke * 2 / 3);
    }
    buffer_printf(view->out, "<path d='M%d %dL%d %d %d %dZ' fill='%s'/>\n", tip.x, tip.y, barb.x,
                  barb.y, other_barb.x, other_barb.y, colour.text);
}

/* A dent in the throw's colour, on the face of the block that it strikes. */
static void draw_impact(const struct svg_view *view, size_t move)
{
    const thinice_move *made = &view->scene->moves[move];
    char across = is_sideways(made->letter) ? 'D' : 'R';
    struct point face = point_toward(
        centre_of_cell((struct place){made->broken_row, made->broken_column}), made->letter, -44);
    struct point one_end = point_toward(face, across, -30);
    struct point other_end = point_toward(face, across, 30);
    buffer_printf(view->out, "<path d='M%d %dL%d %d' stroke='%s' stroke-width='7'/>\n", one_end.x,
                  one_end.y, other_end.x, other_end.y, svg_move_colour(view->scene, move).text);
}

static void draw_list(const struct arrow_list *list, size_t stride)
{
    const struct svg_view *view = list->view;
    for (int i = 0; i < list->count; i++) {
        if (view->scene->moves[i].broken_row != NOWHERE) {
            draw_impact(view, (size_t)i);
        }
    }
    for (int i = 0; i < list->count; i++) {
        draw_arrow(list, i);
    }
    for (int i = 0; i < list->count; i++) {
        if (end_radius(view, scene_place_after(view->scene, (size_t)i + 1)) == 0) {
            buffer_printf(view->out,
                          "<circle cx='%d' cy='%d' r='%d' fill='#fff' stroke='%s' "
                          "stroke-width='%d'/>\n",
                          list->arrows[i].tip.x, list->arrows[i].tip.y, list->stroke * 9 / 10,
                          svg_move_colour(view->scene, (size_t)i).text, list->stroke * 6 / 10);
        }
    }
    for (size_t i = stride - 1; i < (size_t)list->count; i += stride) {
        svg_draw_number(view, list->arrows[i].number, list->radius, i);
    }
}

void svg_draw_throws(const struct svg_view *view)
{
    size_t count = view->scene->move_count;
    if (count == 0) {
        return;
    }
    struct arrow_list list = {.view = view,
                              .arrows = malloc(count * sizeof *list.arrows),
                              .count = (int)count,
                              .stroke = at_least_pixels(view, 9, 3),
                              .head = at_least_pixels(view, 22, 8),
                              .radius = at_least_pixels(view, 18, 8)};
    if (!list.arrows) {
        view->out->failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        list.arrows[i] = arrow_of(view->scene, i);
        list.arrows[i].number = list.arrows[i].tip;
    }
    if (count <= MOST_ARRANGED) {
        assign_lanes(list.arrows, list.count);
        shift_to_lanes(list.arrows, list.count);
        for (int i = 0; i < list.count; i++) {
            place_number(&list, i);
        }
    }
    draw_list(&list, count <= MOST_ARRANGED ? 1 : svg_round_stride(count, MOST_MILESTONES));
    free(list.arrows);
}
