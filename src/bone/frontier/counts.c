/* Adds up each layer as count_plan.c has planned it. A block is written by one job alone, which
 * only reads the layer before, so the jobs need no locks. */
#include "bone/frontier/counts.h"

#include <stdatomic.h>
#include <string.h>

/* A block has at most 11 arcs, one for no link or each two of the five that may come in. An arc
 * joins two paths into one of at most 11, either way round, so a count is a sum of fewer than 2^10
 * others. Counts whose top limbs are below this can therefore be added without overflow. */
#define CROWDED_LIMB (UINT64_C(1) << 54)

enum {
    LIMBS_IN_WORK = 8,
    /* A layer is made in slices. Between two, the budget is asked and old chunks are freed. */
    SLICES = 16,
    FEWEST_CHUNKS_IN_SLICE = 20,
    LIMBS_IN_JOB = 1 << 16 /* the fewest that are worth starting a thread for */
};

void frontier_counts_open(struct frontier_counts *counts, const struct quick_bounds *bounds,
                          const struct frontier_order *order, long steps)
{
    struct search *search = bounds->search;
    *counts = (struct frontier_counts){.search = search,
                                       .arena = {.budget = &search->budget},
                                       .plan = {.order = order, .steps = steps}};
    if (!frontier_slots_open(&counts->plan.slots, &order->sweep, bounds, &counts->arena) ||
        !count_layer_first(&counts->layers[0], &search->budget)) {
        frontier_counts_close(counts);
    }
}

void frontier_counts_close(struct frontier_counts *counts)
{
    if (counts->search) {
        count_layer_release(&counts->layers[0], &counts->search->budget);
        count_layer_release(&counts->layers[1], &counts->search->budget);
        count_plan_release(&counts->plan, &counts->search->budget);
        arena_release(&counts->arena);
        counts->search = NULL;
    }
}

/* Each row of terms goes to the row of sums that the map gives. Sizes are in limbs. */
struct row_sums {
    limb *sums;
    const limb *terms;
    size_t sum_row, term_row;
    const uint32_t *map;
    uint32_t rows;
    int width; /* the counts to add in each row */
};

/* Returns the top limbs of the sums, joined by or. */
static ALWAYS_INLINE limb add_rows(struct row_sums work, size_t limbs, size_t term_limbs)
{
    limb tops = 0;
    for (uint32_t row = 0; row < work.rows; row++) {
        if (work.map[row] == NO_KEY) {
            continue;
        }
        limb *sum = work.sums + work.map[row] * work.sum_row;
        const limb *term = work.terms + row * work.term_row;
        for (int i = 0; i < work.width; i++, sum += limbs, term += term_limbs) {
            natural_add(sum, limbs, term, term_limbs);
            tops |= sum[limbs - 1];
        }
    }
    return tops;
}

/* With the usual sizes as constants, the loop over the limbs vanishes. */
static ALWAYS_INLINE limb add_rows_of_size(struct row_sums work, size_t limbs, size_t term_limbs)
{
    switch (limbs == term_limbs ? limbs : 0) {
    case 1:
        return add_rows(work, 1, 1);
    case 2:
        return add_rows(work, 2, 2);
    case 3:
        return add_rows(work, 3, 3);
    case 4:
        return add_rows(work, 4, 4);
    default:
        return add_rows(work, limbs, term_limbs);
    }
}

/* Some consecutive chunks of a layer, which the jobs share. */
struct slice {
    const struct count_plan *plan;
    const struct count_layer *before, *layer;
    _Atomic uint32_t next; /* the first that no job has taken */
    uint32_t end;
};

