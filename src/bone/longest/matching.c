/* Each phase matches the top sets as far as it can over tight edges. If some are left over, the
 * duals of the outer sets rise and those of the inner sets fall, as far as the slacks allow. Each
 * tree has one more outer blossom than inner sets, so the sum rises. A blossom becomes a new set,
 * and a set whose dual falls to 0 dissolves.
 *
 * A set does not remember the odd cycles that made it. When it dissolves, the next search finds a
 * matching of its parts again. */
#include "bone/longest/matching.h"

#include "bone/longest/blossom.h"
#include "core/bits.h"

static const struct odd_set UNUSED_SET = {.parent = NONE, .match = NONE, .first_member = NONE};

bool matching_open(struct matching *matching, struct budget *budget, int vertices, int edges)
{
    *matching = (struct matching){
        .arena = {.budget = budget}, .vertex_count = vertices, .set_count = vertices};
    struct arena *arena = &matching->arena;
    /* A set has three parts or more, so there are at most half as many sets as vertices. */
    matching->sets = arena_take(arena, vertices + vertices / 2, sizeof(struct odd_set));
    matching->vertices = arena_take(arena, vertices, sizeof(struct vertex));
    matching->halves = arena_take(arena, 2 * edges, sizeof(struct half_edge));
    matching->costs = arena_take(arena, edges, sizeof(int));
    matching->forest = arena_take(arena, vertices, sizeof(int));
    matching->queue = arena_take(arena, vertices, sizeof(int));
    for (int vertex = 0; !arena->failed && vertex < vertices && budget_spend(budget, 1); vertex++) {
        matching->vertices[vertex].first_half = NONE;
        matching->sets[vertex] = UNUSED_SET;
    }
    return !arena->failed && !budget_stopped(budget);
}

void matching_close(struct matching *matching)
{
    arena_release(&matching->arena);
}

void matching_add_edge(struct matching *matching, int vertex, int other_vertex, int cost)
{
    int half = 2 * matching->edge_count;
    matching->costs[matching->edge_count++] = cost;
    matching->halves[half] =
        (struct half_edge){other_vertex, matching->vertices[vertex].first_half};
    matching->halves[half + 1] =
        (struct half_edge){vertex, matching->vertices[other_vertex].first_half};
    matching->vertices[vertex].first_half = half;
    matching->vertices[other_vertex].first_half = half + 1;
}

static int find_top(struct odd_set *sets, int vertex)
{
    int known = vertex;
    while (sets[known].top == NONE) {
        known = sets[known].parent;
    }
    for (int set = vertex; set != known; set = sets[set].parent) {
        sets[set].top = sets[known].top;
    }
    return sets[known].top;
}

/* The part that holds a dissolved set's matched edge takes it over, and gives up its own. */
static void hand_down_match(struct matching *matching, struct odd_set *dissolved)
{
    struct odd_set *heir = &matching->sets[matching_entered(matching, dissolved->match ^ 1)];
    if (heir->match != NONE) {
        matching->sets[matching_entered(matching, heir->match)].match = NONE;
    }
    heir->match = dissolved->match;
    dissolved->match = NONE;
}

/* Dissolves the sets whose dual is 0, lists the members of each top set and clears the labels. */
static bool regroup(struct matching *matching)
{
    struct budget *budget = matching->arena.budget;
    struct odd_set *sets = matching->sets;
    for (int index = 0; index < matching->set_count; index++) {
        struct odd_set *set = &sets[index];
        if (set->parent != NONE && sets[set->parent].dual == 0) {
            set->parent = NONE;
        }
        set->top = set->parent == NONE ? index : NONE;
        set->first_member = NONE;
        set->blossom = index;
        set->label = LABEL_NONE;
    }
    for (int vertex = matching->vertex_count - 1; vertex >= 0; vertex--) {
        struct odd_set *top = &sets[find_top(sets, vertex)];
        matching->vertices[vertex].next_member = top->first_member;
        top->first_member = vertex;
        if (!budget_spend(budget, (uint64_t)(vertex & 1))) {
            return false;
        }
    }
    for (int index = matching->vertex_count; index < matching->set_count; index++) {
        if (sets[index].dual == 0 && sets[index].match != NONE) {
            hand_down_match(matching, &sets[index]);
        }
    }
    return true;
}

/* How far the dual of an outer set can rise. Between two outer blossoms both ends rise; that slack
 * is even, because costs are even and all outer vertices have potentials of one parity. */
