#include "bone/frontier/frontier.h"

#include "core/random.h"

#include <string.h>

/* A slot has five bits: 0 if its link is unused, or one more than the slot at its path's other
 * end. Each word holds twelve, numbered from 0 and from 16. */
enum { SLOT_BITS = 5, SLOT_MASK = 31, SLOTS_IN_WORD = 16 };
#define EVERY_SLOT UINT32_C(0x0fff0fff)
#define FINISHED (UINT64_C(1) << 62) /* in the first word: the single loop is closed */
#define ABANDONED (UINT64_C(1) << 63)

enum { MOST_ARCS = 1 << 30 };

static int slot_shift(int slot)
{
    return slot % SLOTS_IN_WORD * SLOT_BITS;
}

static int far_end(const struct frontier_state *state, int slot)
{
    return (int)((state->words[slot / SLOTS_IN_WORD] >> slot_shift(slot)) & SLOT_MASK) - 1;
}

static ALWAYS_INLINE struct frontier_state with_far_end(struct frontier_state state, int slot,
                                                        int end)
{
    uint64_t change = (uint64_t)SLOT_MASK << slot_shift(slot);
    uint64_t value = (uint64_t)(end + 1) << slot_shift(slot);
    uint64_t in_second = 0 - (uint64_t)(slot >= SLOTS_IN_WORD);
    state.words[0] ^= (state.words[0] ^ value) & change & ~in_second;
    state.words[1] ^= (state.words[1] ^ value) & change & in_second;
    return state;
}

static ALWAYS_INLINE struct frontier_state joined(struct frontier_state state, int slot,
                                                  int other_slot)
{
    return with_far_end(with_far_end(state, slot, other_slot), other_slot, slot);
}

/* ---- Planning -------------------------------------------------------------------------------- */

struct stage_builder {
    const struct junction_graph *graph;
    uint8_t *link_slots; /* plus one; 0 until a link reaches the frontier */
    uint32_t free_slots;
    int awaited[2 * SLOTS_IN_WORD]; /* the node at which a slot's partner link ends, or NONE */
    bool met_partner;
};

static int claim_slot(struct stage_builder *planning)
{
    int slot = lowest_bit_index(planning->free_slots);
    planning->free_slots ^= UINT32_C(1) << slot;
    return slot;
}

static void take_in(struct stage_builder *planning, struct stage *stage, int slot)
{
    stage->in_slots[stage->in_count++] = (uint8_t)slot;
    planning->free_slots |= UINT32_C(1) << slot;
    planning->awaited[slot] = NONE;
}

static bool prepare_stage(struct stage_builder *planning, struct stage *stage, int index)
{
    const struct junction *node = &planning->graph->nodes[index];
    *stage = (struct stage){.node = index, .partner_slot = NONE};
    for (int i = 0; i < node->degree; i++) {
        if (planning->link_slots[node->links[i]]) {
            take_in(planning, stage, planning->link_slots[node->links[i]] - 1);
        } else {
            stage->onward_links[stage->onward_count++] = node->links[i];
        }
    }
    bool awaits_partner = node->partner != NONE;
    for (int slot = 0; awaits_partner && slot < (int)COUNT_OF(planning->awaited); slot++) {
        if (planning->awaited[slot] == index) {
            take_in(planning, stage, slot);
            awaits_partner = false;
        }
    }
    if (count_bits(planning->free_slots) < stage->onward_count + awaits_partner) {
        return false;
    }
    for (int i = 0; i < stage->onward_count; i++) {
        stage->onward_slots[i] = (uint8_t)claim_slot(planning);
        planning->link_slots[stage->onward_links[i]] = (uint8_t)(stage->onward_slots[i] + 1);
    }
    if (awaits_partner) {
        int slot = claim_slot(planning);
        stage->partner_slot = (int8_t)slot;
        planning->awaited[slot] = node->partner;
        planning->met_partner = true;
    }
    stage->may_close = planning->met_partner;
    return true;
}

