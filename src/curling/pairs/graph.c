/* A forward pass begins with the board as it is given, at the start. Say that a cell's table allows
 * a real position there, and take a real throw from it. The throw needs each block that it crosses
 * to be gone, and the one that it hits to be present. Every other fact of the position is allowed
 * beside each of these, so narrowing by them keeps it, and keeps every pair of such facts. The
 * throw changes only the block that it hits, and that block's new fact is allowed beside all that
 * was kept. So the next layer allows the position after the throw, and by induction no route is
 * shorter than the arrival.
 *
 * A backward pass takes throws back in the same way. It begins with every position from which one
 * throw wins, so it allows every position from which the goal can be reached.
 *
 * A position on a winning line is of both kinds, and so is the one before or after it. So each pass
 * may keep to what the pass before it allowed, and still allows all such positions. That is what
 * refutes a board on which the only way to the last stop breaks the block that makes that stop.
 * The passes alternate until they gain little. */
#include "curling/pairs/graph.h"

#include "core/vector.h"

enum {
    ROW_PADDING = 2, /* in words, and the same in every build, so that the work is too */
    WORDS_PER_WORK = 24,
    PAIRS_PER_WORK = 16,
    LEAST_GAIN = 50 /* passes go on while they drop one pair in this many */
};

static int words_for(int facts)
{
    return (facts + 64 * ROW_PADDING - 1) / (64 * ROW_PADDING) * ROW_PADDING;
}

static size_t count_pairs(int facts)
{
    return (size_t)facts * (size_t)(facts + 1) / 2;
}

