/* A pair table describes some positions with the stone on one cell. It says of each block whether
 * it may be present and whether it may be gone, and the same of each two blocks that lie within
 * `radius` of each other: whether one may be gone with the other present, both gone, or both
 * present. It may allow more than those positions do, but never less.
 *
 * The board is held as lines of at most 32 cells, a bit for each: rows, or columns if it is wider
 * than that. A table has two planes for single blocks, each with a word for each line, and then
 * the pairs of each line in turn. */
#ifndef THINICE_CURLING_PAIRS_TABLE_H
#define THINICE_CURLING_PAIRS_TABLE_H

#include "board/board.h"

enum { PAIRS_MOST_COLUMNS = 32, PAIRS_MOST_LINES = 64, PAIRS_MOST_RADIUS = 31 };

struct pair_shape {
    int lines, columns;
    int padded_lines; /* to whole vectors */
    int radius;
    int run_words; /* see run_of */
    size_t words;  /* of a table */
};

/* What each block may be. A cell that never held a block is in neither. */
struct allowed {
    uint32_t present[PAIRS_MOST_LINES], gone[PAIRS_MOST_LINES];
    uint32_t open[PAIRS_MOST_LINES]; /* those that might be either when it was last narrowed */
};

struct pair_shape pair_shape_of(int lines, int columns, int radius);

static inline int lines_apart(const struct pair_shape *shape)
{
    return shape->radius < shape->lines ? shape->radius : shape->lines - 1;
}

static inline int columns_apart(const struct pair_shape *shape)
{
    return shape->radius < shape->columns ? shape->radius : shape->columns - 1;
}

enum { PLANE_PRESENT, PLANE_GONE, PLANES };

/* The last two kinds read the same from either block, so they are not kept looking upward. */
enum pair_kind { GONE_AND_PRESENT, BOTH_GONE, BOTH_PRESENT };

/* The word at which a run begins: the pairs of one kind between a line and the one so far down. A
 * block's bit is about it and one other, which for the first word lies columns_apart to its left,
 * and for each next word one further right. A run is padded with 0 to whole vectors. */
static inline size_t run_of(const struct pair_shape *shape, int line, enum pair_kind kind, int down)
{
    int apart = lines_apart(shape);
    int run = line * (4 * apart + 3) + apart + (int)kind * (apart + 1) + down;
    return (size_t)(PLANES * shape->padded_lines) + (size_t)run * (size_t)shape->run_words;
}

/* Makes the table of the board as it is given. */
void table_allow_all_present(const struct pair_shape *shape, uint32_t *table,
                             const uint32_t *blocks);

void table_read_allowed(const struct pair_shape *shape, const uint32_t *table,
                        struct allowed *allowed);

/* After the caller has settled some blocks: drops whatever the table does not allow beside them,
 * and so on for each block that this settles. False if some block is left with nothing to be. */
bool table_narrow(const struct pair_shape *shape, const uint32_t *table, const uint32_t *blocks,
                  struct allowed *allowed, uint64_t *work);

/* Stores in `merged`, which may be `target`, all that `target` allows and all that `source` allows
 * within `allowed`. Returns whether that is more than `target` did. */
typedef bool table_merger(const struct pair_shape *shape, uint32_t *merged, const uint32_t *target,
                          const uint32_t *source, const struct allowed *allowed);
table_merger table_merge_portable;
table_merger table_merge_avx2;

/* Allows the block to be gone beside anything in `allowed`. Returns whether any of that is new. */
bool table_allow_gone(const struct pair_shape *shape, uint32_t *table, struct place block,
                      const struct allowed *allowed);

#endif
