/* Each state has a bit for each length that some choice leading to it has. A route is read off
 * backward: a set bit always has an arc from a set bit, so there are no dead ends. Only about the
 * square root of the layers are kept, and those between are made again when they are needed. */
#include "bone/frontier/lengths.h"

struct length_layer {
    struct layer layer;
    struct step_range range;
    int words; /* for each state */
    uint64_t *bits;
};

struct backtrack {
    uint32_t state, next_arc;
    int odd_cells;
};

static int last_layer(const struct frontier_lengths *length_sets)
{
    return length_sets->order->graph.node_count;
}

static void clear_level(struct frontier_lengths *length_sets, int index)
{
    struct length_layer *level = &length_sets->layers[index];
    layer_release(&level->layer, length_sets->arena.budget);
    budget_free(length_sets->arena.budget, level->bits);
    level->bits = NULL;
}

static uint64_t *bits_of(const struct length_layer *level, uint32_t state)
{
    return level->bits + (size_t)state * (size_t)level->words;
}

static bool level_has(const struct length_layer *level, uint32_t state, int odd_cells)
{
    int bit = odd_cells - level->range.least;
    return bit >= 0 && bit < level->range.width &&
           (bits_of(level, state)[bit / 64] >> bit % 64) & 1;
}

/* Sets bit i + shift of the target for each bit i of the source; the shift may be negative. */
static void add_shifted(uint64_t *target, int target_words, const uint64_t *source,
                        int source_words, int shift)
{
    int bits = shift & 63;
    int words = (shift - bits) / 64;
    for (int i = 0; i < source_words; i++) {
        int at = i + words;
        if (at >= 0 && at < target_words) {
            target[at] |= source[i] << bits;
        }
        if (at + 1 >= 0 && at + 1 < target_words && bits > 0) {
            target[at + 1] |= source[i] >> (64 - bits);
        }
    }
}

static void abandon_empty_states(struct length_layer *level)
{
    for (uint32_t state = 0; state < level->layer.state_count; state++) {
        uint64_t *bits = bits_of(level, state);
        bits[level->words - 1] &= bits_below(level->range.width % 64);
        uint64_t any = 0;
        for (int i = 0; i < level->words; i++) {
            any |= bits[i];
        }
        if (!any) {
            layer_abandon(&level->layer, state);
        }
    }
}

static bool fill_bits(struct frontier_lengths *length_sets, int index)
{
    struct length_layer *level = &length_sets->layers[index];
    const struct length_layer *before = level - 1;
    int gains[CHOICES];
    sweep_odd_gains(&length_sets->order->sweep, index - 1, gains);
    for (uint32_t i = 0; i < level->layer.arc_count; i++) {
        struct arc arc = level->layer.arcs[i];
        add_shifted(bits_of(level, arc.to), level->words, bits_of(before, arc.from), before->words,
                    gains[arc.choice] + before->range.least - level->range.least);
        if (!budget_spend(length_sets->arena.budget, 1 + (uint64_t)level->words / 8)) {
            return false;
        }
    }
    return true;
}

static bool make_level(struct frontier_lengths *length_sets, int index)
{
    struct budget *budget = length_sets->arena.budget;
    struct length_layer *level = &length_sets->layers[index];
    level->range = frontier_order_range(length_sets->order, index, length_sets->wanted);
    level->words = level->range.width / 64 + 1;
    if (index == 0
            ? layer_first(&level->layer, budget)
            : layer_next(&level->layer, &level[-1].layer, &length_sets->order->sweep, index - 1)) {
        level->bits = budget_try_alloc(budget, level->layer.state_count,
                                       (size_t)level->words * sizeof *level->bits);
    }
    if (!level->bits || (index > 0 && !fill_bits(length_sets, index))) {
        length_sets->arena.failed = true;
        return false;
    }
    if (index == 0) {
        level->bits[0] = 1;
    }
    abandon_empty_states(level);
    return true;
}

bool frontier_lengths_open(struct frontier_lengths *length_sets, const struct frontier_order *order,
                           long least, long most, bool wants_routes)
{
    const struct maze *maze = order->graph.maze;
    *length_sets = (struct frontier_lengths){
        .order = order, .arena = {.budget = maze->budget}, .wanted = range_of_steps(least, most)};
    int count = last_layer(length_sets) + 1;
    length_sets->layers = arena_take(&length_sets->arena, count, sizeof(struct length_layer));
    if (wants_routes) {
        length_sets->spacing = 1 << (highest_bit_index((uint64_t)count) / 2);
        length_sets->backtracks = arena_take(&length_sets->arena, count, sizeof(struct backtrack));
        length_sets->edges = arena_take(&length_sets->arena, maze->size, 1);
        length_sets->unwound = count;
    }
    return !length_sets->arena.failed && make_level(length_sets, 0);
}