size_t graph_bytes(const struct rink *rink)
{
    int facts = fact_gone(rink->blocks) + 1;
    if (facts > MOST_FACTS) {
        return SIZE_MAX;
    }
    uint64_t table = (uint64_t)facts * (uint64_t)words_for(facts) * sizeof(uint64_t);
    uint64_t bytes = (uint64_t)rink->cells * (3 * table + count_pairs(facts));
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

static size_t table_words(const struct planning_graph *graph)
{
    return (size_t)graph->facts * (size_t)graph->words;
}

static bool is_backward(const struct planning_graph *graph)
{
    return graph->pass % 2 == 1;
}

static bool allows_any(const uint64_t *table)
{
    return table && table[0] != 0;
}

/* Drops from `allowed` whatever the table does not allow beside a block that is left with one fact,
 * and so on. False if some block is left with none. */
static bool narrow(const struct planning_graph *graph, const uint64_t *table, struct facts *allowed)
{
    const int words = graph->words;
    uint64_t open[MOST_FACT_WORDS];
    for (int i = 0; i < words; i++) {
        open[i] = table[i] & table[i] >> 1 & PRESENT_FACTS;
        allowed->words[i] &= table[i];
    }
    for (int i = 0; i < words;) {
        uint64_t word = allowed->words[i], settled = open[i] & ~(word & word >> 1);
        if (((word | word >> 1) & PRESENT_FACTS) != graph->given.words[i]) {
            return false;
        }
        if (settled == 0) {
            i++;
            continue;
        }
        int bit = lowest_bit_index(settled);
        const uint64_t *row = table + (64 * i + bit + !(word >> bit & 1)) * words;
        open[i] = open[i] & ~bit_at(bit);
        for (i = words; i > 0; i--) {
            allowed->words[i - 1] &= row[i - 1];
        }
        graph->budget->work++;
    }
    return true;
}

static bool assume(const struct planning_graph *graph, const uint64_t *table, struct facts *allowed,
                   int fact)
{
    facts_remove(allowed, fact_opposite(fact));
    return facts_have(allowed, fact) && narrow(graph, table, allowed);
}

/* Allows at a cell each pair within `allowed` that `source` has and the pass before had there. */
static void merge(struct planning_graph *graph, struct graph_cell *cell, const uint64_t *source,
                  const struct facts *allowed)
{
    const uint32_t *mask = (const uint32_t *)(graph->pass > 0 ? cell->earlier : source);
    const int lanes = 2 * graph->words;
    uint32_t *target = (uint32_t *)cell->growing;
    uint16_t list[MOST_FACTS];
    int count = facts_list(allowed->words, graph->words, list);
    for (int lane = 0; lane < lanes; lane += VECTOR_LANES) {
        vector within = vector_load((const uint32_t *)allowed->words + lane);
        for (int i = 0; i < count; i++) {
            int at = list[i] * lanes + lane;
            vector offered = vector_load((const uint32_t *)source + at) & vector_load(mask + at);
            vector_store(target + at, vector_load(target + at) | (offered & within));
        }
    }
    cell->has_grown = true;
    graph->budget->work += (uint64_t)(count * (graph->words + 4) / WORDS_PER_WORK);
}

/* The stone moves to `target` from positions that `source` allows within `allowed`, and `fact`
 * takes the place of its opposite. */
static void move_stone(struct planning_graph *graph, const uint64_t *source, struct facts allowed,
                       int fact, int target)
{
    struct graph_cell *cell = &graph->at[target];
    facts_remove(&allowed, fact_opposite(fact));
    facts_add(&allowed, fact);
    if (!cell->growing || (graph->pass > 0 && !narrow(graph, cell->earlier, &allowed))) {
        return;
    }
    const int words = graph->words;
    for (int i = 0; i < words; i++) {
        uint64_t added = allowed.words[i] & ~cell->growing[fact * words + i];
        cell->growing[fact * words + i] |= added;
        for (; added; added = without_lowest_bit(added)) {
            cell->growing[(64 * i + lowest_bit_index(added)) * words + fact / 64] |=
                bit_at(fact % 64);
        }
    }
    facts_remove(&allowed, fact);
    merge(graph, cell, source, &allowed);
}

static struct facts allowed_by(const struct planning_graph *graph, const uint64_t *table)
{
    struct facts allowed = {0};
    memcpy(allowed.words, table, (size_t)graph->words * sizeof *table);
    return allowed;
}

static void throw_stone(struct planning_graph *graph, int origin, int step)
{
    const uint64_t *table = graph->at[origin].reached;
    struct facts crossing = allowed_by(graph, table);
    int next = origin + step;
    for (; graph->sites[next] >= SITE_ICE; next += step) {
        int block = graph->sites[next];
        if (block == SITE_ICE) {
            continue;
        }
        struct facts hitting = crossing;
        if (next != origin + step && assume(graph, table, &hitting, fact_present(block))) {
            move_stone(graph, table, hitting, fact_gone(block), next - step);
        }
        if (!assume(graph, table, &crossing, fact_gone(block))) {
            return;
        }
    }
    if (next == graph->goal && graph->arrival == 0) {
        graph->arrival = graph->layer + 1;
    }
}

static void take_throw_back(struct planning_graph *graph, int landing, int step)
{
    const uint64_t *table = graph->at[landing].reached;
    struct facts allowed = allowed_by(graph, table);
    int hit = graph->sites[landing + step];
    if (hit <= SITE_ICE || !assume(graph, table, &allowed, fact_gone(hit))) {
        return;
    }
    for (int origin = landing - step; graph->sites[origin] >= SITE_ICE; origin -= step) {
        int block = graph->sites[origin];
        if (block != SITE_ICE && !assume(graph, table, &allowed, fact_gone(block))) {
            return;
        }
        move_stone(graph, table, allowed, fact_present(hit), origin);
    }
}

static void allow_winning_throws(struct planning_graph *graph, int step)
{
    struct facts clear;
    memset(&clear, UINT8_MAX, sizeof clear);
    for (int origin = graph->goal - step; graph->sites[origin] >= SITE_ICE; origin -= step) {
        struct graph_cell *cell = &graph->at[origin];
        if (graph->sites[origin] != SITE_ICE) {
            facts_remove(&clear, fact_present(graph->sites[origin]));
        }
        struct facts allowed = clear;
        if (allows_any(cell->earlier) && narrow(graph, cell->earlier, &allowed)) {
            merge(graph, cell, cell->earlier, &allowed);
        }
    }
}

static void allow_start(struct planning_graph *graph)
{
    struct graph_cell *cell = &graph->at[graph->start];
    struct facts allowed = graph->given;
    if (graph->pass == 0 || narrow(graph, cell->earlier, &allowed)) {
        for (int fact = ALWAYS; fact < graph->facts; fact += 2) {
            memcpy(cell->growing + fact * graph->words, allowed.words,
                   (size_t)graph->words * sizeof *allowed.words);
        }
        cell->has_grown = true;
    }
}

/* The first pass is never the last, and a backward one gives no throws from the start. */
static bool keeps_throws(const struct planning_graph *graph)
{
    return graph->pass > 0 && !is_backward(graph);
}

static void finish_layer_at(struct planning_graph *graph, struct graph_cell *cell)
{
    const uint8_t margin = (uint8_t)(UNREACHED - min_int(graph->layer, MOST_GRAPH_THROWS));
    const int words = graph->words;
    uint64_t pairs = 0;
    for (int fact = 0; fact < graph->facts; fact++) {
        uint64_t *reached = cell->reached + fact * words, *growing = cell->growing + fact * words;
        uint8_t *margins = cell->margins + graph_margins_of(graph, fact);
        for (int i = fact / 64; i < words; i++) {
            uint64_t added = growing[i] & ~reached[i];
            if (added) {
                added &= i > fact / 64 ? UINT64_MAX : UINT64_MAX << fact % 64;
                pairs += (uint64_t)count_bits(added);
                for (; added && keeps_throws(graph); added = without_lowest_bit(added)) {
                    margins[64 * i + lowest_bit_index(added)] = margin;
                }
            }
        }
    }
    memcpy(cell->reached, cell->growing, table_words(graph) * sizeof *cell->reached);
    cell->is_fresh = pairs > 0;
    graph->has_news |= pairs > 0;
    graph->pairs += pairs;
    graph->budget->work += table_words(graph) / (WORDS_PER_WORK / 3) + pairs / PAIRS_PER_WORK;
}

static void begin_pass(struct planning_graph *graph)
{
    graph->pass++;
    graph->layer = graph->arrival = 0;
    graph->pairs = 0;
    for (struct graph_cell *cell = graph->at; cell < graph->at + graph->cells; cell++) {
        if (allows_any(cell->reached) || allows_any(cell->earlier)) {
            size_t bytes = table_words(graph) * sizeof *cell->reached;
            memcpy(cell->earlier, cell->reached, bytes);
            memset(cell->reached, 0, bytes);
            memset(cell->growing, 0, bytes);
            graph->budget->work += table_words(graph) / (WORDS_PER_WORK / 2);
        }
        if (is_backward(graph) && cell->margins && cell->margins[ALWAYS] != 0) {
            memset(cell->margins, 0, count_pairs(graph->facts));
        }
    }
    if (!is_backward(graph)) {
        allow_start(graph);
        return;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        allow_winning_throws(graph, graph->step[direction]);
    }
}

static void end_pass(struct planning_graph *graph)
{
    if (!is_backward(graph)) {
        graph->lower = graph->arrival > 0 ? graph->lower : NEVER;
        bool has_gained = graph->pairs + graph->pairs / LEAST_GAIN < graph->earlier_pairs;
        graph->is_complete = graph->lower == NEVER || (graph->pass > 0 && !has_gained);
        graph->earlier_pairs = graph->pairs;
    }
    if (!graph->is_complete) {
        begin_pass(graph);
    }
}

static void end_layer(struct planning_graph *graph)
{
    graph->cursor = 0;
    if (!is_backward(graph)) {
        graph->lower = max_int(graph->lower, graph->arrival ? graph->arrival : graph->layer + 2);
    }
    if (graph->has_news) {
        graph->has_news = false;
        graph->layer++;
    } else {
        end_pass(graph);
    }
}

/* A layer goes over the cells twice: to take in what the last one added, and to throw from them. */
void graph_step(struct planning_graph *graph)
{
    int index = graph->cursor % graph->cells;
    struct graph_cell *cell = &graph->at[index];
    if (graph->cursor < graph->cells && cell->has_grown) {
        cell->has_grown = false;
        finish_layer_at(graph, cell);
    } else if (graph->cursor >= graph->cells && cell->is_fresh) {
        cell->is_fresh = false;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            (is_backward(graph) ? take_throw_back : throw_stone)(graph, index,
                                                                 graph->step[direction]);
        }
    }
    graph->budget->work++;
    if (++graph->cursor == 2 * graph->cells) {
        end_layer(graph);
    }
}