static void add_block(const struct slice *slice, struct count_block *block)
{
    const struct count_layer *before = slice->before, *layer = slice->layer;
    const struct block_arc *arcs = slice->plan->arcs.items;
    const uint32_t *maps = slice->plan->maps.items;
    const size_t *map_offsets = slice->plan->map_offsets.items;
    size_t size = (size_t)count_block_limbs(layer, block);
    limb tops = 0;
    memset(block->rows, 0, size * sizeof(limb));
    for (uint32_t i = block->first_arc; i != NO_KEY; i = arcs[i].next) {
        const struct count_block *source = count_layer_block(before, arcs[i].from);
        struct step_range gained = {source->range.least + arcs[i].gain, source->range.width};
        struct step_range both = step_range_overlap(gained, block->range);
        struct row_sums work = {
            .sums = block->rows + (size_t)(both.least - block->range.least) * layer->limbs,
            .terms = source->rows + (size_t)(both.least - gained.least) * before->limbs,
            .sum_row = (size_t)block->range.width * layer->limbs,
            .term_row = (size_t)source->range.width * before->limbs,
            .map = maps + map_offsets[arcs[i].change],
            .rows = before->pairings[source->paths].count,
            .width = both.width};
        tops |= add_rows_of_size(work, layer->limbs, before->limbs);
    }
    block->crowded = tops >= CROWDED_LIMB;
    if (natural_size(block->rows, size) == 0) {
        block->range.width = 0;
    }
}

/* A job takes one chunk at a time, so one that starts late holds up no other. */
static void add_chunks(void *argument, int job)
{
    (void)job;
    struct slice *slice = argument;
    for (uint32_t i; (i = atomic_fetch_add(&slice->next, 1)) < slice->end;) {
        const struct count_chunk *chunk = count_layer_chunk(slice->layer, i);
        for (uint32_t block = chunk->first; block < chunk->end; block++) {
            add_block(slice, count_layer_block(slice->layer, block));
        }
    }
}

static bool add_layer(struct frontier_counts *counts, struct count_layer *before,
                      struct count_layer *layer)
{
    struct search *search = counts->search;
    uint32_t chunks = layer->chunk_count / SLICES + FEWEST_CHUNKS_IN_SLICE;
    struct slice slice = {.plan = &counts->plan, .before = before, .layer = layer};
    while (slice.end < layer->chunk_count) {
        uint32_t first = slice.end;
        size_t limbs = 0;
        for (; slice.end < layer->chunk_count && slice.end - first < chunks; slice.end++) {
            size_t size = count_layer_chunk(layer, slice.end)->size;
            if (!count_layer_allocate(layer, slice.end, &search->budget) ||
                !budget_spend(&search->budget, size / LIMBS_IN_WORK)) {
                return false;
            }
            limbs += size;
        }
        slice.next = first;
        int jobs = max_int(1, min_int(search->threads, (int)(limbs / LIMBS_IN_JOB)));
        search_together(search, jobs, add_chunks, &slice);
        count_layer_free_read(before, count_layer_chunk(layer, slice.end - 1)->end,
                              &search->budget);
    }
    count_layer_free_read(before, NO_KEY, &search->budget);
    return true;
}

static bool advance(struct frontier_counts *counts)
{
    struct count_layer *before = &counts->layers[counts->reached % 2];
    struct count_layer *layer = &counts->layers[1 - counts->reached % 2];
    bool crowded = false;
    for (uint32_t i = 0; i < before->link_sets.count; i++) {
        crowded |= count_layer_block(before, i)->crowded;
    }
    count_layer_clear(layer, &counts->search->budget);
    layer->limbs = before->limbs + crowded;
    return count_plan_stage(&counts->plan, counts->reached++, before, layer) &&
           add_layer(counts, before, layer) && count_layer_prune(layer, &counts->search->budget);
}

thinice_status frontier_counts_run(struct frontier_counts *counts, uint64_t until)
{
    while (counts->reached < counts->plan.order->graph.node_count) {
        if (counts->search->budget.work >= until) {
            return THINICE_UNKNOWN;
        }
        if (!advance(counts)) {
            frontier_counts_close(counts);
            return THINICE_UNKNOWN;
        }
    }
    const struct count_layer *last = &counts->layers[counts->reached % 2];
    counts->total = count_layer_total(last);
    counts->total_limbs = counts->total ? last->limbs : 0;
    return counts->total ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
}