bool prepare_sweep(struct frontier_sweep *sweep, const int *order, uint8_t *link_slots)
{
    const struct junction_graph *graph = sweep->graph;
    struct stage_builder planning = {
        .graph = graph, .link_slots = link_slots, .free_slots = EVERY_SLOT};
    memset(link_slots, 0, (size_t)graph->link_count);
    for (size_t slot = 0; slot < COUNT_OF(planning.awaited); slot++) {
        planning.awaited[slot] = NONE;
    }
    for (int i = 0; i < graph->node_count; i++) {
        if (!prepare_stage(&planning, &sweep->stages[i], order ? order[i] : i) ||
            !budget_spend(graph->maze->budget, 1)) {
            return false;
        }
    }
    return true;
}

void sweep_odd_gains(const struct frontier_sweep *sweep, int stage, int gains[CHOICES])
{
    const struct junction_graph *graph = sweep->graph;
    const struct stage *order = &sweep->stages[stage];
    int own = maze_is_odd(graph->maze, graph->nodes[order->node].cell);
    for (unsigned choice = 0; choice < CHOICES; choice++) {
        gains[choice] = choice & CHOICE_USES_NODE ? own : 0;
        for (int i = 0; i < order->onward_count; i++) {
            gains[choice] += has_way(choice, i) * graph->links[order->onward_links[i]].odd_cells;
        }
    }
}

void sweep_draw(const struct frontier_sweep *sweep, int stage, unsigned choice, uint8_t *edges)
{
    const struct stage *order = &sweep->stages[stage];
    for (int i = 0; i < order->onward_count; i++) {
        junction_graph_draw(sweep->graph, order->onward_links[i], has_way(choice, i), edges);
    }
}

/* ---- Layers ---------------------------------------------------------------------------------- */

struct builder {
    struct layer layer;
    const struct stage *stage;
    bool single_loop;
    struct frontier_state kept; /* a mask that clears the slots which end at the stage */
    uint32_t *table;            /* states plus one, by hash */
    uint32_t table_mask;
};

static ALWAYS_INLINE void add_arc(struct builder *builder, uint32_t from,
                                  struct frontier_state state, unsigned choice)
{
    struct layer *layer = &builder->layer;
    uint64_t hash = random_mix(state.words[0] + state.words[1] * RANDOM_INCREMENT);
    uint32_t at = (uint32_t)hash & builder->table_mask;
    for (; builder->table[at]; at = (at + 1) & builder->table_mask) {
        const struct frontier_state *known = &layer->states[builder->table[at] - 1];
        if (known->words[0] == state.words[0] && known->words[1] == state.words[1]) {
            break;
        }
    }
    if (!builder->table[at]) {
        layer->states[layer->state_count++] = state;
        builder->table[at] = layer->state_count;
    }
    layer->arcs[layer->arc_count++] = (struct arc){from, builder->table[at] - 1, (uint8_t)choice};
}

/* Lists the far ends of the paths that meet at the stage's node, and returns their number. */
static ALWAYS_INLINE int gather_ends(const struct stage *stage, const struct frontier_state *state,
                                     int ends[WAYS + 2], bool *is_loop)
{
    int count = 0;
    *is_loop = false;
    ends[0] = NONE;
    for (int i = 0; i < stage->in_count; i++) {
        *is_loop |= count == 1 && ends[0] == stage->in_slots[i];
        ends[count] = far_end(state, stage->in_slots[i]);
        count += ends[count] != NONE;
    }
    ends[count] = (int)stage->partner_slot;
    return count + (stage->partner_slot != NONE);
}

static void close_loop(struct builder *builder, uint32_t from, struct frontier_state state)
{
    if (builder->single_loop) {
        if (!builder->stage->may_close || state.words[0] || state.words[1]) {
            return;
        }
        state.words[0] = FINISHED;
    }
    add_arc(builder, from, state, CHOICE_USES_NODE | CHOICE_CLOSES_LOOP);
}

