#include "curling/pairs/pairs.h"

enum {
    MOST_GRAPH_BYTES = 400 << 20,
    GRAPH_BYTES_PER_WORK = 16,
    ROOM_FOR_TURN = 1 << 20 /* more than the new lemmas of one turn take */
};

bool pairs_fit(const struct rink *rink)
{
    return graph_bytes(rink) <= MOST_GRAPH_BYTES;
}

uint64_t pairs_first_cost(const struct rink *rink)
{
    return graph_bytes(rink) / GRAPH_BYTES_PER_WORK;
}

void pairs_release(struct pairs *pairs)
{
    if (pairs->lender && !pairs->is_spent) {
        regression_release(&pairs->regression);
        graph_release(&pairs->graph);
        budget_unclaim(pairs->lender, pairs->budget.memory_limit);
    }
    pairs->is_spent = true;
}

/* A turn cannot ask the search's budget for memory, so it gets some beforehand: enough for every
 * list of lemmas to grow. */
static bool claim_room(struct pairs *pairs)
{
    size_t wanted = pairs->budget.memory_held + pairs->budget.memory_held / 2 + ROOM_FOR_TURN;
    if (wanted > pairs->budget.memory_limit) {
        if (!budget_try_claim(pairs->lender, wanted - pairs->budget.memory_limit)) {
            return false;
        }
        pairs->budget.memory_limit = wanted;
    }
    return true;
}

void pairs_begin_turn(struct pairs *pairs, const struct search *search, const struct rink *rink,
                      int longest, uint64_t allowance)
{
    bool is_first = !pairs->lender;
    pairs->lender = rink->budget;
    pairs->lower = (int)search->lower;
    pairs->longest = longest;
    pairs->until += allowance;
    if ((is_first && !graph_init(&pairs->graph, rink, &pairs->budget)) || !claim_room(pairs)) {
        pairs_release(pairs);
    }
}

static bool has_more_to_do(const struct pairs *pairs)
{
    return !pairs->is_spent && !pairs->regression.is_spent && pairs->regression.route_size == 0 &&
           pairs->lower <= pairs->longest && pairs->budget.work < pairs->until;
}

void pairs_play_turn(struct pairs *pairs)
{
    struct regression *regression = &pairs->regression;
    while (has_more_to_do(pairs)) {
        if (!pairs->graph.is_complete) {
            graph_step(&pairs->graph);
        } else if (!regression->lemmas.at) {
            regression_init(regression, &pairs->graph);
        } else {
            regression->lower = pairs->lower;
            regression_run(regression, pairs->until);
        }
        pairs->lower = max_int(pairs->lower, max_int(pairs->graph.lower, regression->lower));
    }
}

bool pairs_end_turn(struct pairs *pairs, struct search *search)
{
    budget_spend(&search->budget, pairs->budget.work - pairs->work_settled);
    pairs->work_settled = pairs->budget.work;
    pairs->refuted_all = pairs->lower == NEVER;
    search->lower = max_int((int)search->lower, min_int(pairs->lower, pairs->longest + 1));
    bool has_route = pairs->regression.route_size > 0;
    if (has_route) {
        buffer_clear(&search->route);
        buffer_add_text(&search->route, pairs->regression.route);
    }
    if (has_route || pairs->regression.is_spent) {
        pairs_release(pairs);
    }
    return has_route;
}
