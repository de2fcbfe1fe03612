/* Draws the lines and blocks of a shape, and tries again where a draw cannot be completed. */
#include "messages/messages.h"
#include "problem/shape/drawing.h"

enum {
    MOST_ROUND_ATTEMPTS = 30,
    MOST_INPUT_ATTEMPTS = 3000,
    MOST_WORK = 4 * SHAPE_MOST_CHOICES /* a shape that never completes is refused within a second */
};

static bool draw_lines(struct drawing *drawing, int first, int end);

/* A shape such as "n=1..100 50..n" cannot be small, so later attempts allow larger counts. */
static void change_mood(struct chooser *chooser, int attempt)
{
    chooser->mood = random_next(&chooser->random);
    if (attempt % 4 == 3 && chooser->size < SHAPE_MOST_CHOICES) {
        chooser->size += chooser->size + 1;
    }
}

/* Draws one round of a block. It is tried again by itself, as a thousand rounds would hardly ever
 * all succeed together. */
static bool draw_round(struct drawing *drawing, int block)
{
    struct chooser *chooser = &drawing->chooser;
    const struct item *item = shape_item(drawing->shape, block);
    size_t text_size = drawing->text->size, choices_size = chooser->made->size;
    struct name_values names = drawing->names;
    uint64_t mood = chooser->mood;
    int size = chooser->size;
    for (int attempt = 0; drawing_has_room(drawing, item, 1); attempt++) {
        struct choice_group group = open_choices(chooser, 0);
        if (draw_lines(drawing, block + 1, item->end)) {
            close_choices(chooser, group);
            chooser->mood = mood;
            chooser->size = size;
            return true;
        }
        if (chooser->earlier || drawing->is_too_large || drawing->work_left < 0 ||
            attempt == MOST_ROUND_ATTEMPTS) {
            break;
        }
        buffer_truncate(drawing->text, text_size);
        buffer_truncate(chooser->made, choices_size);
        drawing->names = names;
        change_mood(chooser, attempt);
    }
    chooser->size = size;
    return false;
}

static bool draw_repeat(struct drawing *drawing, int index)
{
    const struct item *item = shape_item(drawing->shape, index);
    int64_t rounds = 0;
    if (!draw_count(drawing, item, 0, &rounds) || !drawing_has_room(drawing, item, rounds)) {
        return false;
    }
    struct choice_group group = open_choices(&drawing->chooser, rounds);
    for (int64_t round = 0; round < rounds; round++) {
        if (!draw_round(drawing, index)) {
            return false;
        }
    }
    close_choices(&drawing->chooser, group);
    return true;
}

static bool draw_either(struct drawing *drawing, int index)
{
    const struct shape *shape = drawing->shape;
    int count = 0, branch = index + 1;
    for (int i = branch; i < shape_item(shape, index)->end; i = shape_item(shape, i)->end) {
        count++;
    }
    for (int64_t i = choose(&drawing->chooser, CHOICE_SYMBOL, 0, count - 1, index * 8); i > 0;
         i--) {
        branch = shape_item(shape, branch)->end;
    }
    return draw_round(drawing, branch);
}

static bool draw_line(struct drawing *drawing, int index)
{
    int end = shape_item(drawing->shape, index)->end;
    enum item_kind kind = shape_item(drawing->shape, index + 1)->kind;
    if (kind == ITEM_EDGES) {
        return draw_edges(drawing, index + 1, end);
    }
    bool is_drawn = draw_items(drawing, index + 1, end, true);
    buffer_add(drawing->text, "\n", kind != ITEM_GRID);
    return is_drawn;
}

static bool draw_lines(struct drawing *drawing, int first, int end)
{
    for (int index = first; index < end; index = shape_item(drawing->shape, index)->end) {
        const struct item *item = shape_item(drawing->shape, index);
        bool is_drawn = item->kind == ITEM_REPEAT   ? draw_repeat(drawing, index)
                        : item->kind == ITEM_EITHER ? draw_either(drawing, index)
                                                    : draw_line(drawing, index);
        if (!is_drawn || !drawing_has_room(drawing, item, 0)) {
            return false;
        }
    }
    return true;
}

static bool draw_input(struct drawing *drawing, struct shaped_input *input)
{
    buffer_clear(&input->text);
    buffer_clear(&input->choices);
    drawing->text = &input->text;
    drawing->chooser.made = &input->choices;
    drawing->names.known = 0;
    drawing->is_too_large = false;
    return draw_lines(drawing, 0, shape_item_count(drawing->shape));
}

thinice_status shape_draw(const struct shape *shape, uint64_t seed, int size,
                          struct shaped_input *input, struct buffer *fault)
{
    struct drawing drawing = {
        .shape = shape, .chooser.random = {random_mix(seed)}, .work_left = MOST_WORK};
    drawing.chooser.size = size;
    for (int attempt = 0; attempt < MOST_INPUT_ATTEMPTS && drawing.work_left >= 0; attempt++) {
        change_mood(&drawing.chooser, attempt);
        if (draw_input(&drawing, input)) {
            return THINICE_OK;
        }
        if (input->text.failed || input->choices.failed) {
            return THINICE_ERROR_MEMORY;
        }
        if (drawing.is_too_large) {
            /* The step is steep because each attempt that proves too large is slow. */
            drawing.chooser.size = drawing.chooser.size > 1000 ? 1000 : drawing.chooser.size / 32;
        }
    }
    buffer_printf(fault, "%d:%d: ", drawing.stopped_at->line, drawing.stopped_at->column);
    buffer_printf(fault, tr("no input could be made, as %s"), tr(drawing.obstacle));
    return THINICE_ERROR_INPUT;
}

bool redraw(const struct shape *shape, const struct buffer *earlier, int64_t drop_at,
            struct shaped_input *input, bool *may_drop_later)
{
    struct drawing drawing = {.shape = shape,
                              .chooser = {.earlier = choices_of(earlier),
                                          .cursor.end = choice_count(earlier),
                                          .drop_at = drop_at}};
    bool is_drawn = draw_input(&drawing, input);
    *may_drop_later = drawing.chooser.has_dropped_elsewhere;
    return is_drawn;
}

bool shape_is_fixed(const struct shape *shape)
{
    for (int index = 0; index < shape_item_count(shape); index++) {
        enum item_kind kind = shape_item(shape, index)->kind;
        if (kind != ITEM_LINE && kind != ITEM_TEXT) {
            return false;
        }
    }
    return true;
}

void shaped_input_release(struct shaped_input *input)
{
    buffer_release(&input->text);
    buffer_release(&input->choices);
}
