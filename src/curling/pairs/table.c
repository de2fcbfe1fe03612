#include "curling/pairs/table.h"

#include "core/bits.h"
#include "core/vector.h"

struct pair_shape pair_shape_of(int lines, int columns, int radius)
{
    int padded = (lines + MOST_VECTOR_LANES - 1) / MOST_VECTOR_LANES * MOST_VECTOR_LANES;
    struct pair_shape shape = {lines, columns, padded, radius, 0};
    shape.words = plane_of(&shape, PAIR_KINDS, 0, -columns_apart(&shape));
    return shape;
}

void table_read_allowed(const struct pair_shape *shape, const uint32_t *table,
                        struct allowed *allowed)
{
    size_t bytes = (size_t)shape->padded_lines * sizeof *table;
    memcpy(allowed->present, table + PLANE_PRESENT * shape->padded_lines, bytes);
    memcpy(allowed->gone, table + PLANE_GONE * shape->padded_lines, bytes);
    for (int line = 0; line < shape->lines; line++) {
        allowed->open[line] = allowed->present[line] & allowed->gone[line];
    }
}

/* The cells of the board within the radius of a block. */
struct vicinity {
    int top, bottom, left, right;
    uint32_t outside; /* the other columns */
};

static struct vicinity vicinity_of(const struct pair_shape *shape, struct place block)
{
    struct vicinity near = {.top = max_int(block.row - shape->radius, 0),
                            .bottom = min_int(block.row + shape->radius, shape->lines - 1),
                            .left = max_int(block.column - shape->radius, 0),
                            .right = min_int(block.column + shape->radius, shape->columns - 1)};
    near.outside = ~(uint32_t)(bits_below(near.right + 1) ^ bits_below(near.left));
    return near;
}

/* The cells of one line that a pair allows, where the pair is kept under the block. `first` is the
 * plane for the block's own column. */
static uint32_t kept_under_block(const struct pair_shape *shape, const uint32_t *first,
                                 struct place block, const struct vicinity *near)
{
    uint32_t cells = near->outside;
    const uint32_t *word = first + (near->left - block.column) * shape->padded_lines + block.row;
    for (int column = near->left; column <= near->right; column++, word += shape->padded_lines) {
        cells |= (*word >> block.column & 1) << column;
    }
    return cells;
}

/* The same, where the pair is kept under the other cell. */
static uint32_t kept_under_other(const struct pair_shape *shape, const uint32_t *first, int line,
                                 int block_column, const struct vicinity *near)
{
    uint32_t cells = near->outside;
    const uint32_t *word = first + (block_column - near->left) * shape->padded_lines + line;
    for (int column = near->left; column <= near->right; column++, word -= shape->padded_lines) {
        cells |= *word & UINT32_C(1) << column;
    }
    return cells;
}

static uint32_t alike_in_line(const struct pair_shape *shape, const uint32_t *table,
                              enum pair_kind kind, struct place block, int line,
                              const struct vicinity *near)
{
    int down = line - block.row;
    return down >= 0 ? kept_under_block(shape, table + plane_of(shape, kind, down, 0), block, near)
                     : kept_under_other(shape, table + plane_of(shape, kind, -down, 0), line,
                                        block.column, near);
}

/* Narrows by one settled block. A line with no open block has nothing more to lose. */
static void assume(const struct pair_shape *shape, const uint32_t *table, struct place block,
                   struct allowed *allowed)
{
    const struct vicinity near = vicinity_of(shape, block);
    bool is_gone = allowed->gone[block.row] >> block.column & 1;
    for (int line = near.top; line <= near.bottom; line++) {
        int down = line - block.row;
        if (!(allowed->open[line] & ~near.outside)) {
            continue;
        }
        if (is_gone) {
            allowed->present[line] &= kept_under_block(
                shape, table + plane_of(shape, GONE_AND_PRESENT, down, 0), block, &near);
            allowed->gone[line] &= alike_in_line(shape, table, BOTH_GONE, block, line, &near);
        } else {
            allowed->gone[line] &=
                kept_under_other(shape, table + plane_of(shape, GONE_AND_PRESENT, -down, 0), line,
                                 block.column, &near);
            allowed->present[line] &= alike_in_line(shape, table, BOTH_PRESENT, block, line, &near);
        }
    }
}

static bool is_possible(const struct allowed *allowed, const uint32_t *blocks, int line)
{
    return !(blocks[line] & ~(allowed->present[line] | allowed->gone[line]));
}

bool table_narrow(const struct pair_shape *shape, const uint32_t *table, const uint32_t *blocks,
                  struct allowed *allowed, uint64_t *work)
{
    for (int line = 0; line < shape->lines;) {
        if (!is_possible(allowed, blocks, line)) {
            return false;
        }
        uint32_t settled = allowed->open[line] & ~(allowed->present[line] & allowed->gone[line]);
        if (settled == 0) {
            line++;
            continue;
        }
        struct place block = {line, lowest_bit_index(settled)};
        allowed->open[line] ^= (uint32_t)lowest_bit(settled);
        assume(shape, table, block, allowed);
        *work += 1 + (uint64_t)(lines_apart(shape) * columns_apart(shape)) / 8;
        line = max_int(line - shape->radius, 0);
    }
    return true;
}

void table_allow_all_present(const struct pair_shape *shape, uint32_t *table,
                             const uint32_t *blocks)
{
    const size_t bytes = (size_t)shape->lines * sizeof *blocks;
    memset(table, 0, shape->words * sizeof *table);
    memcpy(table + PLANE_PRESENT * shape->padded_lines, blocks, bytes);
    for (int down = 0; down <= lines_apart(shape); down++) {
        for (int right = -columns_apart(shape); right <= columns_apart(shape); right++) {
            memcpy(table + plane_of(shape, BOTH_PRESENT, down, right), blocks, bytes);
        }
    }
}

static uint32_t add_bits(uint32_t *word, uint32_t bits)
{
    uint32_t added = bits & ~*word;
    *word |= bits;
    return added;
}

bool table_allow_gone(const struct pair_shape *shape, uint32_t *table, struct place block,
                      const struct allowed *allowed)
{
    const struct vicinity near = vicinity_of(shape, block);
    const uint32_t own = UINT32_C(1) << block.column;
    uint32_t added = add_bits(table + PLANE_GONE * shape->padded_lines + block.row, own) |
                     add_bits(table + plane_of(shape, BOTH_GONE, 0, 0) + block.row, own);
    for (int line = near.top; line <= near.bottom; line++) {
        int down = line - block.row;
        uint32_t *with_present = table + plane_of(shape, GONE_AND_PRESENT, down, 0) + block.row;
        uint32_t *with_gone = table + plane_of(shape, BOTH_GONE, down < 0 ? -down : down, 0);
        for (int column = near.left; column <= near.right; column++) {
            int offset = (column - block.column) * shape->padded_lines;
            uint32_t gone = allowed->gone[line] >> column & 1;
            added |= add_bits(with_present + offset, (allowed->present[line] >> column & 1) * own);
            added |= down >= 0 ? add_bits(with_gone + offset + block.row, gone * own) : 0;
            added |= down <= 0 ? add_bits(with_gone - offset + line, gone << column) : 0;
        }
    }
    return added != 0;
}
