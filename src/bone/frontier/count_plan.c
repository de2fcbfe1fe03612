#include "bone/frontier/count_plan.h"

#include <string.h>

enum { MOST_CHOICES = 1 + WAYS * (WAYS - 1) / 2, BLOCK_WORK = 3, PAIRING_WORK = 3 };

/* One way to use the links that leave the stage's node. */
struct outlet {
    uint32_t slots;
    int gain;
};

struct stage_planner {
    struct count_plan *plan;
    const struct count_layer *before;
    struct count_layer *layer;
    struct step_range range;
    uint32_t in_slots;
    bool may_close;
    /* By the number of used links that come in. */
    struct outlet outlets[3][MOST_CHOICES];
    int outlet_counts[3];
    uint32_t earlier_before[SLOT_NUMBERS]; /* the order of the slots in the layer before */
    uint32_t arc_count;
};

static struct budget *budget_of(const struct count_plan *plan)
{
    return plan->order->graph.maze->budget;
}

/* A node has no used link or exactly two, and the link to a partner is always used. */
static void list_outlets(struct stage_planner *planner, const struct stage *stage, int index)
{
    int gains[CHOICES] = {0};
    if (planner->plan->steps != ANY_LENGTH) {
        sweep_odd_gains(&planner->plan->order->sweep, index, gains);
    }
    for (unsigned choice = 0; choice < 1U << stage->onward_count; choice++) {
        uint32_t slots = stage->partner_slot == NONE ? 0 : slot_bit(stage->partner_slot);
        for (int i = 0; i < stage->onward_count; i++) {
            slots |= has_way(choice, i) ? slot_bit(stage->onward_slots[i]) : 0;
        }
        int coming = 2 - count_bits(slots);
        if (coming >= 0) {
            planner->outlets[coming][planner->outlet_counts[coming]++] =
                (struct outlet){slots, gains[choice | CHOICE_USES_NODE]};
        }
        if (!slots) {
            planner->outlets[0][planner->outlet_counts[0]++] = (struct outlet){0, 0};
        }
    }
}

static void begin_stage(struct stage_planner *planner, int index)
{
    struct count_plan *plan = planner->plan;
    const struct stage *stage = &plan->order->sweep.stages[index];
    for (int i = 0; i < stage->in_count; i++) {
        planner->in_slots |= slot_bit(stage->in_slots[i]);
    }
    memcpy(planner->earlier_before, plan->slots.earlier, sizeof planner->earlier_before);
    frontier_slots_advance(&plan->slots, index);
    if (plan->steps != ANY_LENGTH) {
        planner->range =
            frontier_order_range(plan->order, index + 1, range_of_steps(plan->steps, plan->steps));
    }
    planner->may_close = stage->may_close;
    list_outlets(planner, stage, index);
}

/* The numbers of odd cells with which a partial route that uses these links can still end well. */
static struct step_range useful_range(const struct stage_planner *planner, uint32_t used)
{
    const struct count_plan *plan = planner->plan;
    if (plan->steps == ANY_LENGTH) {
        return (struct step_range){0, 1};
    }
    int most = range_of_steps(plan->steps, plan->steps).least -
               frontier_slots_odd_needed(&plan->slots, used);
    return step_range_overlap(planner->range, (struct step_range){0, most + 1});
}

/* A bit for the rank of each of `slots` among the used ones. */
static uint32_t ranks_of(uint32_t slots, uint32_t used, const uint32_t *earlier)
{
    uint32_t ranks = 0;
    for (uint64_t left = slots; left; left = without_lowest_bit(left)) {
        ranks |= UINT32_C(1) << count_bits(used & earlier[lowest_bit_index(left)]);
    }
    return ranks;
}

static uint32_t number_of_change(struct count_plan *plan, struct end_change change)
{
    /* An end that moves and keeps its rank leaves every pairing as it is. */
    uint64_t ranks = change.taken == change.given ? 0 : change.taken | (uint64_t)change.given << 32;
    return key_set_add(&plan->changes, budget_of(plan), ranks, (uint64_t)change.paths);
}

static struct end_change change_of_key(struct word_pair key)
{
    return (struct end_change){(int)key.words[1], (uint32_t)key.words[0],
                               (uint32_t)(key.words[0] >> 32)};
}

