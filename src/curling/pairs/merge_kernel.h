/* Merging pair tables, written once and compiled for each kind of processor. */
#ifndef THINICE_CURLING_PAIRS_MERGE_KERNEL_H
#define THINICE_CURLING_PAIRS_MERGE_KERNEL_H

#include "core/vector.h"
#include "curling/pairs/table.h"

struct merging {
    uint32_t *merged;
    const uint32_t *target, *source;
    vector added;
};

static ALWAYS_INLINE void merge_words(struct merging *merging, size_t at, vector mask)
{
    vector before = vector_load(merging->target + at);
    vector offered = vector_load(merging->source + at) & mask;
    merging->added |= offered & ~before;
    vector_store(merging->merged + at, before | offered);
}

/* The planes of every pair of one of `firsts` and one of `others`, which starts at its own line. */
static ALWAYS_INLINE void merge_planes(struct merging *merging, const struct pair_shape *shape,
                                       size_t middle, const uint32_t *firsts,
                                       const uint32_t *others)
{
    const size_t lines = (size_t)shape->padded_lines;
    const size_t across = (size_t)columns_apart(shape);
    for (size_t line = 0; line < lines; line += VECTOR_LANES) {
        vector own = vector_load(firsts + line);
        vector to_right = vector_load(others + line), to_left = to_right;
        merge_words(merging, middle + line, own & to_right);
        for (size_t apart = 1; apart <= across; apart++) {
            to_right >>= 1;
            to_left <<= 1;
            merge_words(merging, middle + apart * lines + line, own & to_right);
            merge_words(merging, middle - apart * lines + line, own & to_left);
        }
    }
}

static ALWAYS_INLINE bool table_merge(const struct pair_shape *shape, uint32_t *merged,
                                      const uint32_t *target, const uint32_t *source,
                                      const struct allowed *allowed)
{
    const struct pair_shape local = *shape;
    const size_t lines = (size_t)local.padded_lines;
    struct merging merging = {.merged = merged, .target = target, .source = source};
    uint32_t present[PAIRS_MOST_LINES + 2 * PAIRS_MOST_RADIUS] = {0}; /* with margins */
    uint32_t gone[PAIRS_MOST_LINES + PAIRS_MOST_RADIUS] = {0};
    for (size_t line = 0; line < lines; line += VECTOR_LANES) {
        vector_store(present + PAIRS_MOST_RADIUS + line, vector_load(allowed->present + line));
        vector_store(gone + line, vector_load(allowed->gone + line));
        merge_words(&merging, PLANE_PRESENT * lines + line, vector_load(allowed->present + line));
        merge_words(&merging, PLANE_GONE * lines + line, vector_load(allowed->gone + line));
    }
    for (int down = -lines_apart(&local); down <= lines_apart(&local); down++) {
        merge_planes(&merging, &local, plane_of(&local, GONE_AND_PRESENT, down, 0), gone,
                     present + PAIRS_MOST_RADIUS + down);
    }
    for (int down = 0; down <= lines_apart(&local); down++) {
        merge_planes(&merging, &local, plane_of(&local, BOTH_GONE, down, 0), gone, gone + down);
        merge_planes(&merging, &local, plane_of(&local, BOTH_PRESENT, down, 0),
                     present + PAIRS_MOST_RADIUS, present + PAIRS_MOST_RADIUS + down);
    }
    return !vector_is_zero(merging.added);
}

#endif