void frontier_lengths_close(struct frontier_lengths *length_sets)
{
    for (int index = 0; length_sets->layers && index <= last_layer(length_sets); index++) {
        clear_level(length_sets, index);
    }
    length_sets->layers = NULL;
    arena_release(&length_sets->arena);
}

static bool is_kept(const struct frontier_lengths *length_sets, int index)
{
    return length_sets->spacing > 0 && index % length_sets->spacing == 0;
}

/* The first length from `odd_cells` on that a whole route has, or NONE. */
static int next_length(const struct frontier_lengths *length_sets, int odd_cells)
{
    const struct length_layer *last = &length_sets->layers[last_layer(length_sets)];
    for (; last->layer.state_count > 0 && odd_cells < last->range.least + last->range.width;
         odd_cells++) {
        if (level_has(last, 0, odd_cells)) {
            return odd_cells;
        }
    }
    return NONE;
}

thinice_status frontier_lengths_run(struct frontier_lengths *length_sets, uint64_t until)
{
    for (; length_sets->reached < last_layer(length_sets); length_sets->reached++) {
        if (length_sets->arena.budget->work >= until ||
            !make_level(length_sets, length_sets->reached + 1)) {
            return THINICE_UNKNOWN;
        }
        if (!is_kept(length_sets, length_sets->reached)) {
            clear_level(length_sets, length_sets->reached);
        }
    }
    return next_length(length_sets, 0) == NONE ? THINICE_IMPOSSIBLE : THINICE_SOLVED;
}

bool frontier_lengths_has(const struct frontier_lengths *length_sets, long steps)
{
    return level_has(&length_sets->layers[last_layer(length_sets)], 0,
                     range_of_steps(steps, steps).least);
}

/* Makes a layer and the one before it again, if need be, in place of the stretch that follows. */
static bool rebuild_layers(struct frontier_lengths *length_sets, int index)
{
    if (length_sets->layers[index].bits && length_sets->layers[index - 1].bits) {
        return true;
    }
    int kept = (index - 1) / length_sets->spacing * length_sets->spacing;
    int end = min_int(kept + length_sets->spacing, last_layer(length_sets));
    for (int i = end + 1; i < min_int(end + length_sets->spacing, last_layer(length_sets)); i++) {
        clear_level(length_sets, i);
    }
    for (int i = kept + 1; i < end; i++) {
        if (!length_sets->layers[i].bits && !make_level(length_sets, i)) {
            return false;
        }
    }
    return true;
}

/* Takes the next arc back from where the route is on a layer. False if there is no more. */
static bool step_back(struct frontier_lengths *length_sets, int index)
{
    const struct length_layer *level = &length_sets->layers[index];
    struct backtrack *here = &length_sets->backtracks[index];
    int gains[CHOICES];
    sweep_odd_gains(&length_sets->order->sweep, index - 1, gains);
    budget_spend(length_sets->arena.budget, 8 + (level->layer.arc_count - here->next_arc) / 16);
    while (here->next_arc < level->layer.arc_count) {
        struct arc arc = level->layer.arcs[here->next_arc++];
        int odd_cells = here->odd_cells - gains[arc.choice];
        if (arc.to == here->state && level_has(level - 1, arc.from, odd_cells)) {
            here[-1] = (struct backtrack){.state = arc.from, .odd_cells = odd_cells};
            sweep_draw(&length_sets->order->sweep, index - 1, arc.choice, length_sets->edges);
            return true;
        }
    }
    return false;
}

thinice_status frontier_lengths_next_route(struct frontier_lengths *length_sets,
                                           struct buffer *route)
{
    int last = last_layer(length_sets);
    int index = length_sets->unwound;
    while (index > 0) {
        if (index > last) {
            int odd_cells = next_length(length_sets, length_sets->backtracks[last].odd_cells + 1);
            if (odd_cells == NONE) {
                return THINICE_IMPOSSIBLE;
            }
            length_sets->backtracks[--index] = (struct backtrack){.odd_cells = odd_cells};
        }
        if (budget_stopped(length_sets->arena.budget) || !rebuild_layers(length_sets, index)) {
            return THINICE_UNKNOWN;
        }
        index += step_back(length_sets, index) ? -1 : 1;
    }
    length_sets->unwound = 1;
    maze_spell(length_sets->order->graph.maze, length_sets->edges, route);
    return THINICE_SOLVED;
}