/* Returns false if memory was refused. An arc that no route can take is left out. */
static bool add_arc(struct stage_planner *planner, uint32_t from, struct outlet outlet)
{
    struct count_plan *plan = planner->plan;
    struct count_layer *layer = planner->layer;
    const struct count_block *source = count_layer_block(planner->before, from);
    uint32_t before = (uint32_t)planner->before->link_sets.keys[from].words[0];
    uint32_t used = (before & ~planner->in_slots) | outlet.slots;
    uint32_t ends = frontier_slots_without_twins(&plan->slots, used & ~ROUTE_FINISHED);
    uint32_t taken = source->ends & planner->in_slots;
    uint32_t given = ends & ~(source->ends ^ taken); /* or a twin that has lost its own */
    /* A node that joins twins, or the only two ends, closes a loop. That must be the route. */
    bool closes = (before & planner->in_slots) && !given && (!taken || source->paths == 1);
    struct step_range gained = {source->range.least + outlet.gain, source->range.width};
    struct step_range range = step_range_overlap(gained, useful_range(planner, used));
    if (range.width == 0 || (closes && (used || !planner->may_close)) ||
        (before == ROUTE_FINISHED && outlet.slots)) {
        return true;
    }
    struct end_change change = {source->paths,
                                ranks_of(taken, source->ends, planner->earlier_before),
                                ranks_of(given, ends, plan->slots.earlier)};
    uint32_t known = layer->link_sets.count;
    uint32_t number = number_of_change(plan, change);
    uint32_t to =
        key_set_add(&layer->link_sets, budget_of(plan), closes ? ROUTE_FINISHED : used, 0);
    if (number == NO_KEY || to == NO_KEY ||
        (to == known && !room_fit(&layer->blocks, budget_of(plan), layer->link_sets.capacity,
                                  sizeof(struct count_block)))) {
        return false;
    }
    struct count_block *block = count_layer_block(layer, to);
    if (to == known) {
        *block = (struct count_block){.range = range,
                                      .ends = ends,
                                      .first_arc = NO_KEY,
                                      .paths = (uint8_t)(count_bits(ends) / 2)};
    }
    block->range = step_range_hull(block->range, range);
    struct block_arc *arcs = plan->arcs.items;
    arcs[planner->arc_count] = (struct block_arc){from, number, block->first_arc, outlet.gain};
    block->first_arc = planner->arc_count++;
    struct count_chunk *chunk = count_layer_chunk(planner->before, source->chunk);
    chunk->last_reader = to > chunk->last_reader ? to : chunk->last_reader;
    return true;
}

static bool find_arcs(struct stage_planner *planner)
{
    struct budget *budget = budget_of(planner->plan);
    const struct key_set *sources = &planner->before->link_sets;
    uint64_t most =
        (uint64_t)sources->count *
        (uint64_t)max_int(max_int(planner->outlet_counts[0], planner->outlet_counts[1]), 1);
    bool going = room_fit(&planner->plan->arcs, budget, most, sizeof(struct block_arc));
    for (uint32_t from = 0; going && from < sources->count; from++) {
        int coming = count_bits(sources->keys[from].words[0] & planner->in_slots);
        bool alive = coming <= 2 && count_layer_block(planner->before, from)->range.width > 0;
        for (int i = 0; going && alive && i < planner->outlet_counts[coming]; i++) {
            going = add_arc(planner, from, planner->outlets[coming][i]);
        }
        going = going && budget_spend(budget, BLOCK_WORK);
    }
    return going;
}

static bool make_maps(struct count_layer *layer, const struct count_layer *before,
                      struct count_plan *plan)
{
    struct budget *budget = budget_of(plan);
    uint64_t total = 0;
    for (uint32_t i = 0; i < plan->changes.count; i++) {
        total += before->pairings[change_of_key(plan->changes.keys[i]).paths].count;
    }
    bool going = room_fit(&plan->maps, budget, total, sizeof(uint32_t)) &&
                 room_fit(&plan->map_offsets, budget, plan->changes.count, sizeof(size_t));
    size_t *offsets = plan->map_offsets.items;
    for (size_t i = 0, offset = 0; going && i < plan->changes.count; i++) {
        struct end_change change = change_of_key(plan->changes.keys[i]);
        uint32_t rows = before->pairings[change.paths].count;
        going = pairings_map(before->pairings, change, layer->pairings,
                             (uint32_t *)plan->maps.items + offset, budget) &&
                budget_spend(budget, PAIRING_WORK * (uint64_t)rows);
        offsets[i] = offset;
        offset += rows;
    }
    return going;
}

bool count_plan_stage(struct count_plan *plan, int stage, const struct count_layer *before,
                      struct count_layer *layer)
{
    struct stage_planner planner = {.plan = plan, .before = before, .layer = layer};
    key_set_clear(&plan->changes);
    begin_stage(&planner, stage);
    return budget_spend(budget_of(plan), 16) && find_arcs(&planner) &&
           make_maps(layer, before, plan) && count_layer_divide(layer, budget_of(plan));
}

void count_plan_release(struct count_plan *plan, struct budget *budget)
{
    key_set_release(&plan->changes, budget);
    budget_free(budget, plan->arcs.items);
    budget_free(budget, plan->maps.items);
    budget_free(budget, plan->map_offsets.items);
}
