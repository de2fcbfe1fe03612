/* Each state has a bit for each length that some choice leading to it has. A route is read off
 * backward: a set bit always has an arc from a set bit, so there are no dead ends. Only about the
 * square root of the layers are kept, and those between are made again when they are needed. */
#include "bone/frontier/lengths.h"

struct shelf {
    struct layer layer;
    struct span span;
    int words; /* for each state */
    uint64_t *bits;
};

struct footing {
    uint32_t state, next_arc;
    int odd_cells;
};

static int last_layer(const struct spectrum *spectrum)
{
    return spectrum->plan->network.node_count;
}

static void clear_shelf(struct spectrum *spectrum, int index)
{
    struct shelf *shelf = &spectrum->shelves[index];
    layer_release(&shelf->layer, spectrum->pool.budget);
    budget_free(spectrum->pool.budget, shelf->bits);
    shelf->bits = NULL;
}

static uint64_t *bits_of(const struct shelf *shelf, uint32_t state)
{
    return shelf->bits + (size_t)state * (size_t)shelf->words;
}

static bool shelf_has(const struct shelf *shelf, uint32_t state, int odd_cells)
{
    int bit = odd_cells - shelf->span.least;
    return bit >= 0 && bit < shelf->span.width && (bits_of(shelf, state)[bit / 64] >> bit % 64) & 1;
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

static void abandon_empty_states(struct shelf *shelf)
{
    for (uint32_t state = 0; state < shelf->layer.state_count; state++) {
        uint64_t *bits = bits_of(shelf, state);
        bits[shelf->words - 1] &= bits_below(shelf->span.width % 64);
        uint64_t any = 0;
        for (int i = 0; i < shelf->words; i++) {
            any |= bits[i];
        }
        if (!any) {
            layer_abandon(&shelf->layer, state);
        }
    }
}

static bool fill_bits(struct spectrum *spectrum, int index)
{
    struct shelf *shelf = &spectrum->shelves[index];
    const struct shelf *before = shelf - 1;
    int gains[CHOICES];
    sweep_odd_gains(&spectrum->plan->sweep, index - 1, gains);
    for (uint32_t i = 0; i < shelf->layer.arc_count; i++) {
        struct arc arc = shelf->layer.arcs[i];
        add_shifted(bits_of(shelf, arc.to), shelf->words, bits_of(before, arc.from), before->words,
                    gains[arc.choice] + before->span.least - shelf->span.least);
        if (!budget_spend(spectrum->pool.budget, 1 + (uint64_t)shelf->words / 8)) {
            return false;
        }
    }
    return true;
}

static bool make_shelf(struct spectrum *spectrum, int index)
{
    struct budget *budget = spectrum->pool.budget;
    struct shelf *shelf = &spectrum->shelves[index];
    shelf->span = plan_span(spectrum->plan, index, spectrum->wanted);
    shelf->words = shelf->span.width / 64 + 1;
    if (index == 0
            ? layer_first(&shelf->layer, budget)
            : layer_next(&shelf->layer, &shelf[-1].layer, &spectrum->plan->sweep, index - 1)) {
        shelf->bits = budget_try_alloc(budget, shelf->layer.state_count,
                                       (size_t)shelf->words * sizeof *shelf->bits);
    }
    if (!shelf->bits || (index > 0 && !fill_bits(spectrum, index))) {
        spectrum->pool.failed = true;
        return false;
    }
    if (index == 0) {
        shelf->bits[0] = 1;
    }
    abandon_empty_states(shelf);
    return true;
}

bool spectrum_open(struct spectrum *spectrum, const struct plan *plan, long least, long most,
                   bool wants_routes)
{
    const struct maze *maze = plan->network.maze;
    *spectrum = (struct spectrum){
        .plan = plan, .pool = {.budget = maze->budget}, .wanted = span_of_steps(least, most)};
    int layers = last_layer(spectrum) + 1;
    spectrum->shelves = pool_take(&spectrum->pool, layers, sizeof(struct shelf));
    if (wants_routes) {
        spectrum->spacing = 1 << (highest_bit_index((uint64_t)layers) / 2);
        spectrum->footings = pool_take(&spectrum->pool, layers, sizeof(struct footing));
        spectrum->edges = pool_take(&spectrum->pool, maze->size, 1);
        spectrum->unwound = layers;
    }
    return !spectrum->pool.failed && make_shelf(spectrum, 0);
}

void spectrum_close(struct spectrum *spectrum)
{
    for (int index = 0; spectrum->shelves && index <= last_layer(spectrum); index++) {
        clear_shelf(spectrum, index);
    }
    spectrum->shelves = NULL;
    pool_release(&spectrum->pool);
}

static bool is_kept(const struct spectrum *spectrum, int index)
{
    return spectrum->spacing > 0 && index % spectrum->spacing == 0;
}

/* The first length from `odd_cells` on that a whole route has, or NONE. */
static int next_length(const struct spectrum *spectrum, int odd_cells)
{
    const struct shelf *last = &spectrum->shelves[last_layer(spectrum)];
    for (; last->layer.state_count > 0 && odd_cells < last->span.least + last->span.width;
         odd_cells++) {
        if (shelf_has(last, 0, odd_cells)) {
            return odd_cells;
        }
    }
    return NONE;
}

thinice_status spectrum_run(struct spectrum *spectrum, uint64_t until)
{
    for (; spectrum->reached < last_layer(spectrum); spectrum->reached++) {
        if (spectrum->pool.budget->work >= until || !make_shelf(spectrum, spectrum->reached + 1)) {
            return THINICE_UNKNOWN;
        }
        if (!is_kept(spectrum, spectrum->reached)) {
            clear_shelf(spectrum, spectrum->reached);
        }
    }
    return next_length(spectrum, 0) == NONE ? THINICE_IMPOSSIBLE : THINICE_SOLVED;
}

bool spectrum_has(const struct spectrum *spectrum, long steps)
{
    return shelf_has(&spectrum->shelves[last_layer(spectrum)], 0,
                     span_of_steps(steps, steps).least);
}

/* Makes a layer and the one before it again, if need be, in place of the stretch that follows. */
static bool restock(struct spectrum *spectrum, int index)
{
    if (spectrum->shelves[index].bits && spectrum->shelves[index - 1].bits) {
        return true;
    }
    int kept = (index - 1) / spectrum->spacing * spectrum->spacing;
    int end = min_int(kept + spectrum->spacing, last_layer(spectrum));
    for (int i = end + 1; i < min_int(end + spectrum->spacing, last_layer(spectrum)); i++) {
        clear_shelf(spectrum, i);
    }
    for (int i = kept + 1; i < end; i++) {
        if (!spectrum->shelves[i].bits && !make_shelf(spectrum, i)) {
            return false;
        }
    }
    return true;
}

/* Takes the next arc back from the footing on a layer. False if there is no more. */
static bool step_back(struct spectrum *spectrum, int index)
{
    const struct shelf *shelf = &spectrum->shelves[index];
    struct footing *here = &spectrum->footings[index];
    int gains[CHOICES];
    sweep_odd_gains(&spectrum->plan->sweep, index - 1, gains);
    budget_spend(spectrum->pool.budget, 8 + (shelf->layer.arc_count - here->next_arc) / 16);
    while (here->next_arc < shelf->layer.arc_count) {
        struct arc arc = shelf->layer.arcs[here->next_arc++];
        int odd_cells = here->odd_cells - gains[arc.choice];
        if (arc.to == here->state && shelf_has(shelf - 1, arc.from, odd_cells)) {
            here[-1] = (struct footing){.state = arc.from, .odd_cells = odd_cells};
            sweep_draw(&spectrum->plan->sweep, index - 1, arc.choice, spectrum->edges);
            return true;
        }
    }
    return false;
}

thinice_status spectrum_next_route(struct spectrum *spectrum, struct buffer *route)
{
    int last = last_layer(spectrum);
    int index = spectrum->unwound;
    while (index > 0) {
        if (index > last) {
            int odd_cells = next_length(spectrum, spectrum->footings[last].odd_cells + 1);
            if (odd_cells == NONE) {
                return THINICE_IMPOSSIBLE;
            }
            spectrum->footings[--index] = (struct footing){.odd_cells = odd_cells};
        }
        if (budget_stopped(spectrum->pool.budget) || !restock(spectrum, index)) {
            return THINICE_UNKNOWN;
        }
        index += step_back(spectrum, index) ? -1 : 1;
    }
    spectrum->unwound = 1;
    maze_spell(spectrum->plan->network.maze, spectrum->edges, route);
    return THINICE_SOLVED;
}
