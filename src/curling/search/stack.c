#include "curling/search/stack.h"

#include "core/bits.h"

enum { FIRST_CAPACITY = 16, BLOCKS_WEIGHED_PER_WORK = 2 };

void stack_release(struct stack *stack)
{
    budget_free(stack->rink->budget, stack->positions);
}

static bool reserve(struct stack *stack, int depth)
{
    if ((size_t)depth < stack->capacity) {
        return true;
    }
    size_t capacity = stack->capacity + stack->capacity / 2 + FIRST_CAPACITY;
    struct stack_frame *positions =
        budget_try_resize(stack->rink->budget, stack->positions, capacity, sizeof *positions);
    if (!positions) {
        budget_halt_for_memory(stack->rink->budget);
        return false;
    }
    stack->positions = positions;
    stack->capacity = capacity;
    return true;
}

static void find_stops(const struct rink *rink, struct stack_frame *position)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stop = rink_stop(rink, position->cell, direction);
        position->stops[direction] = stop;
        position->needs[direction] = rink_breaks(rink, position->cell, direction, stop) ? 1 : NEVER;
    }
}

bool stack_begin(struct stack *stack, const struct chain *chain, int limit)
{
    if (!reserve(stack, 0)) {
        return false;
    }
    stack->chain = chain;
    stack->limit = limit;
    stack->depth = 0;
    stack->positions[0] = (struct stack_frame){.cell = stack->rink->start};
    find_stops(stack->rink, stack->positions);
    return true;
}

static int least_through(const struct chain *chain, int block)
{
    const struct chain_costs *costs = chain ? chain_costs(chain, block) : NULL;
    if (!costs) {
        return NEVER;
    }
    return min_int(min_int(costs->through[UP], costs->through[DOWN]),
                   min_int(costs->through[LEFT], costs->through[RIGHT]));
}

bool stack_throw(struct stack *stack, int direction)
{
    if (!reserve(stack, stack->depth + 1)) {
        return false;
    }
    struct stack_frame *from = stack_top(stack);
    struct stack_frame *to = from + 1;
    int block = from->stops[direction];
    from->needs[direction] = NEVER;
    stack->depth++;
    rink_toggle(stack->rink, block);

    to->hit = hit_of(block, direction);
    to->cell = rink_landing(stack->rink, to->hit);
    to->broken = key_with(from->broken, FACT_BROKEN, block);
    to->block = rink_place(stack->rink, block);
    to->through = least_through(stack->chain, block);
    int expired = from->expired;
    while (expired < stack->depth &&
           stack->positions[expired + 1].through > stack_throws_left(stack)) {
        expired++;
    }
    to->expired = expired;
    find_stops(stack->rink, to);
    return true;
}

void stack_take_back(struct stack *stack)
{
    rink_toggle(stack->rink, hit_block(stack_top(stack)->hit));
    stack->depth--;
}

int stack_winning_throw(const struct stack *stack)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (stack_top(stack)->stops[direction] == stack->rink->goal) {
            return direction;
        }
    }
    return NO_THROW;
}

/* To slide through a block, the stone must stand in line with it and behind it. Getting in line
 * takes a throw along one axis, and getting behind takes one along the other. */
static int cost_through(const struct chain_costs *costs, int rows_down, int columns_right)
{
    int vertical =
        min_int(costs->through[UP] + (rows_down >= 0), costs->through[DOWN] + (rows_down <= 0));
    int horizontal = min_int(costs->through[LEFT] + (columns_right >= 0),
                             costs->through[RIGHT] + (columns_right <= 0));
    return min_int(vertical + (columns_right != 0), horizontal + (rows_down != 0));
}

/* The cost of a chain from `cell` through a block that is already broken: no more than `most`, if
 * any is. */
static int cost_through_broken(const struct stack *stack, int cell, int most)
{
    struct place stone = rink_place(stack->rink, cell);
    int least = NEVER;
    int depth = stack->depth;
    for (int expired = stack_top(stack)->expired; depth > expired && least > most; depth--) {
        const struct stack_frame *position = &stack->positions[depth];
        if (position->through <= most) {
            const struct chain_costs *costs = chain_costs(stack->chain, hit_block(position->hit));
            least = min_int(least, cost_through(costs, position->block.row - stone.row,
                                                position->block.column - stone.column));
        }
    }
    stack->rink->budget->work += (uint64_t)(stack->depth - depth) / BLOCKS_WEIGHED_PER_WORK;
    return least;
}

bool stack_weigh_throws(struct stack *stack)
{
    struct stack_frame *top = stack_top(stack);
    int most = stack_throws_left(stack) - 1;
    bool any = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (top->needs[direction] == NEVER) {
            continue;
        }
        int hit = hit_of(top->stops[direction], direction);
        int needs = stack->chain ? chain_after(stack->chain, hit) : 1;
        top->ranks[direction] = needs;
        if (needs > most && stack->chain && top->expired < stack->depth) {
            needs = cost_through_broken(stack, rink_landing(stack->rink, hit), most);
        }
        top->needs[direction] = needs <= most ? needs : NEVER;
        any |= needs <= most;
    }
    return any;
}

void stack_drop_throws(struct stack *stack)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        stack_top(stack)->needs[direction] = NEVER;
    }
}

int stack_best_throw(const struct stack *stack)
{
    const struct stack_frame *top = stack_top(stack);
    int best = NO_THROW;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (top->needs[direction] != NEVER &&
            (best == NO_THROW || top->ranks[direction] < top->ranks[best])) {
            best = direction;
        }
    }
    return best;
}

void stack_write_route(const struct stack *stack, int last, struct buffer *route)
{
    buffer_clear(route);
    char *letters = buffer_reserve(route, (size_t)stack->depth + 1);
    if (letters) {
        for (int depth = 1; depth <= stack->depth; depth++) {
            letters[depth - 1] = DIRECTION_LETTERS[hit_direction(stack->positions[depth].hit)];
        }
        letters[stack->depth] = DIRECTION_LETTERS[last];
        buffer_commit(route, (size_t)stack->depth + 1);
    }
}
