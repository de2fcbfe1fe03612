/* Draws the items of one line. */
#include "messages/messages.h"
#include "problem/shape/drawing.h"

bool drawing_stop(struct drawing *drawing, const struct item *item, const char *obstacle)
{
    drawing->obstacle = obstacle;
    drawing->stopped_at = item;
    return false;
}

bool drawing_has_room(struct drawing *drawing, const struct item *item, int64_t choices)
{
    const struct buffer *made = drawing->chooser.made;
    if (choices > SHAPE_MOST_CHOICES - (int64_t)choice_count(made) ||
        drawing->text->size > SHAPE_MOST_INPUT_BYTES || made->failed || drawing->text->failed) {
        drawing->is_too_large = true;
        return drawing_stop(drawing, item,
                            TR_LATER("the input passes our limit of 3 million values or 32 MiB"));
    }
    drawing->work_left -= choices + 1;
    return true;
}

/* Each argument of each item leans in its own way. */
static int key_of(const struct drawing *drawing, const struct item *item, int argument)
{
    return (int)(item - shape_item(drawing->shape, 0)) * 8 + argument;
}

static bool find_bounds(struct drawing *drawing, const struct item *item, int argument,
                        int64_t *low, int64_t *high)
{
    const struct shape_range *range = &item->ranges[argument];
    if (!evaluate_bound(drawing->shape, range->low, &drawing->names, low) ||
        !evaluate_bound(drawing->shape, range->high, &drawing->names, high)) {
        return drawing_stop(drawing, item,
                            TR_LATER("a bound here has no value, or does not fit in 64 bits"));
    }
    return *low <= *high ||
           drawing_stop(drawing, item, TR_LATER("the lower bound is above the upper one"));
}

bool draw_count(struct drawing *drawing, const struct item *item, int argument, int64_t *count)
{
    int64_t low = 0, high = 0;
    if (!find_bounds(drawing, item, argument, &low, &high)) {
        return false;
    }
    if (high < 0) {
        return drawing_stop(drawing, item, TR_LATER("a count here is below 0"));
    }
    *count = choose(&drawing->chooser, CHOICE_COUNT, low < 0 ? 0 : low, high,
                    key_of(drawing, item, argument));
    return true;
}

bool draw_labels(struct drawing *drawing, const struct item *item, int64_t *first, int64_t *count)
{
    *first = 1;
    if (item->ranges[0].low.first == item->ranges[0].high.first) {
        return draw_count(drawing, item, 0, count);
    }
    int64_t last = 0;
    if (!find_bounds(drawing, item, 0, first, &last)) {
        return false;
    }
    uint64_t span = (uint64_t)last - (uint64_t)*first;
    *count = span < INT64_MAX ? (int64_t)span + 1 : INT64_MAX;
    return true;
}

/* This is several times as fast as printf, in which a large input would spend most of its time. */
static void write_number(struct buffer *out, int64_t value, int decimals)
{
    char digits[24], *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (int place = 0; rest > 0 || place <= decimals; place++, rest /= 10) {
        if (place == decimals && place > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + rest % 10);
    }
    if (value < 0) {
        *--start = '-';
    }
    buffer_add(out, start, (size_t)(end - start));
}

static void write_symbol(struct drawing *drawing, const struct item *item, int64_t index)
{
    const struct choice_stretch *symbols = (const void *)drawing->shape->symbols.bytes;
    struct choice_stretch symbol = symbols[item->symbols.first + index];
    buffer_add(drawing->text, drawing->shape->text.bytes + symbol.first, (size_t)symbol.count);
}

static int64_t choose_symbol(struct drawing *drawing, const struct item *item)
{
    return choose(&drawing->chooser, CHOICE_SYMBOL, 0, item->symbols.count - item->once_count - 1,
                  key_of(drawing, item, 2));
}

static bool draw_number(struct drawing *drawing, const struct item *item)
{
    int64_t low = 0, high = 0;
    if (!find_bounds(drawing, item, 0, &low, &high)) {
        return false;
    }
    bool is_count = item->name >= 0 && (drawing->shape->counting >> item->name & 1);
    int64_t value = choose(&drawing->chooser, is_count ? CHOICE_COUNT : CHOICE_NUMBER, low, high,
                           key_of(drawing, item, 0));
    if (item->name >= 0) {
        drawing->names.values[item->name] = value;
        drawing->names.known |= UINT64_C(1) << item->name;
    }
    write_number(drawing->text, value, item->ranges[0].decimals);
    return true;
}

static bool draw_list(struct drawing *drawing, const struct item *item)
{
    int64_t length = 0, low = 0, high = 0;
    if (item->kind == ITEM_PERMUTATION ? !draw_labels(drawing, item, &low, &length)
                                       : !draw_count(drawing, item, 0, &length)) {
        return false;
    }
    if (!drawing_has_room(drawing, item, length)) {
        return false;
    }
    if (item->kind == ITEM_PERMUTATION) {
        high = low + (length - 1);
    } else if (length > 0 && !find_bounds(drawing, item, 1, &low, &high)) {
        return false;
    }
    bool distinct = item->traits & TRAIT_DISTINCT;
    if (distinct && length > 0 && (uint64_t)high - (uint64_t)low < (uint64_t)length - 1) {
        return drawing_stop(drawing, item, TR_LATER("the range has too few distinct values"));
    }
    size_t first = choose_list(&drawing->chooser, length, low, high, item->traits & TRAIT_SORTED,
                               distinct, key_of(drawing, item, 1));
    for (size_t i = 0; i < (size_t)length && !drawing->chooser.made->failed; i++) {
        buffer_add(drawing->text, " ", i > 0);
        write_number(drawing->text, choices_of(drawing->chooser.made)[first + i].value,
                     item->ranges[1].decimals);
    }
    return true;
}

