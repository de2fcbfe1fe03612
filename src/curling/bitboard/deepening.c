/* A position is a puzzle in its own right, so the forward pass bounds the throws that it needs. So
 * does one more than the least bound of the positions that its throws lead to. The higher of these
 * is kept, and holds under any limit: the next limit is the start's own bound, and a search that
 * begins again goes straight to where it left off. */
#include "curling/bitboard/deepening.h"

#include "core/bits.h"
#include "core/cpu.h"

enum {
    WORK_PER_POSITION = 8,
    CELLS_PER_WORK = 128, /* in one throw of the pass */
    THROWS_PAST_LIMIT = 3,
    WINS = 0, /* these two stand for a bound */
    PAUSED = -1
};

bool bitboard_fits(const thinice_board *board)
{
    return board->rows <= BITBOARD_MOST_ROWS && board->columns <= BITBOARD_MOST_COLUMNS;
}

void bitboard_init(struct bitboard_deepening *engine, struct search *search, struct rink *rink,
                   const thinice_board *board)
{
    *engine = (struct bitboard_deepening){
        .search = search,
        .rink = rink,
        .bits = {.rows = board->rows, .columns = board->columns, .goal = board->goal},
        .pass = CPU_CHOOSE(bitboard_pass, search->avx2),
        .bounds = {.budget = &search->budget}};
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            engine->bits.blocks[row] |= board_is_wall(board, row, column) ? bit_at(column) : 0;
        }
    }
}

void bitboard_release(struct bitboard_deepening *engine)
{
    memo_release(&engine->bounds);
}

static void toggle(struct bitboard_deepening *engine, int block)
{
    struct place place = rink_place(engine->rink, block);
    engine->bits.blocks[place.row] ^= bit_at(place.column);
    rink_toggle(engine->rink, block);
}

/* What is known of a position. The set keeps these as an entry's `limit` and `routes`. */
struct estimate {
    int needs;
    int passes; /* one more than its pivots, if a pass has reached the goal; else 0 */
};

/* The pass goes a little past the limit, as that spares it at the next ones. */
static void run_pass(struct bitboard_deepening *engine, int cell, int left,
                     struct estimate *estimate)
{
    int limit = left + THROWS_PAST_LIMIT;
    struct pass_result result =
        engine->pass(&engine->bits, rink_place(engine->rink, cell), left, limit);
    int cells = engine->bits.rows * (engine->bits.columns > 32 ? 64 : 32);
    engine->rink->budget->work += (uint64_t)(result.throws * cells / CELLS_PER_WORK);
    estimate->needs = max_int(estimate->needs, result.arrival);
    estimate->passes = result.arrival <= limit ? engine->bits.pivot_count + 1 : 0;
}

/* Once a pass has reached the goal, another adds nothing unless it has more pivots. */
static void raise_estimate(struct bitboard_deepening *engine, int cell, int left,
                           struct estimate *estimate)
{
    if (estimate->passes <= engine->bits.pivot_count) {
        run_pass(engine, cell, left, estimate);
    }
    if (estimate->needs <= left && pivot_trial_begin(&engine->trial, &engine->bits)) {
        struct estimate tried = *estimate;
        run_pass(engine, cell, left, &tried);
        pivot_trial_end(&engine->trial, &engine->bits, tried.needs > left);
        estimate->needs = tried.needs;
    }
}

struct deepening_node {
    int hit; /* that led here; the start has none */
    int cell;
    struct key broken, key; /* of the blocks broken so far, and of those with the stone's cell */
};

static int search_node(struct bitboard_deepening *engine, const struct deepening_node *node,
                       int left);

/* The route is written last throw first. */
static int win(struct bitboard_deepening *engine, int direction)
{
    buffer_add_char(&engine->search->route, DIRECTION_LETTERS[direction]);
    return WINS;
}

static int search_children(struct bitboard_deepening *engine, const struct deepening_node *children,
                           int count, int left)
{
    int least = NEVER;
    for (const struct deepening_node *child = children; child < children + count; child++) {
        toggle(engine, hit_block(child->hit));
        int needs = search_node(engine, child, left - 1);
        toggle(engine, hit_block(child->hit));
        if (needs == WINS || needs == PAUSED) {
            return needs == WINS ? win(engine, hit_direction(child->hit)) : PAUSED;
        }
        least = min_int(least, needs + 1);
    }
    return least;
}

static void make_children(struct bitboard_deepening *engine, const struct deepening_node *node,
                          struct deepening_node *children, int count)
{
    for (struct deepening_node *child = children; child < children + count; child++) {
        child->cell = rink_landing(engine->rink, child->hit);
        child->broken = key_with(node->broken, FACT_BROKEN, hit_block(child->hit));
        child->key = key_with(child->broken, FACT_STONE, child->cell);
        memo_prefetch(&engine->bounds, child->key);
    }
}

/* Returns WINS if `left` throws will do, which is at least 1; or else a bound above that. */
static int search_node(struct bitboard_deepening *engine, const struct deepening_node *node,
                       int left)
{
    const struct rink *rink = engine->rink;
    struct deepening_node children[DIRECTIONS];
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stop = rink_stop(rink, node->cell, direction);
        if (stop == rink->goal) {
            buffer_clear(&engine->search->route);
            return win(engine, direction);
        }
        children[count].hit = hit_of(stop, direction);
        count += rink_breaks(rink, node->cell, direction, stop);
    }
    if (count == 0 || left == 1) {
        return count == 0 ? NEVER : 2;
    }
    uint64_t work_before = rink->budget->work;
    if (!budget_spend(rink->budget, WORK_PER_POSITION) || work_before > engine->until) {
        return PAUSED;
    }
    const struct memo_entry *known = count > 1 ? memo_entry_of(&engine->bounds, node->key) : NULL;
    struct estimate estimate = {known ? known->limit : 0, known ? (int)known->routes : 0};
    if (estimate.needs > left) {
        return estimate.needs;
    }
    make_children(engine, node, children, count);
    if (count == 1) {
        return search_children(engine, children, count, left);
    }
    uint64_t effort = known ? known->effort : 0;
    raise_estimate(engine, node->cell, left, &estimate);
    int needs =
        estimate.needs > left ? estimate.needs : search_children(engine, children, count, left);
    memo_add(&engine->bounds, node->key, max_int(needs, estimate.needs),
             (route_count)estimate.passes, effort + rink->budget->work - work_before);
    return needs;
}

static void reverse(struct buffer *text)
{
    for (size_t first = 0, end = text->size; first + 1 < end; first++, end--) {
        char letter = text->bytes[first];
        text->bytes[first] = text->bytes[end - 1];
        text->bytes[end - 1] = letter;
    }
}

bool bitboard_deepen(struct bitboard_deepening *engine, int longest, uint64_t allowance)
{
    struct search *search = engine->search;
    struct deepening_node start = {.cell = engine->rink->start};
    start.key = key_with(start.broken, FACT_STONE, start.cell);
    engine->until = search->budget.work + allowance;
    while (search->lower <= min_int(longest, BITBOARD_MOST_THROWS)) {
        int needs = search_node(engine, &start, (int)search->lower);
        if (needs == WINS || needs == PAUSED) {
            if (needs == WINS) {
                reverse(&search->route);
            }
            return needs == WINS;
        }
        search->lower = min_int(needs, longest + 1);
    }
    return false;
}
