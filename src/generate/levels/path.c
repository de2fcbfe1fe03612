#include "generate/levels/path.h"

#include "core/bits.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_GROWN = 10000, /* a longer path would take too long to grow from one cell */
    CHANGE_WORK = 3,
    REVERSAL_SHARE = 8,
    STALL_CHANGES = 20000,
    STALL_CHANGES_PER_CELL = 400
};

/* The cells between `from` and `to`, which lies toward end `side`. A `to` of 0 is past that end. */
struct stretch {
    int side, from, to;
    int count, cells[2];
};

static bool is_free(const struct path *path, int cell)
{
    return path->cells[cell].slot == PATH_FREE;
}

static int members_beside(const struct path *path, int cell)
{
    const struct path_cell *here = &path->cells[cell];
    return (here[-1].slot >= 0) + (here[1].slot >= 0) + (here[-path->stride].slot >= 0) +
           (here[path->stride].slot >= 0);
}

static void join(struct path *path, int cell)
{
    path->adjacent_pairs += members_beside(path, cell);
    path->cells[cell].slot = path->size;
    path->members[path->size++] = cell;
}

static void leave(struct path *path, int cell)
{
    int last = path->members[--path->size];
    path->members[path->cells[cell].slot] = last;
    path->cells[last].slot = path->cells[cell].slot;
    path->cells[cell].slot = PATH_FREE;
    path->adjacent_pairs -= members_beside(path, cell);
}

static void link_cells(struct path *path, int side, int from, int to)
{
    path->cells[from].link[side] = to;
    if (to != 0) {
        path->cells[to].link[!side] = from;
    } else {
        path->end[side] = from;
    }
}

static void extend(struct path *path, int offset)
{
    int cell = path->end[1] + offset;
    join(path, cell);
    link_cells(path, 1, path->end[1], cell);
    link_cells(path, 1, cell, 0);
}

/* From the top left corner, runs to and fro along rows as far apart as `size` cells allow. */
static void lay_snake(struct path *path, int board_cells, int size)
{
    int rows_apart = board_cells / size;
    int heading = 1;
    int descent = 0;
    while (path->size < size) {
        if (descent == 0 && !is_free(path, path->end[1] + heading)) {
            descent = rows_apart;
            heading = -heading;
        }
        extend(path, descent > 0 ? path->stride : heading);
        descent -= descent > 0;
    }
}

bool path_init(struct path *path, struct level_context *context)
{
    int rows = context->request.rows;
    int columns = context->request.columns;
    *path = (struct path){.stride = columns + 2, .cell_count = (rows + 2) * (columns + 2)};
    path->cells = calloc((size_t)path->cell_count, sizeof *path->cells);
    path->members = malloc((size_t)path->cell_count * sizeof *path->members);
    if (!path->cells || !path->members) {
        return level_context_close(context, LEVEL_OUT_OF_MEMORY);
    }
    for (int cell = 0; cell < path->cell_count; cell++) {
        struct place place = path_place(path, cell);
        bool inside =
            place.row >= 0 && place.row < rows && place.column >= 0 && place.column < columns;
        path->cells[cell].slot = inside ? PATH_FREE : PATH_BORDER;
    }
    int row = random_between(&context->random, 1, rows);
    int first = row * path->stride + random_between(&context->random, 1, columns);
    bool snakes = context->request.moves > LONGEST_GROWN;
    path->end[0] = path->end[1] = snakes ? path->stride + 1 : first;
    join(path, path->end[0]);
    if (snakes) {
        lay_snake(path, rows * columns, (int)context->request.moves + 1);
    }
    return level_context_spend(context, (uint64_t)path->cell_count / 2);
}

void path_release(struct path *path)
{
    free(path->cells);
    free(path->members);
}

void path_copy(struct path *target, const struct path *source)
{
    struct path_cell *cells = target->cells;
    int *members = target->members;
    memcpy(cells, source->cells, (size_t)source->cell_count * sizeof *cells);
    memcpy(members, source->members, (size_t)source->size * sizeof *members);
    *target = *source;
    target->cells = cells;
    target->members = members;
}

/* Puts the stretch into the path, and returns the one that it replaces. */
static struct stretch splice(struct path *path, const struct stretch *stretch)
{
    int side = stretch->side;
    struct stretch old = {side, stretch->from, stretch->to, 0, {0}};
    for (int cell = path->cells[old.from].link[side]; cell != old.to;
         cell = path->cells[cell].link[side]) {
        old.cells[old.count++] = cell;
        leave(path, cell);
    }
    int last = stretch->from;
    for (int i = 0; i < stretch->count; i++) {
        join(path, stretch->cells[i]);
        link_cells(path, side, last, stretch->cells[i]);
        last = stretch->cells[i];
    }
    link_cells(path, side, last, stretch->to);
    return old;
}

