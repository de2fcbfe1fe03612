/* Say that a search from some position can forget the first m throws of its line if
 *
 *   - the blocks that they broke have expired, and
 *   - by the forward pass, no line at all can hit within m throws any block that its rays met.
 *
 * Take another line of the same length to the same cell, whose first m blocks have expired too, and
 * whose later throws broke the same blocks. The two boards differ only in blocks that the search
 * never met, so every ray comes out the same. Expired blocks play no part in the bound, so every
 * throw that was ruled out is ruled out again. Both positions therefore have the same routes.
 *
 * One kind of meeting can be left out. If all the broken blocks have expired, only a throw whose
 * own hit fits the limit is any use. A ray that was ruled out where it stopped is then no better on
 * a board where it goes on, through a block that has expired. */
#include "curling/search/memo_suffix.h"

#include "core/bits.h"

enum { CELLS_PER_WORK = 4, CELLS_PER_SPEND = 1024 };

void memo_suffix_prepare(int *earliest, const struct forward *forward)
{
    const struct rink *rink = forward->rink;
    for (int cell = 0; cell < rink->cells; cell++) {
        if (cell % CELLS_PER_SPEND == CELLS_PER_SPEND - 1 &&
            !budget_spend(rink->budget, CELLS_PER_SPEND / CELLS_PER_WORK)) {
            return;
        }
        earliest[cell] = NEVER;
        for (int direction = 0; forward->marks[cell] && direction < DIRECTIONS; direction++) {
            earliest[cell] = min_int(earliest[cell], forward_hit_time(forward, cell, direction));
        }
    }
}

void memo_suffix_measure(struct stack *stack, const int *earliest)
{
    struct stack_frame *top = stack_top(stack);
    int forgettable = top->expired;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stop = top->stops[direction];
        for (int cell = rink_next(stack->rink, top->cell, direction); cell != stop;
             cell = rink_next(stack->rink, cell, direction)) {
            forgettable = min_int(forgettable, earliest[cell] - 1);
        }
        if (top->expired < stack->depth || top->needs[direction] != NEVER) {
            forgettable = min_int(forgettable, earliest[stop] - 1);
        }
    }
    top->forgettable = forgettable;
}

/* A key keeps the last 1, 2, 4, 7, 11... throws, so that a find has few to try. */
static int next_window(int window)
{
    return window + 1 + window / 2;
}

static int shortest_window(const struct stack *stack)
{
    int window = 1;
    while (stack->depth - window > stack_top(stack)->forgettable) {
        window = next_window(window);
    }
    return window;
}

/* What has expired depends on the limit, so that is part of the key. */
static struct key key_forgetting(const struct stack *stack, int throws)
{
    const struct stack_frame *top = stack_top(stack);
    struct key key = key_toggle(top->broken, stack->positions[throws].broken);
    key = key_with(key, FACT_STONE, top->cell);
    key = key_with(key, FACT_FORGOTTEN, throws);
    return key_with(key, FACT_LIMIT, stack->limit);
}

bool memo_suffix_find(struct stack *stack, const struct memo *memo, route_count *routes)
{
    for (int window = shortest_window(stack);; window = next_window(window)) {
        int forgotten = max_int(stack->depth - window, 0);
        memo->budget->work++;
        if (memo_find(memo, key_forgetting(stack, forgotten), stack->limit, routes)) {
            stack_top(stack)->forgettable = forgotten;
            return true;
        }
        if (forgotten == 0) {
            return false;
        }
    }
}

void memo_suffix_add(const struct stack *stack, struct memo *memo, uint64_t effort)
{
    int forgotten = max_int(stack->depth - shortest_window(stack), 0);
    memo_add(memo, key_forgetting(stack, forgotten), stack->limit, stack_top(stack)->routes,
             effort);
}
