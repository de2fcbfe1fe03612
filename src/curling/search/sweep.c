#include "curling/search/sweep.h"

#include "core/bits.h"
#include "curling/search/memo_suffix.h"

enum {
    WORK_PER_THROW = 3,
    LEAST_EFFORT_KEPT = 12, /* a smaller search is not worth an entry in the visited set */
    /* The bounds are rebuilt when a position's search has cost as much as this many rebuilds, or
     * at once if it has so many throws to spare that the old ones rule out little. */
    REBUILD_COSTS = 4,
    REBUILD_SLACK = 4
};

void curling_sweep_init(struct curling_sweep *sweep, struct rink *rink, struct bounds *bounds,
                        struct buffer *route, bool remembers)
{
    *sweep = (struct curling_sweep){.route = route,
                                    .bounds = bounds,
                                    .remembers = remembers,
                                    .stack = {.rink = rink},
                                    .memo = {.budget = rink->budget},
                                    .pool = {.budget = rink->budget}};
}

void curling_sweep_release(struct curling_sweep *sweep)
{
    stack_release(&sweep->stack);
    memo_release(&sweep->memo);
    count_pool_release(&sweep->pool);
    budget_free(sweep->memo.budget, sweep->earliest);
}

static struct budget *budget_of(const struct curling_sweep *sweep)
{
    return sweep->memo.budget;
}

static bool forgets(const struct curling_sweep *sweep)
{
    return sweep->order.manner == SWEEP_FORGETTING && sweep->earliest;
}

static struct key whole_key(const struct stack_frame *position)
{
    return key_with(position->broken, FACT_STONE, position->cell);
}

static bool has_enough(const struct curling_sweep *sweep)
{
    return sweep->found == sweep->order.wanted->limit && sweep->found != THINICE_UNLIMITED;
}

/* Settles the top position, without trying its throws. */
static void settle(struct curling_sweep *sweep, route_count routes)
{
    stack_drop_throws(&sweep->stack);
    stack_top(&sweep->stack)->routes = routes;
    sweep->found +=
        route_count_min(&sweep->pool, routes, sweep->order.wanted->limit - sweep->found);
}

static void win(struct curling_sweep *sweep, int direction)
{
    const struct count_request *wanted = sweep->order.wanted;
    if (wanted->on_route || wanted->limit == 1) {
        stack_write_route(&sweep->stack, direction, sweep->route);
    }
    if (wanted->on_route && !sweep->route->failed) {
        budget_of(sweep)->work += (uint64_t)sweep->stack.depth;
        wanted->on_route(wanted->context, buffer_text(sweep->route));
    }
    settle(sweep, 1);
}

/* Whether the visited set can stand in for a search of the top position. */
static bool recall(struct curling_sweep *sweep, route_count *routes)
{
    struct stack *stack = &sweep->stack;
    bool known = forgets(sweep)
                     ? memo_suffix_find(stack, &sweep->memo, routes)
                     : memo_find(&sweep->memo, whole_key(stack_top(stack)), stack->limit, routes);
    return known && (*routes == 0 || !sweep->order.wanted->on_route);
}

static void arrive(struct curling_sweep *sweep, int bound)
{
    struct stack *stack = &sweep->stack;
    struct stack_frame *top = stack_top(stack);
    top->bound = bound;
    top->searched = top->rebuilt = top->pushed_table = false;
    top->routes = 0;
    top->work_before = budget_of(sweep)->work;

    bool has_throws = stack_weigh_throws(stack);
    if (forgets(sweep)) {
        memo_suffix_measure(stack, sweep->earliest);
    }
    int winner = stack_winning_throw(stack);
    route_count routes = 0;
    if (winner != NO_THROW) {
        win(sweep, winner);
    } else if (has_throws && recall(sweep, &routes)) {
        settle(sweep, routes);
    } else {
        top->searched = has_throws;
    }
}

static bool is_due_to_rebuild(const struct curling_sweep *sweep)
{
    const struct stack_frame *top = stack_top(&sweep->stack);
    if (sweep->order.manner != SWEEP_REBUILDING || top->rebuilt) {
        return false;
    }
    return budget_of(sweep)->work - top->work_before > sweep->bounds->cost * REBUILD_COSTS ||
           stack_throws_left(&sweep->stack) - top->bound >= REBUILD_SLACK;
}

