#include "curling/search/beam.h"

#include "core/bits.h"
#include "core/random.h"

#include <stdlib.h>

enum { CROWDING_COST = 4, WORK_PER_CANDIDATE = 12, MOST_NODES = 1 << 20 };

/* The lines of play form a tree, whose root is node 0. */
struct beam_node {
    int parent, hit;
};

struct beam_candidate {
    struct beam_node node;
    int cell;
    int estimate;  /* of the throws still needed */
    int score;     /* the lowest are kept */
    uint64_t hash; /* of the broken blocks; a collision only loses a candidate */
};

struct beam {
    struct bounds *bounds;
    struct rink *rink;
    struct beam_node *nodes;
    int node_count, node_capacity;
    int current;                 /* the node whose blocks are broken on the rink */
    struct beam_candidate *kept; /* they are the last `kept_count` nodes */
    struct beam_candidate *offered;
    int kept_count, offered_count;
};

/* A parent comes before its children, so the later of two nodes is not above the other. */
static void move_to(struct beam *beam, int target)
{
    int from = beam->current;
    beam->current = target;
    while (from != target) {
        int *later = from > target ? &from : &target;
        rink_toggle(beam->rink, hit_block(beam->nodes[*later].hit));
        *later = beam->nodes[*later].parent;
        beam->rink->budget->work++;
    }
}

static void write_route(const struct beam *beam, int throws, int last, struct buffer *route)
{
    buffer_clear(route);
    char *letters = buffer_reserve(route, (size_t)throws);
    if (letters) {
        letters[throws - 1] = DIRECTION_LETTERS[last];
        for (int node = beam->current, i = throws - 2; i >= 0; node = beam->nodes[node].parent) {
            letters[i--] = DIRECTION_LETTERS[hit_direction(beam->nodes[node].hit)];
        }
        buffer_commit(route, (size_t)throws);
    }
}

/* A hit that is on no chain may still help the next one, so it counts as one throw lost. */
static void offer(struct beam *beam, const struct beam_candidate *parent, int hit)
{
    int after = beam->bounds->chain ? chain_after(beam->bounds->chain, hit) : NEVER;
    int estimate = after != NEVER ? after : parent->estimate + 1;
    beam->offered[beam->offered_count++] =
        (struct beam_candidate){.node = {beam->current, hit},
                                .cell = rink_landing(beam->rink, hit),
                                .estimate = estimate,
                                .hash = parent->hash ^ random_mix((uint64_t)hit_block(hit))};
}

/* Offers every throw from the kept lines, but stops at one that wins and returns its direction. */
static int extend_lines(struct beam *beam)
{
    beam->offered_count = 0;
    for (int i = 0; i < beam->kept_count && budget_spend(beam->rink->budget, 1); i++) {
        int cell = beam->kept[i].cell;
        move_to(beam, beam->node_count - beam->kept_count + i);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int stop = rink_stop(beam->rink, cell, direction);
            if (stop == beam->rink->goal) {
                return direction;
            }
            if (rink_breaks(beam->rink, cell, direction, stop)) {
                offer(beam, &beam->kept[i], hit_of(stop, direction));
            }
        }
    }
    return DIRECTIONS;
}

/* Each of these orders is total, so that every qsort gives the same result. */
static int by_tree_order(const void *left, const void *right)
{
    const struct beam_node *a = &((const struct beam_candidate *)left)->node;
    const struct beam_node *b = &((const struct beam_candidate *)right)->node;
    return a->parent != b->parent ? a->parent - b->parent : a->hit - b->hit;
}

static int by_hash(const struct beam_candidate *a, const struct beam_candidate *b)
{
    return a->hash == b->hash ? by_tree_order(a, b) : a->hash < b->hash ? -1 : 1;
}

static int by_cell(const void *left, const void *right)
{
    const struct beam_candidate *a = left;
    const struct beam_candidate *b = right;
    return a->cell != b->cell ? a->cell - b->cell : by_hash(a, b);
}