static bool draw_word(struct drawing *drawing, const struct item *item)
{
    int64_t length = 0;
    if (!draw_count(drawing, item, 0, &length) || !drawing_has_room(drawing, item, length)) {
        return false;
    }
    struct choice_group group = open_choices(&drawing->chooser, length);
    for (int64_t i = 0; i < length; i++) {
        write_symbol(drawing, item, choose_symbol(drawing, item));
    }
    close_choices(&drawing->chooser, group);
    return true;
}

/* A grid's choices are a list of rows, each a group that holds a list of cells. */
struct grid_choices {
    struct shape_choice *first_row;
    int64_t columns, cells;
};

static struct shape_choice *grid_cell(struct grid_choices grid, int64_t cell)
{
    return grid.first_row + cell / grid.columns * (grid.columns + 1) + cell % grid.columns + 1;
}

/* Puts in each character that stands once. A copied grid keeps it where it was, unless its row or
 * column has gone. */
static void place_once_each(struct chooser *chooser, const struct item *item,
                            struct grid_choices grid)
{
    int fillers = item->symbols.count - item->once_count;
    bool is_placed[MOST_ONCE] = {0};
    for (int64_t cell = 0; cell < grid.cells; cell++) {
        int64_t *symbol = &grid_cell(grid, cell)->value;
        if (*symbol >= fillers && is_placed[*symbol - fillers]) {
            *symbol = 0;
        } else if (*symbol >= fillers) {
            is_placed[*symbol - fillers] = true;
        }
    }
    for (int once = 0; once < item->once_count && grid.cells > 0; once++) {
        if (!is_placed[once]) {
            int64_t cell = chooser->earlier ? 0 : random_below(&chooser->random, (int)grid.cells);
            while (grid_cell(grid, cell)->value >= fillers) {
                cell = (cell + 1) % grid.cells;
            }
            grid_cell(grid, cell)->value = fillers + once;
        }
    }
}

static bool draw_grid(struct drawing *drawing, const struct item *item)
{
    struct chooser *chooser = &drawing->chooser;
    int64_t rows = 0, columns = 0;
    if (!draw_count(drawing, item, 0, &rows) || !draw_count(drawing, item, 1, &columns)) {
        return false;
    }
    bool is_huge = rows > SHAPE_MOST_CHOICES || columns > SHAPE_MOST_CHOICES;
    if (!drawing_has_room(drawing, item, is_huge ? INT64_MAX : rows * (columns + 1))) {
        return false;
    }
    if (rows * columns < item->once_count) {
        return drawing_stop(drawing, item,
                            TR_LATER("the grid is too small for the characters that stand once"));
    }
    struct choice_group all = open_choices(chooser, rows);
    for (int64_t row = 0; row < rows; row++) {
        struct choice_group group = open_choices(chooser, columns);
        for (int64_t column = 0; column < columns; column++) {
            if (chooser->earlier) {
                choose(chooser, CHOICE_SYMBOL, 0, item->symbols.count - 1, 0);
            } else {
                choose_symbol(drawing, item);
            }
        }
        close_choices(chooser, group);
    }
    close_choices(chooser, all);
    if (chooser->made->failed) {
        return false;
    }
    struct grid_choices grid = {choices_of(chooser->made) + all.index + 1, columns, rows * columns};
    place_once_each(chooser, item, grid);
    for (int64_t row = 0; row < rows; row++) {
        for (int64_t column = 0; column < columns; column++) {
            buffer_add(drawing->text, " ", column > 0 && (item->traits & TRAIT_SPACED));
            write_symbol(drawing, item, grid_cell(grid, row * columns + column)->value);
        }
        buffer_add_char(drawing->text, '\n');
    }
    return true;
}

static bool draw_item(struct drawing *drawing, const struct item *item)
{
    switch (item->kind) {
    case ITEM_NUMBER:
        return draw_number(drawing, item);
    case ITEM_LIST:
    case ITEM_PERMUTATION:
        return draw_list(drawing, item);
    case ITEM_WORD:
        return draw_word(drawing, item);
    case ITEM_GRID:
        return draw_grid(drawing, item);
    default:
        write_symbol(drawing, item, item->kind == ITEM_PICK ? choose_symbol(drawing, item) : 0);
        return true;
    }
}

bool draw_items(struct drawing *drawing, int first, int end, bool is_first)
{
    struct buffer *text = drawing->text;
    for (int index = first; index < end; index++) {
        const struct item *item = shape_item(drawing->shape, index);
        size_t before = text->size;
        buffer_add(text, " ", !is_first);
        if (!draw_item(drawing, item) || !drawing_has_room(drawing, item, 0)) {
            return false;
        }
        /* An empty list leaves no blank behind. */
        if (text->size == before + !is_first) {
            buffer_truncate(text, before);
        } else {
            is_first = false;
        }
    }
    return true;
}