static void rebuild(struct curling_sweep *sweep)
{
    struct stack *stack = &sweep->stack;
    struct stack_frame *top = stack_top(stack);
    enum rebuild outcome = bounds_rebuild(sweep->bounds, top->cell, stack_throws_left(stack));
    top->rebuilt = true;
    if (outcome == REBUILD_REFUTED) {
        stack_drop_throws(stack);
    } else if (outcome == REBUILD_PUSHED_TABLE) {
        top->pushed_table = true;
        top->expired = stack->depth;
        stack_weigh_throws(stack);
    }
}

static void remember(struct curling_sweep *sweep)
{
    const struct stack_frame *top = stack_top(&sweep->stack);
    uint64_t effort = budget_of(sweep)->work - top->work_before;
    if (effort < LEAST_EFFORT_KEPT) {
        return;
    }
    if (forgets(sweep)) {
        memo_suffix_add(&sweep->stack, &sweep->memo, effort);
    } else {
        memo_add(&sweep->memo, whole_key(top), sweep->stack.limit, top->routes, effort);
    }
}

/* Hands the finished top position's result to the one before it. */
static void retreat(struct curling_sweep *sweep)
{
    const struct stack_frame *finished = stack_top(&sweep->stack);
    if (finished->searched && sweep->remembers) {
        remember(sweep);
    }
    if (finished->pushed_table) {
        chain_pop(sweep->bounds->chain);
    }
    stack_take_back(&sweep->stack);
    struct stack_frame *top = stack_top(&sweep->stack);
    top->routes = route_count_add(&sweep->pool, top->routes, finished->routes);
    if (forgets(sweep)) {
        top->forgettable = min_int(top->forgettable, finished->forgettable);
    }
}

static enum sweep_end search_lines(struct curling_sweep *sweep)
{
    struct stack *stack = &sweep->stack;
    struct budget *budget = budget_of(sweep);
    uint64_t work_before = budget->work;
    arrive(sweep, stack->limit);
    stack_top(stack)->rebuilt = true;
    while (!has_enough(sweep)) {
        if (!budget_spend(budget, 1) || budget->work - work_before > sweep->order.allowance) {
            return SWEEP_PAUSED;
        }
        int direction = stack_best_throw(stack);
        if (direction == NO_THROW && stack->depth == 0) {
            sweep->routes = stack_top(stack)->routes;
            return SWEEP_FINISHED;
        }
        if (direction == NO_THROW) {
            retreat(sweep);
        } else if (is_due_to_rebuild(sweep)) {
            rebuild(sweep);
        } else {
            int bound = stack_top(stack)->needs[direction];
            if (budget_spend(budget, WORK_PER_THROW - 1) && stack_throw(stack, direction)) {
                arrive(sweep, bound);
            }
        }
    }
    return SWEEP_ENOUGH;
}

/* Without its table, or without the bounds that it rests on, the sweep forgets nothing. */
static void prepare_to_forget(struct curling_sweep *sweep)
{
    const struct bounds *bounds = sweep->bounds;
    if (!sweep->earliest && sweep->remembers && bounds->forward && bounds->chain) {
        sweep->earliest = budget_try_resize(budget_of(sweep), NULL, (size_t)bounds->rink->cells,
                                            sizeof *sweep->earliest);
    }
    if (sweep->earliest) {
        memo_suffix_prepare(sweep->earliest, bounds->forward);
    }
}

enum sweep_end curling_sweep_run(struct curling_sweep *sweep, struct sweep_order order)
{
    sweep->order = order;
    sweep->routes = 0;
    sweep->found = 0;
    bool refuted = !bounds_build(sweep->bounds, order.limit);
    if (!refuted && order.manner == SWEEP_FORGETTING) {
        prepare_to_forget(sweep);
    }
    if (budget_stopped(budget_of(sweep))) {
        return SWEEP_PAUSED;
    }
    if (refuted) {
        return SWEEP_FINISHED;
    }
    if (!stack_begin(&sweep->stack, sweep->bounds->chain, order.limit)) {
        return SWEEP_PAUSED;
    }
    enum sweep_end end = search_lines(sweep);
    while (sweep->stack.depth > 0) {
        stack_take_back(&sweep->stack);
    }
    return end;
}
