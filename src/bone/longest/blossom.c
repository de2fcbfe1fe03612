#include "bone/longest/blossom.h"

int blossom_base(struct matching *matching, int set)
{
    struct odd_set *sets = matching->sets;
    while (sets[set].blossom != set) {
        set = sets[set].blossom = sets[sets[set].blossom].blossom;
    }
    return set;
}

static int mate_of(const struct matching *matching, int set)
{
    return matching_entered(matching, matching->sets[set].match);
}

static void label(struct matching *matching, int set, enum set_label label)
{
    if (matching->sets[set].label == LABEL_NONE) {
        matching->forest[matching->forest_size++] = set;
    }
    matching->sets[set].label = (uint8_t)label;
    if (label == LABEL_OUTER) {
        matching->queue[matching->queue_size++] = set;
    }
}

/* From the base of one blossom to the next one toward the root, or NONE. */
static int base_above(struct matching *matching, int base)
{
    if (matching->sets[base].match == NONE) {
        return NONE;
    }
    int inner = mate_of(matching, base);
    return blossom_base(matching, matching_entered(matching, matching->sets[inner].came_by));
}

/* Climbs from both bases in turn, so that the cost is that of the new blossom. */
static int common_base(struct matching *matching, int first, int second)
{
    struct odd_set *sets = matching->sets;
    int climbers[2] = {first, second};
    int side = 0;
    for (; climbers[side] == NONE || !sets[climbers[side]].visited; side ^= 1) {
        if (climbers[side] != NONE) {
            sets[climbers[side]].visited = true;
            climbers[side] = base_above(matching, climbers[side]);
        }
    }
    int starts[2] = {first, second};
    for (int i = 0; i < 2; i++) {
        for (int set = starts[i]; set != NONE && sets[set].visited;) {
            sets[set].visited = false;
            set = base_above(matching, set);
        }
    }
    return climbers[side];
}

/* Takes into the blossom one side of the odd cycle that `half` closes: the side that it leaves. */
static void shrink_side(struct matching *matching, int half, int base)
{
    struct odd_set *sets = matching->sets;
    for (int set = matching_entered(matching, half ^ 1); blossom_base(matching, set) != base;) {
        int mate = mate_of(matching, set);
        sets[set].came_by = half;
        if (sets[mate].label == LABEL_INNER) {
            label(matching, mate, LABEL_OUTER);
            sets[set].blossom = sets[mate].blossom = base;
        }
        half = sets[mate].came_by ^ 1;
        set = matching_entered(matching, half ^ 1);
        budget_spend(matching->arena.budget, 1);
    }
}

static void augment(struct matching *matching, int set)
{
    struct odd_set *sets = matching->sets;
    while (set != NONE) {
        int half = sets[set].came_by;
        int outer = matching_entered(matching, half);
        int next = sets[outer].match == NONE ? NONE : mate_of(matching, outer);
        sets[set].match = half;
        sets[outer].match = half ^ 1;
        set = next;
    }
}

/* Follows a tight half-edge out of an outer set. True if that enlarged the matching. */
static bool follow(struct matching *matching, int outer, int half)
{
    int index = matching_entered(matching, half);
    struct odd_set *set = &matching->sets[index];
    if (set->label == LABEL_NONE) {
        /* Only unfolding gives a matched edge slack, and such an edge must stay. */
        if (set->match != NONE && matching_top_slack(matching, set->match) != 0) {
            return false;
        }
        set->came_by = half ^ 1;
        if (set->match == NONE) {
            augment(matching, index);
            return true;
        }
        label(matching, index, LABEL_INNER);
        label(matching, mate_of(matching, index), LABEL_OUTER);
    } else if (set->label == LABEL_OUTER) {
        int own_base = blossom_base(matching, outer);
        int other_base = blossom_base(matching, index);
        if (own_base != other_base) {
            int base = common_base(matching, own_base, other_base);
            shrink_side(matching, half, base);
            shrink_side(matching, half ^ 1, base);
        }
    }
    return false;
}

static bool scan(struct matching *matching, int outer)
{
    for (int member = matching->sets[outer].first_member;
         member != NONE && budget_spend(matching->arena.budget, 2);
         member = matching->vertices[member].next_member) {
        for (int half = matching->vertices[member].first_half; half != NONE;
             half = matching->halves[half].next) {
            if (matching_top_slack(matching, half) == 0 && follow(matching, outer, half)) {
                return true;
            }
        }
    }
    return false;
}

/* A tree that finds no free set keeps its labels. No later path can pass through it, since its
 * outer sets have tight edges only to inner ones. */
static bool match_root(struct matching *matching, int root)
{
    int first = matching->forest_size;
    matching->queue_size = 0;
    label(matching, root, LABEL_OUTER);
    for (int i = 0; i < matching->queue_size && !budget_stopped(matching->arena.budget); i++) {
        if (scan(matching, matching->queue[i])) {
            while (matching->forest_size > first) {
                int set = matching->forest[--matching->forest_size];
                matching->sets[set].label = LABEL_NONE;
                matching->sets[set].blossom = set;
            }
            return true;
        }
    }
    return false;
}

int blossom_match_all(struct matching *matching)
{
    int unmatched = 0;
    matching->forest_size = 0;
    for (int index = 0; index < matching->set_count; index++) {
        const struct odd_set *set = &matching->sets[index];
        if (set->first_member != NONE && set->match == NONE) {
            unmatched += !match_root(matching, index);
            if (budget_stopped(matching->arena.budget)) {
                return NONE;
            }
        }
    }
    return unmatched;
}
