/* The counts of partial routes at one frontier.
 *
 * A state is split into the set of links that it uses and the pairing of their ends. Each set of
 * links has a block of counts, with a row for every pairing of so many ends. Two used links that
 * leave the same node can only be the ends of one path, so the pairing leaves such twins out. */
#ifndef THINICE_BONE_FRONTIER_COUNT_LAYER_H
#define THINICE_BONE_FRONTIER_COUNT_LAYER_H

#include "bone/frontier/order.h"
#include "bone/frontier/pairings.h"
#include "core/natural.h"

/* In a set of links, a bit that is no slot's: the route is whole, and no other link may be used. */
#define ROUTE_FINISHED (UINT32_C(1) << 31)

struct count_block {
    limb *rows;
    struct step_range range; /* a row has a count for each; the width is 0 if all of them are 0 */
    uint32_t ends;           /* the used links that are not twins */
    uint32_t first_arc;      /* of the plan that makes the layer, or NO_KEY */
    uint32_t chunk;
    uint8_t paths; /* half the number of ends */
    bool crowded;  /* a count is near the most that its limbs hold */
};

/* Consecutive blocks that share an allocation. It is freed as soon as the next layer has read it,
 * so that little more than one layer is held at a time. */
struct count_chunk {
    limb *limbs;
    size_t size; /* in limbs */
    uint32_t first, end;
    uint32_t last_reader; /* a block of the next layer */
};

/* An array that keeps its memory from one layer to the next. All zeros is an empty one. */
struct room {
    void *items;
    size_t capacity;
};

struct count_layer {
    struct key_set link_sets; /* a bit for each slot, in the first word */
    struct key_set pairings[MOST_PATHS + 1];
    struct room blocks; /* one for each set of links */
    struct room chunks;
    struct room unseen; /* scratch for count_layer_prune */
    uint32_t chunk_count;
    size_t limbs; /* in each count */
};

static inline struct count_block *count_layer_block(const struct count_layer *layer, uint32_t index)
{
    return (struct count_block *)layer->blocks.items + index;
}

static inline struct count_chunk *count_layer_chunk(const struct count_layer *layer, uint32_t index)
{
    return (struct count_chunk *)layer->chunks.items + index;
}

static inline uint64_t count_block_limbs(const struct count_layer *layer,
                                         const struct count_block *block)
{
    return (uint64_t)layer->pairings[block->paths].count * (uint64_t)block->range.width *
           layer->limbs;
}

/* Each of these that returns a bool is false if memory was refused. */
bool room_fit(struct room *room, struct budget *budget, uint64_t count, size_t size);

/* The layer before the first node, in a structure of all zeros. */
bool count_layer_first(struct count_layer *layer, struct budget *budget);

/* Empties a layer that the next has read, for use again. */
void count_layer_clear(struct count_layer *layer, struct budget *budget);

/* Divides the blocks into chunks, which have no memory yet. */
bool count_layer_divide(struct count_layer *layer, struct budget *budget);

/* Gives the rows of a chunk their memory, which is not zeroed. */
bool count_layer_allocate(struct count_layer *layer, uint32_t chunk, struct budget *budget);

/* Frees the chunks that no block of the next layer reads, from `reader` on. */
void count_layer_free_read(struct count_layer *layer, uint32_t reader, struct budget *budget);

/* Abandons the pairings whose counts are all 0. */
bool count_layer_prune(struct count_layer *layer, struct budget *budget);

/* The count of whole routes in the last layer, or NULL if there are none. */
limb *count_layer_total(const struct count_layer *layer);

void count_layer_release(struct count_layer *layer, struct budget *budget);

#endif
