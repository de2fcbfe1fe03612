/* Merging pair tables, written once and compiled for each kind of processor. */
#ifndef THINICE_CURLING_PAIRS_MERGE_KERNEL_H
#define THINICE_CURLING_PAIRS_MERGE_KERNEL_H

#include "core/bits.h"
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

enum { MOST_RUN_WORDS = 2 * PAIRS_MOST_RADIUS + 2 };

/* For each line, a run in which each block's bit says whether its partner is among `cells`. */
static ALWAYS_INLINE void spread_partners(uint32_t *runs, const uint32_t *cells, int lines,
                                          int run_words, int columns_apart)
{
    for (int word = 0; word < run_words; word += VECTOR_LANES) {
        uint32_t to_left[VECTOR_LANES], to_right[VECTOR_LANES];
        for (int lane = 0; lane < VECTOR_LANES; lane++) {
            int right = word + lane - columns_apart;
            to_left[lane] = (uint32_t)max_int(-right, 0);
            to_right[lane] = (uint32_t)min_int(max_int(right, 0), PAIRS_MOST_RADIUS);
        }
        for (int line = 0; line < lines; line++) {
            vector same = (vector){0} | cells[line];
            vector_store(runs + line * run_words + word,
                         same << vector_load(to_left) >> vector_load(to_right));
        }
    }
}

/* Neighbouring runs of one line and one kind, whose partners lie in neighbouring lines. */
static ALWAYS_INLINE void merge_runs(struct merging *merging, size_t at, int words, uint32_t cells,
                                     const uint32_t *partners)
{
    for (int word = 0; word < words; word += VECTOR_LANES) {
        merge_words(merging, at + (size_t)word, vector_load(partners + word) & cells);
    }
}

static ALWAYS_INLINE bool table_merge(const struct pair_shape *given, uint32_t *merged,
                                      const uint32_t *target, const uint32_t *source,
                                      const struct allowed *allowed)
{
    const struct pair_shape shape = *given;
    const size_t plane = (size_t)shape.padded_lines;
    struct merging merging = {.merged = merged, .target = target, .source = source};
    for (size_t line = 0; line < plane; line += VECTOR_LANES) {
        merge_words(&merging, PLANE_PRESENT * plane + line, vector_load(allowed->present + line));
        merge_words(&merging, PLANE_GONE * plane + line, vector_load(allowed->gone + line));
    }
    uint32_t present[PAIRS_MOST_LINES * MOST_RUN_WORDS], gone[PAIRS_MOST_LINES * MOST_RUN_WORDS];
    const int run = shape.run_words;
    spread_partners(present, allowed->present, shape.lines, run, columns_apart(&shape));
    spread_partners(gone, allowed->gone, shape.lines, run, columns_apart(&shape));
    for (int line = 0; line < shape.lines; line++) {
        int above = min_int(line, shape.radius);
        int downward = min_int(shape.lines - line, shape.radius + 1);
        merge_runs(&merging, run_of(&shape, line, GONE_AND_PRESENT, -above),
                   (above + downward) * run, allowed->gone[line], present + (line - above) * run);
        merge_runs(&merging, run_of(&shape, line, BOTH_GONE, 0), downward * run,
                   allowed->gone[line], gone + line * run);
        merge_runs(&merging, run_of(&shape, line, BOTH_PRESENT, 0), downward * run,
                   allowed->present[line], present + line * run);
    }
    return !vector_is_zero(merging.added);
}

#endif