static int by_score(const void *left, const void *right)
{
    const struct beam_candidate *a = left;
    const struct beam_candidate *b = right;
    return a->score != b->score ? a->score - b->score : by_hash(a, b);
}

/* Drops repeated positions, and scores the rest. The estimate is often badly wrong, so the lines
 * that crowd onto one cell pay for it, which spreads the beam over the board. */
static void score_offers(struct beam *beam)
{
    struct beam_candidate *offered = beam->offered;
    qsort(offered, (size_t)beam->offered_count, sizeof *offered, by_cell);
    int count = 0;
    int crowd = 0;
    for (int i = 0; i < beam->offered_count; i++) {
        bool same_cell = count > 0 && offered[count - 1].cell == offered[i].cell;
        if (!same_cell || offered[count - 1].hash != offered[i].hash) {
            crowd = same_cell ? crowd + 1 : 0;
            offered[count] = offered[i];
            offered[count++].score = offered[i].estimate + crowd * CROWDING_COST;
        }
    }
    beam->offered_count = count;
}

static bool reserve_nodes(struct beam *beam, int more)
{
    int needed = beam->node_count + more;
    if (needed <= beam->node_capacity || needed > MOST_NODES) {
        return needed <= beam->node_capacity;
    }
    int capacity = min_int(needed * 2, MOST_NODES);
    struct beam_node *nodes =
        budget_try_resize(beam->rink->budget, beam->nodes, (size_t)capacity, sizeof *nodes);
    if (nodes) {
        beam->nodes = nodes;
        beam->node_capacity = capacity;
    }
    return nodes != NULL;
}

/* The lines are kept in the tree's order, so that moving from each to the next is cheap. */
static bool keep_best(struct beam *beam, int width)
{
    if (!budget_spend(beam->rink->budget, (uint64_t)beam->offered_count * WORK_PER_CANDIDATE)) {
        return false;
    }
    score_offers(beam);
    qsort(beam->offered, (size_t)beam->offered_count, sizeof *beam->offered, by_score);
    beam->kept_count = min_int(beam->offered_count, width);
    qsort(beam->offered, (size_t)beam->kept_count, sizeof *beam->offered, by_tree_order);
    if (!reserve_nodes(beam, beam->kept_count)) {
        return false;
    }
    for (int i = 0; i < beam->kept_count; i++) {
        beam->kept[i] = beam->offered[i];
        beam->nodes[beam->node_count++] = beam->offered[i].node;
    }
    return true;
}

static enum beam_end play(struct beam *beam, int width, int limit, uint64_t allowance,
                          struct buffer *route)
{
    uint64_t until = beam->rink->budget->work + allowance;
    beam->nodes[beam->node_count++] = (struct beam_node){0};
    beam->kept[beam->kept_count++] = (struct beam_candidate){.cell = beam->rink->start};
    for (int throws = 1; throws <= limit && beam->kept_count > 0; throws++) {
        int winner = extend_lines(beam);
        if (winner != DIRECTIONS) {
            write_route(beam, throws, winner, route);
            return BEAM_FOUND;
        }
        if (beam->rink->budget->work > until || !keep_best(beam, width)) {
            return BEAM_PAUSED;
        }
    }
    return BEAM_MISSED;
}

enum beam_end beam_search(struct bounds *bounds, int width, int limit, uint64_t allowance,
                          struct buffer *route)
{
    struct budget *budget = bounds->rink->budget;
    struct beam beam = {.bounds = bounds, .rink = bounds->rink};
    beam.kept = budget_try_resize(budget, NULL, (size_t)width, sizeof *beam.kept);
    beam.offered =
        budget_try_resize(budget, NULL, (size_t)width * DIRECTIONS, sizeof *beam.offered);
    enum beam_end end = BEAM_PAUSED;
    if (beam.kept && beam.offered && reserve_nodes(&beam, 1)) {
        end = play(&beam, width, limit, allowance, route);
        move_to(&beam, 0);
    }
    budget_free(budget, beam.kept);
    budget_free(budget, beam.offered);
    budget_free(budget, beam.nodes);
    return end;
}