static int room_to_rise(struct matching *matching, int outer)
{
    int room = INT_MAX;
    for (int member = matching->sets[outer].first_member;
         member != NONE && budget_spend(matching->arena.budget, 1);
         member = matching->vertices[member].next_member) {
        for (int half = matching->vertices[member].first_half; half != NONE;
             half = matching->halves[half].next) {
            int other = matching_entered(matching, half);
            if (matching->sets[other].label == LABEL_NONE) {
                room = min_int(room, matching_top_slack(matching, half));
            } else if (matching->sets[other].label == LABEL_OUTER &&
                       blossom_base(matching, other) != blossom_base(matching, outer)) {
                room = min_int(room, matching_top_slack(matching, half) / 2);
            }
        }
    }
    return room;
}

static int largest_change(struct matching *matching)
{
    int change = INT_MAX;
    for (int i = 0; i < matching->forest_size && change > 1; i++) {
        int set = matching->forest[i];
        if (matching->sets[set].label == LABEL_OUTER) {
            change = min_int(change, room_to_rise(matching, set));
        } else if (set >= matching->vertex_count) {
            change = min_int(change, matching->sets[set].dual);
        }
    }
    return change;
}

static void shift_potentials(struct matching *matching, int set, int change)
{
    for (int member = matching->sets[set].first_member;
         member != NONE && budget_spend(matching->arena.budget, 1);
         member = matching->vertices[member].next_member) {
        matching->vertices[member].potential += change;
    }
}

/* Makes each blossom a set, which takes over the matched edge of its base. */
static void wrap_blossoms(struct matching *matching, int dual)
{
    struct odd_set *sets = matching->sets;
    int spare = matching->vertex_count;
    for (int i = 0; i < matching->forest_size; i++) {
        int set = matching->forest[i];
        struct odd_set *base = &sets[blossom_base(matching, set)];
        if (base == &sets[set]) {
            continue;
        }
        if (base->parent == NONE) {
            while (spare < matching->set_count && sets[spare].dual != 0) {
                spare++;
            }
            matching->set_count = max_int(matching->set_count, spare + 1);
            sets[spare] = (struct odd_set){.parent = NONE, .dual = dual, .match = base->match};
            base->parent = spare;
            base->match = NONE;
        }
        sets[set].parent = base->parent;
    }
}

static void change_duals(struct matching *matching, int change)
{
    wrap_blossoms(matching, change);
    for (int i = 0; i < matching->forest_size && !budget_stopped(matching->arena.budget); i++) {
        struct odd_set *set = &matching->sets[matching->forest[i]];
        int own_change = set->label == LABEL_OUTER ? change : -change;
        shift_potentials(matching, matching->forest[i], own_change);
        if (set->parent == NONE) {
            set->dual += own_change;
        }
    }
}

bool matching_solve(struct matching *matching)
{
    while (regroup(matching)) {
        int unmatched = blossom_match_all(matching);
        if (unmatched <= 0) {
            return unmatched == 0;
        }
        int change = largest_change(matching);
        if (budget_stopped(matching->arena.budget)) {
            break;
        }
        change_duals(matching, change);
        matching->dual_sum += (int64_t)change * unmatched;
    }
    return false;
}

/* Dissolves the top sets, level by level. Taking a set's dual away gives slack to every edge that
 * leaves it, so its parts are then matched among themselves. */
bool matching_unfold(struct matching *matching)
{
    for (;;) {
        bool any = false;
        for (int index = matching->vertex_count; index < matching->set_count; index++) {
            struct odd_set *set = &matching->sets[index];
            if (set->first_member != NONE) {
                shift_potentials(matching, index, -set->dual);
                set->dual = 0;
                any = true;
            }
        }
        if (!any) {
            return true;
        }
        if (!regroup(matching) || blossom_match_all(matching) != 0) {
            return false;
        }
    }
}

bool matching_has_edge(const struct matching *matching, int edge)
{
    return matching->sets[matching->halves[2 * edge].head].match == 2 * edge + 1;
}

int matching_sets_left_by(struct matching *matching, int edge, int *sets, int *slack)
{
    int count = 0;
    *slack = matching->costs[edge];
    for (int side = 0; side < 2; side++) {
        int set = matching->halves[2 * edge + side].head;
        for (; set != NONE; set = matching->sets[set].parent) {
            matching->sets[set].visited ^= true; /* stays clear if it holds both ends */
        }
    }
    for (int side = 0; side < 2; side++) {
        int set = matching->halves[2 * edge + side].head;
        for (; set != NONE && matching->sets[set].visited; set = matching->sets[set].parent) {
            matching->sets[set].visited = false;
            *slack -= matching->sets[set].dual;
            if (set >= matching->vertex_count) {
                sets[count++] = set;
            }
        }
    }
    return count;
}