/* A node has no chosen link or exactly two. */
static void expand(struct builder *builder, uint32_t from, const struct frontier_state *before)
{
    const struct stage *stage = builder->stage;
    const uint8_t *onward = stage->onward_slots;
    int ends[WAYS + 2];
    bool is_loop;
    int count = gather_ends(stage, before, ends, &is_loop);
    struct frontier_state state = {
        {before->words[0] & builder->kept.words[0], before->words[1] & builder->kept.words[1]}};
    if (count == 0) {
        add_arc(builder, from, state, 0);
        for (int i = 1; i < stage->onward_count && !(state.words[0] & FINISHED); i++) {
            for (int j = 0; j < i; j++) {
                add_arc(builder, from, joined(state, onward[i], onward[j]),
                        CHOICE_USES_NODE | 1U << i | 1U << j);
            }
        }
    } else if (count == 1) {
        for (int i = 0; i < stage->onward_count; i++) {
            add_arc(builder, from, joined(state, ends[0], onward[i]), CHOICE_USES_NODE | 1U << i);
        }
    } else if (count == 2 && is_loop) {
        close_loop(builder, from, state);
    } else if (count == 2) {
        add_arc(builder, from, joined(state, ends[0], ends[1]), CHOICE_USES_NODE);
    }
}

static bool make_room(struct builder *builder, uint32_t states_before, struct budget *budget)
{
    int onward = builder->stage->onward_count;
    uint64_t arcs = (uint64_t)states_before * (uint64_t)(1 + onward * (onward - 1) / 2) + 1;
    if (arcs > MOST_ARCS) {
        return false;
    }
    size_t table_size = (size_t)2 << highest_bit_index(arcs + arcs / 4);
    builder->table_mask = (uint32_t)(table_size - 1);
    builder->table = budget_try_alloc(budget, table_size, sizeof *builder->table);
    builder->layer.states =
        budget_try_resize(budget, NULL, (size_t)arcs, sizeof(struct frontier_state));
    builder->layer.arcs = budget_try_resize(budget, NULL, (size_t)arcs, sizeof(struct arc));
    return builder->table && builder->layer.states && builder->layer.arcs;
}

bool layer_next(struct layer *layer, const struct layer *before, const struct frontier_sweep *sweep,
                int stage)
{
    struct budget *budget = sweep->graph->maze->budget;
    struct builder builder = {.stage = &sweep->stages[stage],
                              .single_loop = sweep->single_loop,
                              .kept = {{UINT64_MAX, UINT64_MAX}}};
    for (int i = 0; i < builder.stage->in_count; i++) {
        builder.kept = with_far_end(builder.kept, builder.stage->in_slots[i], NONE);
    }
    bool going = budget_spend(budget, 16) && make_room(&builder, before->state_count, budget);
    for (uint32_t from = 0; going && from < before->state_count; from++) {
        if (!(before->states[from].words[0] & ABANDONED)) {
            expand(&builder, from, &before->states[from]);
        }
        going = budget_spend(budget, 2);
    }
    budget_free(budget, builder.table);
    if (!going) {
        layer_release(&builder.layer, budget);
    }
    *layer = builder.layer;
    return going;
}

bool layer_first(struct layer *layer, struct budget *budget)
{
    *layer = (struct layer){.states = budget_try_alloc(budget, 1, sizeof(struct frontier_state))};
    layer->state_count = layer->states != NULL;
    return layer->states != NULL;
}

void layer_abandon(struct layer *layer, uint32_t state)
{
    layer->states[state].words[0] |= ABANDONED;
}

void layer_release(struct layer *layer, struct budget *budget)
{
    budget_free(budget, layer->states);
    budget_free(budget, layer->arcs);
    *layer = (struct layer){0};
}
