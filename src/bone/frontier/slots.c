#include "bone/frontier/slots.h"

bool frontier_slots_open(struct frontier_slots *slots, const struct frontier_sweep *sweep,
                         const struct quick_bounds *bounds, struct arena *arena)
{
    *slots = (struct frontier_slots){
        .sweep = sweep, .bounds = bounds, .stage_places = tour_places(sweep, arena)};
    return slots->stage_places != NULL;
}

static void put_link(struct frontier_slots *slots, int slot, int place, int far_cell)
{
    slots->places[slot] = place;
    slots->earlier[slot] = 0;
    for (int other = 0; other < SLOT_NUMBERS; other++) {
        slots->earlier[other] &= ~slot_bit(slot);
        slots->earlier[other] |= place < slots->places[other] ? slot_bit(slot) : 0;
        slots->earlier[slot] |= slots->places[other] < place ? slot_bit(other) : 0;
    }
    slots->distances[0][slot] = far_cell == NONE ? UNREACHED : slots->bounds->from_start[far_cell];
    slots->distances[1][slot] = far_cell == NONE ? UNREACHED : slots->bounds->to_door[far_cell];
}

static void add_siblings(struct frontier_slots *slots, uint32_t siblings)
{
    if (without_lowest_bit(siblings)) {
        slots->siblings[slots->sibling_count++] = siblings;
    }
}

void frontier_slots_advance(struct frontier_slots *slots, int index)
{
    const struct junction_graph *graph = slots->sweep->graph;
    const struct stage *stage = &slots->sweep->stages[index];
    const struct stage_places *places = &slots->stage_places[index];
    uint32_t ended = 0, begun = 0;
    for (int i = 0; i < stage->in_count; i++) {
        ended |= slot_bit(stage->in_slots[i]);
    }
    for (int i = 0; i < stage->onward_count; i++) {
        int far_node = junction_graph_across(graph, stage->onward_links[i], stage->node);
        put_link(slots, stage->onward_slots[i], places->onward[i], graph->nodes[far_node].cell);
        begun |= slot_bit(stage->onward_slots[i]);
    }
    if (stage->partner_slot != NONE) {
        put_link(slots, stage->partner_slot, places->partner, NONE);
        begun |= slot_bit(stage->partner_slot);
    }
    int old_count = slots->sibling_count;
    slots->sibling_count = 0;
    for (int i = 0; i < old_count; i++) {
        add_siblings(slots, slots->siblings[i] & ~ended);
    }
    add_siblings(slots, begun);
    slots->passed[0] |= graph->nodes[stage->node].cell == graph->maze->start;
    slots->passed[1] |= graph->nodes[stage->node].cell == graph->maze->door;
}

/* While the door lies ahead, the route leaves the part that has been passed for the last time by
 * one of the used links. From the node beyond that link to the door, none of its cells has been
 * counted, and every other one is odd. The same holds for the start, with different cells. */
int frontier_slots_odd_needed(const struct frontier_slots *slots, uint32_t used)
{
    int needed = 0;
    for (int end = 0; end < START_AND_DOOR && used; end++) {
        int nearest = slots->passed[end] ? 0 : UNREACHED;
        for (uint64_t left = used; left && nearest > 0; left = without_lowest_bit(left)) {
            nearest = min_int(nearest, slots->distances[end][lowest_bit_index(left)]);
        }
        needed += (nearest + 1) / 2;
    }
    return needed;
}
