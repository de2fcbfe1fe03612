/* The passes and layers of a planning graph. They alternate between forward and backward until they
 * gain little; moves.c says why that is sound. */
#include "curling/pairs/graph.h"

#include "curling/pairs/moves.h"

#include <string.h>

enum {
    ROW_PADDING = 2, /* in words: a compiler can merge two at once */
    WORDS_COMPARED_PER_WORK = 8,
    WORDS_CLEARED_PER_WORK = 12,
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

/* The first pass is never the last, and a backward one gives no throws from the start. */
static bool keeps_throws(const struct planning_graph *graph)
{
    return graph->pass > 0 && !graph_is_backward(graph);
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
    graph->budget->work += table_words(graph) / WORDS_COMPARED_PER_WORK + pairs / PAIRS_PER_WORK;
}

static void begin_pass(struct planning_graph *graph)
{
    graph->pass++;
    graph->layer = graph->arrival = 0;
    graph->pairs = 0;
    for (struct graph_cell *cell = graph->at; cell < graph->at + graph->cells; cell++) {
        if (table_allows_any(cell->reached) || table_allows_any(cell->earlier)) {
            size_t bytes = table_words(graph) * sizeof *cell->reached;
            memcpy(cell->earlier, cell->reached, bytes);
            memset(cell->reached, 0, bytes);
            memset(cell->growing, 0, bytes);
            graph->budget->work += table_words(graph) / WORDS_CLEARED_PER_WORK;
        }
        if (graph_is_backward(graph) && cell->margins && cell->margins[ALWAYS] != 0) {
            memset(cell->margins, 0, count_pairs(graph->facts));
        }
    }
    allow_first_positions(graph);
}

static void end_pass(struct planning_graph *graph)
{
    if (!graph_is_backward(graph)) {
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
    if (!graph_is_backward(graph)) {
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
        allow_moves_from(graph, index);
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
    allow_first_positions(graph);
    return true;
}

void graph_release(struct planning_graph *graph)
{
    arena_release(&graph->arena);
}
