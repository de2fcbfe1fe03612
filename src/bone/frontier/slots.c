#include "bone/frontier/slots.h"

/* A long maze is folded to fit a word, which can only bring its lines closer together. */
static uint64_t gaps_before(int line)
{
    enum { LAST = 63 };
    int folded = line % (2 * LAST);
    return bits_below(min_int(folded, 2 * LAST - folded));
}

static struct path_ends path_end_at(const struct maze *maze, int cell)
{
    return cell == NONE
               ? (struct path_ends){0}
               : (struct path_ends){gaps_before(cell / maze->stride),
                                    gaps_before(cell % maze->stride), maze_is_odd(maze, cell)};
}

static struct path_ends both_ends(struct path_ends a, struct path_ends b)
{
    return (struct path_ends){a.rows ^ b.rows, a.columns ^ b.columns, a.odd_cells + b.odd_cells};
}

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
    slots->far_nodes[slot] = path_end_at(slots->sweep->graph->maze, far_cell);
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
    slots->ahead = both_ends(path_end_at(graph->maze, slots->passed[0] ? NONE : graph->maze->start),
                             path_end_at(graph->maze, slots->passed[1] ? NONE : graph->maze->door));
}

/* While the door lies ahead, the route leaves the part that has been passed for the last time by
 * one of the used links. From the node beyond that link to the door, none of its cells has been
 * counted, and every other one is odd. The same holds for the start, with different cells. */
static int odd_to_reach_ends(const struct frontier_slots *slots, uint32_t used)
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

/* What is left of the route is separate paths, which pair up the nodes beyond the used links and
 * the ends that lie ahead. They take a step for each gap that must be crossed. Colours alternate,
 * so twice a path's odd cells is its steps plus the number of its two ends that are odd. */
static int odd_to_pair_up(const struct frontier_slots *slots, uint32_t used)
{
    struct path_ends ends = slots->ahead;
    for (uint64_t left = used; left; left = without_lowest_bit(left)) {
        ends = both_ends(ends, slots->far_nodes[lowest_bit_index(left)]);
    }
    return (count_bits(ends.rows) + count_bits(ends.columns) + ends.odd_cells + 1) / 2;
}

int frontier_slots_odd_needed(const struct frontier_slots *slots, uint32_t used)
{
    return max_int(odd_to_reach_ends(slots, used), odd_to_pair_up(slots, used));
}
