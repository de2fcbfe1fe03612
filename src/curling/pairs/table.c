#include "curling/pairs/table.h"

#include "core/bits.h"
#include "core/vector.h"

static int padded(int words)
{
    return (words + MOST_VECTOR_LANES - 1) / MOST_VECTOR_LANES * MOST_VECTOR_LANES;
}

struct pair_shape pair_shape_of(int lines, int columns, int radius)
{
    struct pair_shape shape = {lines, columns, padded(lines), radius, 0, 0};
    shape.run_words = padded(2 * columns_apart(&shape) + 1);
    shape.words = run_of(&shape, lines, GONE_AND_PRESENT, -lines_apart(&shape));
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

#define EIGHT_BITS(first, step)                                                                    \
    BIT(first), BIT((first) + (step)), BIT((first) + 2 * (step)), BIT((first) + 3 * (step)),       \
        BIT((first) + 4 * (step)), BIT((first) + 5 * (step)), BIT((first) + 6 * (step)),           \
        BIT((first) + 7 * (step))
#define BIT(column) (UINT32_C(1) << (column))

/* Each column's bit, with a margin of zeros on either side. */
enum { MARGIN = PAIRS_MOST_RADIUS + MOST_VECTOR_LANES };
static const uint32_t RISING_BITS[PAIRS_MOST_COLUMNS + 2 * MARGIN] = {
    [MARGIN] = EIGHT_BITS(0, 1), EIGHT_BITS(8, 1), EIGHT_BITS(16, 1), EIGHT_BITS(24, 1)};
static const uint32_t FALLING_BITS[PAIRS_MOST_COLUMNS + 2 * MARGIN] = {
    [MARGIN] = EIGHT_BITS(31, -1), EIGHT_BITS(23, -1), EIGHT_BITS(15, -1), EIGHT_BITS(7, -1)};

/* The cells of the board within the radius of a block. */
struct vicinity {
    int top, bottom;
    uint32_t outside; /* the other columns */
    uint32_t own;     /* the block's bit */
    /* For each word of a run, the bit of the block's partner: if the pair is kept under the block,
     * and if it is kept under the partner. */
    const uint32_t *rising, *falling;
};

static ALWAYS_INLINE struct vicinity vicinity_of(const struct pair_shape *shape, struct place block)
{
    int left = max_int(block.column - shape->radius, 0);
    int right = min_int(block.column + shape->radius, shape->columns - 1);
    int first = MARGIN - columns_apart(shape);
    return (struct vicinity){.top = max_int(block.row - shape->radius, 0),
                             .bottom = min_int(block.row + shape->radius, shape->lines - 1),
                             .outside = ~(uint32_t)(bits_below(right + 1) ^ bits_below(left)),
                             .own = BIT(block.column),
                             .rising = RISING_BITS + first + block.column,
                             .falling =
                                 FALLING_BITS + first + PAIRS_MOST_COLUMNS - 1 - block.column};
}

/* The cells of one line that a run allows beside the block. */
static ALWAYS_INLINE uint32_t allowed_by_run(const struct pair_shape *shape, const uint32_t *run,
                                             bool is_under_block, const struct vicinity *near)
{
    vector cells = {0};
    for (int word = 0; word < shape->run_words; word += VECTOR_LANES) {
        vector pairs = vector_load(run + word);
        cells |= is_under_block
                     ? vector_nonzero_lanes(pairs & near->own) & vector_load(near->rising + word)
                     : pairs & vector_load(near->falling + word);
    }
    uint64_t halves = vector_folded(cells);
    return (uint32_t)(halves | halves >> 32) | near->outside;
}

static ALWAYS_INLINE uint32_t alike_in_line(const struct pair_shape *shape, const uint32_t *table,
                                            enum pair_kind kind, struct place block, int line,
                                            const struct vicinity *near)
{
    int down = line - block.row;
    return down >= 0
               ? allowed_by_run(shape, table + run_of(shape, block.row, kind, down), true, near)
               : allowed_by_run(shape, table + run_of(shape, line, kind, -down), false, near);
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
            allowed->present[line] &= allowed_by_run(
                shape, table + run_of(shape, block.row, GONE_AND_PRESENT, down), true, &near);
            allowed->gone[line] &= alike_in_line(shape, table, BOTH_GONE, block, line, &near);
        } else {
            allowed->gone[line] &= allowed_by_run(
                shape, table + run_of(shape, line, GONE_AND_PRESENT, -down), false, &near);
            allowed->present[line] &= alike_in_line(shape, table, BOTH_PRESENT, block, line, &near);
        }
    }
}

static bool is_possible(const struct allowed *allowed, const uint32_t *blocks, int line)
{
    return !(blocks[line] & ~(allowed->present[line] | allowed->gone[line]));
}

bool table_narrow(const struct pair_shape *given, const uint32_t *table, const uint32_t *blocks,
                  struct allowed *allowed, uint64_t *work)
{
    const struct pair_shape copy = *given, *shape = &copy;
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
    for (int line = 0; line < shape->lines; line++) {
        for (int down = 0; down <= lines_apart(shape); down++) {
            uint32_t *run = table + run_of(shape, line, BOTH_PRESENT, down);
            for (int word = 0; word <= 2 * columns_apart(shape); word++) {
                run[word] = blocks[line];
            }
        }
    }
}

/* Allows the block beside those of `cells` that are near it, and returns the bits that are new. */
static ALWAYS_INLINE vector add_to_run(const struct pair_shape *shape, uint32_t *run,
                                       bool is_under_block, uint32_t cells,
                                       const struct vicinity *near)
{
    vector added = {0};
    cells &= ~near->outside;
    for (int word = 0; word < shape->run_words; word += VECTOR_LANES) {
        vector before = vector_load(run + word);
        vector pairs =
            is_under_block
                ? vector_nonzero_lanes(vector_load(near->rising + word) & cells) & near->own
                : vector_load(near->falling + word) & cells;
        added |= pairs & ~before;
        vector_store(run + word, before | pairs);
    }
    return added;
}

bool table_allow_gone(const struct pair_shape *shape, uint32_t *table, struct place block,
                      const struct allowed *allowed)
{
    const struct vicinity near = vicinity_of(shape, block);
    uint32_t *single = table + PLANE_GONE * shape->padded_lines + block.row;
    bool is_new = !(*single & near.own);
    *single |= near.own;
    vector added = {0};
    for (int line = near.top; line <= near.bottom; line++) {
        int down = line - block.row;
        uint32_t gone = allowed->gone[line] | (down == 0 ? near.own : 0);
        added |= add_to_run(shape, table + run_of(shape, block.row, GONE_AND_PRESENT, down), true,
                            allowed->present[line], &near);
        if (down >= 0) {
            added |= add_to_run(shape, table + run_of(shape, block.row, BOTH_GONE, down), true,
                                gone, &near);
        }
        if (down <= 0) {
            added |= add_to_run(shape, table + run_of(shape, line, BOTH_GONE, -down), false, gone,
                                &near);
        }
    }
    return is_new || !vector_is_zero(added);
}
