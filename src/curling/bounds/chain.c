/* A chain is a sequence of hits, each reached from the one before by one of these links, which is a
 * ray to the next block or to the goal:
 *
 *   1 throw    from where the stone landed, in any direction but at an adjacent block
 *   1 throw    onward from the block, in the direction of its hit
 *   3 throws   onward from the block, at right angles to its hit
 *
 * Every route holds a chain that costs no more than its throws. Take the throw that makes some hit.
 * If it entered no broken block's cell, it is a link of the first kind. Otherwise take the last
 * such block. If that was hit in the same direction, it was at least 1 throw earlier; if at right
 * angles, at least 3 (see forward.c). If it was hit the opposite way, the stone landed on this very
 * ray, having come through the next cell of it, so the first kind links that hit to this one.
 * Follow the links back from the goal.
 *
 * In the middle of a game, the trail back stops either at the latest hit or at a throw through a
 * block that is already broken. So the throws still needed are at least the lesser of `after` for
 * that hit and `through` for any block broken since the table was built.
 *
 * The trail is made of real hits and entries, which come no sooner than the forward pass says. Any
 * that would then finish past the limit is left out. */
#include "curling/bounds/chain.h"

#include "core/bits.h"

enum {
    RIGHT_ANGLE_COST = 3,
    WORK_PER_HIT = 2,
    CELLS_PER_WORK = 8,
    /* The saved costs are capped, so that a deep line of play cannot hold a table for each throw.
     */
    MOST_SAVED_TABLES = 4,
    MOST_SAVED_EXTRA = 1 << 16,
    TABLE_BOUNDARY = -1
};

struct chain_saved {
    int block; /* or TABLE_BOUNDARY, with only the number of the table below in `costs` */
    struct chain_costs costs;
};

struct chain_builder {
    struct chain *chain;
    const struct rink *rink;
    const struct forward *forward;
    int limit;
    int cost; /* of the hits now being found */
    int hit_count;
    bool saves;
};

bool chain_init(struct chain *chain, const struct rink *rink)
{
    *chain = (struct chain){.rink = rink};
    chain->costs = budget_try_alloc(rink->budget, (size_t)rink->cells, sizeof *chain->costs);
    chain->hits = budget_try_resize(rink->budget, NULL, (size_t)(rink->blocks + 1) * DIRECTIONS,
                                    sizeof *chain->hits);
    if (!chain->costs || !chain->hits) {
        chain_release(chain);
        return false;
    }
    return true;
}

void chain_release(struct chain *chain)
{
    budget_free(chain->rink->budget, chain->costs);
    budget_free(chain->rink->budget, chain->hits);
    budget_free(chain->rink->budget, chain->saved);
}

static struct chain_costs *writable_costs(struct chain_builder *build, int block)
{
    struct chain *chain = build->chain;
    struct chain_costs *costs = &chain->costs[block];
    if (costs->table != chain->table) {
        if (build->saves) {
            chain->saved[chain->saved_count++] = (struct chain_saved){block, *costs};
        }
        *costs = (struct chain_costs){
            {NEVER, NEVER, NEVER, NEVER}, {NEVER, NEVER, NEVER, NEVER}, chain->table};
    }
    return costs;
}

/* Costs are found in rising order, so the first one for a hit is its least. */
static ALWAYS_INLINE void link_hit(struct chain_builder *build, int block, int direction)
{
    int time = build->forward ? forward_hit_time(build->forward, block, direction) : 1;
    if (time + build->cost > build->limit) {
        return;
    }
    struct chain_costs *costs = writable_costs(build, block);
    if (costs->after[direction] == NEVER) {
        costs->after[direction] = build->cost;
        build->chain->hits[build->hit_count++] = hit_of(block, direction);
    }
}

static void link_hits_landing_on(struct chain_builder *build, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int block = cell + build->rink->step[direction];
        if (build->rink->ground[block] == BLOCK) {
            link_hit(build, block, direction);
        }
    }
}