static bool can_rest_on(const struct planning_graph *graph, int cell)
{
    bool is_beside_block = false;
    for (int direction = 0; direction < DIRECTIONS && graph->sites[cell] >= SITE_ICE; direction++) {
        is_beside_block |= graph->sites[cell + graph->step[direction]] > SITE_ICE;
    }
    return is_beside_block || cell == graph->start;
}

bool graph_init(struct planning_graph *graph, const struct rink *rink, struct budget *budget)
{
    int facts = fact_gone(rink->blocks) + 1;
    *graph = (struct planning_graph){.arena = {.budget = rink->budget},
                                     .budget = budget,
                                     .cells = rink->cells,
                                     .start = rink->start,
                                     .goal = rink->goal,
                                     .facts = facts,
                                     .words = words_for(facts),
                                     .lower = 1};
    memcpy(graph->step, rink->step, sizeof graph->step);
    graph->sites = arena_take(&graph->arena, rink->cells, sizeof *graph->sites);
    graph->at = arena_take(&graph->arena, rink->cells, sizeof *graph->at);
    if (graph->arena.failed) {
        return false;
    }
    for (int cell = 0, block = 0; cell < rink->cells; cell++) {
        enum ground ground = rink->ground[cell];
        graph->sites[cell] = ground == BLOCK  ? ++block
                             : ground == GOAL ? SITE_GOAL
                             : ground == EDGE ? SITE_EDGE
                                              : SITE_ICE;
        facts_add(&graph->given, fact_present(block));
    }
    int resting = 0;
    for (int cell = 0; cell < rink->cells; cell++) {
        resting += can_rest_on(graph, cell);
    }
    size_t words = table_words(graph), margin_bytes = count_pairs(facts);
    uint64_t *tables = arena_take(&graph->arena, 3 * resting, words * sizeof *tables);
    uint8_t *margins = arena_take(&graph->arena, resting, margin_bytes);
    if (graph->arena.failed) {
        return false;
    }
    for (int cell = 0; cell < rink->cells; cell++) {
        if (can_rest_on(graph, cell)) {
            graph->at[cell] = (struct graph_cell){.reached = tables,
                                                  .growing = tables + words,
                                                  .earlier = tables + 2 * words,
                                                  .margins = margins};
            tables += 3 * words;
            margins += margin_bytes;
        }
    }
    allow_start(graph);
    return true;
}

void graph_release(struct planning_graph *graph)
{
    arena_release(&graph->arena);
}