/* Joins an end to `cell`, a member beside it, and cuts the loop that this makes just after `cell`.
 * The path keeps its cells but gets a new end, which is how a trapped end escapes. */
static void bite_back(struct path *path, int side, int cell)
{
    int loose = path->end[side];
    int last = cell;
    while (loose != cell) {
        int inner = path->cells[loose].link[!side];
        link_cells(path, side, last, loose);
        last = loose;
        loose = inner;
        path->reversal_credit--;
    }
    link_cells(path, side, last, 0);
}

/* These two propose a change, or return a stretch whose `from` is 0. */
static struct stretch change_end(struct path *path, int side, int offset)
{
    int end = path->end[side];
    int beside = end + offset;
    if (is_free(path, beside)) {
        return (struct stretch){side, end, 0, 1, {beside}};
    }
    if (beside == path->cells[end].link[!side]) {
        return (struct stretch){side, beside, 0, 0, {0}};
    }
    if (path->cells[beside].slot >= 0 && path->reversal_credit > 0) {
        bite_back(path, side, beside);
    }
    return (struct stretch){0};
}

/* Pushes the step that leaves `cell` sideways: out into a bump, back in, or across a corner. */
static struct stretch push_step(const struct path *path, int side, int cell, bool forward)
{
    int next = path->cells[cell].link[side];
    if (next == 0) {
        return (struct stretch){0};
    }
    int offset = (abs(next - cell) == 1 ? path->stride : 1) * (forward ? 1 : -1);
    int before = path->cells[cell].link[!side];
    if (is_free(path, cell + offset) && is_free(path, next + offset)) {
        return (struct stretch){side, cell, next, 2, {cell + offset, next + offset}};
    }
    bool turns = before == cell + offset && before != 0;
    if (turns && is_free(path, next + offset)) {
        return (struct stretch){side, before, next, 1, {next + offset}};
    }
    if (turns && path->cells[next].link[side] == next + offset) {
        return (struct stretch){side, before, next + offset, 0, {0}};
    }
    return (struct stretch){0};
}

static int badness(const struct path *path, const struct level_context *context,
                   struct path_weights weights)
{
    return weights.contact * path_contacts(path) +
           weights.length * abs(path->size - 1 - (int)context->request.moves);
}

static void try_change(struct path *path, struct level_context *context,
                       struct path_weights weights)
{
    const int offsets[] = {1, -1, path->stride, -path->stride};
    int side = random_below(&context->random, 2);
    int choice = random_below(&context->random, 12);
    int member = path->members[random_below(&context->random, path->size)];
    struct stretch change = choice < 4 ? change_end(path, side, offsets[choice])
                                       : push_step(path, side, member, choice & 1);
    if (change.from != 0) {
        int before = badness(path, context, weights);
        struct stretch old = splice(path, &change);
        if (!level_context_tolerates(context, badness(path, context, weights) - before)) {
            splice(path, &old);
        }
    }
}

bool path_wriggle(struct path *path, struct level_context *context, struct path_weights weights,
                  int changes)
{
    for (int i = 0; i < changes && level_context_is_open(context); i++) {
        int credit = min_int(path->reversal_credit + REVERSAL_SHARE, path->cell_count);
        path->reversal_credit = credit;
        try_change(path, context, weights);
        level_context_spend(context, (uint64_t)(CHANGE_WORK + credit - path->reversal_credit));
    }
    return level_context_is_open(context);
}

bool path_settle(struct path *path, struct level_context *context, int contact_weight)
{
    int wanted = (int)context->request.moves + 1;
    int patience = STALL_CHANGES + STALL_CHANGES_PER_CELL * wanted;
    struct path_weights weights = {contact_weight, contact_weight / 2 + 2};
    int nearest = abs(path->size - wanted);
    for (int stalled = 1; path->size != wanted; stalled++) {
        if (stalled > patience || !path_wriggle(path, context, weights, 1)) {
            return false;
        }
        if (abs(path->size - wanted) < nearest) {
            nearest = abs(path->size - wanted);
            stalled = 0;
        } else if (stalled % (patience / 64) == 0) {
            /* The path is hemmed in, so length must outweigh more contacts. */
            weights.length = min_int(weights.length + 1, 2 * contact_weight + 24);
        }
    }
    return true;
}