/* Follows the links of one throw that end in this hit. */
static void link_ray(struct chain_builder *build, int hit)
{
    const struct rink *rink = build->rink;
    int target = hit_block(hit);
    int direction = hit_direction(hit);
    int step = rink->step[direction];
    int source = rink_stop(rink, target, direction ^ 1);
    int cell = target == rink->goal ? target : target - step;
    int cells = 0;
    for (; cell != source; cells++) {
        cell -= step;
        if (rink->ground[cell] <= BLOCK &&
            (!build->forward || build->forward->marks[cell] & MARK_STOOD)) {
            link_hits_landing_on(build, cell);
        }
    }
    budget_spend(rink->budget, WORK_PER_HIT + (uint64_t)cells / CELLS_PER_WORK);
    if (rink->ground[source] == BLOCK) {
        int time = build->forward ? forward_entry_time(build->forward, source, direction) : 2;
        if (time - 1 + build->cost <= build->limit) {
            writable_costs(build, source)->through[direction] = build->cost;
            link_hit(build, source, direction);
        }
    }
}

static void link_right_angles(struct chain_builder *build, int hit)
{
    int direction = hit_direction(hit);
    int source = rink_stop(build->rink, hit_block(hit), direction ^ 1);
    const struct chain_costs *costs = chain_costs(build->chain, source);
    if (costs && costs->through[direction] != NEVER) {
        link_hit(build, source, direction ^ 2);
        link_hit(build, source, direction ^ 3);
    }
}

/* Searches back from the goal, which counts as four hits of cost 0. */
static void fill_table(struct chain *chain, const struct forward *forward, int limit, bool saves)
{
    struct chain_builder build = {chain, chain->rink, forward, limit, .saves = saves};
    chain->table = ++chain->tables_built;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        chain->hits[build.hit_count++] = hit_of(chain->rink->goal, direction);
    }
    /* The hits that cost n less than the current cost are those from since[n] to since[n - 1]. */
    int since[RIGHT_ANGLE_COST + 1] = {build.hit_count};
    for (build.cost = 1; since[3] < since[0] && !budget_stopped(chain->rink->budget);
         build.cost++) {
        for (int i = since[1]; i < since[0]; i++) {
            link_ray(&build, chain->hits[i]);
        }
        for (int i = since[3]; i < since[2]; i++) {
            link_right_angles(&build, chain->hits[i]);
        }
        since[3] = since[2];
        since[2] = since[1];
        since[1] = since[0];
        since[0] = build.hit_count;
    }
}

void chain_build(struct chain *chain, const struct forward *forward, int limit)
{
    chain->saved_count = 0;
    fill_table(chain, forward, limit, false);
}

static bool reserve_saved(struct chain *chain, size_t needed)
{
    size_t most = (size_t)chain->rink->blocks * MOST_SAVED_TABLES + MOST_SAVED_EXTRA;
    if (needed <= chain->saved_capacity || needed > most) {
        return needed <= chain->saved_capacity;
    }
    size_t capacity = needed * 2 < most ? needed * 2 : most;
    struct chain_saved *saved =
        budget_try_resize(chain->rink->budget, chain->saved, capacity, sizeof *saved);
    if (saved) {
        chain->saved = saved;
        chain->saved_capacity = capacity;
    }
    return saved != NULL;
}

bool chain_push(struct chain *chain, const struct forward *forward, int limit)
{
    int blocks = forward ? min_int(forward->hit_count, chain->rink->blocks) : chain->rink->blocks;
    if (!reserve_saved(chain, chain->saved_count + (size_t)blocks + 1)) {
        return false;
    }
    chain->saved[chain->saved_count++] =
        (struct chain_saved){TABLE_BOUNDARY, {.table = chain->table}};
    fill_table(chain, forward, limit, true);
    return true;
}

void chain_pop(struct chain *chain)
{
    const struct chain_saved *saved = &chain->saved[--chain->saved_count];
    for (; saved->block != TABLE_BOUNDARY; saved = &chain->saved[--chain->saved_count]) {
        chain->costs[saved->block] = saved->costs;
    }
    chain->table = saved->costs.table;
}
