#include "curling/pairs/pairs.h"

#include "core/bits.h"
#include "curling/rink/rink.h"

enum { FIRST_RADIUS = 3, MOST_GRAPH_BYTES = 400 << 20 };

void pairs_release(struct pairs *pairs)
{
    if (pairs->radius > 0) {
        graph_release(&pairs->graph);
        memo_release(&pairs->refuted);
        pairs->refuted.entries = NULL;
    }
}

static void give_up(struct pairs *pairs)
{
    pairs_release(pairs);
    pairs->is_spent = true;
}

static int next_radius(const struct pairs *pairs)
{
    return pairs->radius == 0 ? FIRST_RADIUS : min_int(2 * pairs->radius + 1, PAIRS_MOST_RADIUS);
}

/* A larger radius needs about as many tables, each of its own size. */
static bool can_widen(const struct pairs *pairs)
{
    const struct pair_shape *shape = &pairs->graph.shape;
    size_t words = pair_shape_of(shape->lines, shape->columns, next_radius(pairs)).words;
    return words > shape->words + shape->words / 4 &&
           pairs->graph.bytes / shape->words < MOST_GRAPH_BYTES / words;
}

static void widen(struct pairs *pairs, struct search *search, const thinice_board *board)
{
    if (pairs->radius > 0) {
        graph_release(&pairs->graph);
    }
    pairs->refuted.budget = &search->budget;
    pairs->radius = next_radius(pairs);
    pairs->graph_work = pairs->search_work = 0;
    if (!graph_init(&pairs->graph, &search->budget, board, pairs->radius, search->avx2)) {
        give_up(pairs);
    }
}

static void add_layer(struct pairs *pairs, struct search *search, int longest)
{
    struct planning_graph *graph = &pairs->graph;
    if (graph->bytes > MOST_GRAPH_BYTES || !graph_add_layer(graph)) {
        give_up(pairs);
        return;
    }
    pairs->refuted_all = graph->is_complete && graph->arrival == 0;
    int lower = pairs->refuted_all ? longest + 1
                : graph->arrival   ? graph->arrival
                                   : graph->layers + 1;
    search->lower = max_int((int)search->lower, min_int(lower, longest + 1));
}

/* With no route known, half of the turns look for one of any length. Says whether it found one. */
static bool search_backward(struct pairs *pairs, struct search *search, int longest,
                            uint64_t allowance)
{
    bool may_be_none =
        pairs->graph.is_complete && search->upper == NO_BOUND && longest > search->lower;
    pairs->tried_any_length = may_be_none && !pairs->tried_any_length;
    int limit = pairs->tried_any_length ? NEVER : (int)search->lower;
    thinice_status status =
        regress(&pairs->graph, &pairs->refuted, limit, allowance, &search->route);
    if (status == THINICE_IMPOSSIBLE) {
        pairs->refuted_all = limit == NEVER;
        search->lower = min_int(limit, longest) + 1;
    }
    if (status == THINICE_SOLVED && search->route.size > (size_t)longest) {
        buffer_clear(&search->route);
        return false;
    }
    return status == THINICE_SOLVED;
}

bool pairs_run(struct pairs *pairs, struct search *search, const thinice_board *board, int longest,
               uint64_t allowance)
{
    struct budget *budget = &search->budget;
    const struct planning_graph *graph = &pairs->graph;
    uint64_t until = budget->work + allowance;
    bool found = false;
    while (!found && !pairs->is_spent && search->lower <= longest && budget->work < until &&
           !budget_stopped(budget)) {
        uint64_t work_before = budget->work;
        if (pairs->radius == 0 || (pairs->search_work > pairs->graph_work && can_widen(pairs))) {
            widen(pairs, search, board);
        } else if (!graph->is_complete &&
                   (graph->arrival == 0 || graph->layers + 1 < search->lower)) {
            add_layer(pairs, search, longest);
            pairs->graph_work += budget->work - work_before;
        } else if (search->lower > REGRESSION_MOST_THROWS) {
            give_up(pairs);
        } else {
            uint64_t left = until - work_before;
            bool is_last_radius = !can_widen(pairs) || left < pairs->graph_work;
            found =
                search_backward(pairs, search, longest, is_last_radius ? left : pairs->graph_work);
            pairs->search_work += budget->work - work_before;
        }
    }
    return found;
}
