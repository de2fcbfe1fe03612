/* In this game a watched block stops the stone once and is then gone. Any other block may stop the
 * stone or let it through, each time anew, if the forward pass allows it. Every real route is a
 * route of this game, so a breadth-first search of it gives a lower bound; and its positions are
 * only a cell and a subset of the list.
 *
 * If the search finds a route, the last block that this route cheats on joins the list, and the
 * search starts again. The last, because the trouble with a board is most often near its goal. */
#include "curling/bounds/relaxation.h"

#include "core/bits.h"
#include "core/random.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 64,
    MOST_STATES = 1 << 17,
    SLOTS_PER_STATE = 2,
    NO_BLOCK = -1,
    /* A cell's label is its place in the list, from 1, or 0; or, while a route is checked, this. */
    LABEL_BROKEN = MOST_EXACT_BLOCKS + 1
};

struct relaxed_state {
    uint64_t gone; /* a bit for each place in the list */
    int cell;
    int hit, parent; /* how it was first reached */
    int throws;
};

struct relaxed_game {
    const struct rink *rink;
    const struct forward *forward;
    struct relaxation *list;
    uint8_t *labels;
    struct relaxed_state *states; /* in order of throws */
    int *slots;                   /* a hash table of indices from 1 */
    int count, capacity;
    int lower; /* the best bound so far */
    uint64_t until;
};

static int *find_slot(const struct relaxed_game *game, uint64_t gone, int cell)
{
    size_t mask = (size_t)game->capacity * SLOTS_PER_STATE - 1;
    size_t index = (size_t)random_mix(gone * RANDOM_INCREMENT + (uint64_t)cell) & mask;
    for (; game->slots[index] != 0; index = (index + 1) & mask) {
        const struct relaxed_state *state = &game->states[game->slots[index] - 1];
        if (state->gone == gone && state->cell == cell) {
            break;
        }
    }
    return &game->slots[index];
}

static bool grow(struct relaxed_game *game)
{
    struct budget *budget = game->rink->budget;
    int capacity = max_int(game->capacity * 2, FIRST_CAPACITY);
    if (capacity > MOST_STATES) {
        return false;
    }
    struct relaxed_state *states =
        budget_try_resize(budget, game->states, (size_t)capacity, sizeof *states);
    if (!states) {
        return false;
    }
    game->states = states;
    int *slots = budget_try_alloc(budget, (size_t)capacity * SLOTS_PER_STATE, sizeof *slots);
    if (!slots) {
        return false;
    }
    budget_free(budget, game->slots);
    game->slots = slots;
    game->capacity = capacity;
    for (int i = 0; i < game->count; i++) {
        *find_slot(game, states[i].gone, states[i].cell) = i + 1;
    }
    return budget_spend(budget, (uint64_t)game->count);
}

static void reach(struct relaxed_game *game, struct relaxed_state state)
{
    if (game->count == game->capacity && (game->list->spent || !grow(game))) {
        game->list->spent = true;
        return;
    }
    int *slot = find_slot(game, state.gone, state.cell);
    if (*slot == 0) {
        game->states[game->count++] = state;
        *slot = game->count;
    }
}

/* Reaches every state that the throw may end in, and says whether it may reach the goal. */
static bool throw_stone(struct relaxed_game *game, int from, int direction)
{
    const struct rink *rink = game->rink;
    struct relaxed_state state = game->states[from];
    int block = rink_next(rink, state.cell, direction);
    for (; rink->ground[block] == BLOCK; block = rink_next(rink, block, direction)) {
        rink->budget->work++;
        uint64_t exact = game->labels[block] ? bit_at(game->labels[block] - 1) : 0;
        if (state.gone & exact) {
            continue;
        }
        int hit = hit_of(block, direction);
        if (rink_breaks(rink, state.cell, direction, block)) {
            reach(game, (struct relaxed_state){state.gone | exact, rink_landing(rink, hit), hit,
                                               from, state.throws + 1});
        }
        if (exact ||
            (game->forward && forward_entry_time(game->forward, block, direction) == NEVER)) {
            return false;
        }
    }
    return block == rink->goal;
}

/* The last block that a throw slides through, or stops at, against the rules; or NO_BLOCK. */
static int cheat_in_throw(struct relaxed_game *game, int cell, int hit)
{
    int cheat = NO_BLOCK;
    int stop = hit_block(hit);
    while ((cell = rink_next(game->rink, cell, hit_direction(hit))) != stop) {
        cheat = game->labels[cell] == 0 ? cell : cheat;
    }
    if (game->labels[stop] == LABEL_BROKEN) {
        return stop;
    }
    if (game->labels[stop] == 0) {
        game->labels[stop] = LABEL_BROKEN;
    }
    return cheat;
}

/* Replays the route that ends with a throw from this state, and spoils the states and labels. */
static int last_cheat(struct relaxed_game *game, int last, int direction)
{
    /* Turn the route round, so that each state holds the next hit and state. */
    int hit = hit_of(game->rink->goal, direction);
    int next = -1;
    for (int index = last; index >= 0;) {
        struct relaxed_state *state = &game->states[index];
        struct relaxed_state before = *state;
        state->hit = hit;
        state->parent = next;
        hit = before.hit;
        next = index;
        index = before.parent;
    }
    int cheat = NO_BLOCK;
    for (int index = 0; index >= 0; index = game->states[index].parent) {
        int block = cheat_in_throw(game, game->states[index].cell, game->states[index].hit);
        cheat = block != NO_BLOCK ? block : cheat;
    }
    return cheat;
}

static void begin(struct relaxed_game *game)
{
    memset(game->labels, 0, (size_t)game->rink->cells);
    for (int i = 0; i < game->list->count; i++) {
        game->labels[game->list->blocks[i]] = (uint8_t)(i + 1);
    }
    memset(game->slots, 0, (size_t)game->capacity * SLOTS_PER_STATE * sizeof *game->slots);
    game->count = 0;
    reach(game, (struct relaxed_state){.cell = game->rink->start, .parent = -1});
}

/* A route that cheats on nothing is real, so the bound is exact and can rise no further. */
static bool lengthen_list(struct relaxation *list, int block)
{
    list->spent = block == NO_BLOCK || list->count == MOST_EXACT_BLOCKS;
    if (!list->spent) {
        list->blocks[list->count++] = block;
    }
    return !list->spent;
}

/* Searches once, and says whether the list grew. */
static bool play(struct relaxed_game *game, int limit)
{
    struct budget *budget = game->rink->budget;
    begin(game);
    for (int index = 0; index < game->count && game->states[index].throws < limit; index++) {
        game->lower = max_int(game->lower, game->states[index].throws + 1);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (throw_stone(game, index, direction)) {
                return !game->list->spent &&
                       lengthen_list(game->list, last_cheat(game, index, direction));
            }
        }
        if (game->list->spent || !budget_spend(budget, 1) || budget->work > game->until) {
            return false;
        }
    }
    game->lower = limit + 1;
    return false;
}

int relaxation_bound(struct relaxation *list, const struct rink *rink,
                     const struct forward *forward, int limit, uint64_t allowance)
{
    struct budget *budget = rink->budget;
    struct relaxed_game game = {rink, forward, list, .lower = 1, .until = budget->work + allowance};
    game.labels = budget_try_resize(budget, NULL, (size_t)rink->cells, sizeof *game.labels);
    bool goes_on = game.labels && grow(&game);
    list->spent = !goes_on;
    while (goes_on) {
        goes_on = play(&game, limit);
    }
    budget_free(budget, game.labels);
    budget_free(budget, game.states);
    budget_free(budget, game.slots);
    return game.lower;
}
