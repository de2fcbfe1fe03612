#include "curling/search/stack.h"

#include "core/bits.h"

enum { FIRST_CAPACITY = 16, BLOCKS_WEIGHED_PER_WORK = 2 };

void line_release(struct line *line)
{
    budget_free(line->rink->budget, line->positions);
}

static bool reserve(struct line *line, int depth)
{
    if ((size_t)depth < line->capacity) {
        return true;
    }
    size_t capacity = line->capacity + line->capacity / 2 + FIRST_CAPACITY;
    struct position *positions =
        budget_try_resize(line->rink->budget, line->positions, capacity, sizeof *positions);
    if (!positions) {
        budget_halt_for_memory(line->rink->budget);
        return false;
    }
    line->positions = positions;
    line->capacity = capacity;
    return true;
}

static void find_stops(const struct rink *rink, struct position *position)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stop = rink_stop(rink, position->cell, direction);
        position->stops[direction] = stop;
        position->needs[direction] = rink_breaks(rink, position->cell, direction, stop) ? 1 : NEVER;
    }
}

bool line_begin(struct line *line, const struct chain *chain, int limit)
{
    if (!reserve(line, 0)) {
        return false;
    }
    line->chain = chain;
    line->limit = limit;
    line->depth = 0;
    line->positions[0] = (struct position){.cell = line->rink->start};
    find_stops(line->rink, line->positions);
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

bool line_throw(struct line *line, int direction)
{
    if (!reserve(line, line->depth + 1)) {
        return false;
    }
    struct position *from = line_top(line);
    struct position *to = from + 1;
    int block = from->stops[direction];
    from->needs[direction] = NEVER;
    line->depth++;
    rink_toggle(line->rink, block);

    to->hit = hit_of(block, direction);
    to->cell = rink_landing(line->rink, to->hit);
    to->broken = key_with(from->broken, FACT_BROKEN, block);
    to->block_row = block / line->rink->width;
    to->block_column = block % line->rink->width;
    to->through = least_through(line->chain, block);
    int expired = from->expired;
    while (expired < line->depth && line->positions[expired + 1].through > line_throws_left(line)) {
        expired++;
    }
    to->expired = expired;
    find_stops(line->rink, to);
    return true;
}

void line_take_back(struct line *line)
{
    rink_toggle(line->rink, hit_block(line_top(line)->hit));
    line->depth--;
}

int line_winning_throw(const struct line *line)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (line_top(line)->stops[direction] == line->rink->goal) {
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
static int cost_through_broken(const struct line *line, int cell, int most)
{
    int row = cell / line->rink->width;
    int column = cell % line->rink->width;
    int least = NEVER;
    int depth = line->depth;
    for (int expired = line_top(line)->expired; depth > expired && least > most; depth--) {
        const struct position *position = &line->positions[depth];
        if (position->through <= most) {
            const struct chain_costs *costs = chain_costs(line->chain, hit_block(position->hit));
            least = min_int(least, cost_through(costs, position->block_row - row,
                                                position->block_column - column));
        }
    }
    line->rink->budget->work += (uint64_t)(line->depth - depth) / BLOCKS_WEIGHED_PER_WORK;
    return least;
}

bool line_weigh_throws(struct line *line)
{
    struct position *top = line_top(line);
    int most = line_throws_left(line) - 1;
    bool any = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (top->needs[direction] == NEVER) {
            continue;
        }
        int hit = hit_of(top->stops[direction], direction);
        int needs = line->chain ? chain_after(line->chain, hit) : 1;
        top->ranks[direction] = needs;
        if (needs > most && line->chain && top->expired < line->depth) {
            needs = cost_through_broken(line, rink_landing(line->rink, hit), most);
        }
        top->needs[direction] = needs <= most ? needs : NEVER;
        any |= needs <= most;
    }
    return any;
}

void line_drop_throws(struct line *line)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        line_top(line)->needs[direction] = NEVER;
    }
}

int line_best_throw(const struct line *line)
{
    const struct position *top = line_top(line);
    int best = NO_THROW;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (top->needs[direction] != NEVER &&
            (best == NO_THROW || top->ranks[direction] < top->ranks[best])) {
            best = direction;
        }
    }
    return best;
}

void line_write_route(const struct line *line, int last, struct buffer *route)
{
    buffer_clear(route);
    char *letters = buffer_reserve(route, (size_t)line->depth + 1);
    if (letters) {
        for (int depth = 1; depth <= line->depth; depth++) {
            letters[depth - 1] = DIRECTION_LETTERS[hit_direction(line->positions[depth].hit)];
        }
        letters[line->depth] = DIRECTION_LETTERS[last];
        buffer_commit(route, (size_t)line->depth + 1);
    }
}
