#include "bone/frontier/count_layer.h"

/* A chunk that is nearly full is allocated whole, so that the next can reuse its memory. */
enum { LIMBS_IN_CHUNK = 1 << 13, NEARLY_FULL = LIMBS_IN_CHUNK / 8 * 7 };

enum { MANY_BLOCKS = 1 << 14 };

/* On a 32-bit machine, a size that does not fit becomes one that is sure to be refused. */
static size_t saturated(uint64_t size)
{
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

bool room_fit(struct room *room, struct budget *budget, uint64_t count, size_t size)
{
    if (room->items && count <= room->capacity) {
        return true;
    }
    void *items = budget_try_resize(budget, room->items, saturated(count), size);
    if (items) {
        *room = (struct room){items, (size_t)count};
    }
    return items != NULL;
}

bool count_layer_first(struct count_layer *layer, struct budget *budget)
{
    if (key_set_add(&layer->link_sets, budget, 0, 0) == NO_KEY ||
        key_set_add(&layer->pairings[0], budget, 0, 0) == NO_KEY ||
        !room_fit(&layer->blocks, budget, 1, sizeof(struct count_block))) {
        return false;
    }
    struct count_block *block = count_layer_block(layer, 0);
    *block = (struct count_block){.range = {0, 1}};
    layer->limbs = 1;
    if (!count_layer_divide(layer, budget) || !count_layer_allocate(layer, 0, budget)) {
        return false;
    }
    count_layer_chunk(layer, 0)->limbs[0] = 1;
    return true;
}

void count_layer_clear(struct count_layer *layer, struct budget *budget)
{
    /* A frontier that has narrowed gives back what it no longer needs. */
    uint32_t capacity = layer->link_sets.capacity;
    if (capacity >= MANY_BLOCKS && layer->link_sets.count <= capacity / 2) {
        count_layer_release(layer, budget);
    }
    key_set_clear(&layer->link_sets);
    for (int paths = 0; paths <= MOST_PATHS; paths++) {
        key_set_clear(&layer->pairings[paths]);
    }
}

bool count_layer_divide(struct count_layer *layer, struct budget *budget)
{
    layer->chunk_count = 0;
    for (uint32_t end = 0; end < layer->link_sets.count;) {
        uint32_t first = end;
        uint64_t size = 0;
        for (; end < layer->link_sets.count; end++) {
            struct count_block *block = count_layer_block(layer, end);
            if (size > 0 && size + count_block_limbs(layer, block) > LIMBS_IN_CHUNK) {
                break;
            }
            block->chunk = layer->chunk_count;
            size += count_block_limbs(layer, block);
        }
        if (!room_fit(&layer->chunks, budget, bit_at(highest_bit_index(layer->chunk_count | 1) + 1),
                      sizeof(struct count_chunk))) {
            return false;
        }
        *count_layer_chunk(layer, layer->chunk_count++) =
            (struct count_chunk){.size = saturated(size), .first = first, .end = end};
    }
    return true;
}

bool count_layer_allocate(struct count_layer *layer, uint32_t chunk, struct budget *budget)
{
    struct count_chunk *own = count_layer_chunk(layer, chunk);
    size_t size =
        own->size > NEARLY_FULL && own->size < LIMBS_IN_CHUNK ? LIMBS_IN_CHUNK : own->size;
    limb *rows = own->limbs = budget_try_resize(budget, NULL, size, sizeof(limb));
    for (uint32_t i = own->first; rows && i < own->end; i++) {
        count_layer_block(layer, i)->rows = rows;
        rows += count_block_limbs(layer, count_layer_block(layer, i));
    }
    return rows != NULL;
}

void count_layer_free_read(struct count_layer *layer, uint32_t reader, struct budget *budget)
{
    for (uint32_t i = 0; i < layer->chunk_count; i++) {
        struct count_chunk *chunk = count_layer_chunk(layer, i);
        if (chunk->limbs && chunk->last_reader < reader) {
            budget_free(budget, chunk->limbs);
            chunk->limbs = NULL;
        }
    }
}

/* Nearly every pairing shows a count in the first block that has a row for it, so this keeps a list
 * of those that have not, and looks only at their rows. */
bool count_layer_prune(struct count_layer *layer, struct budget *budget)
{
    size_t firsts[MOST_PATHS + 2] = {0};
    uint32_t left[MOST_PATHS + 1];
    for (int paths = 0; paths <= MOST_PATHS; paths++) {
        left[paths] = layer->pairings[paths].count;
        firsts[paths + 1] = firsts[paths] + left[paths];
    }
    if (!room_fit(&layer->unseen, budget, firsts[MOST_PATHS + 1], sizeof(uint32_t))) {
        return false;
    }
    uint32_t *lists = layer->unseen.items;
    for (int paths = 0; paths <= MOST_PATHS; paths++) {
        for (uint32_t i = 0; i < left[paths]; i++) {
            lists[firsts[paths] + i] = i;
        }
    }
    for (uint32_t index = 0; index < layer->link_sets.count; index++) {
        const struct count_block *block = count_layer_block(layer, index);
        size_t row = (size_t)block->range.width * layer->limbs;
        uint32_t *unseen = lists + firsts[block->paths];
        for (uint32_t i = row > 0 ? left[block->paths] : 0; i-- > 0;) {
            if (natural_size(block->rows + unseen[i] * row, row) > 0) {
                unseen[i] = unseen[--left[block->paths]];
            }
        }
    }
    for (int paths = 0; paths <= MOST_PATHS; paths++) {
        for (uint32_t i = 0; i < left[paths]; i++) {
            pairing_abandon(&layer->pairings[paths].keys[lists[firsts[paths] + i]]);
        }
    }
    return true;
}

limb *count_layer_total(const struct count_layer *layer)
{
    for (uint32_t i = 0; i < layer->link_sets.count; i++) {
        const struct count_block *block = count_layer_block(layer, i);
        if (layer->link_sets.keys[i].words[0] == ROUTE_FINISHED && block->range.width > 0) {
            return block->rows;
        }
    }
    return NULL;
}

void count_layer_release(struct count_layer *layer, struct budget *budget)
{
    key_set_release(&layer->link_sets, budget);
    for (int paths = 0; paths <= MOST_PATHS; paths++) {
        key_set_release(&layer->pairings[paths], budget);
    }
    budget_free(budget, layer->blocks.items);
    count_layer_free_read(layer, NO_KEY, budget);
    budget_free(budget, layer->chunks.items);
    budget_free(budget, layer->unseen.items);
    *layer = (struct count_layer){0};
}
